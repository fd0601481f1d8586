"""The browser's network. Each request that it makes, a redirect's too, is paused and answered by the fetcher.

So the browser keeps its own cookies, origins and redirects, and the fetcher its guard, limits and secrets.
Playwright's routes can't do that, as they never see the request that follows a redirect.
"""

import asyncio
import time
from base64 import b64decode, b64encode
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Callable, Coroutine, Mapping
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

from playwright.async_api import Browser, BrowserContext, Error, Page, WebSocketRoute

from pml.errors import InputError, PageError
from pml.pages import XHTML
from registry.net.cookies import StoredCookie
from registry.net.fetcher import Fetcher
from registry.net.messages import Answer, Request
from registry.net.raw_page import RawPage
from registry.net.target import target_of

SETTLING_SECONDS, _QUIET_SECONDS, _TICK_SECONDS = 10, 0.5, 0.1
MAX_NAVIGATIONS = 10
_AT_ONCE = 6  # to one host, as in browsers
_UNNEEDED = ("Media", "TextTrack", "Manifest", "Ping", "Prefetch", "CSPViolationReport")
_HOP_HEADERS = ("host", "content-length", "content-encoding", "transfer-encoding", "accept-encoding", "connection")
# Stands in for every image, as scripts wait for images, and swap those that fail for placeholders.
_IMAGE = b"<svg xmlns='http://www.w3.org/2000/svg' width='100' height='100'/>"
_SIZE = """[document.readyState == 'complete', document.getElementsByTagName('*').length,
  document.documentElement?.textContent.length ?? 0]"""
_T = TypeVar("_T")


class Relay:
    """For one page. The template's `headers` go to the page's own host alone.

    It may make `most` requests to that host, and as many to others. A page that it `stops_at` isn't
    loaded, and becomes the `destination`.
    """

    def __init__(
        self,
        page: RawPage,
        headers: Mapping[str, str],
        fetcher: Fetcher,
        deadline: float,
        most: int,
        stops_at: Callable[[str], bool],
    ) -> None:
        self._page, self._headers, self._fetcher, self._most = page, headers, fetcher, most
        self._stops_at = stops_at
        self._start, self.deadline = target_of(page.url), deadline
        self.name, self.url = self._start.shown, self._start.url
        self.loaded, self.destination = self.url, ""
        self.is_interacting, self.events = False, 0
        self._counts, self._navigations = Counter[bool](), 0
        self._failures: list[str] = []
        self._streams: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._pending: dict[object, tuple[float, bool]] = {}  # when each request began, and whether to the page's host
        self._slots: dict[str, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(_AT_ONCE))

    @property
    def has_moved(self) -> bool:
        return self.loaded.partition("#")[0] != self.url.partition("#")[0]

    def awaits(self, before: float) -> bool:
        """Whether a request to the page's own host that began before that time has yet to be answered."""
        return any(is_own and began < before for began, is_own in self._pending.values())

    def check(self) -> None:
        if self._failures:
            raise PageError(f"{self.name}: it can't be rendered whole: {self._failures[0]}")

    @asynccontextmanager
    async def serving(self, browser: Browser, context: BrowserContext) -> AsyncIterator[Page]:
        """A tab of the context, which is closed afterwards."""
        self._session = await browser.new_browser_cdp_session()  # the browser's sees frames and workers too
        try:
            await context.route_web_socket("**/*", self._socket)
            await self._give_cookies(context)
            self._context, tab = context, await context.new_page()
            frames = await (await context.new_cdp_session(tab)).send("Page.getFrameTree")
            self._main_frame = frames["frameTree"]["frame"]["id"]
            self._session.on("Fetch.requestPaused", lambda paused: self._begin(self._answer(paused)))
            await self._session.send("Fetch.enable")
            yield tab
        finally:
            await context.close()
            await self._session.detach()
            for task in self._tasks:
                task.cancel()

    def _begin(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    async def _give_cookies(self, context: BrowserContext) -> None:
        """Those that the site has set, and those of the user's cookies.txt that this page's scripts could read."""
        start, fetcher = self._start, self._fetcher
        given = fetcher.access.stored_cookies if fetcher.is_own(self.url) else ()
        readable = [c for c in given if not c.is_http_only and c.goes_to(start.scheme, start.host, c.path)]
        for cookie in [*readable, *fetcher.cookies.near(start)]:
            with suppress(Error):  # the browser would have refused it from the site too
                await context.add_cookies([_for_browser(cookie)])

    async def state(self, tab: Page) -> tuple[int, list[int]]:
        """Changes as long as the page is at work."""
        try:
            is_loaded, *size = await tab.evaluate(_SIZE)
        except Error as error:
            if "navigat" not in error.message:
                raise
            is_loaded, size = False, [0, 0]
        self.events += not is_loaded
        return self.events, size

    async def settled(self, tab: Page) -> None:
        """Wait for the page to fall quiet. One that polls never does, so then only its first answers are awaited."""
        since = awaited = time.monotonic()
        last, late = None, since + SETTLING_SECONDS
        while not self.destination and not self._failures:
            await asyncio.sleep(_TICK_SECONDS)
            state, now = await self.state(tab), time.monotonic()
            if state != last or self._pending:
                last, since = state, now
            awaited = now if self.awaits(late) else awaited
            if now - (awaited if now > late else since) >= _QUIET_SECONDS or now > self.deadline:
                return

    async def _answer(self, paused: dict[str, Any]) -> None:
        asked = paused["request"]
        try:
            answer = await self._answer_for(asked, paused["resourceType"], paused["frameId"] == self._main_frame)
        except InputError:
            answer, reason = None, "Failed"
        else:
            reason = "Aborted"  # which leaves the tab on its page
        with suppress(Error):  # the page has given up on it
            if answer is None:
                await self._session.send("Fetch.failRequest", {"requestId": paused["requestId"], "errorReason": reason})
                return
            kept = ((name, text) for name, text in answer.headers.items() if name not in _HOP_HEADERS)
            reply = {
                "requestId": paused["requestId"],
                "responseCode": answer.status,
                "responsePhrase": answer.reason or "-",
                "responseHeaders": [{"name": name, "value": line} for name, text in kept for line in text.split("\n")],
                "body": b64encode(answer.body).decode(),
            }
            await self._session.send("Fetch.fulfillRequest", reply)

    async def _answer_for(self, asked: dict[str, Any], kind: str, is_in_main_frame: bool) -> Answer | None:
        url = asked["url"]
        if kind == "Document" and is_in_main_frame:
            return await self._navigate(asked)
        if kind == "Image":
            return Answer(url, 200, "OK", {"content-type": "image/svg+xml", "access-control-allow-origin": "*"}, _IMAGE)
        if url in self._streams:
            return Answer(url, 204, "No Content", {})  # or else its events would come again
        if kind in _UNNEEDED:
            return None
        # A script of the page's own is needed. Its data may be optional, unless a click or a scroll asked for it.
        is_data = kind in ("XHR", "Fetch")
        is_needed = self._is_own(url) and (kind == "Script" or (is_data and self.is_interacting))
        try:
            answer = await self._fetch(asked)
        except InputError as error:
            self._failures += [str(error)] * is_needed
            raise
        if is_needed and (answer.status >= 500 or answer.status == 429 or (is_data and answer.status in (401, 403))):
            self._failures.append(f"{answer.url}: the server answered {answer.status}")
        if answer.media_type == "text/event-stream" and asked["method"] == "GET":
            self._streams.add(url)
        return answer

    async def _navigate(self, asked: dict[str, Any]) -> Answer | None:
        url, self._navigations = asked["url"] + asked.get("urlFragment", ""), self._navigations + 1
        if self._navigations == 1:
            return _saved(self._page)
        if self.is_interacting:
            return None
        try:
            if asked["method"] == "GET" and self._stops_at(url):
                self.destination = url
                return None
            if self._navigations > MAX_NAVIGATIONS + 1:
                raise PageError(f"it went on to another page more than {MAX_NAVIGATIONS} times")
            if not (answer := await self._fetch(asked)).onward:
                if answer.status == 204 or (answer.is_success and not answer.is_page):
                    return None  # such as a download
                answer.check_status()
                self.loaded = url
        except InputError as error:
            self._failures.append(str(error))
            return None
        return answer

    def _is_own(self, url: str) -> bool:
        target = target_of(url)
        return target.site == self._start.site and (self._start.scheme, target.scheme) != ("https", "http")

    def _request(self, url: str, sent: Mapping[str, str], method: str = "GET", body: bytes | None = None) -> Request:
        self._counts[is_own := self._is_own(url)] += 1
        if self._counts[is_own] > self._most:
            self._failures += [cause := f"it made more than the limit of {self._most:,} requests"] * is_own
            raise PageError(cause)
        headers = {name.lower(): value for name, value in sent.items() if name.lower() not in _HOP_HEADERS}
        if "cookie" in headers and not self._fetcher.is_own(url):
            secrets = {f"{cookie.name}={cookie.value}" for cookie in self._fetcher.access.stored_cookies}
            headers["cookie"] = "; ".join(crumb for crumb in headers["cookie"].split("; ") if crumb not in secrets)
        for name, value in self._headers.items() if is_own else ():
            is_joined = name.lower() == "cookie" and "cookie" in headers
            headers[name.lower()] = f"{headers['cookie']}; {value}" if is_joined else value
        return Request(url, headers, method, body, page_only=False, is_from_browser=True)

    async def _fetch(self, asked: dict[str, Any]) -> Answer:
        body = b"".join(b64decode(part.get("bytes", "")) for part in asked.get("postDataEntries", ()))
        request = self._request(asked["url"], asked["headers"], asked["method"], body or None)
        async with self._awaited(request.url), self._slots[target_of(request.url).origin]:
            return await self._on_network(self._fetcher.ask(request, self.deadline))

    @asynccontextmanager
    async def _awaited(self, url: str) -> AsyncIterator[None]:
        self._pending[token := object()] = time.monotonic(), self._is_own(url)
        self.events += 1
        try:
            yield
        finally:
            self.events += 1
            del self._pending[token]

    def _on_network(self, work: Coroutine[Any, Any, _T]) -> asyncio.Future[_T]:
        return asyncio.wrap_future(self._fetcher.network.submit(work))

    def _socket(self, route: WebSocketRoute) -> None:
        outgoing = asyncio.Queue[str | bytes]()
        route.on_message(outgoing.put_nowait)
        self._begin(self._pass_messages(route, outgoing))

    async def _pass_messages(self, route: WebSocketRoute, outgoing: asyncio.Queue[str | bytes]) -> None:
        async def send() -> None:
            while True:
                await self._on_network(socket.send(await outgoing.get()))

        url = "http" + route.url.removeprefix("ws")
        with suppress(InputError, Error):
            cookies = "; ".join(f"{c['name']}={c['value']}" for c in await self._context.cookies(url))
            headers = {"Origin": target_of(self.loaded).origin, "Cookie": cookies}
            headers |= {"Sec-WebSocket-Protocol": ", ".join(route.protocols)} if route.protocols else {}
            request = self._request(url, headers)
            async with self._awaited(url):
                socket = await self._on_network(self._fetcher.socket(request, self.deadline))
            self._begin(send())
            try:
                while (message := await self._on_network(socket.receive())) is not None:
                    self.events += 1
                    route.send(message)
            finally:
                self._fetcher.network.submit(socket.close())
        with suppress(Error):
            await route.close()


def _saved(page: RawPage) -> Answer:
    from turbohtml import parse

    body, encoding = page.encoded()
    media_type = XHTML if page.media_type == XHTML else "text/html"
    headers = {"content-type": f"{media_type}; charset={encoding or parse(body).encoding or 'utf-8'}"}
    return Answer(page.url, 200, "OK", headers, body)


def _for_browser(cookie: StoredCookie) -> Any:
    return {
        "name": cookie.name,
        "value": cookie.value,
        "domain": "." * cookie.covers_subdomains + (f"[{cookie.domain}]" if ":" in cookie.domain else cookie.domain),
        "path": cookie.path,
        "secure": cookie.is_secure,
        "httpOnly": cookie.is_http_only,
    }
