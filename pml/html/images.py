"""The address of the image that a reader ends up seeing, which lazy loading keeps out of `src`."""

import re
from collections.abc import Iterator

from turbohtml import Element

_LAZY_SOURCES = ("data-src", "data-lazy-src", "data-original", "data-lazy", "data-original-src", "data-hi-res-src")
_LAZY_SETS = ("data-srcset", "data-lazy-srcset")
_CANDIDATE = re.compile(r"[\s,]*(\S*[^\s,])(?:,+\s|\s+([\d.]*)[^,]*|,*$)")
_NAMES = ("blank", "spacer", "transparent", "pixel", "1x1", "lazy", "loading", "placeholder")
_DRAWN = (".gif", ".png", ".svg")
EMBEDDED_IMAGE = re.compile(r"data:image/(?:png|gif|jpeg|webp|avif);base64,[A-Za-z0-9+/=]{200,}", re.I)


def _file_name(address: str) -> str:
    return address.partition("?")[0].rpartition("/")[2].lower()


def may_be_placeholder(address: str) -> bool:
    """Whether any other address is likelier to be the image's. `truck-loading.jpg` may yet be a real one."""
    if address[:6].lower().startswith(("data:", "about:")):
        return True
    return "placeholder" in address.lower() or _file_name(address).rpartition(".")[0].endswith(_NAMES)


def _is_placeholder(address: str) -> bool:
    if address[:6].lower().startswith(("data:", "about:")):
        return not EMBEDDED_IMAGE.fullmatch(address)
    name = _file_name(address)
    return name.endswith(_DRAWN) and name.rpartition(".")[0] in _NAMES


def largest_source(source_set: str) -> str:
    """The address in a `srcset` with the greatest width or density. Sizes are compared as text, so none can fail."""
    found = [(size, url) for url, size in _CANDIDATE.findall(source_set) if not _is_placeholder(url)]
    return str(max(found, key=lambda pair: (len(pair[0].partition(".")[0]), pair[0]), default=("", ""))[1])


def _own_addresses(image: Element) -> Iterator[str]:
    for name in _LAZY_SOURCES:
        if (address := image.attr(name)) and ("." in address or "/" in address):
            yield address.strip()
    source = (image.attr("src") or "").strip()
    for name in _LAZY_SETS:
        if source_set := image.attr(name):
            yield source if source and source in source_set else largest_source(source_set)
    yield source
    yield largest_source(image.attr("srcset") or "")


def _addresses(image: Element) -> Iterator[str]:
    """The likeliest first: its own, its `picture`'s from the one for any browser, and its twin's in `noscript`."""
    yield from _own_addresses(image)
    if picture := image.closest("picture"):
        for source in picture.select("source")[::-1]:
            yield from _own_addresses(source)
    after = next((node for node in image.next_siblings if isinstance(node, Element)), None)
    if after is not None and after.tag == "noscript" and (twin := after.select_one("img")):
        yield from _own_addresses(twin)


def image_address(image: Element) -> str:
    """The address as the page writes it. It is empty if the page has only a placeholder."""
    doubtful = ""
    for address in filter(None, _addresses(image)):
        if not may_be_placeholder(address):
            return address
        doubtful = doubtful or ("" if _is_placeholder(address) else address)
    return doubtful
