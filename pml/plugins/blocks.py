"""The `blocks` plugin: numbers that describe each block of text, and `blocks:own`, which gives a block's nodes."""

from collections.abc import Mapping

from turbohtml import Element

from pml.document import Document
from pml.html.blocks.block_nodes import BlockNodes
from pml.html.blocks.features import measure
from pml.html.blocks.layout import layout_of
from pml.nodes import Item
from pml.plugins import Attributes, Plugin
from pml.xpath import Function


def _load(document: Document, _: Mapping[str, str]) -> Attributes:
    layout = layout_of(document)
    return measure(document, layout) if layout.blocks else {}


def _own(document: Document, blocks: list[Item]) -> list[Item]:
    block_nodes = document.memo(BlockNodes, lambda: BlockNodes(layout_of(document)))
    return [node for block in blocks if isinstance(block, Element) for node in block_nodes.of(block)]


PLUGIN = Plugin(_load, functions={"blocks:own": Function(_own, 1, 1)})
