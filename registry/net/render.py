"""A page as it stands after its scripts have run, in headless Chromium.

The browser itself can reach no host. We fetch what it asks for, under the same guard and limits as any page.
"""

import os
import shutil
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Self

from icdl.urls.page_url import page_url
from pml.errors import InputError, PageError
from pml.pages import XHTML, syntax_of
from registry.errors import need_extra
from registry.net.fetcher import TIMEOUT_SECONDS, Fetcher
from registry.net.messages import Request, user_agent
from registry.net.raw_page import RawPage

if TYPE_CHECKING:
    from playwright.sync_api import Route

    from icdl.model.template import Template

MAX_REQUESTS, MAX_REQUESTS_WHEN_INTERACTING = 300, 3000
# Of a page's time limit; the rest is for parsing it.
_SHARE_OF_TIME = 0.8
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

    def render(self, page: RawPage, template: "Template | None", fetcher: Fetcher) -> RawPage:
        from playwright.sync_api import Error, TimeoutError

        from registry.net.interaction import Interaction

        if syntax_of(page.body, page.media_type) != "html":
            return page  # JSON and XML have no scripts to run
        url, rendering = page_url(page.url).iri, template.render if template else None
        headers = {header.name: header.value for header in template.headers} if template else {}
        seconds = _SHARE_OF_TIME * fetcher.limits.seconds if rendering else TIMEOUT_SECONDS
        most = MAX_REQUESTS_WHEN_INTERACTING if rendering else MAX_REQUESTS
        router = _Router(page, headers, fetcher, time.monotonic() + seconds, most)
        context = self._browser.new_context(user_agent=user_agent(), service_workers="block", accept_downloads=False)
        with context:
            tab = context.new_page()
            context.route("**/*", router.answer)
            try:
                tab.goto(url, wait_until="domcontentloaded", timeout=1000 * TIMEOUT_SECONDS)
                with suppress(TimeoutError):  # a page that polls never falls quiet
                    tab.wait_for_load_state("networkidle", timeout=1000 * SETTLING_SECONDS)
                if rendering:
                    failures_before = len(router.failures)
                    Interaction(tab, url, router.deadline).run(rendering)
                    if failed := router.failures[failures_before:]:
                        raise PageError(f"{url}: it can't be rendered whole: {failed[0]}")
                markup = tab.wait_for_function("document.documentElement.outerHTML", timeout=5000).json_value()
                return page._replace(body=str(markup), encoding=None, media_type="text/html")
            except Error as error:
                raise PageError(f"{url}: can't be rendered: {error.message.splitlines()[0]}") from None


class _Router:
    """Answers the browser's requests. The template's `headers` go to the page's own host alone."""

    def __init__(self, page: RawPage, headers: Mapping[str, str], fetcher: Fetcher, deadline: float, most: int) -> None:
        self.page, self.host, self.headers, self.fetcher = page, page_url(page.url).host, headers, fetcher
        self.requests, self.most, self.deadline = 0, most, deadline
        self.failures: list[str] = []  # of the page's requests for data to its own host

    def answer(self, route: "Route") -> None:
        from turbohtml import parse

        asked, self.requests = route.request, self.requests + 1
        if self.requests == 1:
            body, encoding = self.page.encoded()
            charset = encoding or parse(body).encoding or "utf-8"
            return route.fulfill(
                body=body, content_type=f"{XHTML if self.page.media_type == XHTML else 'text/html'}; charset={charset}"
            )
        if asked.resource_type not in _NEEDED:
            return route.abort("aborted")
        is_own = False
        try:
            is_own = page_url(asked.url).host == self.host
            if self.requests > self.most:
                raise PageError(f"it made more than the limit of {self.most:,} requests")
            headers = {name: value for name, value in asked.headers.items() if name not in _OWN_HEADERS}
            if is_own:
                headers |= {name.lower(): value for name, value in self.headers.items()}
            request = Request(asked.url, headers, asked.method, asked.post_data_buffer, page_only=False)
            answer = self.fetcher.get(request, self.deadline)
        except InputError as error:
            self.failures += [str(error)] if is_own else []
            return route.abort()
        if is_own and (answer.status >= 500 or answer.status in (401, 403, 429)):
            self.failures.append(f"{answer.url}: the server answered {answer.status}")
        kept = {name: value for name, value in answer.headers.items() if name not in _OWN_HEADERS}
        return route.fulfill(status=answer.status, headers=kept, body=answer.body)
