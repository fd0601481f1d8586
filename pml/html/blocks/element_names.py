"""What an element's tag and names say. Pages use the same few again and again, so each is read once."""

from functools import lru_cache
from typing import NamedTuple

from pml.html.lexicon.names import KINDS, bits_of, kinds_and_words

LANDMARKS = ("main", "article", "article-body")
_MAYBE_LANDMARK = bits_of("main", "article")


class ElementNames(NamedTuple):
    """`names` are the classes, id and role. After the bits of the kinds, `kinds` has one for each of LANDMARKS."""

    tag: str
    names: str
    kinds: int
    words: tuple[str, ...]


@lru_cache(16384)
def element_names(tag: str, names: str) -> ElementNames:
    kinds, words = kinds_and_words(tag, names)
    if kinds & _MAYBE_LANDMARK:
        landmarks = (tag == "main" or " main " in names, tag == "article", "articleBody" in names)
        kinds |= sum(is_one << bit for bit, is_one in enumerate(landmarks, start=len(KINDS)))
    return ElementNames(tag, names, kinds, tuple(dict.fromkeys([*words, f"<{tag}>"] if tag else words)))
