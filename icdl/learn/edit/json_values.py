"""The ways to select a value in a page's JSON."""

from collections.abc import Iterator, Sequence
from typing import Any

from icdl.learn.edit.ways import Way
from icdl.learn.selectors.json_sources import JsonSource
from pml.json_node import JsonNode, written_path


def value_at(source: JsonSource, steps: Sequence[str | int]) -> JsonNode:
    value: Any = source.node.value
    for step in steps:
        value = value[step]
    return source.node.at(tuple(steps), value)


def json_ways(source: JsonSource, steps: Sequence[str | int]) -> Iterator[Way]:
    """A value in a list of objects is offered as a field of each, and one in a list of values as all of them."""

    def path(part: Sequence[str | int]) -> str:
        return written_path(source.node, tuple(part))

    for at in reversed([at for at, step in enumerate(steps) if isinstance(step, int)]):
        each = source.options | {"json_path": f"{path(steps[:at])}[*]"}
        if at == len(steps) - 1:
            yield Way("json-all", each)
        elif len(value_at(source, steps[:at]).value) > 1:
            yield Way("json-each", {"json_path": path(steps[at + 1 :])}, {"kind": "block", **each})
            break
    yield Way("json", source.options | {"json_path": path(steps)})
