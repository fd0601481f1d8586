"""A nested entity as one item of a declaration, so that a source votes for its whole list at once."""

import json
from collections.abc import Mapping

from pml.nodes import AnyNode, Excerpt, Item, string_value

Values = Mapping[str, list[str]]


def row(node: AnyNode, **fields: str) -> Excerpt:
    """The fields that have a value, as JSON. `node` is where they were read."""
    return Excerpt.of(json.dumps({name: text for name, text in fields.items() if text}, ensure_ascii=False), node)


def read_row(item: Item) -> Values:
    return {name: [text] for name, text in json.loads(string_value(item)).items()}
