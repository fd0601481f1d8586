"""From two clicks to all the records of a list."""

from collections.abc import Sequence

from turbohtml import Element

from icdl.learn.selectors.records import records_like
from pml.document import Document
from pml.errors import InputError
from pml.nodes import ancestors_or_self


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
