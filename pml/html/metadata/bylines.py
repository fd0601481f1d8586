"""Reading authors' names out of a byline."""

import re
from collections.abc import Iterator
from html import unescape
from itertools import islice

from turbohtml import Element, Node, Text

from pml.html.dates import dates_in
from pml.html.metadata.surroundings import around
from pml.html.reading import UNSEEN, value_of
from pml.nodes import Item
from pml.text import collapse

MAX_BYLINE = 200
_LABEL = re.compile(
    r"(?i)(?:(?:written|posted|published|authored|started|submitted|created|asked|post|story|words|article|text"
    r"|geschrieben|écrit|publié|escrito|publicado|scritto|geschreven) )?(?:by|von|par|por|door|przez)(?: ?: ?| |$)"
    r"|(?:about the |meet the )?(?:authors?|author\(s\)|autor(?:in|a|en|e)?|auteure?|автор)(?: ?: ?|$)"
    r"|(?:作者|著者|撰文|記者|记者|글쓴이|작성자) ?[:：/]? ?"
)
_LABEL_WITHIN = re.compile(r"(?i)(?:^|[|•·/—–,\d] ?|\b(?:posted|published|[ap]m) )(?=(?:written |posted )?by\b)")
_OTHER_ROLE = re.compile(
    r"(?i)(?:reviewed|edited|checked|verified|photo\w*|images?|illustrat\w+|powered|sort\w*|filter|shop|browse"
    r"|translated|sponsored|trusted|last post|reply) by\b|^(?:editor|reviewer)\b"
)
_END = re.compile(r" ?[|•·»(\[@]| [-–—/] | (?:on|in|at|for|am|le|el|from) |,? (?i:updated|published|posted|last)\b")
_JOINER = re.compile(r" ?[,;] (?:and |& )?| (?:and|&|und|et|y) ")
_JOINERS = frozenset({",", "and", "&", ", and", "und", "et", "y", "e"})
_PARTICLES = frozenset(
    {"de", "del", "della", "der", "den", "di", "da", "dos", "du", "la", "le", "van", "von", "bin", "al", "of", "the"}
    | {"team", "staff", "editors"}
)
_FURNITURE = re.compile(
    r"(?i)\b(?:authors?|share|follow|subscribe|log ?in|sign|register|comments?|reply|replies|profile|posts?|posted"
    r"|published|updated|read|view|more|about|home|menu|search|ago|min|minutes?|written|contact|learn|categor\w+"
    r"|members?|joined|bio|by|name|insights?|tags?|date|next|previous|our|your|my|all|null|undefined|unknown)\b"
)
_ROLE = re.compile(
    r"(?i)\b(?:writer|editor|manager|director|founder|ceo|cto|head|lead|reporter|correspondent|contributor|engineer"
    r"|specialist|analyst|senior|president|officer|expert|representative|marketing|consultant|coach|strategist)\b"
)
_WEEKDAY = re.compile(r"(?i)\b(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?,? $")
_ADDRESS = re.compile(r"://|^www\.|^/|\S@\S+\.|^@|[{}<>=]")


def declared_names(values: list[str]) -> str:
    """Names that a page gives as data are taken at their word, unless they are addresses or placeholders."""
    names = (_without_label(collapse(unescape(value))) for value in values if len(value) <= MAX_BYLINE)
    kept = (name for name in names if re.search(r"[^\W\d]", name) and not _ADDRESS.search(name))
    return ", ".join(dict.fromkeys(name for name in kept if not _FURNITURE.fullmatch(name)))


def _without_label(text: str) -> str:
    return text[label.end() :] if (label := _LABEL.match(text)) else text


def _is_name(text: str) -> bool:
    words = text.split()
    if not 0 < len(words) <= 5 or not 1 < len(text) <= 50 or re.search(r"[:?!%$\"“]", text) or _ADDRESS.search(text):
        return False
    if _FURNITURE.search(text) or re.fullmatch("[A-Z]{2}", text) or not re.search(r"[^\W\d]{2}", text):
        return False
    return len(words) == 1 or all(w in _PARTICLES or (w[0].isalpha() and not w[0].islower()) for w in words)


def _names(text: str) -> list[str]:
    """The names that a text starts with."""
    if dates := dates_in(text):
        text = _WEEKDAY.sub("", text[: dates[0].start])
    names: list[str] = []
    for part in _JOINER.split(_END.split(text.lstrip("@") + " ", maxsplit=1)[0].strip(" ,-–—:")):
        if not _is_name(part) or (names and (" " not in part or _ROLE.search(part))):
            break
        names.append(part)
    return names


def _texts(element: Node) -> Iterator[str]:
    for node in islice(element.descendants, 150):
        if isinstance(node, Text) and getattr(node.parent, "tag", "") not in UNSEEN and (text := collapse(node.data)):
            yield text


def _read(pieces: list[str], patience: int) -> str:
    """Names from consecutive texts. Up to `patience` texts that aren't names may come first."""
    names: list[str] = []
    joined = True
    for piece in pieces:
        if piece.lower() in _JOINERS:
            joined = True
        elif not joined or len(piece) > MAX_BYLINE or (not names and _OTHER_ROLE.search(piece)):
            break
        elif found := _names(text := _without_label(piece)):
            names, joined = names + found, piece.endswith((" and", " &"))
        elif names or (len(text) > 2 and (patience := patience - 1) < 0):
            break
    return ", ".join(dict.fromkeys(names))


def names_in(item: Item) -> str:
    """The names in an element that is marked as a byline."""
    if not isinstance(item, Element) or item.tag == "meta":
        return declared_names([value_of(item)])
    before = around(item, 0, 1)
    if before and isinstance(before[-1], Text) and _OTHER_ROLE.search(before[-1].data[-30:].strip()):
        return ""
    if named := item.select_one('[itemprop~="name"]'):
        return declared_names([named.attr("content") or value_of(named)])
    return _read(list(islice(_texts(item), 10)), patience=2)


def _is_prose(node: Node) -> bool:
    return sum(len(child.data.split()) for child in node.children if isinstance(child, Text)) > 20


def names_after_label(item: Item) -> str:
    """The names after a text that is, or ends in, a label such as `By`."""
    text = value_of(item)
    if not _LABEL.match(text):
        if not (within := _LABEL_WITHIN.search(text)):
            return ""
        text = text[within.end() :]
    if isinstance(item, Node) and item.parent and _is_prose(item.parent):
        return ""
    following = around(item, 6, 0) if isinstance(item, Node) else []
    names = _read([text, *(collapse(node.data) for node in following if isinstance(node, Text))], patience=0)
    # A sentence such as `By default, …` starts with the same word as a byline.
    return "" if _without_label(text) and " " not in names and _without_label(text) != names else names
