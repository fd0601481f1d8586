"""The axes and node tests of a step."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from turbohtml import Comment, Element, Node, ProcessingInstruction, Text

from pml.nodes import AnyNode, Attribute, ancestors_or_self

REVERSE_AXES = frozenset({"parent", "ancestor", "ancestor-or-self", "preceding", "preceding-sibling"})
_KINDS: dict[str, type] = {
    "text": Text,
    "comment": Comment,
    "element": Element,
    "attribute": Attribute,
    "processing-instruction": ProcessingInstruction,
}


def name_of(node: object) -> str:
    if isinstance(node, Element):
        return node.tag
    return node.name if isinstance(node, Attribute) else node.target if isinstance(node, ProcessingInstruction) else ""


def _siblings(node: AnyNode, step: str) -> Iterator[Node]:
    sibling = getattr(node, step, None)
    while sibling is not None:
        yield sibling
        sibling = getattr(sibling, step)


def _below(node: AnyNode) -> Iterable[Node]:
    return () if isinstance(node, Attribute) else node.descendants


def _subtree(node: AnyNode) -> Iterator[AnyNode]:
    yield node
    yield from _below(node)


def _following(node: AnyNode) -> Iterator[AnyNode]:
    if isinstance(node, Attribute):
        yield from _below(node.parent)
    for ancestor in ancestors_or_self(node):
        for sibling in _siblings(ancestor, "next_sibling"):
            yield from _subtree(sibling)


def _preceding(node: AnyNode) -> Iterator[AnyNode]:
    for ancestor in ancestors_or_self(node):
        for sibling in _siblings(ancestor, "previous_sibling"):
            yield from reversed(list(_subtree(sibling)))


# Each gives the nearest node first.
AXES: dict[str, Callable[[AnyNode], Iterable[AnyNode]]] = {
    "self": lambda node: (node,),
    "child": lambda node: () if isinstance(node, Attribute) else node.children,
    "attribute": lambda node: [Attribute(node, name) for name in node.attrs] if isinstance(node, Element) else (),
    "descendant": _below,
    "descendant-or-self": _subtree,
    "parent": lambda node: islice(ancestors_or_self(node), 1, 2),
    "ancestor": lambda node: islice(ancestors_or_self(node), 1, None),
    "ancestor-or-self": ancestors_or_self,
    "following-sibling": lambda node: _siblings(node, "next_sibling"),
    "preceding-sibling": lambda node: _siblings(node, "previous_sibling"),
    "following": _following,
    "preceding": _preceding,
}


def node_test(test: str, axis: str = "child") -> Callable[[object], bool]:
    """`test` is a name, a wildcard or a kind test, as a step holds it."""
    kind, bracket, argument = test.removesuffix(")").partition("(")
    if not bracket:
        kind, argument = "attribute" if axis == "attribute" else "element", test
    if kind == "node":
        return lambda node: isinstance(node, (Node, Attribute))
    if kind == "document-node":
        return lambda node: isinstance(node, Node) and node.parent is None
    wanted, name = _KINDS.get(kind, ()), argument.strip("'\"")
    if name in ("", "*"):
        return lambda node: isinstance(node, wanted)
    if name.startswith("*:"):
        return lambda node: isinstance(node, wanted) and name_of(node).rpartition(":")[2] == name[2:]
    if name.endswith(":*"):
        return lambda node: isinstance(node, wanted) and name_of(node).startswith(name[:-1])
    return lambda node: isinstance(node, wanted) and name_of(node) == name
