"""Finding known words in a value's text."""

import re
from collections.abc import Iterable

LETTER = r"[^\W\d_]"
# Thai, Lao, Japanese, Chinese and Korean put no space around a word.
_UNSPACED = (("\u0e00", "\u0eff"), ("\u3040", "\u9fff"), ("\uac00", "\ud7af"))


def any_of(words: Iterable[str]) -> str:
    """A pattern for any of the words, as a whole word. The longest is tried first."""
    by_edges: dict[tuple[bool, bool], list[str]] = {}
    for word in sorted(words, key=len, reverse=True):
        by_edges.setdefault((_needs_edge(word[0]), _needs_edge(word[-1])), []).append(re.escape(word))
    choices = (
        f"(?<!{LETTER})" * before + f"(?:{'|'.join(alike)})" + f"(?!{LETTER})" * after
        for (before, after), alike in by_edges.items()
    )
    return f"(?:{'|'.join(choices) or '(?!)'})"


def _needs_edge(character: str) -> bool:
    return character != "." and not any(first <= character <= last for first, last in _UNSPACED)


def cut(text: str, start: int, end: int) -> str:
    """The text with a bar in place of a part that has been read, so that its neighbours don't run together."""
    return f"{text[:start]} | {text[end:]}"
