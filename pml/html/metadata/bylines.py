"""Reading authors' names out of a byline, and telling them from its other words."""

import re
from collections.abc import Iterable, Iterator
from html import unescape
from itertools import islice, takewhile

from turbohtml import Element, Node, Text

from pml.html.dates import dates_in
from pml.html.lexicon import labels
from pml.html.metadata.context import is_code, line_around, small_words
from pml.html.metadata.surroundings import around, text_before
from pml.html.node_text import value_of
from pml.html.visibility import UNSEEN
from pml.nodes import Item
from pml.text import collapse

MAX_BYLINE = 200
MAX_NAME = 50
MAX_NAME_WORDS = 5
_END = re.compile(
    r" ?[|•·»(\[@]| [-–—/] | (?:on|in|at|for|am|um|le|el|em|op|from|unter) |,? (?i:updated|published|posted|last)\b"
    r"| (?:Illustration|[PF]h?oto)\w*\b"
)
_WEEKDAY = re.compile(r"(?i)\b(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?,? $")
_ADDRESS = re.compile(r"://|^www\.|\.\w{2,4}/|^/|\S@\S+\.|^@|[{}<>=]")
_INITIALS = re.compile(r" \([a-zäöü]{2,4}\.?\)$")  # a paper's short sign for its writer
_QUOTED = re.compile(r'^"([^"]+)"$')  # a value that was written as JSON twice
_LETTER = re.compile(r"[^\W\d]")
_CITED = "[class*=biblio i]:not(html, body)"
_TOPIC = "[rel~=tag], [rel~=category], [href*='/category/'], [href*='/tag/']"
_MAX_NODES = 150
_MAX_TEXTS = 16
_TEXTS_AFTER_LABEL = 8
_LABEL_REACH = 30  # characters before a name in which a role such as `Reviewed by` counts
_SENTENCE_WORDS = 20
_WORDS_BEFORE_LABEL = 2
_AFTER_A_TIME = re.compile(r"(?i)(?:\d:\d\d|\bago\b|\bvor \d|[|•·])\W*\w*\W*$")
_MARK_LENGTH = 2  # a text this short is a bullet or a dash
_SHARED_LEVELS = 3  # how far up two co-authors' elements may meet
_MAX_CREDITS = 400  # characters in the element that holds all the co-authors
_HINT_OF_LABEL = re.compile(r" (?:[Bb]y|[Vv]on|[Pp][ao]r|door)\b|[rtn]: ")  # spares most texts the slower search


def joined(names: Iterable[str]) -> str:
    """The names as one text, each once."""
    return ", ".join({name.casefold(): name for name in names if name}.values())


def without_label(text: str) -> str:
    return text[label.end() :] if (label := labels.AUTHOR_LABEL.match(text)) else text


def declared_names(values: Iterable[str]) -> list[str]:
    """Names that a page gives as data are taken at their word, unless they are addresses or placeholders."""
    texts = (_QUOTED.sub(r"\1", collapse(unescape(text))) for text in values if len(text) <= MAX_BYLINE)
    names = (_INITIALS.sub("", without_label(text)) for text in texts)
    return [
        name
        for name in names
        if _LETTER.search(name)
        and not (_ADDRESS.search(name) or labels.FURNITURE.fullmatch(name) or labels.PLACEHOLDER.fullmatch(name))
    ]


def _is_name(text: str) -> bool:
    parts = text.split()
    if not 0 < len(parts) <= MAX_NAME_WORDS or not 1 < len(text) <= MAX_NAME or re.search(r"[:?!%$\"“]", text):
        return False
    if _ADDRESS.search(text) or labels.FURNITURE.search(text) or labels.PLACEHOLDER.fullmatch(text):
        return False
    if re.fullmatch("[A-Z]{2}", text) or not re.search(r"[^\W\d]{2}", text):
        return False
    return len(parts) == 1 or all(w in labels.NAME_PARTICLES or (w[0].isalpha() and not w[0].islower()) for w in parts)


def leading_names(text: str) -> list[str]:
    """The names that a text starts with."""
    if dates := dates_in(text):
        text = _WEEKDAY.sub("", text[: dates[0].start])
    names: list[str] = []
    for part in labels.BETWEEN_NAMES.split(_END.split(text.lstrip("@") + " ", maxsplit=1)[0].strip(" ,-–—:")):
        if not _is_name(part) or (names and ((" " not in part and "、" not in text) or labels.JOB_TITLE.search(part))):
            break
        names.append(part)
    return names


def is_part_of(short: str, long: str) -> bool:
    """Whether `long` has the same names in full, or more of them: `Ada` and `Ada Marsh, Ben Wit`."""
    short, long = short.casefold(), long.casefold()
    if len(short) >= len(long) or not (found := re.search(rf"(?<!\w){re.escape(short)}(?!\w)", long)):
        return False
    return not labels.JOB_TITLE.search(long[: found.start()] + long[found.end() :])


def _names_topic(text: Text) -> bool:
    return isinstance(link := text.parent, Element) and link.tag == "a" and link.matches(_TOPIC)


def _texts(element: Node) -> Iterator[str]:
    for node in islice(element.descendants, _MAX_NODES):
        if isinstance(node, Text) and isinstance(parent := node.parent, Element) and (text := collapse(node.data)):
            if _names_topic(node):
                return
            if parent.tag not in UNSEEN:
                yield text


def _read(pieces: list[str], patience: int) -> list[str]:
    """Names from consecutive texts. Up to `patience` texts that aren't names may come first."""
    names: list[str] = []
    expects_name = True
    for piece in pieces:
        if piece.lower() in labels.JOINERS:
            expects_name = True
        elif not expects_name or len(piece) > MAX_BYLINE or (not names and labels.OTHER_ROLE.search(piece)):
            break
        elif found := leading_names(text := without_label(piece)):
            names, expects_name = names + found, piece.endswith((" and", " &", " und"))
        elif names or (len(text) > _MARK_LENGTH and (patience := patience - 1) < 0):
            break
    return names


def names_in(item: Item) -> list[str]:
    """The names in an element that is marked as a byline."""
    if not isinstance(item, Element) or item.tag == "meta":
        return declared_names([value_of(item)])
    if is_code(item) or item.closest(_CITED) or labels.OTHER_ROLE.search(text_before(item)[-_LABEL_REACH:]):
        return []
    if named := item.select_one('[itemprop~="name"]'):
        return declared_names([named.attr("content") or value_of(named)])
    if parts := item.select('[itemprop~="givenName"], [itemprop~="familyName"]')[:2]:
        return declared_names([" ".join(part.attr("content") or value_of(part) for part in parts)])
    given, family = item.select("[class*=firstname i]"), item.select("[class*=lastname i], [class*=surname i]")
    if given and len(given) == len(family):
        return [
            name for pair in zip(given, family, strict=True) for name in leading_names(" ".join(map(value_of, pair)))
        ]
    return _read(list(islice(_texts(item), _MAX_TEXTS)), patience=2)


def _likeness(element: Element) -> tuple[str | None, ...]:
    return element.tag, *map(element.attr, ("class", "name", "property", "itemprop", "rel"))


def _is_beside(first: Element, other: Item) -> bool:
    """Whether `other` is marked just as `first` is, in the same line of credits."""
    if (
        not isinstance(other, Element)
        or other == first
        or other.tag != first.tag
        or _likeness(other) != _likeness(first)
    ):
        return False
    if first.tag == "meta":
        return first.parent == other.parent
    above = set(islice(first.ancestors, _SHARED_LEVELS))
    shared = next((node for node in islice(other.ancestors, _SHARED_LEVELS) if node in above), None)
    return shared is not None and len(value_of(shared)) <= _MAX_CREDITS


def with_coauthors(first: Item, others: list[Item]) -> str:
    """The names in a byline, and in those of `others` that stand beside it."""
    if not (names := names_in(first)) or not isinstance(first, Element):
        return joined(names)
    return joined(names + [name for other in others if _is_beside(first, other) for name in names_in(other)])


def _is_prose(node: Node, before_label: str, label: str) -> bool:
    """Whether a label is just words of a sentence, as in `an archive created by` and `By default`."""
    before, after = line_around(node)
    if (
        labels.OTHER_ROLE.search(collapse(f"{before[-_LABEL_REACH:]} {label[:3]}")[-_LABEL_REACH:])
        and label[:1].islower()
    ):
        return True
    before = labels.PUBLISHED_LABEL.sub("", before + before_label)
    own = (child.data for child in (node.parent or node).children if isinstance(child, Text))
    if is_code(node) or sum(len(text.split()) for text in own) > _SENTENCE_WORDS:
        return True
    if not label[:1].islower():
        return False
    is_dated = bool(dates_in(collapse(before))) or _AFTER_A_TIME.search(before) is not None
    if getattr(node.parent, "tag", "") == "li" and getattr(node.previous_sibling, "tag", "") == "br":
        above = " ".join(one.text for one in node.previous_siblings)  # what the item credits
        if len(above.split()) > _WORDS_BEFORE_LABEL and not dates_in(collapse(above)):
            return True
    return not is_dated and small_words(before) + small_words(label + after) // 2 > _WORDS_BEFORE_LABEL


def _are_items(label: Item, name: Text) -> bool:
    """Whether they are two items of a list, such as the types `TEXT` and `BLOB`, or the label leads elsewhere."""
    holders = [one for node in (label, name) if isinstance(node, Text) and isinstance(one := node.parent, Element)]
    is_link = holders[0].matches("a[href]") and holders[0].text.strip() == value_of(label)
    return (is_link or all(one.tag == "li" for one in holders)) and value_of(label)[-1:].isalpha()


def names_after_label(item: Item) -> str:
    """The names after a text that is, or ends in, a label such as `By`."""
    text = collapse(item.data) if isinstance(item, Text) else value_of(item)
    whole = text
    if not labels.AUTHOR_LABEL.match(text):
        within = _HINT_OF_LABEL.search(text) and labels.AUTHOR_LABEL_WITHIN.search(text)
        if not within or labels.OTHER_ROLE.search(text):
            return ""
        text = text[within.end() :]
    if isinstance(item, Node) and _is_prose(item, whole.removesuffix(text), text):
        return ""
    following = around(item, _TEXTS_AFTER_LABEL, 0) if isinstance(item, Node) else []
    pieces = [node for node in following if isinstance(node, Text)]
    pieces = list(takewhile(lambda node: not _names_topic(node), pieces))
    names = joined(_read([text, *(collapse(node.data) for node in pieces)], patience=0))
    if not without_label(text) and pieces and (is_code(pieces[0]) or _are_items(item, pieces[0])):
        return ""
    # A sentence such as `By default, …` starts with the same word as a byline.
    rest = without_label(text)
    is_sentence = (
        rest and " " not in names and rest != names and not (labels.PLAIN_AUTHOR_LABEL.match(text) or names.isupper())
    )
    return "" if is_sentence else names
