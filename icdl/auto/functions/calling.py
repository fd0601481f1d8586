"""Plain Python functions as XPath functions."""

from collections.abc import Callable, Collection
from inspect import signature
from typing import Any

from pml.document import Document
from pml.errors import InputError, expected
from pml.nodes import AnyNode, Excerpt, Item, string_value
from pml.xpath import Function


def as_items(value: Any) -> list[Item]:
    """Nothing and the empty text are the empty sequence."""
    given = value if isinstance(value, list) else [value]
    return [float(item) if type(item) is int else item for item in given if item is not None and item != ""]


def of_texts(function: Callable[..., object]) -> Function:
    """For a function of a document and texts. Each argument is its first item's text, or the empty text."""
    count = len(signature(function).parameters) - 1

    def call(document: Document, *arguments: list[Item]) -> list[Item]:
        return as_items(function(document, *(string_value(items[0]) if items else "" for items in arguments)))

    return Function(call, count, count)


def of_items(function: Callable[..., object]) -> Function:
    """For a function of a document and sequences."""
    count = len(signature(function).parameters) - 1
    return Function(lambda document, *arguments: as_items(function(document, *arguments)), count, count)


def read_at(text: str, node: AnyNode | None) -> str:
    """The text, remembering its node, so that `explain` can show where it came from."""
    return text if node is None else Excerpt.of(text, node)


def one_of(name: str, choices: Collection[str], what: str) -> str:
    if name not in choices:
        raise InputError(f"there is no {what} '{name}'; {expected(name, choices)}")
    return name
