"""Records that are the rows of a table with headers, whose fields a template can name by those headers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from turbohtml import Element

from icdl.records.fields import Field, readable
from icdl.records.names import describe, unused
from icdl.xpath.tables import TableError, TableGrid, grid_of
from pml.document import Document
from pml.html.node_text import value_of
from pml.nodes import AnyNode, ancestors_or_self


class HeadedTable(NamedTuple):
    element: Element
    grid: TableGrid

    @property
    def has_spans(self) -> bool:
        """Whether some cell covers several rows, so that a row's own cells don't line up with the others'."""
        return any(cell.parent is not row for row, own in self.grid.body.items() for cell in own.distinct)

    def header(self, place: int) -> str:
        """What names a column in a template. Where several have one header, that is its place."""
        header = self.grid.headers[place]
        return header if self.grid.headers.count(header) == 1 else f"#{place + 1}"

    def place_of(self, rows: Sequence[Element], field: Field) -> int | None:
        """The column that has all of the field's nodes."""
        places = set(range(self.grid.width))
        for row, nodes in zip(rows, field.nodes, strict=True):
            for around in (set(ancestors_or_self(node)) for node in nodes):
                places &= {place for place, cell in enumerate(self.grid.body[row].cells) if cell in around}
        return min(places, default=None)


def body_rows(document: Document, table: Element) -> set[Element]:
    """None, unless the table has headers and several rows."""
    try:
        rows = list(grid_of(document, table).body)
    except TableError:
        return set()
    return set(rows) if len(rows) > 1 and headed_table(document, rows) else set()


def headed_table(document: Document, heads: Sequence[Element]) -> HeadedTable | None:
    """The table whose body the records are. Rows under a span look unlike the others, and may have been missed."""
    if any(head.tag != "tr" for head in heads) or (element := heads[0].closest("table")) is None:
        return None
    try:
        table = HeadedTable(element, grid_of(document, element))
    except TableError:
        return None
    body, found = table.grid.body.keys(), set(heads)
    is_named = sum(not header.startswith("#") for header in table.grid.headers) > max(table.grid.width / 2, 1)
    return table if is_named and body and (found == body or (found <= body and table.has_spans)) else None


def _column_fields(document: Document, table: HeadedTable, place: int) -> Iterator[Field]:
    cells = [row.cells[place] if place < len(row.cells) else None for row in table.grid.body.values()]
    nodes: list[list[AnyNode]] = [[cell] if cell and value_of(cell) else [] for cell in cells]
    if filled := [own[0] for own in nodes if own]:
        header = table.grid.headers[place]
        naming = describe(list(map(value_of, filled)), filled, "" if header.startswith("#") else header)
        yield readable(document, Field(naming.name, naming.type, nodes, regex=naming.regex))
        links: list[list[AnyNode]] = [[*cell.select("a[href]")[:1]] if cell else [] for cell in cells]
        if sum(map(len, links)) > len(cells) / 2:
            yield readable(document, Field(f"{naming.name}_link", "url", links))


def spanned_fields(document: Document, table: HeadedTable) -> list[Field]:
    """A field for each column, with spans filled in, and one for its links."""
    found: dict[str, Field] = {}
    for field in (field for place in range(table.grid.width) for field in _column_fields(document, table, place)):
        name = unused(field.name, found)
        found[name] = replace(field, name=name)
    return list(found.values())
