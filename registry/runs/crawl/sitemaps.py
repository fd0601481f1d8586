"""The URLs in a site's sitemaps, in each of the protocol's forms: XML, a feed, or text."""

import asyncio
import io
import math
import re
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Iterator
from dataclasses import dataclass

from lxml import etree

from icdl.urls.page_url import page_url
from pml.addresses import resolve
from pml.errors import InputError, PageError
from pml.limits import Limit
from registry.net.codings import GZIP_START, decoded
from registry.net.messages import Answer, Request
from registry.net.network import on_thread
from registry.net.politeness import PoliteFetcher
from registry.net.target import target_of

MAX_SITEMAPS = 1000  # of one site
SITEMAPS_AT_ONCE = 32
SITEMAP_BYTES = Limit(50 * 2**20, "bytes for a sitemap")
_BARE_AMPERSAND = re.compile(rb"<!\[CDATA\[.*?(?:\]\]>|\Z)|&(?!#?\w+;)", re.DOTALL)
# For each root, the element of one entry and that of its address.
_FORMS = {
    "urlset": ("url", "loc"),
    "sitemapindex": ("sitemap", "loc"),
    "rss": ("item", "link"),
    "RDF": ("item", "link"),
    "feed": ("entry", "link"),
}


@dataclass
class SitemapReader:
    """It runs on the network's thread. `take` gets each sitemap's URLs, and has used them up when it returns.

    A site's further sitemaps are left once it has given `enough` URLs.
    """

    fetcher: PoliteFetcher
    take: Callable[[list[str]], Awaitable[None]]
    warn: Callable[[str, str], None]
    enough: float = math.inf

    def __post_init__(self) -> None:
        self._seen, self._sites = set[str](), defaultdict[str, asyncio.Lock](asyncio.Lock)
        self._room = asyncio.Semaphore(SITEMAPS_AT_ONCE)

    async def read(self, page: str) -> None:
        """Those that the robots.txt of the page's site names, or else /sitemap.xml. One that fails is a warning."""
        async with self._sites[origin := target_of(page).origin]:
            try:
                named = list((await self.fetcher.rules(page)).sitemaps) or ["/sitemap.xml"]
            except PageError:  # the page itself reports that
                return
            pending, given = self._new(filter(None, (resolve(origin, url) for url in named))), 0
            for number, address in enumerate(pending):
                if given >= self.enough:
                    return
                if number == MAX_SITEMAPS:
                    self.warn("limit", f"{origin}: some sitemaps were left out, at the limit of {number:,}")
                    return
                try:
                    async with self._room:
                        urls, further = await self._listed(address)
                        await self.take(urls)
                except (InputError, ValueError) as error:
                    self.warn("sitemap", f"{address}: this sitemap can't be read: {error}")
                else:
                    pending += self._new(further, MAX_SITEMAPS + 1 - len(pending))
                    given += len(urls)

    def _new(self, addresses: Iterable[str], most: int = MAX_SITEMAPS + 1) -> list[str]:
        new = [address for address in dict.fromkeys(addresses) if address not in self._seen][:most]
        self._seen.update(new)
        return new

    async def _listed(self, address: str) -> tuple[list[str], list[str]]:
        """Its pages and its further sitemaps. It may be on any host, as the site itself has named it."""
        request = Request(page_url(address).iri, page_only=False, limit=SITEMAP_BYTES)
        answer = await self.fetcher.ask(request, anywhere=True)
        if not answer.is_success:
            raise PageError(f"the server answered {answer.status}")
        return await on_thread(self._parsed, answer)

    def _parsed(self, answer: Answer) -> tuple[list[str], list[str]]:
        found: tuple[list[str], list[str]] = [], []
        body = decoded(answer.body, "gzip" if answer.body.startswith(GZIP_START) else "", SITEMAP_BYTES)
        try:
            for written, is_sitemap in entries(body):
                if url := resolve(answer.url, written):
                    found[is_sitemap].append(url)
        except etree.XMLSyntaxError as error:  # what came before the fault is still good
            self.warn("sitemap", f"{answer.url}: this sitemap can't be read: {error}")
        return found


def entries(body: bytes) -> Iterator[tuple[str, bool]]:
    """Each address, and whether it is that of another sitemap. Raises ValueError for a file that is no sitemap."""
    body = body.removeprefix(b"\xef\xbb\xbf").lstrip()
    if body.startswith(b"<"):
        yield from _xml_entries(body)
        return
    lines = body.decode(errors="replace").split()
    if not any(line.lower().startswith(("http://", "https://")) for line in lines[:1]):
        raise ValueError("expected XML, or a URL on each line")
    yield from ((line, False) for line in lines if "://" in line)


def _xml_entries(body: bytes) -> Iterator[tuple[str, bool]]:
    """Entries are let go as they are read. Sitemaps often have a bare `&`, which would cost the address its query."""
    body = _BARE_AMPERSAND.sub(lambda found: found[0] if len(found[0]) > 1 else b"&amp;", body)
    events = etree.iterparse(io.BytesIO(body), ("start", "end"), resolve_entities=False, no_network=True)
    if (root := _name(next(events)[1])) not in _FORMS:
        raise ValueError(f"it starts with <{root}>; expected a sitemap, RSS or Atom")
    entry, address = _FORMS[root]
    for event, element in events:
        if event == "end" and _name(element) == entry:
            links = (child for child in element if _name(child) == address and child.get("rel") in (None, "alternate"))
            if url := next(filter(None, ((link.get("href") or link.text or "").strip() for link in links)), None):
                yield url, root == "sitemapindex"
            element.clear()


def _name(element: "etree._Element") -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""
