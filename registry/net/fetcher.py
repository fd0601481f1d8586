"""The one policy for requests to sites: guards, limits, headers, cookies, proxy and redirects."""

import ssl
import time
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Self

import httpx

from icdl.urls.page_url import page_url
from pml.errors import InputError, PageError
from pml.limits import Limit, Limits
from registry.errors import UnreachableError
from registry.net.access import Access
from registry.net.addresses import AddressGuard
from registry.net.codings import CODINGS, decoded
from registry.net.messages import HTML_TYPES, Answer, Request, user_agent
from registry.net.transport import GuardedTransport

TIMEOUT_SECONDS = 30.0
MAX_REDIRECTS = 10
_FOR_ONE_ADDRESS = ("if-none-match", "if-modified-since")
_FOR_ONE_HOST = ("authorization", "cookie")


class Fetcher:
    """`urls` are those that the user named. The user's secrets go to their hosts, or to the URLs in `own`.

    Cookies that the sites set last as long as this object. Threads can share it.
    """

    def __init__(
        self,
        urls: Sequence[str],
        limits: Limits,
        access: Access,
        own: Container[str] | None = None,
        seconds: float = TIMEOUT_SECONDS,
    ) -> None:
        self.limits, self.access, self.seconds, self._own = limits, access, seconds, own
        self._named = [page_url(url) for url in urls]
        guard = AddressGuard([_ascii_host(url.iri) for url in self._named], access.public_only)
        accepted = ", ".join(HTML_TYPES) + ", */*;q=0.1"
        headers = {"User-Agent": user_agent(), "Accept": accepted, "Accept-Encoding": "gzip, deflate"}
        self._client = httpx.Client(headers=headers, transport=GuardedTransport(guard, access.proxy))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._client.close()

    def is_own(self, url: str) -> bool:
        address = page_url(url)
        same_host = [named for named in self._named if named.host == address.host]
        if address.iri.startswith("http:") and same_host and all(n.iri.startswith("https:") for n in same_host):
            return False  # what was meant for https isn't sent in the clear
        return bool(same_host) if self._own is None else url in self._own

    def get(self, request: Request, send: Callable[[Request], Answer] | None = None) -> Answer:
        """The answer after any redirects. With no `send` of the caller's, they all share one time limit."""
        first, deadline = page_url(request.url).iri, time.monotonic() + self.seconds
        redirects: tuple[int, ...] = ()
        while len(redirects) <= MAX_REDIRECTS:
            answer = send(request) if send else self.send(request, deadline)
            if answer.onward is None:
                return answer._replace(redirects=redirects)
            request, redirects = answer.onward, (*redirects, answer.status)
        raise PageError(f"{first}: more than {MAX_REDIRECTS} redirects")

    def send(self, request: Request, deadline: float | None = None) -> Answer:
        """One request. A redirect's body is never read, which is why httpx doesn't follow them for us."""
        shown, deadline = page_url(request.url).iri, deadline or time.monotonic() + self.seconds
        try:
            with closing(self._client.send(self._built(request, deadline), stream=True)) as response:
                url = str(response.url.copy_with(userinfo=b""))
                answer = Answer(url, response.status_code, response.reason_phrase, response.headers)
                if response.next_request is not None:
                    return answer._replace(onward=_onward(request, response.next_request))
                if request.page_only and not (answer.is_success and answer.is_page):
                    return answer
                return answer._replace(
                    body=self._body(response, shown, request.limit or self.limits.page_bytes, deadline)
                )
        except httpx.TimeoutException:
            raise UnreachableError(f"{shown}: no whole answer within {self.seconds:g} seconds") from None
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            may_pass = isinstance(error, httpx.TransportError) and not _is_bad_certificate(error)
            message = f"{shown}: can't be fetched: {str(error) or type(error).__name__}"
            raise (UnreachableError if may_pass else PageError)(message) from None

    @contextmanager
    def stream(self, request: Request) -> Iterator[httpx.Response]:
        """The answer after any redirects, with its body unread. The time limit is for each wait, not for the whole."""
        first = page_url(request.url).iri
        for _ in range(MAX_REDIRECTS + 1):
            built = self._built(request, time.monotonic() + self.seconds)
            with closing(self._client.send(built, stream=True)) as response:
                if response.next_request is None:
                    yield response
                    return
                request = _onward(request, response.next_request)
        raise PageError(f"{first}: more than {MAX_REDIRECTS} redirects")

    def _built(self, request: Request, deadline: float) -> httpx.Request:
        is_own, timeout = self.is_own(request.url), max(deadline - time.monotonic(), 0.001)
        headers = httpx.Headers(request.headers, encoding="utf-8")
        headers.update(httpx.Headers(self.access.headers if is_own else {}, encoding="utf-8"))
        built = self._client.build_request(
            request.method, request.url.strip(), headers=headers, content=request.body, timeout=timeout
        )
        if is_own and (given := self._given_cookies(built)):
            crumbs = [crumb for crumb in built.headers.get("cookie", "").split("; ") if crumb]
            known = {crumb.partition("=")[0] for crumb in crumbs}  # what the site has set since outranks the user's
            built.headers["cookie"] = "; ".join([*crumbs, *(f"{n}={v}" for n, v in given.items() if n not in known)])
        return built

    def _given_cookies(self, request: httpx.Request) -> dict[str, str]:
        url = request.url
        stored = (cookie for cookie in self.access.stored_cookies if cookie.goes_to(url.scheme, url.host, url.path))
        return {cookie.name: cookie.value for cookie in stored} | dict(self.access.cookies)

    def _body(self, response: httpx.Response, url: str, limit: Limit, deadline: float) -> bytes:
        if (coding := response.headers.get("content-encoding", "").lower()) not in CODINGS:
            raise PageError(f"{url}: the content encoding '{coding}' was not asked for")
        body = bytearray()
        for chunk in response.iter_raw():
            body += chunk
            if len(body) > limit.value:
                raise PageError(f"{url}: the page is larger than {limit}")
            if time.monotonic() > deadline:
                cause = f"it was still coming after {self.seconds:g} seconds and {len(body):,} bytes"
                raise PageError(f"{url}: {cause}; it may be endless, and would end at {limit}")
        try:
            return decoded(bytes(body), coding, limit)
        except ValueError as error:
            raise PageError(f"{url}: can't be fetched: {error}") from None


def _ascii_host(url: str) -> str:
    try:
        return httpx.URL(url).raw_host.decode("ascii")
    except (httpx.InvalidURL, UnicodeError) as error:
        raise PageError(f"{url}: can't be fetched: {error}") from None


def _onward(request: Request, following: httpx.Request) -> Request:
    """Built from our own request, since the one that was sent holds the secrets of its host."""
    here = page_url(request.url)
    try:
        there = page_url(url := str(following.url))
    except InputError:
        raise PageError(f"{here.iri}: it redirects to '{url[:200]}', which is no web address") from None
    dropped = [*_FOR_ONE_ADDRESS, *(_FOR_ONE_HOST if here.host != there.host else ())]
    if following.method != request.method:
        request, dropped = request._replace(method=following.method, body=None), [*dropped, "content-type"]
    headers = {name: value for name, value in request.headers.items() if name.lower() not in dropped}
    return request._replace(url=url, headers=headers)


def _is_bad_certificate(error: BaseException | None) -> bool:
    while error is not None and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    return error is not None
