"""Main content that a page holds as text: HTML in a JSON string, or in an XML element."""

from turbohtml import Element

from pml.declarations import Declaration
from pml.document import read_html
from pml.engine import Segmentation
from pml.json_node import JsonNode
from pml.pages import held_markup


def with_held_content(segmentation: Segmentation) -> Segmentation:
    """A page of just that content, if the declarations name any. Otherwise the segmentation as it is."""
    document = segmentation.document
    items = [item for d in segmentation.own if d.dimension == "content" for item in d.content]
    if document.syntax != "xml" and not any(isinstance(item, JsonNode) for item in items):
        return segmentation
    parts = (held_markup(document, item) or (item.serialize() if isinstance(item, Element) else "") for item in items)
    page = read_html("".join(f"<div>{part}</div>" for part in parts), document.base, limits=document.limits)
    return Segmentation(page, [Declaration("content", "Text", page.tree, tuple(page.tree.select("body")))])
