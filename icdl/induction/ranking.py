"""The default way to find a page's list: weigh every group of like boxes, then tidy the best one."""

from bisect import bisect_right
from collections import Counter
from heapq import nlargest
from math import log
from operator import mul
from typing import NamedTuple

from icdl.induction.groups import groups, overlap
from icdl.induction.marks import name_words
from icdl.induction.outline import Box, Outline, Span, texts_of
from icdl.induction.traits import Traits, traits

WEIGHTS = Traits(
    text=1.0,
    number=0.35,
    parts=0.6,
    alike=2.0,
    linked=1.0,
    titled=0.3,
    pictured=0.3,
    priced=0.7,
    filled=0.5,
    furniture=-3.0,
    hidden=-1.0,
    rows=-1.5,
    menus=-1.0,
    prose=-2.0,
    scattered=-0.1,
    pieces=-0.5,
    spans=-0.1,
    pair=-0.7,
)
_WEIGHED = 120
_PAID = frozenset({"ad", "ads", "advert", "advertisement", "sponsored", "promoted"})


class Ranked(NamedTuple):
    score: float
    spans: list[Span]
    traits: Traits


def _size(spans: list[Span]) -> int:
    return sum(box.size for span in spans for box in span)


def _promise(spans: list[Span]) -> float:
    return (_size(spans) + len(spans)) * min(len(spans), 8) * (1.1 - spans[0][0].furniture)


def ranked(page: Outline) -> list[Ranked]:
    measured = [(spans, traits(page, spans)) for spans in nlargest(_WEIGHED, groups(page), key=_promise)]
    scored = [Ranked(sum(map(mul, WEIGHTS, found)), spans, found) for spans, found in measured]
    return sorted(scored, key=lambda entry: -entry.score)


def _article_outside(page: Outline, spans: list[Span]) -> int:
    """The size of the largest body of running text that is not in the records."""
    starts, bodies = [span[0].start for span in spans], Counter[int]()
    for box in page.paragraphs:
        before = bisect_right(starts, box.start)
        if not before or spans[before - 1][-1].end <= box.start:
            bodies[box.path] += box.size
    return max(bodies.values(), default=0)


def _is_list(page: Outline, entry: Ranked) -> bool:
    """The less its items look like records, the more a list must outweigh the rest of the page."""
    found, size = entry.traits, _size(entry.spans)
    if found.furniture > 0.75 or found.prose >= 0.5 or found.alike < 0.5 or not found.text:
        return False
    share = size / (size + _article_outside(page, entry.spans))
    if found.parts < log(2):
        whole = size / page.root.size
        return not found.pair and found.furniture < 0.5 and share > 0.6 and whole > (0.15 if found.linked else 0.4)
    if found.furniture > 0.4 and found.menus > 0.5:
        return False
    needed = 0.1 if found.priced > 0.5 and found.pictured > 0.5 else 0.3 if found.linked > 0.5 else 0.4
    return share > needed * (1.5 if found.pair or found.furniture > 0.4 else 1)


def _widened(best: Ranked, entries: list[Ranked]) -> list[Span]:
    """A list in several sections, if it is nearly as good as its best section."""
    heads = {span[0] for span in best.spans}
    for other in entries:
        if other.score < best.score - 0.6:
            break
        as_good = other.traits.alike > best.traits.alike - 0.05 and other.traits.furniture <= best.traits.furniture
        if as_good and other.traits.hidden <= best.traits.hidden and heads < {span[0] for span in other.spans}:
            return other.spans
    return best.spans


def _completed(spans: list[Span]) -> list[Span]:
    """The records with their siblings that have more or fewer parts, but the same core."""
    if any(len(span) > 1 for span in spans):
        return spans
    members = {span[0] for span in spans}
    shape = style = -1
    for box in members:
        shape, style = shape & box.shape, style & box.style
    tag, usual = spans[0][0].tag, _size(spans) / len(spans)
    classes = set(spans[0][0].classes).intersection(*(box.classes for box in members))

    def belongs(box: Box) -> bool:
        if box.tag != tag or not usual / 6 < box.size < usual * 6 or _is_paid(box):
            return False
        core = (overlap(box.shape & shape, shape) + overlap(box.style & style, style)) / 2
        return core > (0.5 if classes.intersection(box.classes) else 0.8)

    parents = dict.fromkeys(span[0].parent for span in spans)
    boxes = [box for parent in parents if parent for box in parent.children if box in members or belongs(box)]
    return [(box,) for box in boxes]


def _is_paid(box: Box) -> bool:
    return any(not _PAID.isdisjoint(name_words(name)) for name in box.classes)


def _is_header(page: Outline, first: Span, rest: list[Span]) -> bool:
    """Whether a first row names the columns: it has heading cells, or lacks the digits that all the others have."""
    if first[0].tag != "tr":
        return False
    if all(cell.tag == "th" for cell in first[0].children):
        return not all(cell.tag == "th" for cell in rest[0][0].children)
    digits = [any(map(str.isdigit, "".join(texts_of(page, span)))) for span in (first, *rest)]
    return len(rest) > 2 and not digits[0] and all(digits[1:])


def best_list(page: Outline) -> list[Span]:
    """The records of the page's main list; none if it has no list."""
    entries = ranked(page)
    # A much weaker group is a part of, or an aside to, whatever the page is mostly about.
    best = next((e for e in entries if e.score > entries[0].score - 1.5 and _is_list(page, e)), None)
    if best is None:
        return []
    spans = _completed(_widened(best, entries))
    unpaid = [span for span in spans if not _is_paid(span[0])]
    if len(unpaid) > len(spans) / 2:
        spans = unpaid
    return spans[1:] if len(spans) > 2 and _is_header(page, spans[0], spans[1:]) else spans
