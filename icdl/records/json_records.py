"""The records of a page that is JSON: its richest array of like objects."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from math import log
from typing import TYPE_CHECKING, NamedTuple

from icdl.records.fields import MOST_FIELDS, Field, readable
from icdl.records.names import field_name, guess_type, unused
from icdl.records.samples import spread
from icdl.xpath.jsondata.sources import read_json
from pml.document import Document
from pml.html.lexicon.names import name_words
from pml.json_node import JsonNode, members, written_path
from pml.nodes import AnyNode

if TYPE_CHECKING:
    from icdl.model.template import ValueType

_SAMPLE, _DEEPEST_LIST, _DEEPEST_FIELD = 12, 12, 4
_ALIKE, _RAREST = 0.5, 0.25
_MOST_KEYS = 200
_PLAIN_WRAPPERS = ("node", "data", "attributes", "fields", "source", "properties")
_ADDRESS_WORDS = frozenset({"url", "link", "href", "image", "images", "img", "photo", "src", "thumbnail", "permalink"})


class JsonList(NamedTuple):
    """`path` selects the records from the top of the page."""

    path: str
    records: list[JsonNode]


def _scalars(record: JsonNode) -> Iterator[tuple[tuple[str | None, ...], JsonNode]]:
    """The values in a record, each with its keys. None stands for every member of an array, which may not nest."""
    pending: list[tuple[tuple[str | None, ...], JsonNode]] = [((), record)]
    while pending:
        keys, node = pending.pop()
        if node.text.strip():
            yield keys, node
        elif len(keys) < _DEEPEST_FIELD and isinstance(node.value, list) and None not in keys:
            pending += [((*keys, None), member) for member in members(node)[::-1]]
        elif len(keys) < _DEEPEST_FIELD and isinstance(node.value, dict):
            pending += [((*keys, str(member.steps[-1])), member) for member in members(node)[:_MOST_KEYS][::-1]]


def _merit(records: list[JsonNode]) -> float:
    """Many records with many values that differ. It is 0 if they have too few keys in common."""
    sample = spread(records, _SAMPLE)
    keys = Counter(key for record in sample for key in record.value)
    if sum(count for count in keys.values() if count > len(sample) / 2) <= _ALIKE * keys.total():
        return 0.0
    # What a record holds in lists of its own counts for those lists.
    texts = {(own, node.text) for record in sample for own, node in _scalars(record) if None not in own}
    return sum(log(2 + len(text)) for _, text in texts) * len(records) / len(sample)


def _lists(top: JsonNode) -> Iterator[JsonList]:
    """Arrays of objects, and objects whose values are objects under their ids. One inside a record is part of it."""
    pending = [top]
    while pending:
        inner = members(node := pending.pop())
        objects = [member for member in inner if isinstance(member.value, dict)]
        are_ids = isinstance(node.value, list) or all(any(map(str.isdigit, key)) for key in node.value)
        is_list = are_ids and len(objects) > 1 and len(objects) > len(inner) / 2
        if is_list and _merit(objects):
            path = written_path(top, node.steps).removesuffix("$")
            yield JsonList(f"{path or '$'}[*]", objects)
        if len(node.steps) < _DEEPEST_LIST:
            pending += [member for member in inner[:_MOST_KEYS] if isinstance(member.value, dict | list)]


def json_list(document: Document) -> JsonList | None:
    """InputError means that the page's JSON is broken."""
    if (top := read_json(document, document.tree, document.tree)) is None:
        raise document.faults.pop()
    found = _lists(top) if isinstance(top.value, dict | list) else ()
    return max(found, key=lambda one: _merit(one.records), default=None)


def _type(name: str, nodes: list[JsonNode]) -> "ValueType":
    kinds, texts = {type(node.value) for node in nodes}, [node.text for node in nodes]
    if kinds == {bool}:
        return "boolean"
    if not kinds & {str, bool}:
        return "integer" if kinds == {int} else "decimal"
    if _ADDRESS_WORDS.intersection(name.split("_")) and all(text.startswith(("/", "http")) for text in texts):
        return "url"
    kind = guess_type(texts)
    return "text" if kind == "integer" else kind  # digits in a string are a code


def _path(record: JsonNode, keys: tuple[str | None, ...]) -> str:
    steps = ("[*]" if key is None else record.at((key,), None).path.removeprefix(record.path) for key in keys)
    return "".join(steps).removeprefix(".")


def json_fields(document: Document, records: list[JsonNode]) -> list[Field]:
    """The values that enough records have, in the text's order. Those in a record's own arrays come last."""
    columns: dict[tuple[str | None, ...], dict[int, list[JsonNode]]] = defaultdict(lambda: defaultdict(list))
    for number, record in enumerate(records):
        for keys, node in _scalars(record):
            columns[keys][number].append(node)
    found: dict[str, Field] = {}
    for keys, cells in sorted(columns.items(), key=lambda entry: None in entry[0][:-1]):
        named = [key for key in keys if key is not None]
        named = named[1:] if len(named) > 1 and named[0].strip("_") in _PLAIN_WRAPPERS else named
        if len(cells) < _RAREST * len(records) or named[-1].startswith("__") or len(found) == MOST_FIELDS:
            continue
        words = (word for key in named[-2:] for word in (name_words(key) if key.isalpha() and key.isascii() else [key]))
        name = unused(field_name(" ".join(words)) or "value", found)
        nodes: list[list[AnyNode]] = [[*cells.get(number, ())] for number in range(len(records))]
        kind = _type(name, [node for own in cells.values() for node in own])
        field = readable(document, Field(name, kind, nodes, many=None in keys))
        found[name] = replace(field, json_path=_path(records[0], keys))
    return list(found.values())
