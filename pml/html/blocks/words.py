"""The words of a block's text and names, and the fitted weight of each: how much it speaks for content."""

import re
import string
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import repeat
from pathlib import Path
from typing import TypeAlias

import numpy as np

from pml.html.blocks.boxes import Boxes, Features, Flags, Numbers
from pml.html.blocks.layout import Layout
from pml.html.vocabulary import MAX_NAMES, NAME_WORD

FILE = Path(__file__).parents[2] / "generic" / "content-words.tsv"
OPENING = 72
"""The characters of a block whose words are read."""

Words: TypeAlias = frozenset[str]

_PUNCTUATION = string.punctuation.translate(dict.fromkeys(b"|@$%")).encode()
_PUNCTUATION_AS_SPACE = bytes.maketrans(_PUNCTUATION, b" " * len(_PUNCTUATION))
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_UNSPACED_RUN = re.compile(f"[{_UNSPACED}]+")
_UNSPACED_PAIR = re.compile(f"(?=([{_UNSPACED}]{{2}}))")
_UNSPACED_OPENING = OPENING // 2
_NOT_UNSPACED_LEADS = bytes(set(range(256)) - {0xE0, *range(0xE3, 0xEA)})  # by their first bytes in UTF-8


@dataclass(frozen=True)
class WordWeights:
    """Log-odds in twentieths, for words in classes, ids and roles, and for words in text."""

    names: dict[str, int]
    text: dict[str, int]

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
    data = joined.encode(errors="replace").translate(_PUNCTUATION_AS_SPACE)
    joined = data.decode()
    if not data.translate(None, _NOT_UNSPACED_LEADS):
        return list(map(frozenset, map(str.split, joined.split("\0"))))
    return [
        frozenset(_UNSPACED_RUN.sub(" ", text).split() + _UNSPACED_PAIR.findall(text)[:_UNSPACED_OPENING])
        for text in joined.split("\0")
    ]


@lru_cache(16384)
def _words_of_names(tag: str, names: str) -> tuple[str, ...]:
    found = [word.lower() for word in NAME_WORD.findall(" ".join(names.split()[-MAX_NAMES:])) if len(word) > 1]
    return tuple(dict.fromkeys([*found, f"<{tag}>"] if tag else found))


class NameWords:
    """The words in the names and tags on and above each block, but for boxes that hold most of the page.

    A word counts once, so it is kept only at the outermost box that has it.
    """

    def __init__(self, layout: Layout, is_wide: Flags) -> None:
        self.parents = [box.parent.number for box in layout.boxes]
        self.blocks = [block.number for block in layout.blocks]
        self.of_boxes: list[tuple[int, str]] = []
        self.of_inlines: list[tuple[int, str]] = []
        held_until: dict[str, int] = {}
        for box, wide in zip(layout.boxes, is_wide.tolist(), strict=True):
            number = box.number
            for word in () if wide else _words_of_names(box.tag, box.names):
                if word not in held_until or held_until[word] <= number:
                    held_until[word] = box.end
                    self.of_boxes.append((number, word))
            if box.inline_names:
                inline = _words_of_names("", box.inline_names)
                self.of_inlines += [(number, word) for word in inline if held_until.get(word, 0) <= number]

    def by_block(self) -> list[Words]:
        own: list[set[str]] = [set() for _ in self.parents]
        for number, word in self.of_boxes:
            own[number].add(word)
        for words, parent in zip(own, self.parents, strict=True):
            words |= own[parent]
        for number, word in self.of_inlines:
            own[number].add(word)
        return [frozenset(own[number]) for number in self.blocks]

    def weigh(self, weights: dict[str, int]) -> Numbers:
        """For each block, the sum of its words' weights."""
        sums = [0] * len(self.parents)
        for number, word in self.of_boxes:
            sums[number] += weights.get(word, 0)
        for number, parent in enumerate(self.parents[1:], start=1):
            sums[number] += sums[parent]
        for number, word in self.of_inlines:
            sums[number] += weights.get(word, 0)
        return np.array(sums, dtype=float)[self.blocks]


def weigh_text(blocks: list[Words], weights: dict[str, int]) -> Numbers:
    """For each block, the weight of its words. A long text says no more for having many."""
    zeros = repeat(0)
    return np.array([sum(map(weights.get, words, zeros)) / (len(words) or 1) ** 0.5 for words in blocks])


def word_features(boxes: Boxes, prose: Numbers, names: Numbers, wording: Numbers) -> Features:
    """`names` and `wording` are each block's weight of words."""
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
