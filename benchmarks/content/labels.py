"""Comparing a page with its labelled text: scores, and which blocks the text came from."""

import re
from collections import Counter, defaultdict

LONG = 6  # words; a block this long can be recognised wherever it stands
RUN = 4


def words(text):
    return re.findall(r"\w+", text.lower())


def f1(precision, recall):
    return 2 * precision * recall / (precision + recall) if precision + recall else 0.0


def overlap(found, wanted, run=1):
    found, wanted = (Counter(zip(*(words[step:] for step in range(run)), strict=False)) for words in (found, wanted))
    return (found & wanted).total() / max(found.total(), 1), (found & wanted).total() / max(wanted.total(), 1)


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
