"""Where a table's cells lie, once their spans are counted."""

from patterning.iml.model import ImlElement

# A grid may have this many places, and so many more for each cell.
FREE_PLACES, MAX_PLACES_PER_CELL = 1000, 20


def grid(table: ImlElement) -> list[list[ImlElement | None]]:
    """Rows of equal length. A cell stands at its first place; None marks the others that it covers.

    Spans are ignored, and rows left as they are, where a few cells would make a vast grid.
    """
    budget = FREE_PLACES + MAX_PLACES_PER_CELL * sum(len(row.parts) for row in table.parts)
    places: list[dict[int, ImlElement | None]] = [{} for _ in table.parts]
    for number, row in enumerate(table.parts):
        column = 0
        for cell in row.parts:
            while column in places[number]:
                column += 1
            wide = next((n for n in range(cell.number("colspan")) if column + n in places[number]), None)
            wide, rows = wide or cell.number("colspan"), places[number : number + cell.number("rowspan")]
            if (budget := budget - wide * len(rows)) < 0:
                return _without_spans(table)
            for covered in rows:
                covered.update(dict.fromkeys(range(column, column + wide)))
            spans = {"colspan": str(wide), "rowspan": str(len(rows))}
            places[number][column] = ImlElement(cell.tag, spans, cell.parts)
    width = max(max(row, default=0) for row in places) + 1
    if width * len(places) > budget:
        return _without_spans(table)
    return [[row.get(column, ImlElement("td")) for column in range(width)] for row in places]


def _without_spans(table: ImlElement) -> list[list[ImlElement | None]]:
    return [[ImlElement(cell.tag, {}, cell.parts) for cell in row.parts] for row in table.parts]


def has_header(rows: list[list[ImlElement | None]]) -> bool:
    """Whether the first row names the columns. Its corner may be an empty cell."""
    cells = [cell for cell in rows[0] if cell and cell.parts]
    return bool(cells) and all(cell.tag == "th" for cell in cells)
