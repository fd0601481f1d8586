"""Telling people's names from the other words of a byline."""

import re
from collections.abc import Iterable
from html import unescape

from pml.html.dates import dates_in
from pml.html.metadata import words
from pml.text import collapse

MAX_BYLINE = 200
MAX_NAME = 50
MAX_NAME_WORDS = 5
_END = re.compile(
    r" ?[|•·»(\[@]| [-–—/] | (?:on|in|at|for|am|um|le|el|em|op|from|unter) |,? (?i:updated|published|posted|last)\b"
    r"| (?:Illustration|[PF]h?oto)\w*\b"
)
_JOINER = re.compile(r" ?[,;] (?:and |& )?| (?:and|&|und|et|y|e|og|och|with|и) |、")
_WEEKDAY = re.compile(r"(?i)\b(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?,? $")
_ADDRESS = re.compile(r"://|^www\.|^/|\S@\S+\.|^@|[{}<>=]")
_INITIALS = re.compile(r" \([a-zäöü]{2,4}\.?\)$")  # a paper's short sign for its writer
_QUOTED = re.compile(r'^"([^"]+)"$')  # a value that was written as JSON twice
_LETTER = re.compile(r"[^\W\d]")


def joined(names: Iterable[str]) -> str:
    """The names as one text, each once."""
    return ", ".join({name.casefold(): name for name in names if name}.values())


def without_label(text: str) -> str:
    return text[label.end() :] if (label := words.AUTHOR_LABEL.match(text)) else text


def declared_names(values: Iterable[str]) -> list[str]:
    """Names that a page gives as data are taken at their word, unless they are addresses or placeholders."""
    texts = (_QUOTED.sub(r"\1", collapse(unescape(text))) for text in values if len(text) <= MAX_BYLINE)
    names = (_INITIALS.sub("", without_label(text)) for text in texts)
    return [
        name
        for name in names
        if _LETTER.search(name)
        and not (_ADDRESS.search(name) or words.FURNITURE.fullmatch(name) or words.PLACEHOLDER.fullmatch(name))
    ]


def _is_name(text: str) -> bool:
    parts = text.split()
    if not 0 < len(parts) <= MAX_NAME_WORDS or not 1 < len(text) <= MAX_NAME or re.search(r"[:?!%$\"“]", text):
        return False
    if _ADDRESS.search(text) or words.FURNITURE.search(text) or words.PLACEHOLDER.fullmatch(text):
        return False
    if re.fullmatch("[A-Z]{2}", text) or not re.search(r"[^\W\d]{2}", text):
        return False
    return len(parts) == 1 or all(w in words.NAME_PARTICLES or (w[0].isalpha() and not w[0].islower()) for w in parts)


def leading_names(text: str) -> list[str]:
    """The names that a text starts with."""
    if dates := dates_in(text):
        text = _WEEKDAY.sub("", text[: dates[0].start])
    names: list[str] = []
    for part in _JOINER.split(_END.split(text.lstrip("@") + " ", maxsplit=1)[0].strip(" ,-–—:")):
        if not _is_name(part) or (names and ((" " not in part and "、" not in text) or words.JOB_TITLE.search(part))):
            break
        names.append(part)
    return names


def is_part_of(short: str, long: str) -> bool:
    """Whether `long` has the same names in full, or more of them: `Ada` and `Ada Marsh, Ben Wit`."""
    short, long = short.casefold(), long.casefold()
    if len(short) >= len(long) or not (found := re.search(rf"(?<!\w){re.escape(short)}(?!\w)", long)):
        return False
    return not words.JOB_TITLE.search(long[: found.start()] + long[found.end() :])
