"""Whether a group of like boxes is what the page is about, or only a part of an article or an aside to one."""

import re
from bisect import bisect_right
from collections import Counter
from math import log
from statistics import median_low

from icdl.induction.discover.box_tree import Box, Outline, Span, size_of, terminals_of
from icdl.induction.discover.traits import Traits, sample_of
from pml.html.reading import BREAKING

_MOST = 0.7
_SENTENCE = 80
_TEASER = 500
_WORD = re.compile(r"[^\W\d_]{3}")


def _block(box: Box) -> Box:
    while box.tag not in BREAKING and box.parent:
        box = box.parent
    return box


def _within(box: Box | None, tag: str) -> bool:
    while box and box.tag != tag:
        box = box.parent
    return box is not None


def _story(page: Outline, spans: list[Span]) -> tuple[int, int]:
    """The size of the largest body of running text that is not in the records, and of its part before them."""
    starts, bodies, early = [span[0].start for span in spans], Counter[int](), Counter[int]()
    for box in page.paragraphs:
        before = bisect_right(starts, box.start)
        if not before or spans[before - 1][-1].end <= box.start:
            bodies[box.path] += box.size
            early[box.path] += 0 if before else box.size
    return max(bodies.values(), default=0), max(early.values(), default=0)


def _signs(page: Outline, span: Span) -> set[object]:
    """What a record has and a section of a text lacks: a link for a title, a label, a figure that stands alone."""
    words = [leaf for leaf in terminals_of(page, span)[:200] if leaf.size]
    signs: set[object] = set()
    for place, leaf in enumerate(words):
        text, block = page.texts[leaf.start], _block(leaf)
        if place < 3 and leaf.link and not (leaf.link.attribute("href") or "#").startswith("#"):
            if leaf.heading or block.size < _SENTENCE or (not place and leaf.link.size > 15):
                signs.add("link")
        elif leaf.size < 40 and not leaf.heading and not _within(leaf, "pre"):
            if _WORD.search(text) and (block.size < _SENTENCE or text.endswith(":")):
                signs.add(text)
            if block.size < _SENTENCE and block.tag != "figcaption" and any(map(str.isdigit, text)):
                signs.add(leaf.path)
    return signs


def _is_running_text(page: Outline, spans: list[Span]) -> bool:
    """Whether the boxes are the sections, paragraphs or lines of code of one text."""
    sample, head = sample_of(spans), spans[0][0]
    if _within(head.parent, "pre") or _within(head.parent, "code"):
        return True
    seen = Counter(sign for span in sample for sign in _signs(page, span))
    if max(seen.values(), default=0) > _MOST * len(sample):
        return False
    leaves = [leaf for span in sample for leaf in terminals_of(page, span)[:200]]
    sentences = sum(leaf.size for leaf in leaves if _block(leaf).size > _SENTENCE)
    if sentences < 0.5 * sum(leaf.size for leaf in leaves):
        return False
    long = median_low(size_of([span]) for span in sample) > _TEASER
    in_text = head.parent in page.flows or _block(head).parent in page.flows
    return long or in_text or head.tag not in BREAKING or (any(len(span) > 1 for span in sample) and head.tag != "dt")


def is_list(page: Outline, spans: list[Span], found: Traits) -> bool:
    """The less its items look like records, the more a list must outweigh the rest of the page."""
    if found.furniture > 0.75 or found.prose >= 0.5 or found.alike < 0.5 or not found.text:
        return False
    size, (story, opening) = size_of(spans), _story(page, spans)
    share, whole = size / (size + story), size / page.root.size
    if found.parts < log(2):
        plain = (
            not found.pair
            and found.furniture < 0.5
            and share > 0.6
            and whole > (0.4 if not found.linked else 0.15 if story else 0.1)
        )
        return plain and not _is_running_text(page, spans)
    if found.furniture > 0.4 and (found.menus > 0.5 or (story > _TEASER and whole < 0.2 and found.priced < 0.5)):
        return False
    if found.priced > 0.5 and found.pictured > 0.5:
        needed = 0.05
    elif opening > 2000:
        # A page that opens with a story is about the story, however many teasers follow it.
        teasers = size < _TEASER * len(spans) and min(found.linked, found.titled) > 0.5
        needed = 0.9 if teasers else 0.6
    else:
        needed = 0.5 if page.is_article else 0.3 if found.linked > 0.5 else 0.4
    needed = max(needed, min(1.5 * needed, 0.6)) if found.pair or found.furniture > 0.4 else needed
    # Like cards with no link or label are still a list, unless the page has the marks of a text.
    is_text = page.is_article or story > _TEASER or len(spans[0]) > 1 or spans[0][0].tag in ("section", "p", "dl")
    return share > needed and not (is_text and _is_running_text(page, spans))
