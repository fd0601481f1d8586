"""The tree that is being patterned: each element's structure, what it may hold, and what has been done to it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple

from turbohtml import CData, Element, Node, Text

from patterning.definitions import Definitions, Structure
from pml.document import Document

# Each element carries its classes in this attribute, so that the `f:` functions run natively, as attribute tests.
LABEL = "icdl-is"


class Origin(NamedTuple):
    """How a new element came to be, and the original element whose operation made it."""

    how: Literal["wrapped", "injected"]
    actor: Element


@lru_cache(maxsize=1024)
def _label(structure: Structure) -> str:
    return "".join(f" {name} " for name in sorted(structure.classes, key=lambda name: name != structure.pattern))


def is_blank(node: Node) -> bool:
    """White space, comments and processing instructions may stand anywhere."""
    if isinstance(node, (Text, CData)):
        return not node.data.strip(" \t\r\n")
    return not isinstance(node, Element)


@dataclass(eq=False)
class Tree:
    """A document while it is patterned.

    `structures` has every element that is in the tree now, but for those inside an opaque one. `origins` has the new
    elements, `removed` those that were taken out, and `old_names` those that were renamed.
    """

    document: Document
    definitions: Definitions
    structures: dict[Element, Structure] = field(default_factory=dict)
    dimension_labels: dict[Element, str] = field(default_factory=dict)
    origins: dict[Element, Origin] = field(default_factory=dict)
    removed: dict[Element, Literal["unwrap", "inject"]] = field(default_factory=dict)
    old_names: dict[Element, str] = field(default_factory=dict)

    def assign(self, element: Element, structure: Structure) -> None:
        self.structures[element] = structure
        element.attrs[LABEL] = _label(structure) + self.dimension_labels.get(element, "")

    def label(self) -> None:
        """Label the elements that were put into `structures` directly, as rules need before they run."""
        for element, structure in self.structures.items():
            self.assign(element, structure)

    def parent_of(self, node: Node) -> Element | None:
        return parent if isinstance(parent := node.parent, Element) else None

    def allows(self, parent: Element | None, child: Structure) -> bool:
        """Whether `parent` may hold such a child. The nearest context that names the child has the last word."""
        if parent is None:
            return True
        if (context := self.context(parent, child)) is not None:
            return child.classes.isdisjoint(self.structures[context].remove)
        return self.structures[parent].accepts(child)

    def context(self, parent: Element, child: Structure) -> Element | None:
        """The nearest element, from `parent` up, that adds or removes such a child."""
        if child not in self.definitions.contextual or self.structures[parent].pattern in ("Pmarker", "Patom"):
            return None
        step: Element | None = parent
        while step is not None and child.classes.isdisjoint(self.structures[step].add | self.structures[step].remove):
            step = self.parent_of(step)
        return step

    def allows_node(self, parent: Element, node: Node) -> bool:
        if isinstance(node, Element):
            return self.allows(parent, self.structures[node])
        return is_blank(node) or self.structures[parent].takes_text

    def structures_of(self, nodes: Iterable[Node]) -> list[Structure]:
        return [self.structures[node] for node in nodes if isinstance(node, Element)]
