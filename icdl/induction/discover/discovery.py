"""The records of a page, found with no template."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeAlias

from turbohtml import Element, Node

from icdl.induction.discover.box_tree import Span, box_tree
from icdl.induction.discover.field import Field
from icdl.induction.discover.ranking import best_list
from icdl.induction.discover.schema import fields
from icdl.induction.discover.stavies import stavies_list
from pml.document import Document
from pml.errors import InputError, Problem, expected
from pml.html.reading import seen_text
from pml.text import collapse

Method: TypeAlias = Literal["default", "stavies"]
_METHODS = {"default": best_list, "stavies": stavies_list}


class Record(NamedTuple):
    """`head` is its element, or the first of its siblings. `values` has every field, with None where it is missing."""

    head: Element
    text: str
    values: dict[str, Any]


@dataclass(frozen=True)
class Discovery:
    """A page with no list has no records."""

    document: Document
    records: list[Record]
    fields: list[Field]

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


def _record(span: Span, values: dict[str, Any]) -> Record:
    head = span[0].node
    assert isinstance(head, Element)
    return Record(head, " ".join(filter(None, (_text(box.node) for box in span))), values)


def discover(document: Document, method: Method = "default") -> Discovery:
    """The page's main list, with its fields aligned, named and typed."""
    if method not in _METHODS:
        raise InputError(f"there is no method '{method}'; {expected(method, _METHODS)}")
    page = box_tree(document)
    spans = _METHODS[method](page)
    found = fields(document, page, spans) if spans else []
    columns = {field.name: field.values(document) for field in found}
    records = [_record(span, {name: own[n] for name, own in columns.items()}) for n, span in enumerate(spans)]
    return Discovery(document, records, found)
