"""The `blocks` plugin: numbers that describe each block of text, and `blocks:own`, which gives a block's nodes."""

from collections.abc import Mapping

from turbohtml import Element

from pml.document import Document
from pml.html.blocks.block_nodes import BlockNodes
from pml.html.blocks.features import measure
from pml.html.blocks.layout import layout_of, unseen_in_grids
from pml.html.blocks.phrases import phrase
from pml.html.blocks.words import installed_weights
from pml.nodes import Item, NodeSet
from pml.plugins import Attributes, Plugin
from pml.xpath import Function


def _load(document: Document, _: Mapping[str, str]) -> Attributes:
    layout = layout_of(document)
    return measure(document, layout, installed_weights()) if layout.blocks else {}


def _own(document: Document, blocks: list[Item]) -> list[Item]:
    block_nodes = document.memo(BlockNodes, lambda: BlockNodes(layout_of(document)))
    return [node for block in blocks if isinstance(block, Element) for node in block_nodes.of(block)]


def _unseen(document: Document) -> list[Item]:
    layout = layout_of(document)
    in_grids = unseen_in_grids(layout)
    return [*layout.unseen, *in_grids] if in_grids else NodeSet(layout.unseen)


def _frame(document: Document) -> list[Item]:
    return NodeSet(layout_of(document).frame)


_FUNCTIONS = {
    "blocks:frame": Function(_frame, 0, 0),
    "blocks:own": Function(_own, 1, 1),
    "blocks:unseen": Function(_unseen, 0, 0),
}
PLUGIN = Plugin(_load, functions=_FUNCTIONS, phrase=phrase)
