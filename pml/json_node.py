"""A value in a page's JSON as a node, so that rules can select it and declare things about it."""

import json
import re
from dataclasses import dataclass, field
from html import unescape
from typing import Any, Self

from turbohtml import Element

from pml.nodes import AnyNode, Attribute

_PLAIN_KEY = re.compile(r"[^\W\d]\w*")
COMPUTED = object()
"""Stands for a value that only running a script would give."""


class WrittenNumber(float):
    """A number with a fraction or an exponent, which remembers its digits: `1.10` is not `1.1` as text."""

    text: str

    def __new__(cls, text: str) -> Self:
        number = super().__new__(cls, text)
        number.text = text
        return number


@dataclass(frozen=True, slots=True)
class JsonNode(Attribute):
    """Like an attribute, it hangs from the element that holds its JSON, and has no children in the tree.

    `name` tells that element's JSON texts apart, and `steps` lead from the top of the text to `value`. `origin` is the
    node of the page where the selection started, and `size` the length of the text.
    """

    steps: tuple[str | int, ...]
    origin: AnyNode
    value: Any = field(compare=False)
    size: int = field(compare=False)
    is_linked: bool = field(default=False, compare=False)

    @classmethod
    def top(cls, holder: Element, name: str, origin: AnyNode, value: Any, size: int, is_linked: bool = False) -> Self:
        return cls(holder, name, (), origin.origin if isinstance(origin, JsonNode) else origin, value, size, is_linked)

    def at(self, steps: tuple[str | int, ...], value: Any) -> "JsonNode":
        """The node of a value further down."""
        return JsonNode(self.parent, self.name, self.steps + steps, self.origin, value, self.size, self.is_linked)

    @property
    def path(self) -> str:
        """Its place in the text, as a JSONPath."""
        return "$" + "".join(map(_written_step, self.steps))

    @property
    def text(self) -> str:
        """A string, number or boolean as it is written. An object or array has no text."""
        if isinstance(value := self.value, str):
            return unescape(value) if self.is_linked else value  # JSON-LD is often escaped as if it were HTML
        if isinstance(value, WrittenNumber):
            return value.text
        return json.dumps(value) if isinstance(value, (int, float)) else ""


def _written_step(step: str | int) -> str:
    is_plain = isinstance(step, str) and _PLAIN_KEY.fullmatch(step)
    return f".{step}" if is_plain else f"[{json.dumps(step, ensure_ascii=False)}]"


def members(node: JsonNode) -> list[JsonNode]:
    """An object's values, or an array's."""
    if not isinstance(value := node.value, dict | list):
        return []
    return [node.at((key,), part) for key, part in (value.items() if isinstance(value, dict) else enumerate(value))]


def written_path(top: JsonNode, steps: tuple[str | int, ...]) -> str:
    """The JSONPath of some steps down from a node, as short as a tag may write it."""
    return top.at(steps, None).path.removeprefix(top.path).removeprefix(".") or "$"
