"""Whether a group of like boxes is what the page is about, or only a part of an article or an aside to one."""

import re
from bisect import bisect_right
from collections import Counter
from math import log
from statistics import median_low

from icdl.records.box_tree import MOST_LEAVES, PLAINLY_FURNITURE, BoxTree, NodeBox, Span, size_of, terminals_of
from icdl.records.features import Traits, sample_of
from pml.html.node_text import BREAKING

_MOST = 0.7
# Lengths, in characters.
_LINKED_TITLE, _LABEL, _SENTENCE, _TEASER, _LONG_OPENING = 15, 40, 80, 500, 2000
# The share of the page's text that a list of one-part items needs.
_PLAIN_LINKS, _PLAIN_LINKS_BESIDE_STORY, _PLAIN_TEXTS = 0.1, 0.15, 0.4
# The share that a list needs of itself and the story together, and the factor on that for a pair or an aside.
_GOODS, _LINKED, _UNLINKED, _ON_ARTICLE, _OUTWEIGHS, _TEASERS_AFTER_STORY = 0.05, 0.3, 0.4, 0.5, 0.6, 0.9
_DOUBT = 1.5
# A list with more `furniture` than the first is an aside, and a small one below the second share of the page.
_ASIDE, _SMALL_ASIDE = 0.4, 0.2
_WORD = re.compile(r"[^\W\d_]{3}")


def _block(box: NodeBox) -> NodeBox:
    while box.tag not in BREAKING and box.parent:
        box = box.parent
    return box


def _within(box: NodeBox | None, tag: str) -> bool:
    while box and box.tag != tag:
        box = box.parent
    return box is not None


def story_beside(page: BoxTree, spans: list[Span]) -> tuple[int, int]:
    """The size of the largest body of running text that is not in the records, and of its part before them."""
    starts, bodies, early = [span[0].start for span in spans], Counter[int](), Counter[int]()
    for box in page.paragraphs:
        before = bisect_right(starts, box.start)
        if not before or spans[before - 1][-1].end <= box.start:
            bodies[box.path] += box.size
            early[box.path] += 0 if before else box.size
    return max(bodies.values(), default=0), max(early.values(), default=0)


def _signs(page: BoxTree, span: Span) -> set[object]:
    """What a record has and a section of a text lacks: a link for a title, a label, a figure that stands alone."""
    words = [leaf for leaf in terminals_of(page, span)[:MOST_LEAVES] if leaf.size]
    signs: set[object] = set()
    for place, leaf in enumerate(words):
        text, block = page.texts[leaf.start], _block(leaf)
        if place < 3 and leaf.link and not (leaf.link.attribute("href") or "#").startswith("#"):
            if leaf.heading or block.size < _SENTENCE or (not place and leaf.link.size > _LINKED_TITLE):
                signs.add("link")
        elif leaf.size < _LABEL and not leaf.heading and not _within(leaf, "pre"):
            if _WORD.search(text) and (block.size < _SENTENCE or text.endswith(":")):
                signs.add(text)
            if block.size < _SENTENCE and block.tag != "figcaption" and any(map(str.isdigit, text)):
                signs.add(leaf.path)
    return signs


def _is_running_text(page: BoxTree, spans: list[Span]) -> bool:
    """Whether the boxes are the sections, paragraphs or lines of code of one text."""
    sample, head = sample_of(spans), spans[0][0]
    if _within(head.parent, "pre") or _within(head.parent, "code"):
        return True
    seen = Counter(sign for span in sample for sign in _signs(page, span))
    if max(seen.values(), default=0) > _MOST * len(sample):
        return False
    leaves = [leaf for span in sample for leaf in terminals_of(page, span)[:MOST_LEAVES]]
    sentences = sum(leaf.size for leaf in leaves if _block(leaf).size > _SENTENCE)
    if sentences < 0.5 * sum(leaf.size for leaf in leaves):
        return False
    long = median_low(size_of([span]) for span in sample) > _TEASER
    in_text = head.parent in page.flows or _block(head).parent in page.flows
    return long or in_text or head.tag not in BREAKING or (any(len(span) > 1 for span in sample) and head.tag != "dt")


def _share_needed(page: BoxTree, spans: list[Span], found: Traits, opening: int) -> float:
    """The least share that the list must have of itself and the page's story together."""
    if found.priced > 0.5 and found.pictured > 0.5:
        return _GOODS
    if opening > _LONG_OPENING:
        # A page that opens with a story is about the story, however many teasers follow it.
        are_teasers = size_of(spans) < _TEASER * len(spans) and min(found.linked, found.titled) > 0.5
        return _TEASERS_AFTER_STORY if are_teasers else _OUTWEIGHS
    if page.is_article:
        return _ON_ARTICLE
    return _LINKED if found.linked > 0.5 else _UNLINKED


def is_list(page: BoxTree, spans: list[Span], found: Traits) -> bool:
    """The less its items look like records, the more a list must outweigh the rest of the page."""
    if found.furniture > PLAINLY_FURNITURE or found.prose >= 0.5 or found.alike < 0.5 or not found.text:
        return False
    size, (story, opening) = size_of(spans), story_beside(page, spans)
    share, whole = size / (size + story), size / page.root.size
    if found.parts < log(2):
        least = _PLAIN_LINKS_BESIDE_STORY if story else _PLAIN_LINKS
        fills_page = whole > (least if found.linked else _PLAIN_TEXTS)
        is_main = not found.pair and found.furniture < 0.5 and share > _OUTWEIGHS and fills_page
        return is_main and not _is_running_text(page, spans)
    if found.furniture > _ASIDE and (
        found.menus > 0.5 or (story > _TEASER and whole < _SMALL_ASIDE and found.priced < 0.5)
    ):
        return False
    needed = _share_needed(page, spans, found, opening)
    if found.pair or found.furniture > _ASIDE:
        needed = max(needed, min(_DOUBT * needed, _OUTWEIGHS))
    # Like cards with no link or label are still a list, unless the page has the marks of a text.
    is_text = page.is_article or story > _TEASER or len(spans[0]) > 1 or spans[0][0].tag in ("section", "p", "dl")
    return share > needed and not (is_text and _is_running_text(page, spans))
