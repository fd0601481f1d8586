"""Each post's author, time and text, as shown or as stated. A part is looked for where most of the posts have it."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from itertools import groupby
from math import sqrt
from operator import attrgetter

from turbohtml import Element

from icdl.auto.page.headline import headline
from icdl.auto.page.subject import subject
from icdl.auto.threads.bylines import PostMark, name_marks, time_marks, unmarked_names
from icdl.auto.threads.containers import PostContainer, marks_in, post_containers, signatures
from icdl.values.finders import moment_in
from pml.document import Document
from pml.html import zones
from pml.html.lexicon.labels import CHANGED_LABEL, MEMBER_DATE_LABEL
from pml.html.structured_data.view import SchemaItem
from pml.html.view import PageView, Piece, joined, page_view
from pml.nodes import AnyNode

_BODY_WORDS = frozenset({"content", "body", "text", "message", "postbody", "cooked", "md", "post", "comment", "prose"})
_ASIDE_WORDS = frozenset(
    """signature sig sign profile user author footer header meta info actions controls reactions avatar stats toolbar
    menu""".split()  # noqa: SIM905
)
_SAMPLE, _MAX_MARKS = 12, 12
_BODY_BONUS, _ASIDE_SHARE = 1.5, 0.3
_LEAST_OPENING = 60
_RECURRING = 3
_COUNT = re.compile(r"-?\d{1,7}")
_VOTES = "[itemprop=upvoteCount], [class*=vote-count i], [class*=votecount i], [class*=like-count i]"
THREAD_TYPES = "DiscussionForumPosting Question SocialMediaPosting"
_REPLIES = ("acceptedAnswer", "suggestedAnswer", "comment")


@dataclass(frozen=True)
class Post:
    """A part that the page doesn't give is empty. `shown_time` is the time as it is written, even "2 days ago"."""

    author: str
    published: str
    shown_time: str
    text: str
    votes: str
    node: AnyNode


def _column(own: list[list[PostMark]], merit: Callable[[PostMark], float]) -> list[PostMark | None]:
    """One mark of each post: the one whose kind most posts have, and has most merit. The first wins a tie."""
    scores: dict[Hashable, float] = defaultdict(float)
    for marks in own[:_SAMPLE]:
        for key, mark in {mark.key: mark for mark in marks[:_MAX_MARKS][::-1]}.items():
            scores[key] += merit(mark) * (1 - marks.index(mark) / (4 * _MAX_MARKS))
    return [max(marks[:_MAX_MARKS], key=lambda mark: scores[mark.key], default=None) for marks in own]


def _is_other_time(view: PageView, mark: PostMark) -> bool:
    """Whether it says when the author joined, or when the post was changed."""
    before = view.pieces[mark.place - 1].text if mark.place else ""
    is_label = len(before) < _LEAST_OPENING // 2 and not re.search(r"\d", before)
    text = f"{before if is_label else ''} {mark.text}"
    return bool(MEMBER_DATE_LABEL.search(text) or CHANGED_LABEL.search(text))


def _parts(view: PageView, place: PostContainer, marks: list[int]) -> dict[Hashable, Element]:
    """The largest element of each kind in a post that holds neither its author nor its time."""
    parts: dict[Hashable, Element] = {}
    for element in place.element.iter_elements():
        start, end = view.span(element)
        if start >= place.end:
            break
        if (
            start < end <= place.end
            and element.tag not in ("p", "a", "b", "li")
            and not any(start <= at < end for at in marks)
        ):
            for signature in signatures(element):
                if signature not in parts or view.size(element) > view.size(parts[signature]):
                    parts[signature] = element
    return parts


def _bodies(view: PageView, parts: list[dict[Hashable, Element]]) -> list[Element | None]:
    """The kind of part that holds most text. Text that recurs from post to post is the forum's, or a signature."""
    scores: dict[Hashable, float] = defaultdict(float)
    repeats = Counter(line.text for line in view.lines)
    for own in parts[:_SAMPLE]:
        for signature, element in own.items():
            lines = view.lines_in(*view.span(element))
            fresh = sum(
                view.plain_size(one.start, one.end) * (1 if repeats[one.text] < _RECURRING else -0.3) for one in lines
            )
            names = zones.name_words(f"{element.attr('class') or ''} {element.attr('id') or ''}")
            factor = (
                _ASIDE_SHARE
                if names & _ASIDE_WORDS and not names & {"text", "body"}
                else _BODY_BONUS
                if names & _BODY_WORDS
                else 1
            )
            scores[signature] += sqrt(max(fresh, 0)) * factor
    # Of equals, the later is the inner one.
    return [own[max(list(own)[::-1], key=lambda kind: scores[kind])] if own else None for own in parts]


def _paragraphs(pieces: list[Piece]) -> str:
    shown = (piece for piece in pieces if not piece.zones & zones.CONTROL)
    return "\n".join(joined(list(line)) for _, line in groupby(shown, attrgetter("line")))


def _text(view: PageView, place: PostContainer, body: Element | None, marks: list[int]) -> str:
    """Where no element holds the text alone, it is the post without the lines of its author and time."""
    bylines = {view.pieces[at].line for at in marks if at < len(view.pieces)}
    rest = [piece for piece in view.pieces[place.start : place.end] if piece.line not in bylines]
    direct = sum(
        len(piece.text)
        for piece in rest
        if place.element in (piece.parent, piece.parent.closest("p") and piece.parent.parent)
    )
    if body is None or direct > view.size(body):
        return _paragraphs(rest)
    start, end = view.span(body)
    return _paragraphs([p for p in view.pieces[start:end] if not p.zones & ~view.zones_of(body) & zones.HIDDEN])


def _published(document: Document, mark: PostMark) -> str:
    """The day and the time of day can be texts of their own on one line."""
    view = page_view(document)
    line = view.lines[view.pieces[mark.place].line] if mark.place < len(view.pieces) else None
    rest = joined(view.pieces[mark.place : line.end]) if line else ""
    # What the element says to machines comes before what it shows.
    given = map(mark.element.attr, ("datetime", "content", "data-timestamp", "data-time", "title"))
    texts = (text.strip() for text in (*given, mark.text, rest) if text)
    return next(filter(None, (moment_in(text, document.language) for text in texts)), "")


def _votes(view: PageView, place: PostContainer) -> str:
    counter = place.element.select_one(_VOTES)
    if counter is None or view.span(counter)[0] >= place.end:
        return ""
    count = counter.attr("content") or view.text(counter)
    return count if _COUNT.fullmatch(count) else ""


def _read(document: Document, places: list[PostContainer]) -> list[Post]:
    view = page_view(document)
    names = [marks_in(name_marks(document), place.start, place.end) for place in places]
    times = [marks_in(time_marks(document), place.start, place.end) for place in places]
    times = [[mark for mark in own[:_MAX_MARKS] if not _is_other_time(view, mark)] for own in times]
    names = [own or unmarked_names(view, place.start, place.end) for own, place in zip(names, places, strict=True)]
    authors = _column(names, lambda mark: 1 + mark.is_sure / 2)
    moments = _column(times, lambda mark: 1 + mark.is_sure / 2 + (":" in mark.text) / 2)
    marks = [[mark.place for mark in pair if mark] for pair in zip(authors, moments, strict=True)]
    bodies = _bodies(view, [_parts(view, place, own) for place, own in zip(places, marks, strict=True)])
    return [
        Post(
            author=author.text if author else place.element.attr("data-author") or "",
            published=_published(document, moment) if moment else "",
            shown_time=moment.text if moment else "",
            text=_text(view, place, body, own),
            votes=_votes(view, place),
            node=place.element,
        )
        for place, author, moment, body, own in zip(places, authors, moments, bodies, marks, strict=True)
    ]


def _opening(document: Document, first: PostContainer) -> list[PostContainer]:
    """The post that opens a thread often has markup of its own, between the headline and the replies."""
    view, title = page_view(document), headline(document)
    if title is None or title.end >= first.start:
        return []
    lines = [line for line in view.lines_in(title.end, first.start) if not line.zones & (zones.FRAME | zones.HIDDEN)]
    longest = max(lines, key=lambda line: view.plain_size(line.start, line.end), default=None)
    if longest is None or view.plain_size(longest.start, longest.end) < _LEAST_OPENING:
        return []
    holders = [node for node in (longest.parent, *longest.parent.ancestors) if type(node) is Element]
    element = [longest.parent, *(holder for holder in holders if view.span(holder)[1] <= first.start)][-1]
    return [PostContainer(element, min(max(view.span(element)[0], title.start - _MAX_MARKS), title.end), first.start)]


def shown_posts(document: Document) -> list[Post]:
    if not (places := post_containers(document)):
        return []
    opening = [post for post in _read(document, _opening(document, places[0])) if post.author or post.shown_time]
    return [post for post in opening + _read(document, places) if post.text or post.author]


def _with_replies(opening: SchemaItem) -> Iterator[SchemaItem]:
    pending, seen = [opening], set[int]()
    while pending:
        if id((post := pending.pop()).thing) not in seen:  # references can run in a circle
            seen.add(id(post.thing))
            yield post
            pending += [reply for name in _REPLIES for reply in post.parts(name)][::-1]


def stated_posts(document: Document, syntax: str) -> list[Post]:
    opening = subject(document, syntax, THREAD_TYPES)
    return [
        Post(
            author=post.text("author creator"),
            published=moment_in(post.text("datePublished dateCreated"), document.language),
            shown_time="",
            text=text,
            votes=post.text("upvoteCount"),
            node=post.node,
        )
        for post in (_with_replies(opening) if opening else ())
        if (text := post.text("text articleBody"))
    ]
