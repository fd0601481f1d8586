"""The part of a page that one record takes up."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from turbohtml import Element, Node

from icdl.auto.page.amounts import Amount, amounts_in
from pml.html import zones
from pml.html.view import PageView, Piece, joined

_MOST_PIECES, _LONGEST_PRICE_TEXT = 200, 50
# A whole list can be hidden until a script shows it, and a whole card can be a button.
_UNREAD = zones.HIDDEN | zones.CONTROL


class Region:
    """A record's element, or its siblings, of which `head` is the first. Its pieces run from `start` to `end`."""

    def __init__(self, view: PageView, nodes: Sequence[Node]) -> None:
        self.view, self.elements = view, [node for node in nodes if type(node) is Element]
        self.head = self.elements[0]
        self.start, self.end = view.span(self.head)[0], max(view.span(element)[1] for element in self.elements)
        while self.end < len(view.pieces) and view.pieces[self.end].node in nodes[1:]:
            self.end += 1
        self.zones = -1  # those that all of it is in
        for piece in view.pieces[self.start : self.end]:
            self.zones &= piece.zones
        self.unread = _UNREAD & ~self.zones

    @property
    def last(self) -> int:
        """Where the search for its fields ends."""
        return min(self.end, self.start + _MOST_PIECES)

    def select(self, selector: str) -> Iterator[Element]:
        for element in self.elements:
            yield from [element] * element.matches(selector)
            yield from element.select(selector)

    def shown(self, start: int, end: int) -> list[Piece]:
        return [piece for piece in self.view.pieces[start:end] if not piece.zones & self.unread]

    @cached_property
    def text(self) -> str:
        hidden = self.unread & zones.HIDDEN
        return joined([piece for piece in self.view.pieces[self.start : self.end] if not piece.zones & hidden])

    @cached_property
    def amounts(self) -> list[Amount]:
        return amounts_in(self.view.document, self.start, self.last)

    @cached_property
    def is_priced(self) -> bool:
        return any(amount.is_marked and len(amount.piece.text) <= _LONGEST_PRICE_TEXT for amount in self.amounts)
