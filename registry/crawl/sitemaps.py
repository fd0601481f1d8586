"""The URLs in a site's sitemaps."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from urllib.parse import urljoin

from lxml import etree
from scrapy.utils.gz import gunzip
from scrapy.utils.sitemap import Sitemap

from icdl.urls import page_url
from pml.errors import InputError, PageError
from registry.net.messages import Request
from registry.net.polite import PoliteFetcher
from registry.progress import Reporter

MAX_SITEMAPS = 1000


def mapped_urls(starts: Sequence[str], fetcher: PoliteFetcher, max_bytes: int, reporter: Reporter) -> Iterator[str]:
    """From the sitemaps that robots.txt names, or else /sitemap.xml. One that can't be read is a warning."""
    pending = list[str]()
    for start in starts:
        with suppress(PageError):  # the start URL will report it
            pending += list(fetcher.robots(start).sitemaps) or [urljoin(start, "/sitemap.xml")]
    pending = list(dict.fromkeys(pending))
    for address in pending:
        try:
            answer = fetcher.get(Request(page_url(address).iri, page_only=False))
            if answer.status != 200:
                raise PageError(f"the server answered {answer.status}")
            is_zipped = answer.body[:2] == b"\x1f\x8b"
            sitemap = Sitemap(gunzip(answer.body, max_size=max_bytes) if is_zipped else answer.body)
            for url in (entry["loc"] for entry in sitemap):
                if sitemap.type != "sitemapindex":
                    yield url
                elif url not in pending and len(pending) < MAX_SITEMAPS:
                    pending.append(url)
        except (InputError, OSError, ValueError, StopIteration, etree.XMLSyntaxError) as error:
            reporter.warn("sitemap", f"{address}: this sitemap can't be read: {error}")
