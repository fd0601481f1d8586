"""A page as it stands after its scripts have run, in headless Chromium.

The browser itself can reach no host. `relay.py` fetches what it asks for, under the same guard and limits as any page.
"""

import asyncio
import os
import shutil
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Self, TypeAlias

from pml.errors import InputError, PageError
from pml.pages import syntax_of
from registry.errors import need_extra
from registry.net.fetcher import TIMEOUT_SECONDS, Fetcher
from registry.net.messages import user_agent
from registry.net.network import Network
from registry.net.raw_page import RawPage

if TYPE_CHECKING:
    from playwright.async_api import Page

    from icdl.model.template import Template
    from registry.net.relay import Relay

UrlTest: TypeAlias = Callable[[str], bool]
MAX_REQUESTS, MAX_REQUESTS_WHEN_INTERACTING = 1000, 3000
# Of a page's time limit; the rest is for parsing it.
_SHARE_OF_TIME = 0.8
_LAST_SECONDS = 5  # for a page that has used up its time, to give its markup
_PROGRAMS = ("chromium", "chromium-browser", "google-chrome")
# The markup is read as UTF-8 and at the address that was loaded, so links that depend on either are spelled out.
_MARKUP = r"""loaded => {
  const root = document.documentElement, shadowRoots = [];
  const collect = parent => parent.querySelectorAll('*').forEach(element => {
    if (element.shadowRoot) { shadowRoots.push(element.shadowRoot); collect(element.shadowRoot); }
  });
  collect(root);
  if (document.characterSet != 'UTF-8')
    for (const link of document.links) if (/\?.*[^ -~]/.test(link.getAttribute('href'))) link.href = link.href;
  if (!document.querySelector('base[href]') && new URL('.', location).href != new URL('.', loaded).href)
    document.head?.prepend(Object.assign(document.createElement('base'), {href: location.href}));
  const doctype = document.compatMode == 'CSS1Compat' ? '<!DOCTYPE html>' : '';
  if (!shadowRoots.length || !root.getHTML) return doctype + root.outerHTML;
  return doctype + root.cloneNode().outerHTML.replace(/<\/html>$/, '') + root.getHTML({shadowRoots});
}"""


def check_browser() -> None:
    need_extra("render", "playwright")


class Browser:
    """It runs on a thread of its own, so the caller's may have an event loop. It renders one page at a time."""

    def __init__(self) -> None:
        check_browser()
        self._thread = Network()
        try:
            self._thread.run(self._launch())
        except BaseException:
            self._thread.close()
            raise

    async def _launch(self) -> None:
        from playwright.async_api import Error, async_playwright

        self._driver = await async_playwright().start()
        try:
            self._browser = await self._driver.chromium.launch(
                executable_path=os.environ.get("ICDL_CHROMIUM")
                or next(filter(None, map(shutil.which, _PROGRAMS)), None),
                args=[
                    "--host-resolver-rules=MAP * ~NOTFOUND",
                    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
                ],
                chromium_sandbox=not hasattr(os, "geteuid") or os.geteuid() != 0,  # it can't start as root
            )
        except Error as error:
            await self._driver.stop()
            cause = error.message.splitlines()[0]
            raise InputError(f"--render needs Chromium; install it, or name it in ICDL_CHROMIUM: {cause}") from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._thread:
            self._thread.run(self._browser.close())
            self._thread.run(self._driver.stop())

    def render(
        self, page: RawPage, template: "Template | None", fetcher: Fetcher, stops_at: UrlTest = lambda _: False
    ) -> RawPage:
        """Where its scripts go on to another page, the result is that one. One that it `stops_at` has no body."""
        if syntax_of(page.body, page.media_type) != "html":
            return page  # JSON and XML have no scripts to run
        return self._thread.run(self._render(page, template, fetcher, stops_at))

    async def _render(self, page: RawPage, template: "Template | None", fetcher: Fetcher, stops_at: UrlTest) -> RawPage:
        from playwright.async_api import Error

        from registry.net.interaction import Interaction
        from registry.net.relay import Relay

        rendering = template.render if template else None
        headers = {header.name: header.value for header in template.headers} if template else {}
        seconds = min(_SHARE_OF_TIME * fetcher.limits.seconds, float("inf") if rendering else TIMEOUT_SECONDS)
        most = MAX_REQUESTS_WHEN_INTERACTING if rendering else MAX_REQUESTS
        relay = Relay(page, headers, fetcher, time.monotonic() + seconds, most, stops_at)
        try:
            context = await self._browser.new_context(
                user_agent=user_agent(), service_workers="block", accept_downloads=False
            )
            async with relay.serving(self._browser, context) as tab, asyncio.timeout(seconds + _LAST_SECONDS):
                await tab.goto(relay.url, wait_until="commit", timeout=0)
                await relay.settled(tab)
                if relay.destination:
                    return page._replace(url=relay.destination, body="")
                if rendering:
                    await Interaction(tab, relay).run(rendering)
                relay.check()
                return await _read(tab, page, relay)
        except TimeoutError:
            raise PageError(f"{relay.name}: its scripts were still running after {seconds:g} seconds") from None
        except Error as error:
            raise PageError(f"{relay.name}: can't be rendered: {error.message.splitlines()[0]}") from None


async def _read(tab: "Page", page: RawPage, relay: "Relay") -> RawPage:
    markup = await tab.evaluate(_MARKUP, relay.loaded)
    url = relay.loaded if relay.has_moved else page.url
    return page._replace(url=url, body=str(markup), encoding=None, media_type="text/html")
