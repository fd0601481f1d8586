"""The texts of a page that could be fields' values, the likeliest first."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, takewhile
from math import log2

from turbohtml import Element, Node

from icdl.records.marks import MEANINGFUL, marks
from pml.document import Document
from pml.html import zones
from pml.html.view import Line, PageView, Piece, page_view
from pml.text import collapse

_LONGEST_LABEL, _LONGEST_SPLIT_VALUE, _SHORTEST_PROSE, _FEWEST_REPEATS = 40, 24, 120, 4
_LABEL_REACH = 6  # in block boundaries
_HEADLINE_REACH, _VALUE_REACH = 12, 3  # in texts
_MOST_FACTS, _NAMED_ABOVE, _EXACT_MERIT = 8, 5, 16
_COLONS = ":："
_OWN_LABEL = re.compile(r"([^\W\d][^:：]{1,30}[:：])\s+(\S.*)")
_HEAD = "head > title, meta[content]:is([property^='og:'], [property^='product:'], [property^='article:'], [itemprop])"
_LEAST_IF_VARYING = -1  # a frame is the same on each page, so what varies there may be in a misnamed element
_LATER_PAGE_COST = 2
_ZONE_MERITS = {
    zones.FRAME: -4,
    zones.OTHERS: -2,
    zones.HIDDEN: -2,
    zones.CONTROL: -2,
    zones.LINK: -1,
    zones.HEADING: 1,
}


@dataclass(frozen=True)
class PageText:
    """One value, or with several `nodes` a repeated one. `label` is the text before it, where that may name it."""

    nodes: tuple[Node, ...]
    text: str
    place: int
    zones: int = 0
    label: str | None = None
    is_labelled: bool = False  # the page's markup or a colon says that `label` is one
    varies: bool = False
    is_beside_varying: bool = False  # it is a like item of one short list
    merit: float = 0
    page: int = 0  # its page's number among those that are compared

    @property
    def element(self) -> Element:
        return next(node for node in (self.nodes[0], *self.nodes[0].ancestors) if isinstance(node, Element))


def _label_at(view: PageView, at: int) -> str | None:
    """The piece as a label, if a colon or its cell says that it is one. The colon may start the next piece."""
    piece = view.pieces[at]
    if len(piece.text) > _LONGEST_LABEL or not piece.text.strip(_COLONS):
        return None
    if piece.text[-1] in _COLONS or piece.parent.tag in ("th", "dt"):
        return piece.text
    following = view.pieces[at + 1] if at + 1 < len(view.pieces) else None
    if following and following.line == piece.line and following.text[0] in _COLONS and piece.text[0].isalpha():
        return piece.text + following.text[0]
    cell = _cell(view, at)
    return piece.text if cell is not None and cell.tag != "td" and not cell.attr("colspan") else None


def _cell(view: PageView, at: int) -> Element | None:
    """The cell that has just this piece."""
    around = takewhile(lambda node: view.spans.get(node) == (at, at + 1), _elements_around(view.pieces[at].node))
    return next((element for element in around if element.tag in ("td", "th", "dt")), None)


def _elements_around(node: Node) -> Iterator[Element]:
    return (one for one in node.ancestors if isinstance(one, Element))


def _heads_a_pair(view: PageView, at: int) -> bool:
    """Whether the piece is the first cell in a row of two."""
    if (cell := _cell(view, at)) is None or not isinstance(row := cell.parent, Element):
        return False
    cells = list(islice((one for one in row.children if isinstance(one, Element)), 3))
    return len(cells) == 2 and cells[0] == cell and view.spans.get(row, (0, 0))[1] > at + 1


def _holder(view: PageView, start: int, end: int) -> Element | None:
    """The innermost element that has just these pieces."""
    for element in view.pieces[start].node.ancestors:
        if isinstance(element, Element) and (span := view.spans.get(element)) and span[1] >= end:
            return element if span == (start, end) else None
    return None


def _is_one_value(line: Line, pieces: list[Piece]) -> bool:
    """A heading, a paragraph, or a value that markup splits, as a price with small cents."""
    is_split = len(line.text) <= _LONGEST_SPLIT_VALUE and not any(piece.spaced for piece in pieces[1:])
    is_sentence = line.text.endswith((".", "!", "?", "。")) and len(line.text) > _LONGEST_LABEL
    return is_split or is_sentence or len(line.text) >= _SHORTEST_PROSE or bool(line.zones & zones.HEADING)


def _is_part(view: PageView, line: Line, at: int, everywhere: set[str] | None) -> bool:
    """A headline's own words, without a subtitle or a note in it, may be the value that is wanted."""
    piece = view.pieces[at]
    is_headline = piece.parent.tag == "h1" or (everywhere is not None and piece.parent.tag == "h2")
    return is_headline and at == line.start and piece.text not in (everywhere or ())


def _text_at(view: PageView, start: int, end: int, text: str, shared: set[str] | None) -> PageText:
    piece, before = view.pieces[start], view.pieces[start - 1] if start else None
    label_at = start - 1
    if before and start > 1 and not before.text.strip(_COLONS):
        before = view.pieces[label_at := start - 2]
    found = PageText((_holder(view, start, end) or piece.node,), text, start, piece.zones)
    own = _OWN_LABEL.fullmatch(text) if end - start == 1 and not piece.zones & (zones.HEADING | zones.LINK) else None
    if own and (shared is None or any(other.startswith(own[1]) for other in shared)):
        return replace(found, text=own[2], label=own[1], is_labelled=True)
    if before is None or len(before.text) > _LONGEST_LABEL or not any(map(str.isalpha, before.text)):
        return found
    if piece.line - before.line > _LABEL_REACH:
        return found
    if label := _label_at(view, label_at):
        return replace(found, text=text.lstrip(_COLONS + " "), label=label, is_labelled=True)
    if shared is not None and before.text in shared and _heads_a_pair(view, label_at):
        return replace(found, label=before.text, is_labelled=True)
    if shared is not None:
        may_name = before.text in shared and piece.text not in shared
    else:
        may_name = not any(map(str.isdigit, before.text)) and _holder(view, start - 1, end) is not None
    return replace(found, label=before.text) if may_name and not before.zones & zones.LINK else found


def _body_texts(view: PageView, shared: set[str] | None, everywhere: set[str] | None) -> Iterator[PageText]:
    for line in view.lines:
        pieces = view.pieces[line.start : line.end]
        spans = [(at, at + 1, piece.text) for at, piece in enumerate(pieces, line.start) if not _label_at(view, at)]
        if len(spans) == len(pieces) > 1 and _is_one_value(line, pieces) and _holder(view, line.start, line.end):
            spans = [
                (line.start, line.end, line.text),
                *(span for span in spans if _is_part(view, line, span[0], everywhere)),
            ]
        for start, end, text in spans:
            if any(map(str.isalnum, text)):
                varies = everywhere is not None and any(p.text not in everywhere for p in view.pieces[start:end])
                yield replace(_text_at(view, start, end, text, shared), varies=varies)


def _head_texts(document: Document) -> dict[str, Element]:
    """Each text once: a title is often stated three times."""
    found: dict[str, Element] = {}
    for element in document.root.select(_HEAD):
        if text := collapse(element.attr("content") or element.text):
            found.setdefault(text, element)
    return found


def _kind(text: PageText) -> tuple[object, ...]:
    around = (node for node in (text.nodes[0], *text.nodes[0].ancestors) if isinstance(node, Element))
    return isinstance(text.nodes[0], Element), *((element.tag, *marks(element)[:1]) for element in around)


def _with_repeats_joined(texts: list[PageText]) -> Iterator[PageText]:
    alike: dict[tuple[object, str | None], list[PageText]] = defaultdict(list)
    for text in texts:
        alike[_kind(text), text.label if text.is_labelled or text.varies else None].append(text)
    varying = {(kind, text.element.parent) for (kind, _), own in alike.items() for text in own if text.varies}
    for (kind, label), own in alike.items():
        are_facts = len(own) <= _MOST_FACTS and not any(
            text.zones & zones.LINK or len(text.text) >= _SHORTEST_PROSE for text in own
        )
        if len(own) == 1 or (not label and (len(own) < _FEWEST_REPEATS or are_facts)):
            yield from (replace(one, is_beside_varying=(kind, one.element.parent) in varying) for one in own)
        else:
            nodes = tuple(text.nodes[0] for text in own)
            yield replace(own[0], nodes=nodes, label=label, is_labelled=False, varies=any(text.varies for text in own))


def _merit(text: PageText, headline: int) -> float:
    element = text.element
    merit = sum(worth for zone, worth in _ZONE_MERITS.items() if text.zones & zone)
    merit = max(merit, _LEAST_IF_VARYING) if text.varies and not text.zones & zones.OTHERS else merit
    merit += max(6 * text.varies, 5 * text.is_beside_varying)
    merit += 2 * text.is_labelled + 2 * bool(text.label) + 5 * (element.tag in ("h1", "title"))
    merit += any(mark.cost < MEANINGFUL for mark in marks(element)) + any(map(str.isdigit, text.text[:_LONGEST_LABEL]))
    if text.place < 0:
        return merit - 4
    return merit - log2(1 + abs(text.place - headline) / (20 if text.place >= headline else 5))


def _may_be_shared(text: PageText, headline: int, varying: set[int]) -> bool:
    """A few pages share a value by chance, as two editions do their title. It stands among those that vary."""
    if any(getattr(node, "tag", "") == "h1" for node in (text.element, *text.element.ancestors)):
        return True
    if text.place < 0 or text.zones & (zones.ASIDE | zones.CONTROL) or len(text.text) >= _SHORTEST_PROSE:
        return False
    if text.zones & zones.LINK:
        return text.is_labelled or 0 <= text.place - headline <= _VALUE_REACH
    if text.is_labelled or text.is_beside_varying or 0 <= text.place - headline <= _HEADLINE_REACH:
        return True
    names_next = text.zones & zones.HEADING or (text.place + 1 in varying and not any(map(str.isdigit, text.text)))
    return not names_next and not varying.isdisjoint(range(text.place - _VALUE_REACH, text.place + _VALUE_REACH + 1))


def _holds(text: PageText, wanted: str) -> bool:
    """In itself or its label, or as a word in the name of an element around it."""
    around = islice((text.element, *text.element.ancestors), _NAMED_ABOVE)
    names = (mark.value for element in around if isinstance(element, Element) for mark in marks(element))
    return wanted in f"{text.label or ''} {text.text}".casefold() or wanted in zones.name_words(" ".join(names))


def _nearness(text: PageText, find: str | None) -> float:
    """A value or a label that is little more than the wanted words goes before a paragraph that mentions them."""
    holders = [one for one in (text.text, text.label) if find and one and find.casefold() in one.casefold()]
    return _EXACT_MERIT * len(find) / min(map(len, holders)) if find and holders else 0


def _own_texts(document: Document, others: Sequence[Document], find: str | None) -> list[PageText]:
    view, head = page_view(document), _head_texts(document)
    seen = [{piece.text for piece in page_view(other).pieces} | _head_texts(other).keys() for other in others]
    shared, everywhere = (set.union(*seen), set.intersection(*seen)) if seen else (None, None)
    texts = list(_body_texts(view, shared, everywhere))
    stated = [
        PageText((element,), text, place, varies=everywhere is not None and text not in everywhere)
        for place, (text, element) in enumerate(head.items(), -len(head))
    ]
    heading = next((text.place for text in texts if text.varies and text.zones & zones.HEADING), 0)
    spans = (view.spans.get(h1, (0, 0)) for h1 in document.root.select("h1"))
    headline = next((start for start, end in spans if start < end), heading)  # a logo's has no text
    if find:
        texts = [one for one in (*stated, *texts) if _holds(one, find.casefold())]
    else:
        texts = [*stated, *_with_repeats_joined(texts)]
        if varying := {text.place for text in texts if text.varies}:
            in_body = {place for place in varying if place >= 0}
            texts = [text for text in texts if text.varies or _may_be_shared(text, headline, in_body)]
    return [replace(text, merit=_merit(text, headline) + _nearness(text, find)) for text in texts]


def page_texts(pages: Sequence[Document], find: str | None) -> list[PageText]:
    """The first page's, and a later page's where no earlier one has that label or that kind of element.

    With several pages, most of what they share is left out. With `find`, those that hold it.
    """
    found: list[PageText] = []
    known: set[object] = set()
    for number, page in enumerate(pages):
        own = _own_texts(page, [*pages[:number], *pages[number + 1 :]], find)
        keys = [text.label if text.is_labelled else _kind(text) for text in own]
        new = (text for text, key in zip(own, keys, strict=True) if key not in known)
        found += (replace(text, page=number, merit=text.merit - _LATER_PAGE_COST * bool(number)) for text in new)
        known.update(keys)
    return sorted(found, key=lambda text: -text.merit)
