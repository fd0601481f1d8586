"""Fetching one page, within limits of time, size and redirects."""

import time
from collections.abc import Callable, Mapping
from contextlib import closing
from importlib.metadata import version
from typing import NamedTuple

import httpx

from icdl.urls import page_url
from pml.errors import PageError
from pml.limits import Limits
from registry.net import addresses
from registry.net.addresses import AddressGuard
from registry.net.limits import PAGE_TYPES

TIMEOUT_SECONDS = 30.0
MAX_REDIRECTS = 10


class Fetched(NamedTuple):
    """`url` is the final one, after redirects, and `encoding` the header's charset."""

    url: str
    body: bytes
    encoding: str | None


class _PublicTransport(httpx.HTTPTransport):
    """Connects to the very address that was checked, so that a second answer from the DNS can't change it."""

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        found = addresses.resolve(host := request.url.host)
        if not found or any(map(addresses.is_private, found)):
            cause = "it is a private address; --allow-private permits those" if found else "its host has no address"
            raise PageError(f"{_shown(str(request.url))}: can't be fetched: {cause}")
        url, extensions = request.url.copy_with(host=found[0]), {**request.extensions, "sni_hostname": host}
        return super().handle_request(
            httpx.Request(request.method, url, headers=request.headers, extensions=extensions)
        )


def user_agent() -> str:
    return f"icdl/{version('icdl')} (web data extraction)"


def new_client(proxy: str | None = None, transport: httpx.BaseTransport | None = None) -> httpx.Client:
    headers = {"User-Agent": user_agent(), "Accept": ", ".join(PAGE_TYPES), "Accept-Encoding": "gzip, deflate"}
    return httpx.Client(headers=headers, proxy=proxy, transport=transport)


def fetch(
    url: str,
    timeout: float = TIMEOUT_SECONDS,
    headers: Mapping[str, str] | None = None,
    any_type: bool = False,
    public_only: bool = False,
) -> Fetched:
    """`timeout` is for the whole page, redirects included."""
    page_url(url)
    try:
        with new_client(transport=_PublicTransport() if public_only else None) as client:
            request = client.build_request("GET", url.strip(), headers=headers)
            guard, deadline = AddressGuard(request.url.host), time.monotonic() + timeout
            response, body = download(client, request, guard, deadline, _check_status if any_type else _check_page)
    except httpx.TimeoutException:
        raise PageError(f"{_shown(url)}: no whole answer within {timeout:g} seconds") from None
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        raise PageError(f"{_shown(url)}: can't be fetched: {error or type(error).__name__}") from None
    moved = response.request is not request or response.url.userinfo
    return Fetched(str(response.url.copy_with(userinfo=b"")) if moved else url.strip(), body, response.charset_encoding)


def _shown(url: str) -> str:
    """The URL without its password."""
    return page_url(url).iri


def download(
    client: httpx.Client,
    request: httpx.Request,
    guard: AddressGuard,
    deadline: float,
    check: Callable[[httpx.Response], None] = lambda response: None,
) -> tuple[httpx.Response, bytes]:
    """The final response and its body. `check` sees the response before its body is read."""
    first = _shown(str(request.url))
    # httpx's own following would read each redirect's body, whatever its size.
    for _ in range(MAX_REDIRECTS + 1):
        request.extensions["timeout"] = httpx.Timeout(max(deadline - time.monotonic(), 0.001)).as_dict()
        with closing(client.send(request, stream=True, follow_redirects=False)) as response:
            if response.next_request is None:
                check(response)
                return response, _body(response, deadline)
            request = response.next_request
        guard.check(request.url.host, str(request.url.copy_with(userinfo=b"")))
    raise PageError(f"{first}: more than {MAX_REDIRECTS} redirects")


def _check_status(response: httpx.Response) -> None:
    if not response.is_success:
        raise PageError(
            f"{_shown(str(response.url))}: the server answered {response.status_code} {response.reason_phrase}"
        )


def _check_page(response: httpx.Response) -> None:
    _check_status(response)
    url = _shown(str(response.url))
    kind = response.headers.get("content-type", "").partition(";")[0].strip().lower()
    if kind and kind not in PAGE_TYPES:
        raise PageError(f"{url}: this is {kind}, not a web page")


def _body(response: httpx.Response, deadline: float) -> bytes:
    url = _shown(str(response.url))
    # One layer of these grows a thousandfold at most, so a single chunk can't fill the memory.
    if (coding := response.headers.get("content-encoding", "").lower()) not in ("", "identity", "gzip", "deflate"):
        raise PageError(f"{url}: the content encoding '{coding}' was not asked for")
    body = bytearray()
    for chunk in response.iter_bytes():
        if len(body) + len(chunk) > Limits().page_bytes.value:
            raise PageError(f"{url}: the page is larger than {Limits().page_bytes}")
        if time.monotonic() > deadline:
            raise httpx.ReadTimeout("")
        body += chunk
    return bytes(body)
