"""Wrappers that only some records have around their parts, which would keep those parts from lining up."""

from collections import Counter
from collections.abc import Iterable

from icdl.records.box_tree import NodeBox

_DEEPEST = 3
_MOST_PARTS = 40


def _names(boxes: Iterable[NodeBox], depth: int = 0) -> set[tuple[str, str]]:
    """The tag and first class of each box that has one, and of those down to `depth` levels inside."""
    found = set()
    for box in boxes:
        found |= {(box.tag, name) for name in box.classes[:1]}
        found |= _names(box.children[:_MOST_PARTS], depth - 1) if depth else set()
    return found


def _strays(families: dict[int, list[NodeBox]], least: float) -> set[NodeBox]:
    own = {record: _names(boxes) for record, boxes in families.items()}
    spread = Counter(name for names in own.values() for name in names)
    shared = {name for name, count in spread.items() if count >= least}
    found: set[NodeBox] = set()
    lacked: set[tuple[str, str]] = set()
    for record, boxes in families.items():
        if not (missing := shared - own[record]):
            continue
        odd = [box for box in boxes[:_MOST_PARTS] if shared.isdisjoint(_names([box]))]
        found.update(box for box in odd if missing & _names(box.children, _DEEPEST - 1))
        if bare := own[record] - shared:  # it may be this record that lacks the others' wrapper
            usual = next(boxes for other, boxes in families.items() if own[other] & missing)
            around = (box for box in usual[:_MOST_PARTS] if bare & _names(box.children, _DEEPEST - 1))
            lacked |= missing & _names(around)
    return found | {box for boxes in families.values() for box in boxes if lacked and lacked & _names([box])}


def unwrapped(families: dict[int, list[NodeBox]], least: float) -> dict[int, list[NodeBox]]:
    """Each record's boxes, with such wrappers replaced by their parts. A part is usual if `least` records have it."""
    for _ in range(_DEEPEST):
        if not (strays := _strays(families, least)):
            break
        families = {
            record: [part for box in boxes for part in (box.children if box in strays and box.children else [box])]
            for record, boxes in families.items()
        }
    return families
