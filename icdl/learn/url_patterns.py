"""URL patterns for the pages like some examples."""

import re
from collections.abc import Sequence
from urllib.parse import parse_qsl

from icdl.urls.page_url import PageUrl, page_url
from pml.errors import InputError

_WORD = re.compile(r"[A-Za-z][A-Za-z_-]{0,19}(?:\.[a-z]{2,4})?")
_PAGING = re.compile(r"/page[/-]\d+$")


def host_for(urls: Sequence[PageUrl]) -> str | None:
    """Their host, or a wildcard over their subdomains; None if they are of different sites."""
    if len(hosts := {url.host for url in urls}) == 1:
        return hosts.pop()
    columns = zip(*(host.split(".")[::-1] for host in hosts), strict=False)
    shared = []
    for column in columns:
        if len(set(column)) > 1:
            break
        shared.append(column[0])
    return "*." + ".".join(shared[::-1]) if len(shared) > 1 else None


def one_host(urls: Sequence[PageUrl]) -> str:
    if (host := host_for(urls)) is None:
        hosts = ", ".join(sorted({url.host for url in urls}))
        raise InputError(f"the examples are of different sites ({hosts}); a template is for one")
    return host


def pattern_for(urls: Sequence[PageUrl]) -> list[str]:
    """Only a first segment that is a plain word is kept, and a last one that the examples share.

    What lies between, such as a year or a category, is the same in a few examples by chance.
    """
    paths = [url.path.strip("/").split("/") for url in urls]
    first, last = ({path[end] for path in paths} for end in (0, -1))
    depths, distinct = {len(path) for path in paths}, len({url.path for url in urls})
    if first == {""}:
        start = ""
    elif len(first) == 1 and _WORD.fullmatch(word := min(first)) and (min(depths) > 1 or _query(urls)):
        start = "/" + word.replace(".", r"\.")
    else:
        return ["/.+" if "" not in first else "/.*"] if depths != {1} else ["/[^/]+" if "" not in first else "/[^/]*"]
    if depths == {1}:
        return [(start or "/") + _query(urls)]
    end = min(last) if len(last) == 1 and distinct > 1 and min(depths) > 2 and _WORD.fullmatch(min(last)) else ""
    return [f"{start}/.+" + ("/" + end.replace(".", r"\.") if end else "")]


def _query(urls: Sequence[PageUrl]) -> str:
    """Where the path is the same, the parameter that every example has and that tells them apart."""
    queries = [dict(parse_qsl(url.query)) for url in urls]
    names = [name for name in queries[0] if name.isidentifier() and all(name in query for query in queries)]
    telling = [name for name in names if len({query[name] for query in queries}) == len(queries) and name[:4] != "utm_"]
    return f"?{telling[0]}=.+" if telling else ""


def listing_pattern(url: str) -> str:
    """A URL pattern for the pages like a listing: the same section and depth, at any page number and query."""
    path = _PAGING.sub("", page_url(url).path.rstrip("/"))
    section, *rest = path.split("/")[1:] or [""]
    literal = re.sub(r"%[0-9A-Fa-f]{2}|\d+|[^\w-]", lambda found: _generalised(found[0]), section)
    return f"/{literal}{'/[^/]+' * len(rest)}(/page[/-][0-9]+)?" if section else "/(page[/-][0-9]+)?"


def _generalised(piece: str) -> str:
    return "[0-9]+" if piece.isdigit() else piece if len(piece) > 1 or not piece.isascii() else "\\" + piece
