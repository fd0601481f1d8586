"""Plugins and well-formers: the code that a rules file can name. Each module here is a plugin of its own name."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from turbohtml import Element

from pml.document import Document
from pml.xpath import Function, Library

__all__ = ["Attributes", "Function", "Plugin", "WellFormer"]

Attributes: TypeAlias = Mapping[str, Mapping[Element, str | float]]
"""For each name, without `load:`, the elements that get that attribute and their values."""

Phrase: TypeAlias = tuple[str, str]
"""A topic, and a few plain words on it."""

WellFormer: TypeAlias = Callable[[bytes, str], Document]
"""Turns a file's bytes and its address into a document."""


@dataclass(frozen=True, slots=True)
class Plugin:
    """`load` runs before the rules, and gives the `load:` attributes that they see. It may also edit the tree.

    `parameters` holds the default of each parameter that `load` takes. The rules can call `functions`, whose names
    have a prefix. `phrase` says what an attribute's value means at an element, for `explain`.
    """

    load: Callable[[Document, Mapping[str, str]], Attributes] | None = None
    parameters: Mapping[str, str] = field(default_factory=dict)
    functions: Library = field(default_factory=dict)
    phrase: Callable[[Document, Element, str, float], Phrase] | None = None
