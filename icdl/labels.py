"""Finding values by the label that comes before them."""

from collections.abc import Iterator

from turbohtml import Element, Node, Text

from pml.document import Document
from pml.html.reading import UNSEEN
from pml.nodes import AnyNode, Attribute, Excerpt, Item, NodeSet
from pml.text import collapse
from pml.xpath import Expression

_COLONS = ":："
_CANDIDATES = Expression("//text()[contains(., $word)]")


def _rest(text: str, label: str) -> str | None:
    """What follows the label in a text that it begins. `Price` doesn't begin `Prices`."""
    if not (text := collapse(text)).startswith(label):
        return None
    rest, last = text[len(label) :], label[-1]
    if rest[:1].isalnum() and (last.isdigit() or last.lower() != last.upper()):
        return None
    return rest.strip() if last in _COLONS else rest.strip().lstrip(_COLONS).strip()


def label_nodes(document: Document, label: str) -> list[Item]:
    def find() -> list[Item]:
        candidates = _CANDIDATES.select(document, None, {"word": [label.split()[0]]})
        texts = (text for text in candidates if isinstance(text, Text) and _rest(text.data, label) is not None)
        return NodeSet(t for t in texts if not any(isinstance(a, Element) and a.tag in UNSEEN for a in t.ancestors))

    return document.memo((label_nodes, label), find)


def _onward(start: Node, bound: AnyNode | None, forward: bool) -> Iterator[Node]:
    """The nodes that a reader meets after `start`, or before it, without leaving `bound`."""
    node: Node | None = start
    while node is not None and node != bound:
        sibling = node.next_sibling if forward else node.previous_sibling
        if sibling is None:
            node = node.parent
            continue
        yield (node := sibling)
        while isinstance(node, Element) and len(node) and node.tag not in UNSEEN:
            yield (node := node[0 if forward else -1])


def value_after(label_node: Text, label: str, bound: AnyNode) -> Item | None:
    """The first text after a label. An empty cell, or another label, means that the value is missing."""
    if rest := _rest(label_node.data, label):
        return Excerpt.of(rest, label_node)
    passed_cell = False
    for node in _onward(label_node, bound, forward=True):
        if isinstance(node, Element):
            if passed_cell and node.tag in ("tr", "th", "dt"):
                return None
            passed_cell = passed_cell or node.tag in ("td", "dd")
        elif isinstance(node, Text) and (value := (text := collapse(node.data)).lstrip(_COLONS + " ")):
            if value[-1] in _COLONS:
                return None
            return node if value == text else Excerpt.of(value, node)
    return None


def follows(item: Item, label: str) -> bool:
    """Whether the last text before a node is the label."""
    node = item.parent if isinstance(item, Attribute) else item
    if not isinstance(node, Node) or node.parent is None:
        return False
    texts = (n.data for n in _onward(node, None, forward=False) if isinstance(n, Text))
    before = next((text for text in texts if collapse(text).strip(_COLONS)), "")
    return _rest(before, label) == ""
