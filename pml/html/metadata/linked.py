"""What a page's JSON-LD says of the page itself, and not of its reviews, comments or related pages."""

import re

from pml.document import Document
from pml.html.embedded.linked import JsonObject, linked_data, types_of

# Most telling first: the work on the page, then the page.
_WORKS = (
    re.compile(r"(?i)(?:Article|Posting|Question|Recipe|Report|HowTo|CreativeWork|Episode|Blog|Course)$"),
    re.compile(r"(?i)Page$"),
)


def _works(document: Document) -> list[JsonObject]:
    things = linked_data(document).top
    return [thing for kind in _WORKS for thing in things if any(map(kind.search, types_of(thing)))]


def linked_types(document: Document) -> set[str]:
    """The types of the things that the page is about."""
    return linked_data(document).top_types


def linked_values(document: Document, path: str, type_name: str = "") -> list[str]:
    """The values of a property, from the first work or thing of the type that has it. A thing gives its name."""
    data = linked_data(document)
    holders = data.of_type(type_name) if type_name else document.memo(_works, lambda: _works(document))
    return next((texts for thing in holders if (texts := data.texts(thing, path))), [])
