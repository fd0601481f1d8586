"""The element that holds the running text of each page."""

from collections import Counter
from collections.abc import Collection
from statistics import median
from typing import NamedTuple

from icdl.learn.unaided.lineup import LinedPage, Lineup, ancestry
from icdl.records.box_tree import NodeBox

_HELD = 0.8
_AGREEING = 0.7
_SHORTEST_BODY, _SHORTEST_ARTICLE = 150, 900
_LITTLE_MORE = 1.2
_MOSTLY_PROSE = 0.6


class Body(NamedTuple):
    """`is_article` says that the text is long enough to be what the pages are about."""

    boxes: dict[LinedPage, NodeBox]
    is_article: bool

    def extents(self) -> dict[LinedPage, range]:
        """On each page, the text's terminals from its first paragraph on. A title or facts may come before that."""
        found = {}
        for page, box in self.boxes.items():
            starts = (paragraph.start for paragraph in page.tree.paragraphs if paragraph.start >= box.start)
            found[page] = range(min(starts, default=box.start), box.end)
        return found


def prose_holders(page: LinedPage, records: Collection[NodeBox] = ()) -> tuple[list[NodeBox], int]:
    """The elements that hold nearly all the page's own paragraphs, from the root down, and the paragraphs' length."""
    held: Counter[NodeBox] = Counter()
    for paragraph in page.tree.paragraphs:
        leaves = [leaf for leaf in page.leaves(paragraph) if leaf not in page.frame and leaf not in records]
        if size := sum(leaf.size for leaf in leaves):
            for box in ancestry(paragraph):
                held[box] += size
    total = held[page.tree.root]
    holders = [box for box, size in held.items() if size >= _HELD * total and box.tag != "#text"]
    return sorted(holders, key=lambda box: box.depth), total


def body_of(lineup: Lineup, records: Collection[NodeBox]) -> Body | None:
    """The deepest place that holds the prose of most pages. `records` are the terminals that belong to lists."""
    found = {page: prose_holders(page, records) for page in lineup.pages}
    found = {page: entry for page, entry in found.items() if entry[1]}
    if len(found) <= len(lineup.pages) / 2 or (length := median(size for _, size in found.values())) < _SHORTEST_BODY:
        return None
    places: dict[int, dict[LinedPage, NodeBox]] = {}
    for page, (holders, _) in found.items():
        for box in holders:
            places.setdefault(page.trails[box], {})[page] = box
    agreed = [boxes for boxes in places.values() if len(boxes) >= _AGREEING * len(found)]
    agreed.sort(key=lambda boxes: -next(iter(boxes.values())).depth)

    def size(boxes: dict[LinedPage, NodeBox]) -> float:
        return median(box.size for box in boxes.values())

    def is_named(boxes: dict[LinedPage, NodeBox]) -> bool:
        return all(box in page.names or box.tag in ("article", "main") for page, box in boxes.items())

    is_article = length >= _SHORTEST_ARTICLE
    most = (_LITTLE_MORE if is_article else 1) * size(agreed[0])
    best = next((boxes for boxes in agreed if is_named(boxes) and size(boxes) <= most), agreed[0])
    if any(box.tag in ("html", "body") for box in best.values()):
        return None
    return Body(best, is_article) if is_article or length >= _MOSTLY_PROSE * size(best) else None
