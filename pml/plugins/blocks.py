"""The `blocks` plugin: numbers that describe each block of text, and `blocks:own`, which gives a block's nodes."""

from collections.abc import Mapping

from turbohtml import Element

from pml.document import Document
from pml.html.blocks.block_nodes import BlockNodes
from pml.html.blocks.companions import companions
from pml.html.blocks.features import measure
from pml.html.blocks.layout import layout_of, unseen_in_grids
from pml.html.blocks.phrases import phrase
from pml.html.blocks.region import manual_region
from pml.html.blocks.words import installed_weights
from pml.nodes import Item, NodeSet
from pml.plugins import Attributes, Plugin
from pml.xpath import Function


def _load(document: Document, parameters: Mapping[str, str]) -> Attributes:
    if parameters["manuals"] == "skip" and manual_region(document):
        return {}
    layout = layout_of(document)
    return measure(document, layout, installed_weights()) if layout.blocks else {}


def _own(document: Document, blocks: list[Item]) -> list[Item]:
    block_nodes = document.memo(BlockNodes, lambda: BlockNodes(layout_of(document)))
    return [node for block in blocks if isinstance(block, Element) for node in block_nodes.of(block)]


def _companions(document: Document, kept: list[Item]) -> list[Item]:
    return [] if manual_region(document) else list(companions(layout_of(document), set(kept)))


def _region(document: Document) -> list[Item]:
    return [region.element] if (region := manual_region(document)) else []


def _clutter(document: Document) -> list[Item]:
    return list(region.clutter) if (region := manual_region(document)) else []


def _unseen(document: Document) -> list[Item]:
    if region := manual_region(document):
        return NodeSet(region.unseen)
    layout = layout_of(document)
    in_grids = unseen_in_grids(layout)
    return [*layout.unseen, *in_grids] if in_grids else NodeSet(layout.unseen)


def _frame(document: Document) -> list[Item]:
    return [] if manual_region(document) else NodeSet(layout_of(document).frame)


_FUNCTIONS = {
    "blocks:clutter": Function(_clutter, 0, 0),
    "blocks:companions": Function(_companions, 1, 1),
    "blocks:frame": Function(_frame, 0, 0),
    "blocks:own": Function(_own, 1, 1),
    "blocks:region": Function(_region, 0, 0),
    "blocks:unseen": Function(_unseen, 0, 0),
}
PLUGIN = Plugin(_load, {"manuals": "measure"}, functions=_FUNCTIONS, phrase=phrase)
