"""A page's URL, and the spellings of it that count as one."""

import re
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlsplit

from icdl.messages import shortened
from pml.addresses import as_iri
from pml.errors import InputError

MAX_URL_LENGTH = 16_384
TRACKING = re.compile(r"(?i)utm_\w+|[fg]b?clid|msclkid|mc_[ce]id|_ga|(?:php|j|asp)?sess(?:ion)?_?id\w*")
"""The names of the parameters that are about the visitor, and not the page."""
_MAX_HOST_LENGTH = 240
_HOST = re.compile(r"((?:[a-z0-9_-]+\.)*[a-z0-9_-]+|\[[0-9a-f:.]+\])\.?(?::0*(\d{1,5})?)?")


def normal_host(written: str) -> str:
    """Lower case and ASCII, with no `www.` and no default port."""
    try:
        name = written.lower() if written.isascii() else written.encode("idna").decode().lower()
    except UnicodeError:
        name = ""
    if not (found := _HOST.fullmatch(name)) or len(found[1]) > _MAX_HOST_LENGTH:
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
    """`iri` names the page in RDF: the URL as a valid IRI, with no fragment, password or default port."""

    iri: str
    host: str
    path: str
    query: str


def page_url(url: str) -> PageUrl:
    if len(url) > MAX_URL_LENGTH:
        raise InputError(f"{shortened(url)}: longer than the limit of {MAX_URL_LENGTH:,} characters for a URL")
    try:
        parts = urlsplit(url.strip())
        if parts.scheme not in ("http", "https") or not parts.netloc:
            raise ValueError("expected one such as https://shop.example/item/7")
        authority = parts.netloc.rpartition("@")[2].lower()
        host = normal_host(authority)
    except (ValueError, InputError) as error:
        raise InputError(f"'{url}' is not a page's URL: {error}") from None
    authority = authority.removesuffix(":443" if parts.scheme == "https" else ":80").removesuffix(":")
    iri = as_iri(f"{parts.scheme}://{authority}{parts.path or '/'}{'?' * bool(parts.query)}{parts.query}")
    if iri is None:
        raise InputError(f"'{url}' is not a page's URL: its host is not valid")
    return PageUrl(iri, host, parts.path, parts.query)
