"""A page as it stands after its scripts have run, in headless Chromium.

The browser itself can reach no host. We fetch what it asks for, under the same guard and limits as any page.
"""

import os
import shutil
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Self

from icdl.urls import page_url
from pml.errors import InputError, PageError
from pml.pages import XHTML, syntax_of
from registry.errors import need_extra
from registry.net.fetcher import TIMEOUT_SECONDS, Fetcher
from registry.net.messages import Request, user_agent
from registry.page.raw import RawPage

if TYPE_CHECKING:
    from playwright.sync_api import Route

MAX_REQUESTS = 300
SETTLING_SECONDS = 10
_NEEDED = ("script", "xhr", "fetch")
_PROGRAMS = ("chromium", "chromium-browser", "google-chrome")
_OWN_HEADERS = ("host", "content-length", "content-encoding", "transfer-encoding", "accept-encoding", "connection")


def check_browser() -> None:
    need_extra("render", "playwright")


class Browser:
    def __init__(self) -> None:
        check_browser()
        from playwright.sync_api import Error, sync_playwright

        self._driver = sync_playwright().start()
        try:
            self._browser = self._driver.chromium.launch(
                executable_path=os.environ.get("ICDL_CHROMIUM")
                or next(filter(None, map(shutil.which, _PROGRAMS)), None),
                args=[
                    "--host-resolver-rules=MAP * ~NOTFOUND",
                    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
                ],
                chromium_sandbox=not hasattr(os, "geteuid") or os.geteuid() != 0,  # it can't start as root
            )
        except Error as error:
            self._driver.stop()
            cause = error.message.splitlines()[0]
            raise InputError(f"--render needs Chromium; install it, or name it in ICDL_CHROMIUM: {cause}") from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._browser.close()
        self._driver.stop()

    def render(self, page: RawPage, headers: Mapping[str, str], fetcher: Fetcher) -> RawPage:
        from playwright.sync_api import Error, TimeoutError

        if syntax_of(page.body, page.media_type) != "html":
            return page  # JSON and XML have no scripts to run
        url = page_url(page.url).iri
        context = self._browser.new_context(user_agent=user_agent(), service_workers="block", accept_downloads=False)
        with context:
            tab = context.new_page()
            context.route("**/*", _Router(page, headers, fetcher).answer)
            try:
                tab.goto(url, wait_until="domcontentloaded", timeout=1000 * TIMEOUT_SECONDS)
                with suppress(TimeoutError):  # a page that polls never falls quiet
                    tab.wait_for_load_state("networkidle", timeout=1000 * SETTLING_SECONDS)
                markup = tab.wait_for_function("document.documentElement.outerHTML", timeout=5000).json_value()
                return page._replace(body=str(markup), encoding=None, media_type="text/html")
            except Error as error:
                raise PageError(f"{url}: can't be rendered: {error.message.splitlines()[0]}") from None


class _Router:
    """Answers the browser's requests. The template's `headers` go to the page's own host alone."""

    def __init__(self, page: RawPage, headers: Mapping[str, str], fetcher: Fetcher) -> None:
        self.page, self.host, self.headers, self.fetcher = page, page_url(page.url).host, headers, fetcher
        self.requests, self.deadline = 0, time.monotonic() + TIMEOUT_SECONDS

    def answer(self, route: "Route") -> None:
        from turbohtml import parse

        asked, self.requests = route.request, self.requests + 1
        if self.requests == 1:
            body, encoding = self.page.encoded()
            charset = encoding or parse(body).encoding or "utf-8"
            return route.fulfill(
                body=body, content_type=f"{XHTML if self.page.media_type == XHTML else 'text/html'}; charset={charset}"
            )
        if asked.resource_type not in _NEEDED or self.requests > MAX_REQUESTS:
            return route.abort("aborted")
        try:
            headers = {name: value for name, value in asked.headers.items() if name not in _OWN_HEADERS}
            if page_url(asked.url).host == self.host:
                headers |= {name.lower(): value for name, value in self.headers.items()}
            request = Request(asked.url, headers, asked.method, asked.post_data_buffer, page_only=False)
            answer = self.fetcher.get(request, lambda step: self.fetcher.send(step, self.deadline))
        except InputError:
            return route.abort()
        kept = {name: value for name, value in answer.headers.items() if name not in _OWN_HEADERS}
        return route.fulfill(status=answer.status, headers=kept, body=answer.body)
