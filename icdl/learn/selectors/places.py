"""Where on a page a given value stands."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple, cast

from turbohtml import Element, Node, Text

from icdl.learn.selectors.json_paths import descendants, json_places, json_sources
from icdl.xpath.functions import text_of
from pml.addresses import resolve
from pml.document import Document
from pml.html import zones
from pml.html.view import page_view
from pml.html.visibility import UNSEEN
from pml.json_node import JsonNode
from pml.nodes import AnyNode, Attribute
from pml.text import collapse

MAX_PLACES = 12
_MAX_WHOLE = 400
_NOT_VALUES = ("class", "style", "id", "name", "rel", "type")


class Place(NamedTuple):
    """`text` is the node's whole text, of which the value may be a part. With `is_address`, it is read as a URL."""

    node: AnyNode
    text: str
    is_address: bool = False


class Leaves:
    """The texts of a page's view, after those of its head, and where any node stands among them."""

    def __init__(self, document: Document) -> None:
        view = page_view(document)
        heads = [node for node in document.root.children if isinstance(node, Element) and node.tag == "head"]
        titles = (node for head in heads for node in head.descendants if isinstance(node, Text) and node.data.strip())
        self.nodes = [node for node in titles if getattr(node.parent, "tag", "") not in UNSEEN]
        self.texts = [collapse(node.data) for node in self.nodes] + [piece.text for piece in view.pieces]
        offset = len(self.nodes)
        self._spans: dict[Node, tuple[int, int]] = {e: (a + offset, b + offset) for e, (a, b) in view.spans.items()}
        for number, node in enumerate(self.nodes):
            for holder in node.ancestors:
                self._spans[holder] = self._spans.get(holder, (number,))[0], number + 1
        self.nodes += [piece.node for piece in view.pieces]
        self._spans |= {node: (number, number + 1) for number, node in enumerate(self.nodes)}
        self._spans[document.root] = self._spans[document.tree] = 0, len(self.nodes)
        self.hidden = {piece.node for piece in view.pieces if piece.zones & zones.HIDDEN}

    def _span(self, item: AnyNode) -> tuple[int, int]:
        """A node that shows nothing stands at the end of what comes before it."""
        node = item.parent if isinstance(item, Attribute) else item
        if node in self._spans:
            return self._spans[node]
        for step in (node, *node.ancestors):
            if step in self._spans:
                return self._spans[step][0], self._spans[step][0]
            if (before := next((n for n in step.previous_siblings if n in self._spans), None)) is not None:
                return self._spans[before][1], self._spans[before][1]
        return 0, 0

    def start(self, node: AnyNode) -> int:
        """The number of texts before the node."""
        return self._span(node)[0]

    def end(self, node: AnyNode) -> int:
        """The number of texts up to the end of the node."""
        return self._span(node)[1]


def leaves_of(document: Document) -> Leaves:
    return document.memo(Leaves, lambda: Leaves(document))


def _stands_in(value: str, text: str) -> bool:
    """`12` is no part of `2012`."""
    return value in text and re.search(rf"(?<![0-9A-Za-z]){re.escape(value)}(?![0-9A-Za-z])", text) is not None


def wrappers(document: Document, node: Node, text: str) -> Iterator[Place]:
    """The node, and the nearest elements around it that show the same text."""
    if isinstance(node, Text) or text_of(document, node, "text") == text:
        yield Place(node, text)
    for _, element in zip(range(3), node.ancestors, strict=False):
        if not isinstance(element, Element) or text_of(document, element, "text") != text:
            return
        yield Place(element, text)


def _in_text(document: Document, value: str, span: range) -> Iterator[Place]:
    leaves, bare = leaves_of(document), "".join(value.split())
    for number in sorted(span, key=lambda number: leaves.nodes[number] in leaves.hidden):
        node, text = leaves.nodes[number], leaves.texts[number]
        if text == value or _stands_in(value, text):
            yield from wrappers(document, node, text)
        elif (own := "".join(text.split())) and (bare.startswith(own) or (len(bare) > 8 and bare[:8] in own)):
            for element in node.ancestors:  # the value may run on through several nodes
                if not isinstance(element, Element) or leaves.end(element) - leaves.start(element) > len(bare) + 20:
                    break
                whole = text_of(document, element, "text")
                if whole == value or (len(whole) < len(value) + _MAX_WHOLE and _stands_in(value, whole)):
                    yield from wrappers(document, element, whole)
                    break


def _in_attributes(document: Document, value: str, scope: list[Element]) -> Iterator[Place]:
    tail = value.rstrip("/").rpartition("/")[2][:6] if "://" in value else None
    for element in (inner for root in scope for inner in root.iter_elements(include_self=True)):
        for name in element.attrs:
            if name in _NOT_VALUES or not (text := collapse(element.attr(name) or "")):
                continue
            if tail is not None and text != value and resolve(document.base, text) == value:
                yield Place(Attribute(element, name), text, is_address=True)
            elif text == value or (len(text) < _MAX_WHOLE and len(value) > 2 and _stands_in(value, text)):
                yield Place(Attribute(element, name), text)


def places_of(document: Document, value: str, scope: list[Element] | None = None) -> list[Place]:
    """The likeliest places, in the whole page or in a record's elements: whole texts first, then parts."""
    leaves = leaves_of(document)
    span = range(leaves.start(scope[0]), leaves.end(scope[-1])) if scope else range(len(leaves.nodes))
    found = [*_in_text(document, value, span), *_in_attributes(document, value, scope or [document.root])]
    whole = [place for place in dict.fromkeys(found) if place.text == value or place.is_address]
    parts = sorted({place: None for place in found if place not in whole}, key=lambda place: len(place.text))
    in_json = [] if scope else places_in_json(document, value)
    return whole[: 3 * MAX_PLACES] + in_json + parts[: 4 if whole else MAX_PLACES]


def places_in_json(document: Document, value: str, scope: JsonNode | None = None) -> list[Place]:
    """The values that are this one, or an address that leads to it, the least deep first."""
    found = [Place(node, value) for node in json_places(document, value, scope)]
    if value.startswith(("http://", "https://")) and value.count("/") > 2:
        written = (f"/{value.split('/', 3)[3]}", value.partition(":")[2])
        relative = (text for text in written if resolve(document.base, text) == value)
        found += [
            Place(node, text, is_address=True) for text in relative for node in json_places(document, text, scope)
        ]
    return sorted(found, key=lambda place: len(cast(JsonNode, place.node).steps))[:MAX_PLACES]


def nearest_text(document: Document, value: str) -> str | None:
    in_json = (node.text for s in json_sources(document) for node in descendants(s.node))
    texts = sorted(
        set(filter(None, in_json) if document.syntax == "json" else leaves_of(document).texts), key=str.lower
    )
    lowered = [text.lower() for text in texts]
    nearest = get_close_matches(value.lower()[:300], [text[:300] for text in lowered], 1, 0.3)
    return texts[bisect_left(lowered, nearest[0])] if nearest else None
