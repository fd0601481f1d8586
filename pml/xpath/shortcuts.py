"""Common paths that are quicker without the native evaluator, which lists every match to find the first."""

import re
from collections.abc import Callable
from typing import TypeAlias

from turbohtml import Element, Node

from pml.document import Document
from pml.nodes import AnyNode, Attribute, NodeSet
from pml.xpath import syntax as s
from pml.xpath.functions import Plan

Finder: TypeAlias = Callable[[Document, AnyNode], Node | None]
_SIBLING_AXES = {"following-sibling": "next_sibling", "preceding-sibling": "previous_sibling"}
_PLAIN = re.compile("[a-z][a-z0-9]*")
_FIRST = (s.Number("1"),)


def whole_shortcut(path: s.Expr) -> Plan | None:
    """For `@key` and `//name`."""
    match path:
        case s.Step("attribute", key, ()) if _PLAIN.fullmatch(key):
            return lambda _, node, __: NodeSet(
                [Attribute(node, key)] if isinstance(node, Element) and key in list(node.attrs) else ()
            )
        case s.Path((s.Root(), s.ANYWHERE, s.Step("child", name, ()))) if _PLAIN.fullmatch(name):
            return lambda document, *_: NodeSet([e for e in document.tree.select(name) if e.tag == name])
    return None


def finder(step: s.Expr) -> Finder | None:
    """For `following-sibling::name[1]`, `(//name)[1]` and `(//name[@key = 'value'])[1]`."""
    match step:
        case s.Step(axis, test, predicates) if predicates == _FIRST and axis in _SIBLING_AXES:
            return _nearest(_SIBLING_AXES[axis], test) if test.isalnum() or test == "*" else None
        case s.Filter(s.Path((s.Root(), s.ANYWHERE, s.Step("child", name, tests))), places) if places == _FIRST:
            match tests:
                case () if _PLAIN.fullmatch(name):
                    return _first(name)
                case (s.Binary("=", s.Step("attribute", key, ()), s.Literal(value)),) if value and key != "class":
                    if _PLAIN.fullmatch(name) and _PLAIN.fullmatch(key):
                        return _first_with(name, key, value)
    return None


def _first(name: str) -> Finder:
    """Selectors share one index of the page's tags, but ignore case, which an SVG element's name has."""

    def find(document: Document, _: AnyNode) -> Node | None:
        found = document.tree.select_one(name)
        return found if found is None or found.tag == name else next(document.tree.iter_elements(name), None)

    return find


def _first_with(name: str, key: str, value: str) -> Finder:
    def find(document: Document, _: AnyNode) -> Node | None:
        for element in document.tree.select(name):
            if element.attr(key) == value and element.tag == name:
                return element
        return None

    return find


def _nearest(side: str, test: str) -> Finder:
    def find(_: Document, context: AnyNode) -> Node | None:
        node: Node | None = getattr(context, side)
        while node is not None and not (isinstance(node, Element) and test in ("*", node.tag)):
            node = getattr(node, side)
        return node

    return find
