"""A nested entity as one item of a declaration, so that a source votes for its whole list at once."""

import json
from collections.abc import Mapping

from pml.nodes import AnyNode, Excerpt, Item, string_value

Values = Mapping[str, list[str]]


class EntityRow(Excerpt):
    """`origins` has the node of each field that was read from one of its own."""

    origins: dict[str, AnyNode]


def read_at(text: str, node: AnyNode | None) -> str:
    """The text, remembering its node, so that `explain` can show where it came from."""
    return text if node is None else Excerpt.of(text, node)


def row(node: AnyNode, **fields: str) -> EntityRow:
    """The fields that have a value, as JSON. `node` is where they were read."""
    found = EntityRow.of(json.dumps({name: text for name, text in fields.items() if text}, ensure_ascii=False), node)
    found.origins = {name: text.node for name, text in fields.items() if text and isinstance(text, Excerpt)}
    return found


def read_row(item: Item) -> Values:
    return {name: [text] for name, text in json.loads(string_value(item)).items()}
