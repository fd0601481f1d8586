"""A site's pages side by side: which texts are its frame, and which boxes stand in the same place."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from turbohtml import Element

from icdl.records.box_tree import BoxTree, NodeBox, box_tree
from icdl.records.marks import MEANINGFUL, Mark, marks
from pml.document import Document
from pml.html.node_text import value_of

_FRAME_SHARE = 0.8
_QUORUM_SHARE = 0.3
_WRAPPER_SHARE = 0.5


@dataclass(frozen=True, eq=False)
class LinedPage:
    """A trail is a number that boxes share, on any page, if like tags and names lead to them.

    `trails` start at the root, and `short_trails` at the nearest box that has a meaningful name, which `names` has.
    `frame` holds the terminals that the site shows on nearly every page.
    """

    document: Document
    tree: BoxTree
    trails: dict[NodeBox, int]
    short_trails: dict[NodeBox, int]
    names: dict[NodeBox, Mark]
    frame: set[NodeBox]

    def text(self, leaf: NodeBox) -> str:
        return self.tree.texts[leaf.start]

    def leaves(self, box: NodeBox) -> list[NodeBox]:
        return self.tree.terminals[box.start : box.end]


def ancestry(box: NodeBox | None) -> Iterator[NodeBox]:
    """The box, and those around it."""
    while box:
        yield box
        box = box.parent


def _shown(tree: BoxTree, leaf: NodeBox) -> tuple[str, str]:
    """A terminal's content, and the kind of element that it stands in."""
    content = tree.texts[leaf.start] or value_of(leaf.node)
    return content, leaf.parent.tag if leaf.parent else ""


def _opening(text: str) -> str:
    return text.replace("：", ":").partition(":")[0]


class Lineup:
    """`others` are more of the site's pages, which help to tell its frame where `documents` are few."""

    def __init__(self, documents: Sequence[Document], others: Sequence[Document] = ()) -> None:
        every = [*documents, *others]
        trees = [box_tree(document) for document in every]
        found = [{box: marks(box.node) for box in tree.boxes if isinstance(box.node, Element)} for tree in trees]
        self._spread = Counter(mark for own in found for mark in {m for some in own.values() for m in some})
        self._shown = Counter(shown for tree in trees for shown in {_shown(tree, leaf) for leaf in tree.terminals})
        self._texts = Counter(text for tree in trees for text in set(tree.texts))
        self._openings = Counter(start for tree in trees for start in set(map(_opening, tree.texts)))
        self._numbers: dict[tuple[object, ...], int] = {}
        self._count, self._is_alone = len(every), len(documents) == 1
        self.pages = [self._lined(*page) for page in zip(documents, trees, found, strict=False)]
        self.quorum = min(len(documents), max(2, ceil(_QUORUM_SHARE * len(documents))))
        """The fewest pages that a field or a list must be on."""

    def recurs(self, text: str) -> bool:
        """Whether several pages show the text."""
        return self._texts[text] > 1

    def opens_texts(self, label: str) -> bool:
        """Whether a text starts with the label and its colon on several pages, or on the only one."""
        return self._openings[_opening(label)] > 1 or self._is_alone

    def _number(self, *key: object) -> int:
        return self._numbers.setdefault(key, len(self._numbers) + 1)

    def _name(self, box: NodeBox, own: list[Mark], tree: BoxTree) -> Mark | None:
        """The box's most widespread name. A wrapper's must be on more pages, as it renames all below it."""
        if box.tag in ("html", "body"):
            return None
        is_wrapper = box.size > _WRAPPER_SHARE * tree.root.size
        least = 1 if self._is_alone else min(self._count, 2 + is_wrapper)
        return max((mark for mark in own if self._spread[mark] >= least), key=self._spread.__getitem__, default=None)

    def _lined(self, document: Document, tree: BoxTree, found: dict[NodeBox, list[Mark]]) -> LinedPage:
        least = max(2, ceil(_FRAME_SHARE * self._count))
        frame = {leaf for leaf in tree.terminals if self._shown[_shown(tree, leaf)] >= least}
        page = LinedPage(document, tree, {}, {}, {}, frame)
        for box in (*tree.boxes, *(leaf for leaf in tree.terminals if leaf.size)):
            name = self._name(box, found.get(box, []), tree)
            page.trails[box] = self._number(box.parent and page.trails[box.parent], box.tag, name)
            if name and name.cost < MEANINGFUL:
                page.names[box] = name
            starts_anew = box in page.names or box.tag == "h1"
            above = page.short_trails[box.parent] if box.parent and not starts_anew else None
            page.short_trails[box] = self._number("short", above, box.tag, name)
        return page
