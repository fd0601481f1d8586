"""Which nodes are a page's main content, as its declarations say."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from turbohtml import Element, Node, Text

from pml.declarations import Declaration, Dimension
from pml.document import read_html
from pml.engine import Segmentation
from pml.json_node import JsonNode
from pml.nodes import ancestors_or_self
from pml.pages import held_markup


@dataclass(frozen=True)
class MainContent:
    """The nearest mark on or above a node says whether it is content. With no mark there, it isn't."""

    marks: dict[Node, bool]

    def length(self) -> int:
        """About how many characters the content has."""
        return sum(len(" ".join(node.text.split())) for node, kept in self.marks.items() if kept)

    def has_text(self) -> bool:
        """Whether any text is left when the cuts are made."""
        texts = (text for node, kept in self.marks.items() if kept for text in chain([node], node.descendants))
        return any(isinstance(text, Text) and text.data.strip() and self.holds(text) for text in texts)

    def holds(self, node: Node) -> bool:
        return next((self.marks[n] for n in ancestors_or_self(node) if isinstance(n, Node) and n in self.marks), False)


def _nodes(declarations: list[Declaration], dimension: Dimension) -> Iterator[Node]:
    return (item for d in declarations if d.dimension == dimension for item in d.content if isinstance(item, Node))


def _marks(declarations: list[Declaration]) -> dict[Node, bool]:
    return dict.fromkeys(_nodes(declarations, "content"), True) | dict.fromkeys(
        _nodes(declarations, "presentation"), False
    )


def main_content(segmentation: Segmentation) -> MainContent:
    """Content less presentation. What the rules themselves call presentation is cut from imported content too."""
    marks, imported = _marks(segmentation.own), _marks(segmentation.imported("content"))
    if cut := {node for node, kept in marks.items() if not kept}:
        imported = {node: kept for node, kept in imported.items() if cut.isdisjoint(ancestors_or_self(node))}
    return MainContent(imported | marks)


def with_held_content(segmentation: Segmentation) -> Segmentation:
    """A page of just that content, if the declarations name any. Otherwise the segmentation as it is."""
    document = segmentation.document
    items = [item for d in segmentation.own if d.dimension == "content" for item in d.content]
    if document.syntax != "xml" and not any(isinstance(item, JsonNode) for item in items):
        return segmentation
    parts = (held_markup(document, item) or (item.serialize() if isinstance(item, Element) else "") for item in items)
    page = read_html("".join(f"<div>{part}</div>" for part in parts), document.base, limits=document.limits)
    return Segmentation(page, [Declaration("content", "Text", page.tree, tuple(page.tree.select("body")))])
