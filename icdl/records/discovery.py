"""The records of a page, found with no template."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias, cast

from turbohtml import Element, Node

from icdl.records.box_tree import BoxTree, Span, box_tree
from icdl.records.fields import Field, fields
from icdl.records.main_list import best_list
from icdl.records.stavies import stavies_list
from pml.document import Document
from pml.errors import InputError, Problem, expected
from pml.html.node_text import seen_text
from pml.text import collapse

if TYPE_CHECKING:
    from icdl.records.table_rows import HeadedTable

Method: TypeAlias = Literal["default", "stavies"]
_MOST_OF_PAGE = 0.6
_METHODS = {"default": best_list, "stavies": stavies_list}


class Record(NamedTuple):
    """`head` is its element, the first of its siblings, or the one that holds its JSON.

    `values` has every field, with None where it is missing."""

    head: Element
    text: str
    values: dict[str, Any]


@dataclass(frozen=True)
class Discovery:
    """A page with no list has no records. They may be the rows of a `table`, or the objects at a `json_path`."""

    document: Document
    records: list[Record]
    fields: list[Field]
    table: "HeadedTable | None" = None
    json_path: str | None = None

    @property
    def problems(self) -> list[Problem]:
        return [] if self.records else [Problem("warning", "no-list", "the page has no list of records")]

    def to_dict(self) -> dict[str, Any]:
        return {
            "url": self.document.url or None,
            "fields": [{"name": field.name, "type": field.type, "many": field.many} for field in self.fields],
            "records": [{"text": record.text, "values": record.values} for record in self.records],
        }


def _text(node: Node) -> str:
    return seen_text(node) if isinstance(node, Element) else collapse(node.text)


def _records(document: Document, heads: list[Element], texts: Iterable[str], found: list[Field]) -> list[Record]:
    columns = {field.name: field.values(document) for field in found}
    rows = ({name: own[number] for name, own in columns.items()} for number in range(len(heads)))
    return list(map(Record, heads, texts, rows))


def _in_json(document: Document) -> Discovery:
    from icdl.records.json_records import json_fields, json_list

    if (listed := json_list(document)) is None:
        return Discovery(document, [], [])
    found = json_fields(document, listed.records)
    texts = (" ".join(collapse(n.text) for f in found for n in f.nodes[at]) for at in range(len(listed.records)))
    records = _records(document, [record.parent for record in listed.records], texts, found)
    return Discovery(document, records, found, json_path=listed.path)


def _main_table(document: Document, page: BoxTree) -> list[Span]:
    """The rows of a table with headers that is most of the page, however unlike its spans make them."""
    large = [box for box in page.boxes if box.tag == "table" and box.size > _MOST_OF_PAGE * page.root.size]
    if not large or not isinstance(table := large[-1].node, Element) or table.select_one("th + th") is None:
        return []
    from icdl.records.table_rows import body_rows

    rows = body_rows(document, table)
    return [(box,) for box in page.boxes if box.node in rows]


def _in_spans(document: Document, page: BoxTree, spans: list[Span]) -> Discovery:
    heads, table = [cast(Element, span[0].node) for span in spans], None
    if heads[0].tag == "tr" and all(len(span) == 1 for span in spans):
        from icdl.records.table_rows import headed_table, spanned_fields

        if (table := headed_table(document, heads)) and table.has_spans:
            found, rows = spanned_fields(document, table), table.grid.body
            texts = [" ".join(filter(None, map(seen_text, row.distinct))) for row in rows.values()]
            return Discovery(document, _records(document, list(rows), texts, found), found, table)
    found = fields(document, page, spans)
    texts = [" ".join(filter(None, (_text(box.node) for box in span))) for span in spans]
    return Discovery(document, _records(document, heads, texts, found), found, table)


def _spans(document: Document, method: Method) -> list[Span]:
    return _METHODS[method](page := box_tree(document)) or (_main_table(document, page) if method == "default" else [])


def record_nodes(document: Document) -> list[list[Node]]:
    """The siblings that make each record of a page's main list, for a reader that has fields of its own."""
    return [[box.node for box in span] for span in _spans(document, "default")]


def discover(document: Document, method: Method = "default") -> Discovery:
    """The page's main list, with its fields aligned, named and typed."""
    if method not in _METHODS:
        raise InputError(f"there is no method '{method}'; {expected(method, _METHODS)}")
    if document.syntax == "json":
        return _in_json(document)
    spans = _spans(document, method)
    return _in_spans(document, box_tree(document), spans) if spans else Discovery(document, [], [])
