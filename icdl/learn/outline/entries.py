"""An outline and its entries, as values and as text."""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from typing import Any

from icdl.messages import written_keys


@dataclass(frozen=True)
class OutlineValue:
    """`tag` has a tag's keys, such as `{"css": "h1"}`, and `values` what it gives first on each page.

    `count` counts its matches on the first page that has it, and `label` is the text before it or a list
    field's name.
    """

    tag: dict[str, str]
    values: list[str | None]
    count: int = 1
    label: str | None = None

    def __str__(self) -> str:
        shown = " | ".join(json.dumps(value, ensure_ascii=False) for value in self.values)
        if len(self.values) > 1 and len(set(self.values)) == 1:
            shown = f"{json.dumps(self.values[0], ensure_ascii=False)} on all"
        label, count = f" ({self.label})" * bool(self.label), f" ×{self.count}" * (self.count > 1)
        return f"{written_keys(self.tag)}{count}{label} {shown}"


@dataclass(frozen=True)
class OutlineList:
    """`groups` are the containers and blocks to nest, as `{"block": {"css": "li"}}`. `fields` show two records."""

    groups: list[dict[str, dict[str, str]]]
    count: int
    fields: list[OutlineValue]

    def __str__(self) -> str:
        groups = " > ".join(f"{kind}: {written_keys(keys)}" for group in self.groups for kind, keys in group.items())
        return "\n".join([f"List of {self.count:,}: {groups}", *(f"  {one}" for one in self.fields)])


@dataclass(frozen=True)
class OutlineJson:
    """`source` has the keys that say where the JSON is, and `paths` some values for the key `json`, of `count`."""

    source: dict[str, str]
    count: int
    paths: dict[str, str]

    def __str__(self) -> str:
        paths = (f"  {path} {json.dumps(value, ensure_ascii=False)}" for path, value in self.paths.items())
        return "\n".join([f"JSON with {self.count:,} paths: {written_keys(self.source)}", *paths])


@dataclass(frozen=True)
class Outline:
    """What a template could read on a page. `left_out` counts the less likely values and JSON that didn't fit."""

    url: str
    values: list[OutlineValue] = field(default_factory=list)
    lists: list[OutlineList] = field(default_factory=list)
    json: list[OutlineJson] = field(default_factory=list)
    left_out: int = 0
    find: str | None = None

    def _lines(self) -> Iterator[str]:
        yield from map(str, (*self.values, *self.lists, *self.json))
        if self.left_out:
            yield f"{self.left_out:,} more are left out; --find TEXT or a larger --size shows them."
        elif not (self.values or self.lists or self.json):
            yield self.why_empty("--render")

    def why_empty(self, render: str) -> str:
        if self.find:
            return f"No text, label, id or class has '{self.find}'. Look for a value that the page shows instead."
        return f"No value was found. If scripts build the page, try {render}."

    def __str__(self) -> str:
        return "\n".join(self._lines())

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)
