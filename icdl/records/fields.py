"""The fields of a page's records: aligned columns with names and types, and the values that a template would read."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from turbohtml import Element

from icdl.records.alignment import AlignedColumn, columns
from icdl.records.box_tree import BoxTree, NodeBox, Span
from icdl.records.names import describe, unused
from icdl.values import Conventions, read_value
from icdl.values.currencies import currency_marks
from icdl.values.finders import prices_in
from pml.addresses import resolve
from pml.document import Document
from pml.html.node_text import value_of
from pml.nodes import AnyNode
from pml.regex import compile_regex

if TYPE_CHECKING:
    from icdl.model.template import ValueType


_NUMERIC_DAY = re.compile(r"\d\d?([./-])\d\d?\1\d{4}")
_YEAR = re.compile(r"\b(?:1[5-9]|20)\d\d\b")
MOST_FIELDS = 40
_LEADING = ("title", "link", "image", "price", "date")
# What a column's name, and each place further into the record, does to its merit as the title.
_TITLE_NAMES = {"title": 1.5, "name": 1.0, "text": 0.0, "description": -0.5}
_OTHER_NAME, _LATER, _LEAST_TITLE_MERIT = -0.7, 0.03, 3.1
_FULL_TITLE, _LONGEST_PLAIN_TITLE, _LONGEST_SHOWN_TITLE = 30, 90, 160


@dataclass(frozen=True)
class Field:
    """`nodes` has a list for each record, which is empty where the record lacks the field.

    In JSON, `json_path` leads from a record to them.
    """

    name: str
    type: "ValueType"
    nodes: list[list[AnyNode]]
    many: bool = False
    regex: str | None = None
    format: str | None = None
    json_path: str | None = None

    def texts(self) -> list[list[str]]:
        texts = [[value_of(node, address=self.type == "url") for node in own] for own in self.nodes]
        if self.regex:
            search = compile_regex(self.regex).search
            texts = [[found[1].strip() for found in map(search, own) if found] for own in texts]
        return [list(filter(None, own)) for own in texts]

    def values(self, document: Document) -> list[Any]:
        """Each record's value, or list of values. ValueError means that one can't be read as the type."""
        conventions = Conventions(document.language or "en")
        # On a page with no address, a relative link can only stay as it is.
        kind = "text" if self.type == "url" and not document.base else self.type
        read = [[read_value(t, kind, conventions, document.base, self.format) for t in own] for own in self.texts()]
        return read if self.many else [next(iter(own), None) for own in read]


def _readings(field: Field) -> Iterator[Field]:
    """The types to try, which for a price or a date go beyond what the values plainly look like."""
    texts = [text for own in field.texts() for text in own]
    if field.type != "text":
        yield field
    if field.type == "integer":
        yield replace(field, type="decimal")
    short = all(len(text) < 40 for text in texts)
    if field.type == "text" and field.name in ("price", "old_price") and not field.regex:
        prices = (price[0] for text in texts for price in prices_in(text)[:1])
        signs = [found[0] for found in map(currency_marks().anywhere.search, prices) if found]
        if len(texts) / 2 < len(signs) < len(texts):
            # What stands in a price's place with no currency, such as "1 Season" or "Sold out", is no price.
            field = replace(field, regex=f"^(.*(?:{'|'.join(map(re.escape, sorted(set(signs))))}).*)$")
            yield from [replace(field, type="price")] * short
            yield field
        elif short:
            yield replace(field, type="price")
    if field.type == "text" and short and field.name == "date" and all(map(_YEAR.search, texts)):
        yield replace(field, type="datetime" if all(re.search(r"\d:\d\d", text) for text in texts) else "date")
    if field.type == "date" and (days := [_NUMERIC_DAY.fullmatch(text) for text in texts]) and days[0] and all(days):
        # One day past the 12th settles the order for the whole column.
        late = {place for text in texts for place in (0, 1) if int(re.split(r"\D", text)[place]) > 12}
        if len(late) == 1:
            yield replace(field, format=days[0][1].join(("%d", "%m", "%Y") if 0 in late else ("%m", "%d", "%Y")))


def readable(document: Document, field: Field) -> Field:
    """The field with a type that all of its values can be read as: its own if possible, and text at worst."""
    for reading in _readings(field):
        try:
            reading.values(document)
        except ValueError:
            continue
        return reading
    return replace(field, type="text")


class _Proposal(NamedTuple):
    column: AlignedColumn
    field: Field
    values: dict[int, tuple[str, ...]]


def _leads_somewhere(box: NodeBox) -> bool:
    address = value_of(box.node, address=True)
    leads = address.strip("#") and resolve("https://site.example/", address)
    return bool(leads and not leads.startswith(("javascript:", "vbscript:", "data:")))


def _values(column: AlignedColumn) -> dict[int, tuple[str, ...]]:
    address = column.kind == "link"
    return {n: tuple(value_of(box.node, address=address) for box in boxes) for n, boxes in column.cells.items()}


def _filled(column: AlignedColumn) -> AlignedColumn:
    usable = _leads_somewhere if column.kind != "text" else lambda box: box.size > 0
    cells = {record: list(filter(usable, boxes)) for record, boxes in column.cells.items()}
    return column._replace(cells={record: boxes for record, boxes in cells.items() if boxes})


def _says_nothing(column: AlignedColumn, values: dict[int, tuple[str, ...]]) -> bool:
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


def _heading(box: NodeBox, row: NodeBox, headings: list[str]) -> str:
    while box.parent and box.parent is not row:
        box = box.parent
    index = sum(isinstance(node, Element) for node in box.node.previous_siblings)
    return headings[index] if box.parent and index < len(headings) else ""


def _title(texts: list[tuple[AlignedColumn, Field]], records: int) -> AlignedColumn | None:
    """The text that stands for the record: in a heading or a link, named so, different each time, and early."""

    def merit(entry: tuple[int, tuple[AlignedColumn, Field]]) -> float:
        place, (column, field) = entry
        boxes = [own[0] for own in column.cells.values()]
        length = sum(box.size for box in boxes) / len(boxes)
        variety = len({box.node.text for box in boxes}) / records
        named = _TITLE_NAMES.get(field.name, _OTHER_NAME)
        shown = 1.2 * boxes[0].heading + (boxes[0].link is not None)
        is_too_long = length > (_LONGEST_SHOWN_TITLE if shown else _LONGEST_PLAIN_TITLE)
        is_too_long |= not shown and all(box.node.text.rstrip().endswith(".") for box in boxes)  # a sentence
        fullness = min(length, _FULL_TITLE) / _FULL_TITLE
        return named + shown + 3 * variety + fullness - 2 * is_too_long - _LATER * place

    plain = [(c, f) for c, f in texts if f.type == "text" and not (f.many or f.regex or c.label)]
    plain = [(c, f) for c, f in plain if f.name not in ("author", "date", "price", "rank", "address", "duration")]
    best = max(enumerate(plain), key=merit, default=None)
    return best[1][0] if best and merit(best) > _LEAST_TITLE_MERIT else None


def _proposals(document: Document, page: BoxTree, spans: list[Span]) -> Iterator[_Proposal]:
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
        yield _Proposal(column, field, values)


def _distinct(kept: list[_Proposal], title: AlignedColumn | None) -> list[_Proposal]:
    """The proposals without copies, the strongest claim to a name first. A link other than the record's own is kept
    only with its text, and takes its name from that."""
    text_in: dict[NodeBox | None, _Proposal] = {}
    for proposal in sorted(kept, key=lambda proposal: proposal.column is title):
        if proposal.column.kind == "text":
            text_in |= {own[0].link: proposal for own in proposal.column.cells.values()}

    def text_of(proposal: _Proposal) -> _Proposal | None:
        return text_in.get(next(iter(proposal.column.cells.values()))[0]) if proposal.column.kind == "link" else None

    def claim(proposal: _Proposal) -> tuple[bool, int, int, bool, int]:
        text = text_of(proposal) or proposal
        length = sum(len(own[0]) for own in proposal.values.values()) * (proposal.field.name == "description")
        variety = 4 * len(set(proposal.values.values())) // len(proposal.field.nodes)
        full = 4 * len(proposal.values) // len(proposal.field.nodes)
        return text.column is title, length, full, proposal.field.type != "text", variety

    chosen: list[_Proposal] = []
    for proposal in sorted(kept, key=claim, reverse=True):
        column, field, values = proposal
        peers = (other for other in chosen if other.column.kind == column.kind)
        if any(values.items() <= other.values.items() and column.label in ("", other.column.label) for other in peers):
            continue
        if column.kind == "link":
            text, first = text_of(proposal), all(other.field.name != "link" for other in chosen)
            if text and text.field.type == "text" and (not first or text.field.name == "author"):
                field = replace(field, name=f"{text.field.name}_link")
            elif not first:
                continue
        elif column is title or (title and field.name == "title"):
            field = replace(field, name="title" if column is title else "subtitle")
        elif not title and field.name == "description":
            field = replace(field, name="text")
        chosen.append(_Proposal(column, field, values))
    return chosen


def fields(document: Document, page: BoxTree, spans: list[Span]) -> list[Field]:
    """The usual fields first, and the others in the page's order."""
    proposals = list(_proposals(document, page, spans))
    title = _title([(column, field) for column, field, _ in proposals if column.kind == "text"], len(spans))
    place = {id(proposal.column): index for index, proposal in enumerate(proposals)}
    named: dict[str, tuple[int, Field]] = {}
    for column, field, _ in _distinct(proposals, title):
        name = unused(field.name, named)
        rank = _LEADING.index(name) - len(_LEADING) if name in _LEADING else place[id(column)]
        named[name] = rank, replace(field, name=name)
    return [field for _, field in sorted(named.values(), key=lambda entry: entry[0])][:MOST_FIELDS]
