"""How the copy of a page's content differs from the page. The page itself is never changed."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from turbohtml import Node


class StandIn(NamedTuple):
    """An element that holds only text, to be copied in place of a page's nodes. `structure` names its kind."""

    structure: str
    attributes: dict[str, str]
    text: str
    is_block: bool = False


class Footnote(NamedTuple):
    """A note's label, and the page's nodes that hold its text."""

    label: str
    nodes: list[Node]


@dataclass
class CopyEdits:
    """`marks` say which nodes are content, and `replaced` what to copy for a node: often nothing.

    `listings` are the outermost nodes of code blocks and formulas. `footnotes` are copied after all else, and
    `moved` says what their nodes leave behind. `before` is what goes in front of a node that is copied.
    """

    marks: dict[Node, bool]
    replaced: dict[Node, list[StandIn | str]] = field(default_factory=dict)
    listings: list[Node] = field(default_factory=list)
    footnotes: list[Footnote] = field(default_factory=list)
    moved: dict[Node, list[StandIn | str]] = field(default_factory=dict)
    before: dict[Node, list[StandIn | str]] = field(default_factory=dict)

    def omit(self, nodes: Iterable[Node]) -> None:
        for node in nodes:
            self.replaced[node] = []

    def covers(self, node: Node) -> bool:
        """Whether the node, or one above it, is replaced already."""
        return node in self.replaced or not self.replaced.keys().isdisjoint(node.ancestors)
