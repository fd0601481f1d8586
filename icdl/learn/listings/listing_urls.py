"""A URL pattern for the listings like a given one."""

import re

from icdl.urls.page_url import page_url

_PAGING = re.compile(r"/page[/-]\d+$")


def listing_pattern(url: str) -> str:
    """A URL pattern for the pages like a listing: the same section and depth, at any page number and query."""
    path = _PAGING.sub("", page_url(url).path.rstrip("/"))
    section, *rest = path.split("/")[1:] or [""]
    literal = re.sub(r"%[0-9A-Fa-f]{2}|\d+|[^\w-]", lambda found: _generalised(found[0]), section)
    return f"/{literal}{'/[^/]+' * len(rest)}(/page[/-][0-9]+)?" if section else "/(page[/-][0-9]+)?"


def _generalised(piece: str) -> str:
    return "[0-9]+" if piece.isdigit() else piece if len(piece) > 1 or not piece.isascii() else "\\" + piece
