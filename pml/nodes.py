"""The items that an XPath expression or a declaration can hold."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self, TypeAlias, TypeGuard

from turbohtml import Element, Node

from pml.errors import InputError

if TYPE_CHECKING:
    from decimal import Decimal


@dataclass(frozen=True, slots=True)
class Attribute:
    """An attribute as a node, which turbohtml's tree does not have."""

    parent: Element
    name: str

    @property
    def text(self) -> str:
        return self.parent.attr(self.name) or ""


AnyNode: TypeAlias = Node | Attribute


class Excerpt(str):
    """A part of a node's text, which remembers the node."""

    node: AnyNode

    @classmethod
    def of(cls, text: str, node: AnyNode) -> Self:
        excerpt = cls(text)
        excerpt.node = node
        return excerpt


class ExactNumber(float):
    """An integer or decimal with more digits than a float holds, which remembers them all."""

    exact: "int | Decimal"

    @classmethod
    def of(cls, exact: "int | Decimal") -> Self:
        number = cls(exact)
        number.exact = exact
        return number


class MachineText(str):
    """A text that was written for programs, as JSON's are. Its decimals have a point, whatever the page's language."""


Item: TypeAlias = AnyNode | str | float | bool


class NodeSet(list[Item]):
    """Nodes that are known to be in document order, each once."""


def is_node(item: Item) -> TypeGuard[AnyNode]:
    return isinstance(item, (Node, Attribute))


def is_true(items: list[Item]) -> bool:
    """XPath's effective boolean value."""
    if not items or is_node(first := items[0]):
        return bool(items)
    if len(items) > 1:
        raise InputError("a sequence of several values is neither true nor false")
    return bool(first) and first == first  # NaN is false


def string_value(item: Item) -> str:
    if isinstance(item, str):
        return item
    if isinstance(item, bool):
        return "true" if item else "false"
    if isinstance(item, ExactNumber):
        return str(item.exact) if isinstance(item.exact, int) else f"{item.exact:f}"
    if isinstance(item, (int, float)):
        return str(int(item)) if isinstance(item, int) or item.is_integer() else repr(item)
    if isinstance(item, (Element, Attribute)):
        return item.text
    return getattr(item, "data", None) or item.text


def ancestors_or_self(node: AnyNode) -> Iterator[AnyNode]:
    step: AnyNode | None = node
    while step is not None:
        yield step
        step = step.parent
