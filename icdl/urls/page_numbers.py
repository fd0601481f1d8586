"""The number in a URL that says which page of a list, or which part of a text, it is."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from icdl.urls.page_url import TRACKING, page_url

_WORDS = "pagenum|paged|pagina|page|seite|pg"
_PARAMETER = re.compile(rf"(?i)(?:\w+[_-])?(?:({_WORDS})|p)=(\d{{1,5}})")
_AFTER_A_WORD = re.compile(rf"(?i)[/_,-](?:({_WORDS})|p)[=/_-]?(\d{{1,5}})(?![^\W_])")
_BARE = re.compile(r"(?i)(?:/index[_-]?|[/_,-])()(\d{1,3})(?=(?:\.\w{2,5})?$)")
_FILE = re.compile(r"(?i)(?:/index|/)?\.[a-z]\w{1,4}$")


class PagedUrl(NamedTuple):
    """`path` and `parameters` are what is left without the number, and `spelling` is what the path has lost.

    `is_certain` says that a word such as `page` names the number. A bare one, or one named `p`, may be an item's id.
    """

    path: str
    parameters: tuple[str, ...]
    number: int | None = None
    is_certain: bool = False
    spelling: str = ""

    @property
    def stem(self) -> str:
        """`/news/`, `/news/index.html` and `/news.html` all have the second page `/news/2.html`."""
        return _FILE.sub("", self.path)


def _unsplit(url: str) -> PagedUrl:
    path, _, query = re.sub(r"^(?:\w+:)?//[^/?#]*|#.*|(?i:;jsessionid=[^/?]*)", "", url).partition("?")
    pairs = sorted(unquote(pair) for pair in query.split("&") if pair and not TRACKING.fullmatch(pair.split("=")[0]))
    return PagedUrl(path.rstrip("/"), tuple(pairs))


def split_page_number(url: str) -> PagedUrl:
    """The URL may be relative."""
    whole = _unsplit(url)
    path, parameters = whole.path, whole.parameters
    readings = [
        PagedUrl(path, tuple(other for other in parameters if other != pair), int(found[2]), bool(found[1]))
        for pair in parameters
        if (found := _PARAMETER.fullmatch(pair))
    ]
    for found in (*reversed([*_AFTER_A_WORD.finditer(path)]), *_BARE.finditer(path)):
        rest = path[: found.start()] + path[found.end() :]
        readings.append(PagedUrl(rest, parameters, int(found[2]), bool(found[1]), found[0]))
    return max(readings, key=lambda reading: reading.is_certain, default=whole)


def page_number(url: str) -> int | None:
    """The number that the URL names as its page's. A bare one doesn't count."""
    paged = split_page_number(url)
    return paged.number if not paged.spelling or "p" in paged.spelling.lower() or paged.is_certain else None


def is_same_list(url: str, other: str) -> bool:
    """Whether two URLs of a list differ only in numbers and their query, which may hold an offset or a cursor."""
    return len({re.sub(r"\d+", "", unquote(split_page_number(one).stem)) for one in (url, other)}) == 1 or (
        _unsplit(url).stem == split_page_number(other).stem
    )


def is_next_part(url: str, following: str) -> bool:
    """Whether two URLs differ by a page number alone. `rel="next"` also leads from one article to another."""
    if page_url(url).host != page_url(following).host:
        return False
    own, other = split_page_number(url), split_page_number(following)

    def leads_on(paged: PagedUrl) -> bool:
        return (unquote(paged.stem), paged.parameters) == (unquote(other.stem), other.parameters)

    if leads_on(_unsplit(url)):
        return other.is_certain or (other.number or 0) <= 2
    # /item/7 and /item/8 are two things, where /a-story/2 and /a-story/3 are parts of one.
    return leads_on(own) and (other.is_certain or re.search(r"[-_\d]", own.stem.rpartition("/")[2]) is not None)
