"""What a page's JSON-LD says of the page itself, and not of its reviews, comments or related pages."""

import re
from contextlib import suppress
from html import unescape
from typing import Any

from pml.document import Document
from pml.errors import InputError
from pml.html.embedded.json_ld import as_list, read_block
from pml.text import collapse

_Thing = dict[str, Any]
# Most telling first: the work on the page, then the page.
_WORKS = (
    re.compile(r"(?i)(?:Article|Posting|Question|Recipe|Report|HowTo|CreativeWork|Episode|Blog|Course)$"),
    re.compile(r"(?i)Page$"),
)


def _things(document: Document) -> list[_Thing]:
    things: list[_Thing] = []
    for script in document.tree.select('script[type*="ld+json" i]'):
        with suppress(InputError):  # reading the embedded data reports it
            things += read_block(document, script)
    for key in ("@graph", "mainEntity"):
        # The questions on a page of frequent questions are not what the page is.
        holders = [thing for thing in things if "FAQPage" not in as_list(thing.get("@type"))]
        things += [part for thing in holders for part in as_list(thing.get(key)) if isinstance(part, dict)]
    return things


def _of_type(things: list[_Thing], pattern: re.Pattern[str]) -> list[_Thing]:
    return [thing for thing in things if any(pattern.search(str(name)) for name in as_list(thing.get("@type")))]


def linked_things(document: Document) -> list[_Thing]:
    return document.memo(_things, lambda: _things(document))


def linked_types(document: Document) -> set[str]:
    return {str(name) for thing in linked_things(document) for name in as_list(thing.get("@type"))}


def linked_values(document: Document, name: str, type_name: str = "") -> list[str]:
    """The values of a property, from the first thing that has it. A value that is a thing gives its name."""
    things = linked_things(document)
    if type_name:
        holders = [thing for thing in things if type_name in as_list(thing.get("@type"))]
    else:
        holders = document.memo(_WORKS, lambda: [thing for kind in _WORKS for thing in _of_type(things, kind)])
    named = document.memo(linked_values, lambda: {str(t["@id"]): t for t in things if "@id" in t and "name" in t})

    def text(value: Any) -> str:
        if isinstance(value, dict):
            value = value.get("name") or value.get("@value") or named.get(str(value.get("@id")), {}).get("name")
            value = next(iter(as_list(value)), None)
        return collapse(unescape(value)) if isinstance(value, str) else ""

    for thing in holders:
        if values := list(filter(None, map(text, as_list(thing.get(name))))):
            return values
    return []
