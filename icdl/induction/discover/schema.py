"""Aligned columns as named and typed fields, without those that say nothing."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from turbohtml import Element

from icdl.induction.discover.alignment import Column, columns
from icdl.induction.discover.box_tree import Box, Outline, Span
from icdl.induction.discover.field import Field, readable
from icdl.induction.naming import describe, unused
from pml.addresses import resolve
from pml.document import Document
from pml.html.reading import value_of
from pml.nodes import AnyNode

MOST_FIELDS = 40
_LEADING = ("title", "link", "image", "price", "date")


class _Draft(NamedTuple):
    column: Column
    field: Field
    values: dict[int, tuple[str, ...]]


def _leads_somewhere(box: Box) -> bool:
    address = value_of(box.node, address=True)
    leads = address.strip("#") and resolve("https://site.example/", address)
    return bool(leads and not leads.startswith(("javascript:", "vbscript:", "data:")))


def _values(column: Column) -> dict[int, tuple[str, ...]]:
    address = column.kind == "link"
    return {n: tuple(value_of(box.node, address=address) for box in boxes) for n, boxes in column.cells.items()}


def _filled(column: Column) -> Column:
    usable = _leads_somewhere if column.kind != "text" else lambda box: box.size > 0
    cells = {record: list(filter(usable, boxes)) for record, boxes in column.cells.items()}
    return column._replace(cells={record: boxes for record, boxes in cells.items() if boxes})


def _says_nothing(column: Column, values: dict[int, tuple[str, ...]]) -> bool:
    """Buttons, icons and separators are the same wherever they are. A price can be the same by chance."""
    distinct = {value for own in values.values() for value in own}
    if not any(character.isalnum() for v in distinct for character in v):
        return True
    if column.kind != "text":
        return len(distinct) == 1 < len(values)
    meant = column.label or any(map(str.isdigit, next(iter(distinct))))
    return len(distinct) == 1 and len(values) > 1 and not meant


def _headings(spans: list[Span]) -> list[str]:
    """The names of a table's columns, from the row above its first record."""
    row = spans[0][0].node
    table = row.closest("table") if spans[0][0].tag == "tr" else None
    top = table.select_one("tr") if table else None
    if top is None or top is row:
        return []
    cells = [cell for cell in top.children if isinstance(cell, Element)]
    same = len(cells) == sum(isinstance(cell, Element) for cell in row.children)
    return [value_of(cell) for cell in cells] if same else []


def _heading(box: Box, row: Box, headings: list[str]) -> str:
    while box.parent and box.parent is not row:
        box = box.parent
    index = sum(isinstance(node, Element) for node in box.node.previous_siblings)
    return headings[index] if box.parent and index < len(headings) else ""


def _title(texts: list[tuple[Column, Field]], records: int) -> Column | None:
    """The text that stands for the record: in a heading or a link, named so, different each time, and early."""

    def merit(entry: tuple[int, tuple[Column, Field]]) -> float:
        place, (column, field) = entry
        boxes = [own[0] for own in column.cells.values()]
        length = sum(box.size for box in boxes) / len(boxes)
        variety = len({box.node.text for box in boxes}) / records
        named = {"title": 1.5, "name": 1.0, "text": 0.0, "description": -0.5}.get(field.name, -0.7)
        shown = 1.2 * boxes[0].heading + (boxes[0].link is not None)
        return named + shown + 3 * variety + min(length, 30) / 30 - 2 * (length > (160 if shown else 90)) - 0.03 * place

    plain = [(c, f) for c, f in texts if f.type == "text" and not (f.many or f.regex or c.label)]
    plain = [(c, f) for c, f in plain if f.name not in ("author", "date", "price", "rank", "address", "duration")]
    best = max(enumerate(plain), key=merit, default=None)
    return best[1][0] if best and merit(best) > 3.1 else None


def _drafts(document: Document, page: Outline, spans: list[Span]) -> Iterator[_Draft]:
    headings, heads = _headings(spans), {span[0].node for span in spans if isinstance(span[0].node, Element)}
    within = (
        heads if all(len(span) == 1 for span in spans) else {h.parent for h in heads if isinstance(h.parent, Element)}
    )
    for column in islice(columns(page, spans), 4 * MOST_FIELDS):
        aligned, column = len(column.cells), _filled(column)
        values = _values(column)
        if len(values) < aligned / 2 or _says_nothing(column, values):
            continue
        first = next(iter(values))
        if headings and not column.label:
            column = column._replace(label=_heading(column.cells[first][0], spans[first][0], headings))
        nodes: list[list[AnyNode]] = [[box.node for box in column.cells.get(n, ())] for n in range(len(spans))]
        field = Field(column.kind, "url", nodes, column.many)
        if column.kind == "text":
            flat = [value for own in values.values() for value in own]
            naming = describe(flat, [own[0] for own in nodes if own], column.label, within)
            field = readable(document, Field(naming.name, naming.type, nodes, column.many, naming.regex))
        yield _Draft(column, field, values)


def _distinct(kept: list[_Draft], title: Column | None) -> list[_Draft]:
    """The drafts without copies, the strongest claim to a name first. A link other than the record's own is kept
    only with its text, and takes its name from that."""
    text_in: dict[Box | None, _Draft] = {}
    for draft in sorted(kept, key=lambda draft: draft.column is title):
        if draft.column.kind == "text":
            text_in |= {own[0].link: draft for own in draft.column.cells.values()}

    def text_of(draft: _Draft) -> _Draft | None:
        return text_in.get(next(iter(draft.column.cells.values()))[0]) if draft.column.kind == "link" else None

    def claim(draft: _Draft) -> tuple[bool, int, int, bool, int]:
        text = text_of(draft) or draft
        length = sum(len(own[0]) for own in draft.values.values()) * (draft.field.name == "description")
        variety = 4 * len(set(draft.values.values())) // len(draft.field.nodes)
        full = 4 * len(draft.values) // len(draft.field.nodes)
        return text.column is title, length, full, draft.field.type != "text", variety

    chosen: list[_Draft] = []
    for draft in sorted(kept, key=claim, reverse=True):
        column, field, values = draft
        peers = (other for other in chosen if other.column.kind == column.kind)
        if any(values.items() <= other.values.items() and column.label in ("", other.column.label) for other in peers):
            continue
        if column.kind == "link":
            text, first = text_of(draft), all(other.field.name != "link" for other in chosen)
            if text and text.field.type == "text" and (not first or text.field.name == "author"):
                field = replace(field, name=f"{text.field.name}_link")
            elif not first:
                continue
        elif column is title or (title and field.name == "title"):
            field = replace(field, name="title" if column is title else "subtitle")
        elif not title and field.name == "description":
            field = replace(field, name="text")
        chosen.append(_Draft(column, field, values))
    return chosen


def fields(document: Document, page: Outline, spans: list[Span]) -> list[Field]:
    """The usual fields first, and the others in the page's order."""
    drafts = list(_drafts(document, page, spans))
    title = _title([(column, field) for column, field, _ in drafts if column.kind == "text"], len(spans))
    place = {id(draft.column): index for index, draft in enumerate(drafts)}
    named: dict[str, tuple[int, Field]] = {}
    for column, field, _ in _distinct(drafts, title):
        name = unused(field.name, named)
        rank = _LEADING.index(name) - len(_LEADING) if name in _LEADING else place[id(column)]
        named[name] = rank, replace(field, name=name)
    return [field for _, field in sorted(named.values(), key=lambda entry: entry[0])][:MOST_FIELDS]
