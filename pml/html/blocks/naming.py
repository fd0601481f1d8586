"""What an element's tag and names say. Pages use the same few again and again, so each is read once."""

from functools import lru_cache
from typing import NamedTuple

from pml.html.vocabulary import KINDS, MAX_NAMES, NAME_WORD, bits_of, kinds_of

LANDMARKS = ("main", "article", "article-body")
_MAYBE_LANDMARK = bits_of("main", "article")


class Naming(NamedTuple):
    """`names` are the classes, id and role. After the bits of the kinds, `kinds` has one for each of LANDMARKS."""

    tag: str
    names: str
    kinds: int
    words: tuple[str, ...]


@lru_cache(16384)
def naming_of(tag: str, names: str) -> Naming:
    if (kinds := kinds_of(tag, names)) & _MAYBE_LANDMARK:
        landmarks = (tag == "main" or " main " in names, tag == "article", "articleBody" in names)
        kinds |= sum(is_one << bit for bit, is_one in enumerate(landmarks, start=len(KINDS)))
    words = [word.lower() for word in NAME_WORD.findall(" ".join(names.split()[-MAX_NAMES:])) if len(word) > 1]
    return Naming(tag, names, kinds, tuple(dict.fromkeys([*words, f"<{tag}>"] if tag else words)))
