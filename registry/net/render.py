"""A page as it stands after its scripts have run, in headless Chromium.

The browser itself can reach no host. We fetch what it asks for, under the same guard and limits as any page.
"""

import os
import shutil
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Self

import httpx

from pml.errors import InputError, PageError
from registry.errors import need_extra
from registry.net.addresses import AddressGuard
from registry.net.fetch import TIMEOUT_SECONDS, download, new_client, user_agent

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
    """`headers` go to the page's own host alone."""

    def __init__(self, headers: Mapping[str, str] | None = None, proxy: str | None = None) -> None:
        check_browser()
        from playwright.sync_api import Error, sync_playwright

        self.headers, self.proxy, self._driver = dict(headers or {}), proxy, sync_playwright().start()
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

    def render(self, url: str, body: bytes, encoding: str | None) -> str:
        from playwright.sync_api import Error, TimeoutError
        from turbohtml import parse

        context = self._browser.new_context(user_agent=user_agent(), service_workers="block", accept_downloads=False)
        with context, new_client(proxy=self.proxy) as client:
            page = context.new_page()
            context.route("**/*", _Router(url, body, encoding or parse(body).encoding, client, self.headers).answer)
            try:
                page.goto(url, wait_until="domcontentloaded", timeout=1000 * TIMEOUT_SECONDS)
                with suppress(TimeoutError):  # a page that polls never falls quiet
                    page.wait_for_load_state("networkidle", timeout=1000 * SETTLING_SECONDS)
                return str(page.wait_for_function("document.documentElement.outerHTML", timeout=5000).json_value())
            except Error as error:
                raise PageError(f"{url}: can't be rendered: {error.message.splitlines()[0]}") from None


class _Router:
    def __init__(
        self, url: str, body: bytes, encoding: str | None, client: httpx.Client, headers: dict[str, str]
    ) -> None:
        self.host, self.body, self.encoding = httpx.URL(url).host, body, encoding or "utf-8"
        self.client, self.headers, self.guard = client, headers, AddressGuard(self.host)
        self.requests, self.deadline = 0, time.monotonic() + TIMEOUT_SECONDS

    def answer(self, route: "Route") -> None:
        asked, self.requests = route.request, self.requests + 1
        if self.requests == 1:
            return route.fulfill(body=self.body, content_type=f"text/html; charset={self.encoding}")
        if asked.resource_type not in _NEEDED or self.requests > MAX_REQUESTS:
            return route.abort("aborted")
        try:
            headers = {name: value for name, value in asked.headers.items() if name not in _OWN_HEADERS}
            request = self.client.build_request(
                asked.method, asked.url, headers=headers, content=asked.post_data_buffer
            )
            self.guard.check(request.url.host, asked.url)
            request.headers.update(self.headers if request.url.host == self.host else {})
            response, body = download(self.client, request, self.guard, self.deadline)
        except (httpx.HTTPError, httpx.InvalidURL, InputError, UnicodeError):
            return route.abort()
        kept = {name: value for name, value in response.headers.items() if name not in _OWN_HEADERS}
        return route.fulfill(status=response.status_code, headers=kept, body=body)
