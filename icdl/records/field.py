"""A field of a page's records: its nodes, and the values that a template would read from them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from icdl.records.names import CURRENCY_SIGN
from icdl.values import Conventions, read_value
from pml.document import Document
from pml.html.reading import value_of
from pml.nodes import AnyNode
from pml.regex import compile_regex

if TYPE_CHECKING:
    from icdl.model.template import ValueType


_NUMERIC_DAY = re.compile(r"\d\d?([./-])\d\d?\1\d{4}")
_YEAR = re.compile(r"\b(?:1[5-9]|20)\d\d\b")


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
        signs = [found[0] for found in map(CURRENCY_SIGN.search, texts) if found]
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
