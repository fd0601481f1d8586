"""From one value of a repeated record, or from two clicks, to all the records."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from turbohtml import Element

from icdl.learn.selectors.paths import paths_to
from pml.document import Document
from pml.errors import InputError
from pml.nodes import AnyNode, ancestors_or_self

_TRIED = 40
_MAX_SIBLINGS = 32


def _heads(nodes: Sequence[AnyNode]) -> list[Element]:
    """For each node, the element that holds it at the level where the nodes part."""
    lines = [[e for e in ancestors_or_self(node) if isinstance(e, Element)][::-1] for node in nodes]
    shared = Counter(element for line in lines for element in line)
    depths = [next((depth for depth, e in enumerate(line) if shared[e] == 1), None) for line in lines]
    if None in depths:
        return []
    # In a grid, the last row may hold one record alone.
    usual = Counter(depths).most_common(1)[0][0] or 0
    return [line[min(max(depth or 0, usual), len(line) - 1)] for line, depth in zip(lines, depths, strict=True)]


def records_like(document: Document, known: Sequence[AnyNode], scope: Element | None = None) -> list[Element]:
    """The records that have a node like the `known` ones, which belong to different records. None if there is one."""
    best: tuple[float, list[Element]] = (float("inf"), [])
    for selector in sorted(paths_to(known[0], scope), key=lambda selector: selector.cost)[:_TRIED]:
        found = selector.select(document, scope)
        if selector.cost < best[0] and len(found) > 1 and set(found) >= set(known) and (heads := _heads(found)):
            kinds = Counter((head.tag, len(list(head.ancestors))) for head in heads)
            best = min(best, (selector.cost + 4 * (len(kinds) - 1), heads), key=lambda pair: pair[0])
    return best[1]


def span_of(head: Element, heads: Sequence[Element]) -> list[Element]:
    """A record's elements: its head, and the siblings up to the next one."""
    others = set(heads)
    siblings = takewhile(lambda node: node not in others, (n for n in head.next_siblings if isinstance(n, Element)))
    return [head, *(sibling for sibling, _ in zip(siblings, range(_MAX_SIBLINGS), strict=False))]


def _line(element: Element) -> list[Element]:
    return [node for node in ancestors_or_self(element) if isinstance(node, Element)][::-1]


def _build(head: Element) -> set[tuple[str, str | None]]:
    return {(element.tag, element.attr("class")) for element in head.iter_elements(include_self=True)}


def _is_whole(heads: Sequence[Element], clicked: Sequence[Element]) -> bool:
    """Whether each click is in a record of its own."""
    holders = [next((node for node in _line(element) if node in heads), None) for element in clicked]
    return None not in holders and holders[0] is not holders[1]


def records_between(document: Document, first: Element, second: Element, scope: Element | None) -> list[Element]:
    """The two may be whole records, or any parts of them."""
    parted = [pair for pair in zip(_line(first), _line(second), strict=False) if pair[0] is not pair[1]]
    found = [records_like(document, pair, scope) for pair in [(first, second), *parted[::-1]]] if parted else []
    if not (lists := [heads for heads in found if _is_whole(heads, (first, second))]):
        raise InputError("those two are not alike; click the same part of two records")
    # What was clicked may be in a record several times, so the list with the largest records is meant.
    heads = max(lists, key=lambda heads: sum(len(head.text) for head in heads) / len(heads))
    # The clicked parts may be missing from some records that are like the others in all else.
    wider, usual = records_like(document, heads, scope), _build(heads[0]) & _build(heads[-1])
    are_alike = all(2 * len(_build(head) & usual) >= len(usual) for head in set(wider) - set(heads))
    return wider if set(wider) >= set(heads) and are_alike else heads
