"""The one policy for requests to sites: guards, limits, headers, cookies, proxy and redirects."""

import asyncio
import time
from base64 import b64encode
from collections.abc import Awaitable, Callable, Container, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from typing import TYPE_CHECKING, Self, TypeVar
from urllib.parse import unquote_to_bytes

from pml.errors import PageError
from pml.limits import Limit, Limits
from registry.errors import RedirectError, StoppedError, UnreachableError
from registry.net import redirects
from registry.net.access import Access
from registry.net.addresses import AddressGuard
from registry.net.codings import decoded
from registry.net.cookies import CookieJar
from registry.net.messages import HTML_TYPES, Answer, Request, header_fields, user_agent
from registry.net.network import Network, on_thread
from registry.net.target import RequestTarget, target_of

if TYPE_CHECKING:
    from registry.net.sockets import WebSocket
    from registry.net.transport import Response

TIMEOUT_SECONDS = 30.0
MAX_REDIRECTS = 10
_EVENT_SECONDS, _QUIET_SECONDS = 10, 1
_USUAL_HEADERS = {"Accept": ", ".join(HTML_TYPES) + ", */*;q=0.1", "Accept-Encoding": "gzip, deflate"}
_T = TypeVar("_T")


class Fetcher:
    """`urls` are those that the user named. The user's secrets go to their hosts, or to the URLs in `own`.

    Cookies that the sites set last as long as this object. The coroutines run on `network`, which is one of its own if
    none is given. The other methods wait for them, on any other thread.
    """

    def __init__(
        self,
        urls: Sequence[str],
        limits: Limits,
        access: Access,
        own: Container[str] | None = None,
        seconds: float = TIMEOUT_SECONDS,
        network: Network | None = None,
    ) -> None:
        self.limits, self.access, self.seconds, self._own = limits, access, seconds, own
        self.network, self._has_own_network = network or Network(), network is None
        named = [target_of(url) for url in urls]
        self._named = {(target.scheme, target.site) for target in named}
        self.guard = AddressGuard([target.host for target in named], access.public_only, self.network.resolver)
        self.cookies = CookieJar()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._has_own_network:
            self.network.close()

    def is_own(self, url: str) -> bool:
        target = target_of(url)
        is_plain, is_secure = (("http", target.site) in self._named), (("https", target.site) in self._named)
        if target.scheme == "http" and is_secure and not is_plain:
            return False  # what was meant for https isn't sent in the clear
        return (is_plain or is_secure) if self._own is None else url in self._own

    def get(self, request: Request, deadline: float | None = None) -> Answer:
        """The answer after any redirects, which all share one time limit."""
        until = deadline or time.monotonic() + self.seconds
        return self.network.run(follow(request, lambda step: self.ask(step, until)))

    def send(self, request: Request, deadline: float | None = None) -> Answer:
        return self.network.run(self.ask(request, deadline))

    async def ask(self, request: Request, deadline: float | None = None) -> Answer:
        """One request. A redirect's body is never read."""
        deadline = deadline or time.monotonic() + self.seconds
        with closing(response := await self._in_time(self._open(request), request, deadline)):
            answer = _answer(request, response)
            if answer.onward or (request.page_only and not (answer.is_success and answer.is_page)):
                return answer
            if request.is_from_browser and answer.media_type == "text/event-stream":
                return answer._replace(body=await self._first_events(response, request))
            body = await self._body(response, request, deadline)
        try:
            answer = answer._replace(
                body=decoded(body, answer.headers.get("content-encoding", ""), self._limit(request))
            )
        except ValueError as error:
            raise PageError(f"{response.url}: can't be fetched: {error}") from None
        return answer._replace(onward=redirects.refreshed(request, answer)) if request.page_only else answer

    async def socket(self, request: Request, deadline: float) -> "WebSocket":
        """Its URL has `http` for `ws`."""
        route = await self._route(target := target_of(request.url))
        opening = self.network.transport.socket(
            target, self._headers(request, target), route, self._limit(request).value
        )
        return await self._in_time(opening, request, deadline)

    @contextmanager
    def stream(self, request: Request) -> Iterator[tuple[Answer, Iterator[bytes]]]:
        """The answer after any redirects, and its body as it comes. The time limit is for each wait."""
        opened: list[Response] = []

        async def close() -> None:
            while opened:
                opened.pop().close()

        async def head(step: Request) -> Answer:
            await close()
            opened.append(await self._in_time(self._open(step), step))
            return _answer(step, opened[0])

        try:
            answer = self.network.run(follow(request, head))
            yield answer, iter(lambda: self.network.run(self._in_time(opened[0].read(), request)), b"")
        finally:
            with suppress(StoppedError):
                self.network.submit(close())

    def _limit(self, request: Request) -> Limit:
        return request.limit or self.limits.page_bytes

    async def _in_time(self, work: Awaitable[_T], request: Request, deadline: float | None = None) -> _T:
        try:
            async with asyncio.timeout(deadline - time.monotonic() if deadline else self.seconds):
                return await work
        except TimeoutError:
            raise self._no_answer(request) from None

    def _no_answer(self, request: Request) -> UnreachableError:
        return UnreachableError(f"{target_of(request.url).shown}: no whole answer within {self.seconds:g} seconds")

    async def _route(self, target: RequestTarget) -> str | list[str]:
        """A proxy, or the addresses that the guard has passed."""
        transport, guard = self.network.transport, self.guard
        proxy = self.access.proxy
        if not proxy and not guard.public_only:
            proxy = transport.usual_proxies.of(target.scheme, target.host, target.port)
        addresses = guard.passed.get(target.host, [])
        is_left_to_proxy = proxy and not guard.public_only and target.host in guard.chosen
        if not addresses and not is_left_to_proxy:
            addresses = await on_thread(guard.check, target.host, target.shown)
        return proxy or addresses

    async def _open(self, request: Request) -> "Response":
        route = await self._route(target := target_of(request.url))
        headers = self._headers(request, target)
        response = await self.network.transport.open(request.method, target, headers, request.body, route)
        self.cookies.take(target, _lines(response, b"set-cookie"))
        return response

    def _headers(self, request: Request, target: RequestTarget) -> dict[str, str]:
        is_own = self.is_own(request.url)
        layers = [{"Host": target.authority, "User-Agent": user_agent()}, _USUAL_HEADERS, request.headers]
        layers += [self.access.headers] if is_own else []
        if target.login:
            layers.append({"Authorization": f"Basic {b64encode(unquote_to_bytes(target.login)).decode()}"})
        headers = {name.lower(): (name, value) for layer in layers for name, value in layer.items()}
        # What the site has set outranks a template's cookies, and those the user's.
        kept = [] if request.is_from_browser else self.cookies.of(target)
        crumbs = [f"{cookie.name}={cookie.value}" if cookie.name else cookie.value for cookie in kept]
        written = [crumb.strip() for crumb in headers.pop("cookie", ("", ""))[1].split(";") if crumb.strip()]
        for more in (written, self._given_cookies(target) if is_own else []):
            known = {crumb.partition("=")[0] for crumb in crumbs}
            crumbs += [crumb for crumb in more if crumb.partition("=")[0] not in known]
        return dict(headers.values()) | ({"Cookie": "; ".join(crumbs)} if crumbs else {})

    def _given_cookies(self, target: RequestTarget) -> list[str]:
        place = target.scheme, target.host, target.path.partition("?")[0]
        stored = {cookie.name: cookie.value for cookie in self.access.stored_cookies if cookie.goes_to(*place)}
        return [f"{name}={value}" for name, value in (stored | dict(self.access.cookies)).items()]

    async def _first_events(self, response: "Response", request: Request) -> bytes:
        """A stream of events may have no end, so this is what comes before its first pause."""
        body, end = bytearray(), time.monotonic() + _EVENT_SECONDS
        with suppress(TimeoutError):
            while len(body) < self._limit(request).value and time.monotonic() < end:
                if not (chunk := await asyncio.wait_for(response.read(), _QUIET_SECONDS if body else _EVENT_SECONDS)):
                    break
                body += chunk
        return bytes(body)

    async def _body(self, response: "Response", request: Request, deadline: float) -> bytes:
        body, limit, last = bytearray(), self._limit(request), 0.0
        try:
            async with asyncio.timeout(deadline - time.monotonic()):
                while chunk := await response.read():
                    body += chunk
                    last = time.monotonic()
                    if len(body) > limit.value:
                        raise PageError(f"{response.url}: the page is larger than {limit}")
        except TimeoutError:
            if deadline - last > self.seconds / 2:
                raise self._no_answer(request) from None
            cause = f"it was still coming after {self.seconds:g} seconds and {len(body):,} bytes"
            raise PageError(f"{response.url}: {cause}; it may be endless, and would end at {limit}") from None
        return bytes(body)


async def follow(request: Request, send: Callable[[Request], Awaitable[Answer]]) -> Answer:
    """The answer after any redirects."""
    first, statuses = target_of(request.url).shown, list[int]()
    while len(statuses) <= MAX_REDIRECTS:
        if (answer := await send(request)).onward is None:
            return answer._replace(redirects=tuple(statuses), request=request)
        request = answer.onward
        statuses.append(answer.status)
    raise RedirectError(f"{first}: more than {MAX_REDIRECTS} redirects")


def _lines(response: "Response", name: bytes) -> list[bytes]:
    return [value for key, value in response.raw.raw_headers if key.lower() == name]


def _answer(request: Request, response: "Response") -> Answer:
    raw = response.raw
    locations = _lines(response, b"location") if raw.status in redirects.STATUSES else []
    onward = redirects.redirected(request, raw.status, locations) if locations else None
    reason = (raw.reason or "").encode(errors="replace").decode()
    return Answer(target_of(request.url).url, raw.status, reason, header_fields(raw.raw_headers), onward=onward)
