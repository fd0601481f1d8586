"""The words of a block's text and names, and the fitted weight of each: how much it speaks for content."""

import re
import string
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import repeat
from pathlib import Path
from typing import TypeAlias

import numpy as np

from pml.html.blocks.boxes import Boxes, Features, Flags, Numbers
from pml.html.blocks.layout import Layout
from pml.html.vocabulary import MAX_NAMES, NAME_WORD

FILE = Path(__file__).parents[2] / "generic" / "content-words.tsv"
OPENING = 120
"""The characters of a block whose words are read."""

Words: TypeAlias = frozenset[str]

_PUNCTUATION = string.punctuation.translate(dict.fromkeys(b"|@$%")).encode()
_PUNCTUATION_AS_SPACE = bytes.maketrans(_PUNCTUATION, b" " * len(_PUNCTUATION))
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_UNSPACED_RUN = re.compile(f"[{_UNSPACED}]+")
_UNSPACED_PAIR = re.compile(f"(?=([{_UNSPACED}]{{2}}))")
_UNSPACED_OPENING = OPENING // 3


@dataclass(frozen=True)
class WordWeights:
    """Log-odds in twentieths, for words in classes, ids and roles, and for words in text."""

    names: dict[str, int]
    text: dict[str, int]

    @cached_property
    def known_names(self) -> Words:
        return frozenset(self.names)

    def written(self) -> str:
        tables = {"name": self.names, "text": self.text}
        return "".join(f"{kind}\t{word}\t{table[word]}\n" for kind, table in tables.items() for word in sorted(table))


@cache
def installed_weights() -> WordWeights:
    tables: dict[str, dict[str, int]] = {"name": {}, "text": {}}
    for line in FILE.read_text(encoding="utf-8").splitlines():
        kind, word, weight = line.split("\t")
        tables[kind][word] = int(weight)
    return WordWeights(tables["name"], tables["text"])


def text_words(texts: list[str]) -> list[Words]:
    """The words that each text opens with. In a script with no spaces, each pair of characters is a word."""
    # One string for all, as bytes, since that is where translating is fast. A parsed page holds no NUL.
    joined = "\0".join([text[:OPENING] for text in texts]).lower()
    joined = joined.encode(errors="replace").translate(_PUNCTUATION_AS_SPACE).decode()
    if not _UNSPACED_RUN.search(joined):
        return list(map(frozenset, map(str.split, joined.split("\0"))))
    return [
        frozenset(_UNSPACED_RUN.sub(" ", text).split() + _UNSPACED_PAIR.findall(text)[:_UNSPACED_OPENING])
        for text in joined.split("\0")
    ]


@lru_cache(16384)
def _words_of_names(tag: str, names: str) -> Words:
    found = NAME_WORD.findall(" ".join(names.split()[-MAX_NAMES:]))
    return frozenset([word.lower() for word in found if len(word) > 1] + ([f"<{tag}>"] if tag else []))


def name_words(layout: Layout, is_wide: Flags, known: Words | None = None) -> list[Words]:
    """For each block, the words in the names and tags on and above it, but for boxes that hold most of the page.

    With `known`, other words are left out, so that a page of endless names can't take endless memory.
    """
    above: list[Words] = [frozenset()] * len(layout.boxes)
    for box, wide in zip(layout.boxes, is_wide.tolist(), strict=True):
        words = above[box.parent.number]
        if not (wide or (own := _words_of_names(box.tag, box.names)) <= words):
            words = words | (own if known is None else own & known)
        above[box.number] = words
    return [
        above[block.number] | _words_of_names("", block.inline_names) if block.inline_names else above[block.number]
        for block in layout.blocks
    ]


def weigh(blocks: list[Words], weights: dict[str, int]) -> Numbers:
    """For each block, the sum of its words' weights."""
    sums = {words: sum(map(weights.get, words, repeat(0))) for words in set(blocks)}
    return np.array([sums[words] for words in blocks], dtype=float)


def word_features(boxes: Boxes, prose: Numbers, names: Numbers, text: Numbers, word_counts: Numbers) -> Features:
    """`names` and `text` are what `weigh` gives. A long text says no more for having many words."""
    wording = text / np.sqrt(np.maximum(word_counts, 1))
    read = np.minimum(boxes.own, OPENING)
    weighed = wording * read
    page_naming = names @ prose / (prose.sum() + 1)
    return {
        "naming": names,
        "page-naming": page_naming,
        "naming-lead": names - page_naming,
        "wording": wording,
        "path-wording": boxes.along_path(weighed) / boxes.along_path(read),
        "parent-wording": boxes.total(weighed)[boxes.parent] / boxes.total(read)[boxes.parent],
    }
