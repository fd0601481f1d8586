"""What the `page:` functions share: reading their arguments, and picking their result."""

from collections.abc import Callable, Iterable
from datetime import date
from itertools import islice
from typing import TypeAlias

from pml.document import Document
from pml.errors import InputError
from pml.html.metadata import titles
from pml.nodes import Excerpt, Item, is_node, string_value

MAX_CANDIDATES = 200
MAX_BYLINES = 12
_MAX_NUMBER = 1e6
Items: TypeAlias = list[Item]


def string_in(items: Items) -> str:
    return string_value(items[0]) if items else ""


def number_in(items: Items) -> float:
    if len(items) != 1 or not isinstance(number := items[0], float) or not abs(number) < _MAX_NUMBER:
        raise InputError(f"expected a number, not '{string_in(items)}'")
    return number


def first_value(items: Iterable[Item], read: Callable[[Item], str | date | None]) -> Items:
    """The first value that can be read. It remembers its node, so that it can be explained."""
    for item in islice(items, MAX_CANDIDATES):
        if value := read(item):
            node = item if is_node(item) else getattr(item, "node", None)
            return [str(value) if node is None else Excerpt.of(str(value), node)]
    return []


def site_named(document: Document, given: Items) -> titles.SiteNames:
    return document.memo((site_named, *given), lambda: titles.SiteNames(document, given))
