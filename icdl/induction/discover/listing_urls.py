"""The address of a saved listing, and a URL pattern for the listings like it."""

import re

from icdl.urls import page_url
from pml.document import Document
from pml.errors import InputError

_PAGING = re.compile(r"/page[/-]\d+$")
_STATED = (("link[rel~=canonical i]", "href"), ("meta[property='og:url']", "content"), ("base[href]", "href"))


def stated_url(document: Document) -> str:
    """The address that a page gives for itself; empty if it gives none."""
    for selector, attribute in _STATED:
        if (element := document.tree.select_one(selector)) is not None:
            try:
                return page_url(element.attr(attribute) or "").iri
            except InputError:
                continue
    return ""


def listing_pattern(url: str) -> str:
    """A URL pattern for the pages like a listing: the same section and depth, at any page number and query."""
    path = _PAGING.sub("", page_url(url).path.rstrip("/"))
    section, *rest = path.split("/")[1:] or [""]
    literal = re.sub(r"%[0-9A-Fa-f]{2}|\d+|[^\w-]", lambda found: _generalised(found[0]), section)
    return f"/{literal}{'/[^/]+' * len(rest)}(/page[/-][0-9]+)?" if section else "/(page[/-][0-9]+)?"


def _generalised(piece: str) -> str:
    return "[0-9]+" if piece.isdigit() else piece if len(piece) > 1 or not piece.isascii() else "\\" + piece
