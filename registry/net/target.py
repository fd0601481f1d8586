"""A URL as it is sent."""

from functools import lru_cache
from typing import NamedTuple

from ada_url import URL

from icdl.urls.page_url import page_url
from pml.errors import PageError

_PORTS = {"http": 80, "https": 443}


class RequestTarget(NamedTuple):
    """Every part is ASCII. `host` has no brackets, `path` has the query, and `url` has the fragment but no password.

    `site` is the host's normal form, which its spellings share. `shown` is the URL for messages.
    """

    url: str
    shown: str
    site: str
    scheme: str
    authority: str
    host: str
    port: int
    path: str
    login: str | None

    @property
    def origin(self) -> str:
        return f"{self.scheme}://{self.authority}"

    def at(self, host: str) -> str:
        """The URL with another name or address for its host."""
        port = "" if self.port == _PORTS[self.scheme] else f":{self.port}"
        return f"{self.scheme}://{f'[{host}]' if ':' in host else host}{port}{self.path}"


@lru_cache(maxsize=2048)
def target_of(url: str) -> RequestTarget:
    address = page_url(url)
    try:
        parts = URL(url.strip())
    except ValueError:
        raise PageError(f"{address.iri}: can't be fetched: it is not a valid URL") from None
    href, scheme, authority, host = parts.href, parts.protocol[:-1], parts.host, parts.hostname.strip("[]")
    rest = href[href.index("/", len(scheme) + 3) :]
    login = f"{parts.username}:{parts.password}" if "@" in href[: -len(rest)] else None
    url, port = f"{scheme}://{authority}{rest}", int(parts.port or _PORTS[scheme])
    return RequestTarget(url, address.iri, address.host, scheme, authority, host, port, rest.partition("#")[0], login)
