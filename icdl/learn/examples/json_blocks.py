"""The array in a page's JSON whose objects are the records that some example values belong to."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from icdl.learn.selectors.json_paths import json_options, json_places
from icdl.learn.selectors.json_sources import json_sources
from icdl.learn.selectors.running import run
from icdl.model.template import Group
from pml.document import Document
from pml.json_node import JsonNode

_PLACES_TRIED = 8


class JsonBlock(NamedTuple):
    """`records` has, for each page, the objects that hold the given values, by their place in the lists."""

    group: Group
    records: list[dict[int, JsonNode]]
    cost: float


def _arrays_around(document: Document, node: JsonNode) -> Iterator[JsonNode]:
    """The innermost first."""
    top = next(s.node for s in json_sources(document) if (s.node.parent, s.node.name) == (node.parent, node.name))
    found, at = [], top
    for step in node.steps[:-1]:
        found += [at] * isinstance(at.value, list)
        at = at.at((step,), at.value[step])
    return reversed(found)


def _holders(document: Document, group: Group, column: Sequence[str | None]) -> dict[int, JsonNode]:
    records = (item for item in run(group, document) if isinstance(item, JsonNode))
    found = {}
    for number, value in enumerate(column):
        if value and (record := next((one for one in records if json_places(document, value, one)), None)):
            found[number] = record
    return found


def json_block(pages: Sequence[tuple[Document, Sequence[str | None]]]) -> JsonBlock | None:
    """Each page comes with one field's values, record by record. None if no array has them all, in that order."""
    document, column = pages[0]
    places = json_places(document, next(filter(None, column), ""))[:_PLACES_TRIED]
    ways = [way for node in places for array in _arrays_around(document, node) for way in json_options(document, array)]
    for options, cost in sorted(ways, key=lambda way: way[1]):
        group = Group.from_data({"kind": "block", **options})
        records = [_holders(page, group, values) for page, values in pages]
        if all(len(own) == len([*filter(None, values)]) for own, (_, values) in zip(records, pages, strict=True)):
            return JsonBlock(group, records, cost)
    return None
