"""A page's URL, and the spellings of it that count as one."""

import re
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from icdl.messages import shortened
from pml.addresses import PLAIN_ORIGIN, PLAIN_PATH, as_iri, ascii_host
from pml.errors import InputError

MAX_URL_LENGTH = 16_384
TRACKING = re.compile(r"(?i)utm_\w+|[fg]b?clid|msclkid|mc_[ce]id|_ga|(?:php|j|asp)?sess(?:ion)?_?id\w*")
"""The names of the parameters that are about the visitor, and not the page."""
_MAX_HOST_LENGTH = 240
_HOST = re.compile(r"((?:[a-z0-9_-]+\.)*[a-z0-9_-]+|\[[0-9a-f:.]+\])\.?(?::0*(\d{1,5})?)?")
_ESCAPES = re.compile(r"(?:%[0-9A-Fa-f]{2})+")
_DELIMITERS = re.compile("(?i)(%(?:2[356bf]|3[df]))")  # decoded, these would change how the URL splits


def unescaped(text: str) -> str:
    """Percent-decoded. Text in another encoding than UTF-8 keeps its escapes, so that two such stay two."""
    try:
        return unquote(text, errors="strict")
    except UnicodeError:
        return _ESCAPES.sub(lambda found: found[0].upper(), text)


def readable(text: str) -> str:
    """As `unescaped`, but for the escapes of the marks that part a URL."""
    if "%" not in text:
        return text
    return "".join(part.upper() if n % 2 else unescaped(part) for n, part in enumerate(_DELIMITERS.split(text)))


def route_of(url: str) -> str:
    """A fragment such as `#/products/7`, by which an app picks what to show; empty if the URL has none."""
    return found[0] if (found := re.fullmatch(r"#[/!].+", url[url.find("#") :].strip())) else ""


def normal_host(written: str) -> str:
    """Lower case and ASCII, with no `www.` and no default port."""
    if not (found := _HOST.fullmatch(ascii_host(written))) or len(found[1]) > _MAX_HOST_LENGTH:
        raise InputError(f"'{written}' is not a host name such as shop.example")
    return found[1].removeprefix("www.") + ("" if found[2] in (None, "80", "443") else f":{found[2]}")


def host_key(written: str) -> str:
    """A template's `host` in its normal form: a host, `*.` and a host, or `*`."""
    name = re.sub(r"(?i)^(https?:)?//", "", written.strip()).removesuffix("/")
    return name if name == "*" else "*." + normal_host(name[2:]) if name.startswith("*.") else normal_host(name)


@lru_cache(maxsize=1024)
def covering_keys(host: str) -> tuple[str, ...]:
    """The host keys that cover a host, the closest first."""
    labels = host.removeprefix("*.").split(".")
    return tuple(dict.fromkeys([host, *("*." + ".".join(labels[start:]) for start in range(len(labels))), "*"]))


class PageUrl(NamedTuple):
    """`iri` names the page in RDF: the URL as it was spelled, made a valid IRI, with no fragment, password or
    default port. Stores hold graphs by it, so it must not change. `host` and `path` are as a browser reads them.
    """

    iri: str
    host: str
    path: str
    query: str

    @property
    def href(self) -> str:
        """The URL that a browser asks for, in ASCII and with no dot segments."""
        from ada_url import URL

        return URL(self.iri).href


@lru_cache(maxsize=4096)  # each step of a crawl asks about the same few
def page_url(url: str) -> PageUrl:
    if len(url) > MAX_URL_LENGTH:
        raise InputError(f"{shortened(url)}: longer than the limit of {MAX_URL_LENGTH:,} characters for a URL")
    try:
        if (origin := PLAIN_ORIGIN.match(url)) and PLAIN_PATH.fullmatch(url, origin.end()):
            path, mark, query = url[origin.end() :].partition("?")
            return PageUrl(origin[0] + (path or "/") + mark + query, normal_host(origin[0].split("/")[2]), path, query)
        return _parsed(url.strip())
    except (ValueError, InputError) as error:
        raise InputError(f"'{url}' is not a page's URL: {error}") from None


def _parsed(url: str) -> PageUrl:
    from ada_url import URL

    if not re.match(r"(?i)https?:[/\\]{2}[^/\\?#]", url):
        raise ValueError("expected one such as https://shop.example/item/7")
    try:
        parsed = URL(url.encode(errors="replace").decode())
    except ValueError:
        raise ValueError("its host or port is not valid") from None
    parts = urlsplit(re.sub(r"^[^?#]*", lambda path: path[0].replace("\\", "/"), url))
    authority = parts.netloc.rpartition("@")[2].lower()
    authority = authority.removesuffix(":443" if parts.scheme == "https" else ":80").removesuffix(":")
    iri = as_iri(f"{parts.scheme}://{authority}{parts.path or '/'}{'?' * bool(parts.query)}{parts.query}")
    if iri is None:
        raise ValueError("its host is not valid")
    has_dots = re.search(r"(?i)/(?:\.|%2e){1,2}(?:/|$)", parts.path)
    return PageUrl(iri, normal_host(parsed.host), parsed.pathname if has_dots else parts.path, parts.query)
