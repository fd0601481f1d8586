"""Which nodes are a page's main content, as its declarations say."""

from collections.abc import Iterator
from dataclasses import dataclass

from turbohtml import Node

from pml.declarations import Declaration, Dimension
from pml.engine import Segmentation
from pml.nodes import ancestors_or_self


@dataclass(frozen=True)
class MainContent:
    """The nearest mark on or above a node says whether it is content. With no mark there, it isn't."""

    marks: dict[Node, bool]

    def length(self) -> int:
        """About how many characters the content has."""
        return sum(len(" ".join(node.text.split())) for node, kept in self.marks.items() if kept)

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
