"""The elements that are a discussion's posts: like ones that each have a name, a time and some text."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from math import sqrt
from operator import itemgetter

from turbohtml import Element

from icdl.auto.threads.bylines import PostMark, name_marks, time_marks
from pml.document import Document
from pml.html import zones
from pml.html.view import PageView, page_view

_DIGITS = re.compile(r"\d+")
_POST_WORDS = frozenset({"post", "message", "comment", "reply", "answer", "postbit", "entry", "msg", "postcontainer"})
_WHOLES = frozenset({"html", "body", "main"})
_MAX_CLASSES, _MAX_FRAMING = 4, 80
_NAMED_BONUS, _NEARLY = 1.25, 0.7
_ONE_MARK_SHARE = 0.35
# A post's name and time take about so many characters.
_BYLINE = 25


@dataclass(frozen=True, slots=True)
class PostContainer:
    """A post's element and its own pieces, which end where a reply that is nested in it starts."""

    element: Element
    start: int
    end: int


def marks_in(marks: list[PostMark], start: int, end: int) -> list[PostMark]:
    first, last = (bisect_left(marks, place, key=lambda mark: mark.place) for place in (start, end))
    return marks[first:last]


def signatures(element: Element) -> Iterator[tuple[str, str]]:
    """The ways in which an element can be like others: by a class, by the form of its id, or by its tag alone."""
    names = (element.attr("class") or "").split()[:_MAX_CLASSES]
    yield from ((element.tag, "." + name) for name in dict.fromkeys(names))
    if _DIGITS.search(name := element.attr("id") or ""):
        yield element.tag, "#" + _DIGITS.sub("0", name)
    if not names:
        parent = element.parent
        yield (
            element.tag,
            ">" + (_DIGITS.sub("0", parent.attr("class") or parent.tag) if type(parent) is Element else ""),
        )


def _places(view: PageView, elements: list[Element]) -> list[PostContainer]:
    spans = [view.span(element) for element in elements]
    nexts = [start for start, _ in spans[1:]] + [len(view.pieces)]
    places = (
        PostContainer(e, start, min(end, after)) for e, (start, end), after in zip(elements, spans, nexts, strict=True)
    )
    return [place for place in places if place.start < place.end]


class _Search:
    def __init__(self, document: Document) -> None:
        self.view = page_view(document)
        self.marks = [[mark.place for mark in marks] for marks in (name_marks(document), time_marks(document))]

    def kinds_of_mark(self, start: int, end: int) -> int:
        return sum(bisect_left(places, start) < bisect_left(places, end) for places in self.marks)

    def is_own(self, start: int, end: int) -> bool:
        """A post can have a menu and a footer, but is not all frame."""
        return any(not piece.zones & zones.FRAME for piece in self.view.pieces[start : min(end, start + _MAX_FRAMING)])

    def groups(self) -> dict[tuple[str, str], list[Element]]:
        view, groups = self.view, defaultdict(list)
        for element, (start, end) in view.spans.items():
            if (
                end - start > 1
                and element.tag not in _WHOLES
                and self.kinds_of_mark(start, end)
                and self.is_own(start, end)
            ):
                for signature in signatures(element):
                    groups[signature].append(element)
        return groups

    def worth(self, signature: tuple[str, str], places: list[PostContainer]) -> float:
        """Roots, so that many posts outweigh the one element that holds them all."""
        total = 0.0
        for place in places:
            text = sqrt(max(self.view.plain_size(place.start, place.end) - _BYLINE, 0))
            total += text * (1 if self.kinds_of_mark(place.start, place.end) == len(self.marks) else _ONE_MARK_SHARE)
        is_named = not _POST_WORDS.isdisjoint(zones.name_words(signature[1])) or signature[0] == "article"
        return total * (_NAMED_BONUS if is_named else 1 if len(places) > 1 else _ONE_MARK_SHARE)

    def are_posts_in(self, holder: PostContainer, places: list[PostContainer]) -> bool:
        """Whether these are several whole posts, so that what holds them is the thread and no post."""
        return len(places) > 1 and all(
            holder.start <= place.start
            and place.end <= holder.end
            and self.kinds_of_mark(place.start, place.end) == len(self.marks)
            for place in places
        )

    def fills(self, places: list[PostContainer], least: float) -> bool:
        """Whether these are whole posts, side by side, with at least so much text."""
        is_flat = all(self.view.span(place.element)[1] == place.end for place in places)
        return is_flat and sum(self.view.plain_size(place.start, place.end) for place in places) >= least

    def best(self) -> list[PostContainer]:
        placed = [(signature, _places(self.view, group)) for signature, group in self.groups().items()]
        # Of equals, the later is the inner one.
        worths = [(self.worth(*pair), pair[1]) for pair in reversed(placed)]
        most, places = max(worths, key=itemgetter(0), default=(0, []))
        if len(places) == 1:
            inner = (pair for pair in worths if pair[0] >= _NEARLY * most and self.are_posts_in(places[0], pair[1]))
            _, places = max(inner, key=itemgetter(0), default=(most, places))
        whole = [place for place in places if self.kinds_of_mark(place.start, place.end) == len(self.marks)]
        return whole if len(whole) > 0.7 * len(places) else places


def comments_in(document: Document, places: list[PostContainer]) -> dict[PostContainer, list[PostContainer]]:
    """The containers that are only a row of short posts, as the comments under an answer are, each with those."""
    search = _Search(document)
    if not any(len(marks_in(time_marks(document), place.start, place.end)) > 1 for place in places):
        return {}
    view, rows = search.view, dict[PostContainer, dict[tuple[str, str], list[PostContainer]]]()
    for place in places:
        groups = defaultdict(list)
        for element in place.element.iter_elements():
            start, end = view.span(element)
            if start >= place.end:
                break
            if element != place.element and search.kinds_of_mark(start, end) == len(search.marks):
                for signature in signatures(element):
                    groups[signature].append(element)
        least = _NEARLY * view.plain_size(place.start, place.end)
        placed = {key: _places(view, group) for key, group in groups.items() if key[1][0] == "."}
        rows[place] = {key: own for key, own in placed.items() if search.fills(own, least)}
    several = Counter(key for own in rows.values() for key, row in own.items() if len(row) > 1)
    key = next((key for key in several if not _POST_WORDS.isdisjoint(zones.name_words(key[1]))), None)
    found = {place: own[key] for place, own in rows.items() if key in own}
    return found if len(found) < len(places) else {}


def post_containers(document: Document) -> list[PostContainer]:
    return document.memo(post_containers, lambda: _Search(document).best())
