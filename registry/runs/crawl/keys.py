"""One name for the many URLs of one page."""

import re
from functools import lru_cache
from urllib.parse import unquote, urlsplit

from icdl.urls.page_url import TRACKING, page_url, readable
from registry.catalog.catalog import Catalog


@lru_cache(maxsize=4096)  # each step of a crawl asks about the same few
def _key(url: str, needed: tuple[str, ...]) -> str:
    address = page_url(url)
    path = re.sub(r"(?i);jsessionid=[^/]*", "", readable(address.path))
    parameters = [readable(pair) for pair in address.query.split("&") if pair]
    names = (pair.partition("=")[0] for pair in parameters)
    kept = (p for p, name in zip(parameters, names, strict=True) if name in needed or not TRACKING.fullmatch(name))
    query = "&".join(sorted(kept))
    return address.host + path.rstrip("/") + "?" * bool(query) + query


def page_key(url: str, catalog: Catalog | None = None) -> str:
    """Without what URL patterns ignore, or the tracking and session parameters that its pattern doesn't name."""
    best = catalog.best(url) if catalog and "?" in url and TRACKING.search(unquote(url.partition("?")[2])) else None
    return _key(url, tuple(name for name, _ in best.route.pattern.parameters) if best else ())


def format_2_key(url: str) -> str:
    """The key by which default states were named until format 3. It has dot segments, and no escapes at all."""
    address = page_url(url)
    path = re.sub(r"(?i);jsessionid=[^/]*", "", unquote(urlsplit(address.iri).path)).rstrip("/")
    pairs = sorted(
        pair for pair in map(unquote, address.query.split("&")) if pair and not TRACKING.fullmatch(pair.split("=")[0])
    )
    return address.host + path + "?" * bool(pairs) + "&".join(pairs)
