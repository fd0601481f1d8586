"""What a page's JSON-LD says of the page itself, and not of its reviews, comments or related pages."""

import re

from pml.document import Document
from pml.html.structured_data.json_ld import JsonObject, types_of
from pml.html.structured_data.view import structured_data

# Most telling first: the work on the page, then the page.
_WORKS = (
    re.compile(r"(?i)(?:Article|Posting|Question|Recipe|Report|HowTo|CreativeWork|Episode|Blog|Course)$"),
    re.compile(r"(?i)Page$"),
)


def _works(document: Document) -> list[JsonObject]:
    things = structured_data(document).json_ld.top
    return [thing for kind in _WORKS for thing in things if any(map(kind.search, types_of(thing)))]


def is_work(document: Document) -> bool:
    """Whether the page says that it holds an article, a recipe or another work, and not just that it is a page."""
    return any(map(_WORKS[0].search, structured_data(document).json_ld.top_types))


def linked_values(document: Document, path: str, type_name: str = "") -> list[str]:
    """The values of a property, from the first work or thing of the type that has it. A thing gives its name."""
    data = structured_data(document).json_ld
    if not data.top or (type_name and type_name not in data.top_types):
        return []
    holders = data.of_type(type_name) if type_name else document.memo(_works, lambda: _works(document))
    key = path.partition(".")[0]
    return next((texts for thing in holders if key in thing and (texts := data.texts(thing, path))), [])


def linked_images(document: Document) -> list[str]:
    """The addresses of the pictures of the page's work or product. A picture is an address or an `ImageObject`."""
    data = structured_data(document).json_ld
    holders = [*document.memo(_works, lambda: _works(document)), *data.of_type("Product")]
    images = (image for thing in holders for image in data.values(thing, "image"))
    addresses = (image.get("contentUrl") or image.get("url") if isinstance(image, dict) else image for image in images)
    return [address for address in addresses if isinstance(address, str)]
