"""Small questions about an element and its neighbours."""

from collections.abc import Iterable, Iterator
from itertools import islice

from turbohtml import Element, Node, Text

from pml.html.node_text import BREAKING
from pml.html.visibility import UNSEEN

HEADING_SELECTOR = "h1, h2, h3, h4, h5, h6"
# A search among siblings gives up after so many, or a long row of empty ones would take quadratic time.
MAX_SIBLINGS = 50


def classes(element: Element) -> list[str]:
    return (element.attr("class") or "").split()


def tag_of(node: Node | None) -> str:
    return node.tag if isinstance(node, Element) else ""


def child_elements(node: Node) -> list[Element]:
    return [child for child in node.children if isinstance(child, Element)]


def has_words(node: Node) -> bool:
    """Whether a node shows any text."""
    if isinstance(node, Element):
        return node.tag not in UNSEEN and next(iter(node.stripped_strings), None) is not None
    return isinstance(node, Text) and bool(node.data.strip())


def solid(nodes: Iterable[Node]) -> Iterator[Node]:
    """The elements, and the text that is more than white space."""
    return (node for node in nodes if isinstance(node, Element) or has_words(node))


def is_alone(node: Node) -> bool:
    """Whether no sibling shows any text."""
    sides = node.previous_siblings, node.next_siblings
    return not any(has_words(other) for side in sides for other in islice(side, MAX_SIBLINGS))


def text_before(node: Node) -> str:
    """The text of the nearest node before this one on its line. It is empty where the node starts the line."""
    for step in (node, *node.ancestors):
        if tag_of(step) in BREAKING:
            break
        for before in islice(step.previous_siblings, MAX_SIBLINGS):
            if tag_of(before) in BREAKING:
                return ""
            if has_words(before):
                return before.text
    return ""
