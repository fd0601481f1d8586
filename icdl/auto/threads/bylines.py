"""What every post has: who wrote it, and when."""

import re
from dataclasses import dataclass

from turbohtml import Element

from icdl.values.finders import mentions_time
from pml.document import Document
from pml.html import zones
from pml.html.view import PageView, page_view

_MAX_DATELINE, _MAX_NAME = 80, 40
_OPENING_PIECES, _MAX_NAME_SPACES = 6, 3
_BOLD = "b, strong, dt, [class*=bold]"
_PROFILE = re.compile(
    r"(?i)(?:^|[/?&.-])(?:u|users?|members?|memberlist|profiles?|people|author|space|uid|userid|showuser|perfil|profil"
    r"|membre|mitglied\w*|usuario|utente|viewprofile\w*)(?:[/.=?-]|$)|/[@~]"
)
_PROFILE_LINKS = "a[href]:not(nav *)"
_NAMED = """[itemprop~=author], [rel~=author], [class*=user i], [class*=poster i], [class*=creator i],
    [class*=nick i], [class*=name i], [class*=pseudo i], [class*=auth i], cite"""
_NAME_WORDS = frozenset({"author", "username", "user", "poster", "creator", "nick", "nickname", "name", "pseudo"})
_NOT_NAMES = re.compile(
    r"(?i)[\W\d]*(?:(?:view |public )?profile|reply|quote|report|share|send .*|find .*|follow|pm|posts?|by"
    r"|author|op|ts|original poster|edit"
    r"|log ?in|sign (?:in|up)|register|members?|只看该作者|发消息|回复|楼主|收听TA)?[\W\d]*|.*: ?\d+"
)


@dataclass(frozen=True, slots=True)
class PostMark:
    """A name or a time. `place` is its first piece's number. Marks that stand alike in their posts share a `key`."""

    text: str
    element: Element
    place: int
    key: tuple[object, ...]
    is_sure: bool


def _key(element: Element) -> tuple[object, ...]:
    """A name's own classes differ by its owner's rank, so those of the elements around it count."""
    holders = [node for node in (element.parent, element.parent and element.parent.parent) if type(node) is Element]
    return element.tag, *((node.tag, *(node.attr("class") or "").split()[:1]) for node in holders)


def time_marks(document: Document) -> list[PostMark]:
    def find() -> list[PostMark]:
        view = page_view(document)
        stamped = document.tree.select("time, [datetime], [data-timestamp], [data-time]")
        found = {view.span(e)[0]: (view.text(e), e, True) for e in stamped if e in view.spans}
        for place, piece in enumerate(view.pieces):
            is_short = len(piece.text) <= _MAX_DATELINE and not piece.zones & zones.CODE
            if is_short and mentions_time(piece.text):
                found.setdefault(place, (piece.text, piece.parent, False))
        return [PostMark(text, e, place, _key(e), is_sure) for place, (text, e, is_sure) in sorted(found.items())]

    return document.memo(time_marks, find)


def _name_in(view: PageView, element: Element) -> tuple[int, str] | None:
    start, end = view.span(element)
    if start == end or view.size(element) > _MAX_NAME:
        return None
    # A single letter stands in for a missing portrait.
    named = (
        at
        for at in range(start, end)
        if len(view.pieces[at].text) > 1 and not _NOT_NAMES.fullmatch(view.pieces[at].text)
    )
    place = next(named, None)
    return None if place is None or mentions_time(view.pieces[place].text) else (place, view.pieces[place].text)


def name_marks(document: Document) -> list[PostMark]:
    """A link to a profile is a sure one. An element that is only named for a user is less so."""

    def find() -> list[PostMark]:
        view, found = page_view(document), dict[int, PostMark]()
        named = [(e, False) for e in document.tree.select(_NAMED) if _is_named(e)]
        links = (e for e in document.tree.select(_PROFILE_LINKS) if view.size(e) <= _MAX_NAME)
        linked = [(e, True) for e in links if _PROFILE.search(e.attr("href") or "")]
        for element, is_sure in named + linked:
            if (name := _name_in(view, element)) and not name[1].startswith("@") and not element.closest("blockquote"):
                found[name[0]] = PostMark(name[1], element, name[0], _key(element), is_sure)
        return [mark for _, mark in sorted(found.items())]

    return document.memo(name_marks, find)


def unmarked_names(view: PageView, start: int, end: int) -> list[PostMark]:
    """In a post with no marked name, the short bold texts that it opens with."""
    opening = enumerate(view.pieces[start : min(end, start + _OPENING_PIECES)], start)
    return [
        PostMark(name, piece.parent, place, _key(piece.parent), False)
        for place, piece in opening
        if piece.parent.closest(_BOLD) and not piece.zones & (zones.HEADING | zones.CONTROL)
        if 1 < len(name := piece.text.strip(" ·•|")) <= _MAX_NAME and name.count(" ") < _MAX_NAME_SPACES
        if not (_NOT_NAMES.fullmatch(name) or mentions_time(name) or name.endswith(":"))
    ]


def _is_named(element: Element) -> bool:
    return not _NAME_WORDS.isdisjoint(zones.name_words(element.attr("class") or "author")) or element.tag == "cite"
