"""Fetching one page, within limits of time, size and redirects."""

import time
from importlib.metadata import version
from typing import NamedTuple

import httpx

from icdl.urls import page_url
from pml.document import MAX_PAGE_BYTES
from registry.errors import PageError
from registry.net.limits import PAGE_TYPES

TIMEOUT_SECONDS = 30.0
MAX_REDIRECTS = 10


class Fetched(NamedTuple):
    """`url` is the final one, after redirects, and `encoding` the header's charset."""

    url: str
    body: bytes
    encoding: str | None


def user_agent() -> str:
    return f"icdl/{version('icdl')} (web data extraction)"


def new_client(transport: httpx.BaseTransport | None = None) -> httpx.Client:
    headers = {"User-Agent": user_agent(), "Accept": ", ".join(PAGE_TYPES), "Accept-Encoding": "gzip, deflate"}
    return httpx.Client(headers=headers, transport=transport)


def fetch(url: str, client: httpx.Client | None = None, timeout: float = TIMEOUT_SECONDS) -> Fetched:
    """`timeout` is for the whole page, redirects included."""
    page_url(url)
    if client is None:
        with new_client() as client:
            return fetch(url, client, timeout)
    try:
        return _follow(client, url.strip(), time.monotonic() + timeout)
    except httpx.TimeoutException:
        raise PageError(f"{_shown(url)}: no whole answer within {timeout:g} seconds") from None
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        raise PageError(f"{_shown(url)}: can't be fetched: {error or type(error).__name__}") from None


def _shown(url: str) -> str:
    """The URL without its password."""
    return page_url(url).iri


def _follow(client: httpx.Client, url: str, deadline: float) -> Fetched:
    request = client.build_request("GET", url)
    # httpx's own following would read each redirect's body, whatever its size.
    for hop in range(MAX_REDIRECTS + 1):
        request.extensions["timeout"] = httpx.Timeout(max(deadline - time.monotonic(), 0.001)).as_dict()
        response = client.send(request, stream=True, follow_redirects=False)
        try:
            if response.next_request is None:
                final = str(response.url.copy_with(userinfo=b"")) if hop or response.url.userinfo else url
                return Fetched(final, _body(response, final, deadline), response.charset_encoding)
            request = response.next_request
        finally:
            response.close()
    raise PageError(f"{_shown(url)}: more than {MAX_REDIRECTS} redirects")


def _body(response: httpx.Response, url: str, deadline: float) -> bytes:
    if not response.is_success:
        raise PageError(f"{url}: the server answered {response.status_code} {response.reason_phrase}")
    kind = response.headers.get("content-type", "").partition(";")[0].strip().lower()
    if kind and kind not in PAGE_TYPES:
        raise PageError(f"{url}: this is {kind}, not a web page")
    # One layer of these grows a thousandfold at most, so a single chunk can't fill the memory.
    if (coding := response.headers.get("content-encoding", "").lower()) not in ("", "identity", "gzip", "deflate"):
        raise PageError(f"{url}: the content encoding '{coding}' was not asked for")
    body = bytearray()
    for chunk in response.iter_bytes():
        if len(body) + len(chunk) > MAX_PAGE_BYTES:
            raise PageError(f"{url}: the page is larger than the limit of {MAX_PAGE_BYTES:,} bytes")
        if time.monotonic() > deadline:
            raise httpx.ReadTimeout("")
        body += chunk
    return bytes(body)
