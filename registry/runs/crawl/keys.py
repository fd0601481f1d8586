"""One name for the many URLs of one page."""

import re
from collections.abc import Container
from urllib.parse import unquote

from icdl.urls.page_url import page_url
from registry.catalog.catalog import Catalog

_NOISE = re.compile(r"(?i)utm_\w+|[fg]b?clid|msclkid|mc_[ce]id|_ga|(?:php|j|asp)?sess(?:ion)?_?id\w*")
_PAGE_NUMBER = re.compile(r"(?i)(?:[/_,-](?:page|p|seite)?[/_-]?\d{1,3})?(\.\w{2,5})?$")
_PAGE_PARAMETER = re.compile(r"(?i)(?:paged?|pg|pagenum|seite)=\d{1,3}")


def _parts(url: str, needed: Container[str] = ()) -> tuple[str, list[str]]:
    address = page_url(url)
    path = re.sub(r"(?i);jsessionid=[^/]*", "", unquote(address.path))
    parameters = [unquote(pair) for pair in address.query.split("&") if pair]
    names = (pair.partition("=")[0] for pair in parameters)
    kept = sorted(p for p, name in zip(parameters, names, strict=True) if name in needed or not _NOISE.fullmatch(name))
    return address.host + path.rstrip("/"), kept


def page_key(url: str, catalog: Catalog | None = None) -> str:
    """Without what URL patterns ignore, or the tracking and session parameters that its pattern doesn't name."""
    best = catalog.best(url) if catalog and _NOISE.search(unquote(url.partition("?")[2])) else None
    path, parameters = _parts(url, [name for name, _ in best.route.pattern.parameters] if best else ())
    return "?".join([path, "&".join(parameters)]) if parameters else path


def is_next_part(url: str, following: str) -> bool:
    """Whether two URLs differ by a page number alone. `rel="next"` also leads from one article to another."""

    (path, own), (next_path, others) = _parts(url), _parts(following)
    if [p for p in own if not _PAGE_PARAMETER.fullmatch(p)] != [p for p in others if not _PAGE_PARAMETER.fullmatch(p)]:
        return False
    stem, next_stem = (_PAGE_NUMBER.sub(r"\1", text, count=1) for text in (path, next_path))
    # /item/7 and /item/8 are two things, where /a-story/2 and /a-story/3 are parts of one.
    is_story = "/" in stem and (re.search(r"[-_\d]", stem.rpartition("/")[2]) or "page" in next_path[len(stem) :])
    return path in (next_path, next_stem) or (stem == next_stem and bool(is_story))
