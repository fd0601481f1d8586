"""The URLs in a site's sitemaps, in each of the protocol's forms: XML, a feed, or text."""

import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from urllib.parse import urljoin

from lxml import etree

from icdl.urls.page_url import page_url
from pml.errors import InputError, PageError
from pml.limits import Limit
from registry.net.codings import decoded
from registry.net.messages import Request
from registry.net.politeness import PoliteFetcher
from registry.progress import Reporter

MAX_SITEMAPS = 1000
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


def mapped_urls(starts: Sequence[str], fetcher: PoliteFetcher, reporter: Reporter) -> Iterator[str]:
    """From the sitemaps that robots.txt names, or else /sitemap.xml. One that can't be read is a warning."""
    named = list[str]()
    for start in starts:
        with suppress(PageError):  # the start URL will report it
            named += [urljoin(start, url) for url in list(fetcher.robots(start).sitemaps) or ["/sitemap.xml"]]
    pending, seen = list(dict.fromkeys(named)), set(named)
    for address in pending:
        try:
            answer = fetcher.get(Request(page_url(address).iri, page_only=False, limit=SITEMAP_BYTES), anywhere=True)
            if not answer.is_success:
                raise PageError(f"the server answered {answer.status}")
            body = decoded(answer.body, "gzip" if answer.body[:2] == b"\x1f\x8b" else "", SITEMAP_BYTES)
            for url, is_sitemap in entries(body):
                if not is_sitemap:
                    yield urljoin(answer.url, url)
                elif (url := urljoin(answer.url, url)) not in seen:
                    seen.add(url)
                    pending += [url] if len(seen) <= MAX_SITEMAPS else []
        except (InputError, ValueError, etree.XMLSyntaxError) as error:
            reporter.warn("sitemap", f"{address}: this sitemap can't be read: {error}")
    if len(seen) > len(pending):
        reporter.warn("limit", f"some sitemaps were left out, at the limit of {MAX_SITEMAPS:,}")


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
