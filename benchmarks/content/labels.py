"""Comparing a page with its labelled text: scores, and which blocks the text came from."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from itertools import accumulate

LONG = 6  # words; a block this long can be recognised wherever it stands
RUN = 4
UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"


def words(text):
    """In a script with no spaces, each character is a word."""
    return re.findall(rf"[{UNSPACED}]|[^\W{UNSPACED}]+", text.lower())


def f1(precision, recall):
    return 2 * precision * recall / (precision + recall) if precision + recall else 0.0


def overlap(found, wanted, run=1):
    found, wanted = (Counter(zip(*(words[step:] for step in range(run)), strict=False)) for words in (found, wanted))
    return (found & wanted).total() / max(found.total(), 1), (found & wanted).total() / max(wanted.total(), 1)


def places_of(passage, texts):
    """Each run of blocks that holds the passage, as a slice. Spaces are ignored."""
    passage, texts = "".join(passage.split()), ["".join(text.split()) for text in texts]
    ends = list(accumulate(map(len, texts)))
    found = re.finditer(re.escape(passage), "".join(texts)) if passage else ()
    return [slice(bisect_right(ends, match.start()), bisect_right(ends, match.end() - 1) + 1) for match in found]


def shares(blocks, truth):
    """For each block (a list of words), the share of it that is in `truth`. No word of that is given twice."""
    starts = defaultdict(list)
    for place in range(len(truth)):
        starts[tuple(truth[place : place + RUN])].append(place)
    free, found, places, cursor = [True] * len(truth), [0.0] * len(blocks), {}, 0
    for number, block in enumerate(blocks):
        if len(block) >= LONG:
            pairs = _matched(block, starts, free, cursor)
            found[number] = len(pairs) / len(block)
            if found[number] > 0.4:
                for place in pairs.values():
                    free[place] = False
                places[number] = min(pairs.values()), max(pairs.values()) + 1
                cursor = places[number][1]
    _place_short_blocks(blocks, truth, free, found, places)
    return found


def _matched(block, starts, free, cursor):
    pairs = {}
    for offset in range(len(block) - RUN + 1):
        if options := [p for p in starts.get(tuple(block[offset : offset + RUN]), ()) if free[p] and free[p + RUN - 1]]:
            place = min(options, key=lambda option: abs(option - cursor))
            pairs |= {offset + step: place + step for step in range(RUN)}
            cursor = place + 1
    return pairs


def _place_short_blocks(blocks, truth, free, found, places):
    """A short block takes the free words nearest to where its nearest placed neighbour stands."""
    starts = defaultdict(list)
    for place, word in enumerate(truth):
        starts[word].append(place)
    anchors = dict(places) or {0: (0, 0)}
    nearest = {n: min(anchors, key=lambda a: abs(a - n)) for n, block in enumerate(blocks) if 0 < len(block) < LONG}
    # Longer blocks go first, so that a menu's single word can't break up a title.
    for number in sorted(nearest, key=lambda n: (abs(nearest[n] - n) + 3) / len(blocks[n])):
        block, anchor = blocks[number], nearest[number]
        expected, size = anchors[anchor][anchor < number], len(block)
        options = [p for p in starts[block[0]] if truth[p : p + size] == block and all(free[p : p + size])]
        if options:
            place = min(options, key=lambda option: abs(option - expected))
            if size > 2 or abs(anchor - number) < 25 or sum(free) > len(free) / 2:
                free[place : place + size] = [False] * size
                found[number] = 1.0
