"""What can be measured of a group of boxes that bears on whether they are records."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import log
from statistics import median_low
from typing import NamedTuple

from icdl.records.box_tree import MOST_LEAVES, BoxTree, NodeBox, Span, common_ancestor, terminals_of, texts_of
from icdl.records.groups import likeness, overlap
from icdl.values.finders import prices_in
from pml.html.node_text import BREAKING

_SAMPLE = 12
# More than this many characters in a record, records or parts makes a list no more likely.
_LONGEST, _MANY, _PARTS = 600, 30, 6


class Traits(NamedTuple):
    """The first three are logarithms. The others run from 0 to 1, mostly as a share of the records."""

    text: float  # the text that they don't have in common, with outliers cut down
    number: float
    parts: float  # the kinds of terminal that most of them have
    alike: float
    linked: float  # has a link that no other has
    titled: float
    pictured: float
    priced: float
    filled: float  # their share of the text of the box around them
    furniture: float
    hidden: float
    rows: float  # is itself a row of records
    menus: float  # is a list of links
    prose: float  # is a paragraph or section of running text
    scattered: float  # they have several parents
    pieces: float  # nearly each has a parent of its own
    spans: float
    pair: float


def _share(marks: Iterable[bool]) -> float:
    counted = list(marks)
    return sum(counted) / len(counted)


def _with_own(values: Sequence[set[str | None]]) -> float:
    seen = Counter(value for own in values for value in own)
    return _share(any(seen[value] <= max(1, len(values) // 4) for value in own) for own in values)


def _alike(sample: list[Span]) -> float:
    shapes, styles = [0] * len(sample), [0] * len(sample)
    for index, span in enumerate(sample):
        for box in span:
            shapes[index] |= box.shape
            styles[index] |= box.style
    pairs = [(index, index - step) for index in range(len(sample)) for step in (1, len(sample) // 2)]
    return sum(overlap(bits[i], bits[j]) for i, j in pairs for bits in (shapes, styles)) / (2 * len(pairs))


def _is_row(span: Span) -> bool:
    """Whether it is mostly made of several like parts that are each rich enough to be a record."""
    boxes, most = list(span), 0.7 * sum(box.size for box in span)
    while boxes:
        largest = max(boxes, key=lambda box: box.size)
        if len(boxes) > 1 and largest.shape.bit_count() > 2:
            twins = [b for b in boxes if b.tag == largest.tag and b.end - b.start > 1 and likeness(b, largest) > 0.65]
            if len(twins) > 1 and sum(box.size for box in twins) > most:
                return True
        boxes = largest.children if largest.size > most else []
    return False


def _is_prose(page: BoxTree, span: Span, parts: int, regular: bool) -> bool:
    head, leaves = span[0], terminals_of(page, span)[:MOST_LEAVES]
    if head.tag not in BREAKING and head.parent and head.parent.tag == "p" and not regular:
        return True
    words = [leaf for leaf in leaves if leaf.size]
    if not words or words[0].link or any(leaf.link and leaf.heading for leaf in words):
        return False
    if head.parent in page.flows and not (regular and parts > 2 and (len(span) > 1 or head.tag != "p")):
        return True
    if head.tag == "li" and head.parent and head.parent.parent in page.flows:
        return parts < 3
    long = sum(leaf.size for leaf in words if leaf.size > 40 and not leaf.heading and not leaf.link)
    if long < max(80, 0.5 * sum(leaf.size for leaf in words)):
        return head.tag == "p" and parts < 2
    section = words[0].heading and head.tag not in ("li", "article", "tr") and len(words) == len(leaves)
    return parts < 2 or not regular or (long > 300 and (section or parts < 3 or len(span) > 2))


def _is_menu(leaves: list[NodeBox], kinds: int) -> bool:
    links = len({leaf.link for leaf in leaves})
    mostly_links = sum(leaf.size for leaf in leaves if leaf.link) > 0.8 * sum(leaf.size for leaf in leaves)
    return mostly_links and links > max(4, 1.5 * kinds)


def _kinds(span: Span, leaves: list[NodeBox]) -> set[tuple[int, object]]:
    if span[0].tag == "tr" and len(cells := span[0].children) > 1:  # a column is a part, however plain
        return {(leaf.path, cell.index) for cell in cells for leaf in leaves if cell.start <= leaf.start < cell.end}
    return {(leaf.path, leaf.parent.classes[:1]) for leaf in leaves if leaf.parent}


def sample_of(spans: list[Span]) -> list[Span]:
    return spans[:: max(1, len(spans) // _SAMPLE)]


def best_case(spans: list[Span]) -> Traits:
    """Traits at least as good as the group's, from its sizes alone, so that hopeless groups need no measuring."""
    sample = sample_of(spans)
    sizes = [sum([box.size for box in span]) for span in sample]
    longest = min(2 * median_low(sizes), _LONGEST)
    parts = min(2 * sum([span[-1].end - span[0].start for span in sample]) // (len(sample) + 1), _PARTS)
    return Traits(
        text=log(1 + len(spans) * sum([min(size, longest) for size in sizes]) / len(sample)),
        number=log(min(len(spans), _MANY)),
        parts=log(max(parts, 0.7)),
        alike=1, linked=1, titled=1, pictured=1, priced=1, filled=1,
        furniture=sum([span[0].furniture for span in sample]) / len(sample),
        hidden=0, rows=0, menus=0, prose=0, scattered=0, pieces=0, spans=0,
        pair=len(spans) == 2,
    )  # fmt: skip


def traits(page: BoxTree, spans: list[Span]) -> Traits:
    sample = sample_of(spans)
    leaves = [terminals_of(page, span)[:MOST_LEAVES] for span in sample]
    texts = [texts_of(page, span)[:MOST_LEAVES] for span in sample]
    shared = Counter(text for own in texts for text in set(own))
    sizes = [sum([len(text) / shared[text] for text in own]) for own in texts]
    longest = min(2 * median_low(sizes), _LONGEST)
    kinds = list(map(_kinds, sample, leaves))
    parts = sum(n > len(sample) / 2 for n in Counter(kind for own in kinds for kind in own).values())
    layouts = Counter(tuple(box.tag for box in span) for span in sample)
    regular = max(layouts.values()) > 0.6 * len(sample)
    parents = len({span[0].parent for span in spans})
    around = common_ancestor(spans[0][0], spans[-1][0])
    return Traits(
        text=log(1 + len(spans) * sum(min(size, longest) for size in sizes) / len(sample)),
        number=log(min(len(spans), _MANY)),
        parts=log(min(max(parts, 0.7), _PARTS)),
        alike=_alike(sample),
        linked=_with_own([{leaf.link.attribute("href") for leaf in own if leaf.link} for own in leaves]),
        titled=_share(any(leaf.heading for leaf in own) for own in leaves),
        pictured=_share("" in own for own in texts),
        priced=_share(any(len(text) < 40 and prices_in(text) for text in own) for own in texts),
        filled=sum(box.size for span in spans for box in span) / max(around.size, 1),
        furniture=sum(span[0].furniture for span in sample) / len(sample),
        hidden=_share(span[0].hidden for span in sample),
        rows=_share(map(_is_row, sample)),
        menus=_share(_is_menu(own, len(kind)) for own, kind in zip(leaves, kinds, strict=True)),
        prose=_share(_is_prose(page, span, parts, regular) for span in sample),
        scattered=parents > 1,
        pieces=parents > 0.7 * len(spans),
        spans=any(len(span) > 1 for span in sample),
        pair=len(spans) == 2,
    )
