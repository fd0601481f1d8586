"""Which of a site's pages to look at, so that a few show all its kinds."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from heapq import heappop, heappush
from typing import NamedTuple

from icdl.urls.page_url import PageUrl, page_url
from pml.addresses import resolve
from pml.document import Document
from pml.errors import InputError

# Some links act when they are fetched.
FOLLOWED_LINKS = "a[href]:not([rel~=nofollow]):not([href*=logout]):not([href*=add-to-cart])"
PAGE_EXTENSIONS = frozenset({"", "html", "htm", "xhtml", "shtml", "php", "asp", "aspx", "jsp", "cfm", "cgi", "do"})
_EXTENSION = re.compile(r"\.([a-z][a-z0-9]{0,4})$", re.I)
_WORD = re.compile(r"[^\W\d_][^\W\d]{0,19}(?:-[^\W\d]{1,12})?")


class AddressShape(NamedTuple):
    """What the addresses of pages of one kind tend to share. `section` is the first folder, if that is a word."""

    section: str
    depth: int
    extension: str
    parameters: tuple[str, ...]
    ends_in_number: bool


def segments_of(url: PageUrl) -> list[str]:
    return url.path.strip("/").split("/") if url.path.strip("/") else []


def shape_of(url: PageUrl) -> AddressShape:
    segments = segments_of(url)
    extension = found[1] if (found := _EXTENSION.search(url.path)) else ""
    section = segments[0] if len(segments) > 1 and _WORD.fullmatch(segments[0]) else ""
    parameters = tuple(sorted({pair.partition("=")[0] for pair in url.query.split("&") if pair}))
    ends_in_number = url.path.rstrip("/").removesuffix(f".{extension}")[-1:].isdigit()
    return AddressShape(section, len(segments), extension, parameters, ends_in_number)


def linked_pages(document: Document) -> Iterator[PageUrl]:
    """The pages of its own host that a page links to."""
    host = page_url(document.url).host
    written = {(link.attr("href") or "").partition("#")[0]: None for link in document.tree.select(FOLLOWED_LINKS)}
    for address in filter(None, (resolve(document.base, text) for text in written if text)):
        with suppress(InputError):
            if (url := page_url(address)).host == host and shape_of(url).extension.lower() in PAGE_EXTENSIONS:
                yield url


class AddressSampler:
    """Gives addresses from each shape in turn. Within a shape, their order is arbitrary but always the same."""

    def __init__(self) -> None:
        self._seen: set[str] = set()
        self._waiting: dict[AddressShape, list[tuple[bytes, PageUrl]]] = defaultdict(list)
        self._given: Counter[AddressShape] = Counter()

    def add(self, url: PageUrl) -> None:
        if url.iri not in self._seen:
            self._seen.add(url.iri)
            heappush(self._waiting[shape_of(url)], (sha256(f"{url.path}?{url.query}".encode()).digest(), url))

    def __iter__(self) -> Iterator[PageUrl]:
        """Addresses may be added meanwhile."""
        while self._waiting:
            shape = min(self._waiting, key=lambda shape: (self._given[shape], -len(self._waiting[shape])))
            self._given[shape] += 1
            url = heappop(self._waiting[shape])[1]
            if not self._waiting[shape]:
                del self._waiting[shape]
            yield url
