"""A table's body rows, and the cell of a row that lies under a header."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import groupby, takewhile
from typing import NamedTuple

from turbohtml import Element

from pml.document import Document
from pml.errors import InputError, expected
from pml.html.node_text import value_of
from pml.nodes import Item, ancestors_or_self, is_node, string_value
from pml.text import collapse

LEVELS = " / "
MAX_COLSPAN = 1000  # as in browsers
PLACES_PER_NODE = 4  # a grid may have so many places for each node that a page may have
_WIDEST_SHARED_VALUE = 2  # a plain cell across a wider table is a heading or a note
_SPAN = re.compile(r"\s*\+?0*(\d{1,9})")
_ORNAMENTS = re.compile(r"\[\w{1,3}\]|\[note \d{1,3}\]|[\s*†‡▲▼△▽▴▾↑↓↕⇅\u00ad\u200b]|:\s*$")  # footnotes and sorting
_BY_PLACE = re.compile(r"#([1-9]\d{0,3})")


class TableError(InputError):
    """A table lacks a column that a tag names, or can't be read."""

    code = "bad-table"


class TableRow(NamedTuple):
    """`cells` has the cell that covers each column, or None where the row has a gap."""

    element: Element
    section: str
    cells: list[Element | None]

    @property
    def distinct(self) -> list[Element]:
        return list(dict.fromkeys(cell for cell in self.cells if cell is not None))

    @property
    def texts(self) -> list[str]:
        return ["" if cell is None else value_of(cell) for cell in self.cells]


def _children(element: Element, *tags: str) -> list[Element]:
    return [child for child in element.children if isinstance(child, Element) and child.tag in tags]


def _span(cell: Element, name: str) -> int:
    return int(found[1]) if (found := _SPAN.match(cell.attr(name) or "")) else 1


def _key(header: str) -> str:
    return _ORNAMENTS.sub("", header).casefold() or header.strip()


class TableGrid:
    """One table with its spans filled in."""

    def __init__(self, table: Element, most_places: int) -> None:
        self._places_left = most_places
        sections = [table, *_children(table, "thead", "tbody", "tfoot")]
        self.rows = [row for section in sections for row in self._filled(section) if row.cells]
        self.width = max((len(row.cells) for row in self.rows), default=0)
        self._columns: dict[str, list[int] | TableError] = {}

    def _filled(self, section: Element) -> Iterator[TableRow]:
        elements = _children(section, "tr")
        grid: list[dict[int, Element]] = [{} for _ in elements]
        for number, element in enumerate(elements):
            column = 0
            for cell in _children(element, "td", "th"):
                while column in grid[number]:
                    column += 1
                wide = min(_span(cell, "colspan"), MAX_COLSPAN) or 1
                for covered in grid[number : number + (_span(cell, "rowspan") or len(grid))]:
                    self._spend(wide)
                    covered.update({at: cell for at in range(column, column + wide) if at not in covered})
            self._spend((width := max(grid[number], default=-1) + 1) - len(grid[number]))
            yield TableRow(element, section.tag, [grid[number].get(at) for at in range(width)])

    def _spend(self, places: int) -> None:
        self._places_left -= places
        if self._places_left < 0:
            raise TableError("with its spans filled in, the table has too many cells (--max-nodes)")

    def _is_title(self, row: TableRow) -> bool:
        """One cell across a table of several columns."""
        return len(row.distinct) == 1 and len(row.cells) == self.width > 1

    def _is_blank(self, row: TableRow) -> bool:
        return not any(row.texts) and all(cell.tag == "td" for cell in row.distinct)

    @cached_property
    def _head(self) -> list[TableRow]:
        """The rows down to the last header row, with any titles among them."""
        if declared := [row for row in self.rows if row.section == "thead"]:
            return declared
        rows = [row for row in self.rows if row.section != "tfoot"]
        titles = list(takewhile(lambda row: self._is_title(row) or self._is_blank(row), rows))
        if not (rest := rows[len(titles) :]):
            return titles
        headers = list(takewhile(_names_columns, rest))
        if not headers:  # plain cells name the columns, unless the row has a header of its own
            first, *others = rest[0].distinct
            is_row_headed = first.tag == "th" and any(cell.tag == "td" and value_of(cell) for cell in others)
            return titles + rest[: 0 if is_row_headed else 1]
        return titles + (headers if len(headers) < len(rest) or len(headers) == 1 else headers[:1])

    @cached_property
    def _header_rows(self) -> list[TableRow]:
        named = [row for row in self._head if not self._is_title(row)]
        # A row of filters or units under the headers has no `th`.
        return [row for row in named if any(cell.tag == "th" for cell in row.distinct)] or named

    @cached_property
    def _levels(self) -> list[list[str]]:
        """Each column's headers, from the top down."""
        texts = [row.texts for row in self._header_rows]
        own = ([row[column] for row in texts if column < len(row) and row[column]] for column in range(self.width))
        return [[text for text, _ in groupby(levels)] for levels in own]

    @cached_property
    def headers(self) -> list[str]:
        """What names each column in a template: its headers, or `#` and its place where it has none."""
        return [LEVELS.join(levels) or f"#{place}" for place, levels in enumerate(self._levels, start=1)]

    @cached_property
    def body(self) -> dict[Element, TableRow]:
        """Neither the head, the foot, a heading between rows, nor the headers written again."""
        head, repeated = {row.element for row in self._head}, [row.texts for row in self._header_rows]

        def is_data(row: TableRow) -> bool:
            if self._is_title(row) and (row.distinct[0].tag == "th" or self.width > _WIDEST_SHARED_VALUE):
                return False
            first = "" if row.cells[0] is None else value_of(row.cells[0])
            return not any(first == texts[0] and row.texts == texts for texts in repeated)

        rows = (row for row in self.rows if row.section != "tfoot" and row.element not in head)
        return {row.element: row for row in rows if is_data(row)}

    def columns(self, header: str) -> list[int]:
        """The places under a header, which are several if its cell spans them."""
        if header not in self._columns:
            self._columns[header] = self._find(header)
        if isinstance(found := self._columns[header], TableError):
            raise found.with_traceback(None)
        return found

    def _header_cells(self, place: int) -> tuple[Element | None, ...]:
        return tuple(cell for row in self._header_rows for cell in row.cells[place : place + 1])

    def _find(self, header: str) -> list[int] | TableError:
        wanted = _key(header)
        whole = [{_key(LEVELS.join(levels)), _key("".join(levels))} for levels in self._levels]
        lowest = [set(map(_key, levels[-1:])) for levels in self._levels]
        any_level = [set(map(_key, levels)) for levels in self._levels]
        for names in (whole, lowest, any_level):
            if places := [place for place, own in enumerate(names) if wanted in own]:
                if len({self._header_cells(at) for at in places}) == 1:
                    return places
                rivals = [self.headers[at] for at in places]
                choices = rivals if len(set(rivals)) == len(rivals) else [f"#{at + 1}" for at in places]
                return TableError(f"several columns have the header '{header}'; say which: {', '.join(choices)}")
        if (place := _BY_PLACE.fullmatch(header.strip())) and int(place[1]) <= self.width:
            return [int(place[1]) - 1]
        return TableError(f"the table has no column '{header}'; {expected(header, self.headers)}")


def _names_columns(row: TableRow) -> bool:
    """Whether a row is all headers, but for its corner."""
    corner, *others = row.distinct
    if any((cell.attr("scope") or "").lower() == "row" for cell in row.distinct):
        return False
    return all(cell.tag == "th" for cell in others or [corner]) or (
        any(cell.tag == "th" for cell in others) and not any(cell.tag == "td" and value_of(cell) for cell in others)
    )


def grid_of(document: Document, table: Element) -> TableGrid:
    return document.memo((TableGrid, table), lambda: TableGrid(table, PLACES_PER_NODE * document.limits.max_nodes))


def _nearest(item: Item, tag: str) -> Element | None:
    around = ancestors_or_self(item) if is_node(item) else ()
    return next((node for node in around if isinstance(node, Element) and node.tag == tag), None)


def body_rows(document: Document, items: list[Item]) -> list[Item]:
    """The body rows of each table. Another element stands for the outermost tables in it."""
    rows: list[Item] = []
    for element in (item for item in items if isinstance(item, Element)):
        if element.tag == "table":
            tables = [element]
        else:
            outer = _nearest(element, "table")
            tables = [t for t in element.select("table") if t.parent is None or _nearest(t.parent, "table") == outer]
        if not tables:
            document.faults.append(TableError(f"it selects a <{element.tag}>, which is no table and holds none"))
        rows += (row for table in tables for row in grid_of(document, table).body)
    return rows


def cells(document: Document, items: list[Item], header: list[Item], optional: list[Item] | None = None) -> list[Item]:
    """The cell under a header, in each item's row. With `optional`, a table may lack the header."""
    found: list[Item] = []
    for item in items:
        if (row := _nearest(item, "tr")) is None or (table := _nearest(row, "table")) is None:
            raise TableError("a column is one of a table, and this tag stands in none")
        grid = grid_of(document, table)
        try:
            places = grid.columns(string_value(header[0]))
        except TableError as error:
            document.faults += [] if optional else [error]
            continue
        own = grid.body[row].cells if row in grid.body else []
        under = list(dict.fromkeys(cell for at in places if at < len(own) and (cell := own[at]) is not None))
        # Under a wide header, a cell that only reaches in from the left belongs to the column before.
        reaches_in = len(under) > 1 and places[0] > 0 and own[places[0] - 1] == under[0]
        found += under[reaches_in:]
    return found


def column_header(element: Element) -> str:
    """The heading of the table's column that the element is in, by a quick count with no grid."""
    if (cell := element.closest("td")) is None or (table := cell.closest("table")) is None:
        return ""
    if (row := table.select_one("tr")) is None or row == cell.parent:
        return ""
    headings = [one for one in row.children if isinstance(one, Element)]
    if len(headings) < 2 or headings[-1].tag != "th":
        return ""
    number = sum(isinstance(one, Element) for one in cell.previous_siblings)
    return collapse(headings[number].text) if number < len(headings) else ""
