"""The nodes that are content if a block is: its own text, without the blocks inside it, and the pictures beside it."""

from bisect import bisect_right

from turbohtml import Element, Node, Text

from pml.html.blocks.layout import Block, Layout
from pml.html.lexicon.names import bits_of, kinds_of
from pml.html.node_text import BREAKING

MIN_HOST_LENGTH = 60
MAX_HOST_DISTANCE = 4
MIN_PICTURE_SIZE = 33
_UNWANTED = bits_of("unseen", "menu", "footer", "side", "overlay", "pitch", "advert", "social", "related", "byline")


class BlockNodes:
    """Gives the nodes of each block of one layout."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        # For a block with others inside it: those, and the elements on the way down to them.
        self.holes: set[Node] = set()
        self.split: set[Node] = set()
        holders = {block.number: block.element for block in layout.blocks}
        for element in layout.skipped:
            if (box := layout.places[element.parent][0]) in holders:
                self._leave_out(element, holders[box])
        for element, box in zip(layout.elements[1:], layout.parents[1:], strict=True):
            if box in holders:
                self._leave_out(element, holders[box])
        self.places = {block.element: place for place, block in enumerate(layout.blocks)}
        self.pictures, self.positions = list(layout.pictures), list(layout.pictures.values())
        self.hosts: dict[Element, list[Block]] = {}

    def _pictures(self, element: Element) -> list[Node]:
        """Worked out only for the blocks that are asked for, since most pictures are in the page's frame."""
        if (place := self.places.get(element)) is None or not _can_host(block := self.layout.blocks[place]):
            return []
        first = bisect_right(self.positions, place - MAX_HOST_DISTANCE)
        found: list[Node] = []
        for picture in self.pictures[first : bisect_right(self.positions, place + MAX_HOST_DISTANCE)]:
            if picture not in self.hosts:
                self.hosts[picture] = self._hosts(picture, self.layout.pictures[picture])
            if block in self.hosts[picture]:
                found.append(picture)
        return found

    def _leave_out(self, element: Element, holder: Element) -> None:
        self.holes.add(element)
        node: Node = element
        while node != holder and (parent := node.parent) is not None and parent not in self.split:
            self.split.add(node := parent)

    def of(self, element: Element) -> list[Node]:
        if element not in self.split:
            return [element, *self._pictures(element)]
        own: list[Node] = []
        pending: list[Node] = [element]
        while pending:
            if (node := pending.pop()) in self.split:
                pending += [child for child in node.children if self._is_own(child)][::-1]
            else:
                own.append(node)
        return [*own, *self._pictures(element)]

    def _is_own(self, node: Node) -> bool:
        if isinstance(node, Element):
            return node not in self.holes and (node.tag not in BREAKING or node.tag == "br")
        return isinstance(node, Text)

    def _hosts(self, picture: Element, position: int) -> list[Block]:
        """The nearest blocks of some substance, before and after it, in the smallest box that has any."""
        places, blocks = self.layout.places, self.layout.blocks
        nearby = (
            blocks[max(position - MAX_HOST_DISTANCE, 0) : position][::-1],
            blocks[position : position + MAX_HOST_DISTANCE],
        )
        hosts = [host for side in nearby if (host := next(filter(_can_host, side), None))]
        if not hosts or _is_tiny(picture):
            return []
        node: Node | None = picture
        while node not in places:
            if not isinstance(node, Element) or _is_unwanted(node):
                return []
            node = node.parent
        box, parents = places[node][0], self.layout.parents
        while not (inside := [host for host in hosts if _is_within(host.number, box, parents)]):
            if (naming := self.layout.namings[box]).kinds & _UNWANTED or naming.tag == "header":
                return []
            box = parents[box]
        return [host for host in inside if host.number != box or host.element in self.split]


def _can_host(block: Block) -> bool:
    return (block.own - block.own_linked >= MIN_HOST_LENGTH and block.tag != "figcaption") or block.tag in (
        "h1",
        "h2",
        "h3",
    )


def _is_tiny(picture: Element) -> bool:
    width = picture.attr("width") or ""
    return width.isdecimal() and len(width) <= len(str(MIN_PICTURE_SIZE)) and int(width) < MIN_PICTURE_SIZE


def _is_unwanted(element: Element) -> bool:
    names = f"{element.attr('class') or ''} {element.attr('id') or ''}"
    return bool(kinds_of(element.tag, names) & _UNWANTED) or "logo" in names.lower()


def _is_within(box: int, outer: int, parents: list[int]) -> bool:
    while box > outer:
        box = parents[box]
    return box == outer
