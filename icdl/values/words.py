"""Finding known words in a value's text."""

import re
from collections.abc import Iterable

# Chinese, Japanese, Korean and Thai put no space around a word.
_UNSPACED = "\u0e00-\u0eff\u3040-\u9fff\uac00-\ud7af"
LETTER = rf"[^\W\d_{_UNSPACED}]"
_EDGE = f"(?:(?<!{LETTER})|(?!{LETTER}))"


def any_of(words: Iterable[str]) -> str:
    """A pattern for any of the words, as a whole word. The longest is tried first."""
    choices = "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"
    return f"{_EDGE}(?:{choices}){_EDGE}"


def cut(text: str, start: int, end: int) -> str:
    """The text with a bar in place of a part that has been read, so that its neighbours don't run together."""
    return f"{text[:start]} | {text[end:]}"
