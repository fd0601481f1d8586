"""Paths that want only the nearest or first node, which the native evaluator finds by listing them all."""

from collections.abc import Callable
from typing import TypeAlias

from turbohtml import Element, Node

from pml.document import Document
from pml.nodes import AnyNode
from pml.xpath import syntax as s

Finder: TypeAlias = Callable[[Document, AnyNode], Node | None]
_SIBLING_AXES = {"following-sibling": "next_sibling", "preceding-sibling": "previous_sibling"}
_FIRST = (s.Number("1"),)


def finder(step: s.Expr) -> Finder | None:
    """For `following-sibling::name[1]`, `(//name)[1]` and `(//name[@key = 'value'])[1]`."""
    match step:
        case s.Step(axis, test, predicates) if predicates == _FIRST and axis in _SIBLING_AXES:
            return _nearest(_SIBLING_AXES[axis], test) if test.isalnum() or test == "*" else None
        case s.Filter(s.Path((s.Root(), s.ANYWHERE, s.Step("child", name, tests))), places) if places == _FIRST:
            match tests:
                case () if name.isalnum() and name.islower():
                    return lambda document, _: next(document.tree.iter_elements(name), None)
                case (s.Binary("=", s.Step("attribute", key, ()), s.Literal(value)),) if value and key != "class":
                    if (name + key).isalnum() and (name + key).islower():
                        return lambda d, _: next((e for e in d.tree.iter_elements(name) if e.attr(key) == value), None)
    return None


def _nearest(side: str, test: str) -> Finder:
    def find(_: Document, context: AnyNode) -> Node | None:
        node: Node | None = getattr(context, side)
        while node is not None and not (isinstance(node, Element) and test in ("*", node.tag)):
            node = getattr(node, side)
        return node

    return find
