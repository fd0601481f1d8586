"""STAVIES (Papadakis, Skoutas, Raftopoulos and Varvarigou, 2005): records by clustering a page's terminal nodes.

The similarity of two neighbouring terminals is the depth of their nearest common ancestor. At level `l`, a cluster
is a run of terminals whose neighbours all have a similarity of `l` or more.
"""

from itertools import pairwise
from statistics import fmean

from icdl.records.box_tree import BoxTree, NodeBox, Span, common_ancestor

LEAST_SHARE = 0.2


def similarities(page: BoxTree) -> list[int]:
    return [common_ancestor(first, second).depth for first, second in pairwise(page.terminals)]


def clusters(signal: list[int], level: int, within: range) -> list[range]:
    cuts = [index + 1 for index in within[:-1] if signal[index] < level]
    return [range(start, end) for start, end in pairwise([within.start, *cuts, within.stop])]


def _scatter(values: list[int]) -> float:
    """The sum of squared distances from the mean."""
    return sum(value * value for value in values) - sum(values) ** 2 / len(values) if values else 0.0


def _separation(signal: list[int], level: int, found: list[range]) -> float:
    """The share of the signal's variance that a level explains: high when its clusters are compact and far apart."""
    between = _scatter([value for value in signal if value < level])
    inside = sum(_scatter(signal[cluster.start : cluster.stop - 1]) for cluster in found)
    return 1 - (inside + between) / (_scatter(signal) or 1)


def target_area(signal: list[int]) -> tuple[int, range]:
    """The cut-off level and its largest cluster, which must hold more than a fifth of the terminals."""
    everything = range(len(signal) + 1)
    best, cut_off = -1.0, (0, everything)
    for level in sorted(set(signal)):
        found = clusters(signal, level, everything)
        largest = max(found, key=len)
        if len(largest) <= LEAST_SHARE * len(everything) or len(largest) < 2:
            break
        # Below the records' own level the largest cluster is one record, which has no boundaries to find.
        if (separation := _separation(signal, level, found)) > best and boundaries(signal, level, largest):
            best, cut_off = separation, (level, largest)
    return cut_off


def boundaries(signal: list[int], cut_off: int, area: range) -> tuple[int, list[range]] | None:
    """The deeper level that cuts the area most evenly into tokens of several terminals, and those tokens."""
    best, chosen = 0.5, None
    for level in sorted({value + 1 for value in signal[area.start : area.stop - 1] if value >= cut_off}):
        tokens = [cluster for cluster in clusters(signal, level, area) if len(cluster) > 1]
        if len(tokens) > 2:
            sizes = list(map(len, tokens))
            unevenness = (_scatter(sizes) / len(sizes)) ** 0.5 / fmean(sizes)
            if (regularity := sum(sizes) / len(area) / (1 + unevenness)) > best:
                best, chosen = regularity, (level, tokens)
    return chosen


def _box_at(level: int, box: NodeBox) -> NodeBox:
    while box.depth > level and box.parent:
        box = box.parent
    return box


def stavies_list(page: BoxTree) -> list[Span]:
    signal = similarities(page)
    found = boundaries(signal, *target_area(signal))
    return [(_box_at(found[0], page.terminals[token.start]),) for token in found[1]] if found else []
