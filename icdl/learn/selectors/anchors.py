"""What a value can be found by, besides its own markup: a column's header, but never a menu's link."""

from contextlib import suppress
from typing import NamedTuple

from turbohtml import Element

from icdl.learn.selectors.places import leaves_of
from icdl.learn.selectors.recipes import Recipe, as_xpath_sees
from icdl.xpath.tables import TableError, grid_of
from pml.document import Document
from pml.nodes import AnyNode, ancestors_or_self
from pml.xpath.writer import write


class Column(NamedTuple):
    table: Element
    cell: Element
    header: str


def column_of(document: Document, node: AnyNode) -> Column | None:
    """The column that the node stands in or heads, where its header names it alone."""
    cell = next((e for e in ancestors_or_self(node) if isinstance(e, Element) and e.tag in ("td", "th")), None)
    if cell is None or (table := cell.closest("table")) is None or (row := cell.closest("tr")) is None:
        return None
    with suppress(TableError):
        grid = grid_of(document, table)
        if row in grid.body:
            header = grid.headers[grid.body[row].cells.index(cell)]
        else:
            header = grid.headers[grid.columns(cell.text)[0]]
        if not header.startswith("#") and grid.body and grid.columns(header):
            return Column(table, cell, header)
    return None


def leans_on_a_link(recipe: Recipe, document: Document) -> bool:
    """Whether its label is a link that only happens to stand before the value, as a menu's last one does."""
    if not recipe.after and "normalize-space() =" not in (recipe.xpath or ""):
        return False
    leaves = leaves_of(document)
    for node, text in zip(leaves.nodes, leaves.texts, strict=True):
        is_link = isinstance(parent := node.parent, Element) and parent.closest("a[href]:not(th a, dt a, label a)")
        is_label = text == recipe.after or write(as_xpath_sees(node.data)) in (recipe.xpath or "")
        if is_link and is_label and not text.endswith(":"):
            return True
    return False
