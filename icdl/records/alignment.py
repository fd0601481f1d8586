"""Lining up the parts of records, from the top down, into columns."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Literal, NamedTuple, TypeAlias

from icdl.records.box_tree import BoxTree, NodeBox, Span
from icdl.records.groups import overlap
from icdl.values.finders import is_price
from pml.html.lexicon.names import UNSEEN_KIND, kinds_of
from pml.html.node_text import BREAKING

Cells: TypeAlias = dict[int, list[NodeBox]]
"""Boxes by the number of their record."""
Slots: TypeAlias = dict[tuple[tuple[str, str], str], Cells]

_EMPHASIS = frozenset({"#text", "b", "strong", "em", "i", "u", "mark", "font", "sup", "sub", "code", "abbr", "span"})
_FLOW = _EMPHASIS | {"a", "p", "ul", "ol", "blockquote", "pre", "img", "div", "h2", "h3", "h4"}
_AFTER_AMOUNT = re.compile(r"[., ]*(?:\(.*\))?[*†]?$")
_NOT_DATA = re.compile(r"offscreen|accessible|tooltip-content|(?:^|[-_ ])btn\b", re.I)
_RAREST, _MOST = 0.25, 0.7
_LONGEST_LABEL, _LONGEST_AMOUNT = 40, 30
_MOST_COLUMNS_OF_A_KIND, _MOST_CELLS = 40, 400
_DEEPEST = 3
_MOST_PARTS = 40


class AlignedColumn(NamedTuple):
    """The same part of each record. `label` is what the page calls it; `many` means that it repeats in a record."""

    cells: Cells
    kind: Literal["text", "link", "image"]
    label: str = ""
    many: bool = False


def _label(page: BoxTree, box: NodeBox) -> str:
    """The box's text, if it names what follows."""
    if box.size > _LONGEST_LABEL or box.link:
        return ""
    text = " ".join(page.texts[box.start : box.end]).strip()
    return text if text.endswith((":", "：")) else ""


def _slots(page: BoxTree, families: Cells) -> Slots:
    """Siblings sorted by what they are: by their label, or else by their tag and their most telling class."""
    spread = Counter(key for boxes in families.values() for key in {(b.tag, c) for b in boxes for c in b.classes})
    uses = Counter((box.tag, name) for boxes in families.values() for box in boxes for name in box.classes)
    slots: Slots = defaultdict(lambda: defaultdict(list))
    for record, boxes in families.items():
        label = ""
        for box in boxes:
            own = _label(page, box)
            if not own and box.tag in ("dt", "th") and box.size <= _LONGEST_LABEL and _recurs(page, box, families):
                own = " ".join(page.texts[box.start : box.end])
            if own and box is not boxes[-1]:
                label = own
                continue
            names = [name for name in box.classes if spread[box.tag, name] > max(1, _RAREST * len(families))]
            name = min(names, key=lambda n: (uses[box.tag, n] / spread[box.tag, n], -spread[box.tag, n]), default="")
            lead = _label(page, page.terminals[box.start]) if box.children and box.tag != "td" else ""
            tag = "h1" if box.heading and box.tag in BREAKING else box.tag
            kind = ("td", str(_cell_number(box))) if tag == "td" else (tag, lead or name)
            slots[kind, label][record].append(box)
            label = ""
    return _merged(slots, len(families))


def _merged(slots: Slots, records: int) -> Slots:
    """Two slots of one tag are one if each record has one or the other: its class says which kind of record it is."""
    partial = [key for key, cells in slots.items() if len(cells) < records and not key[1] and key[0][0] != "td"]
    for tag in dict.fromkeys(key[0][0] for key in partial):
        keys = [key for key in partial if key[0][0] == tag and not key[0][1].endswith(":")]
        together = {record: boxes for key in keys for record, boxes in slots[key].items()}
        if len(keys) > 1 and sum(len(slots[key]) for key in keys) == len(together) == records:
            for key in keys[1:]:
                del slots[key]
            slots[keys[0]] = dict(sorted(together.items()))
    return slots


def _recurs(page: BoxTree, box: NodeBox, families: Cells) -> bool:
    """Whether a heading cell's text comes again in the first or last record, as a label's does."""
    text = page.texts[box.start]
    ends = (next(iter(families.values())), next(reversed(families.values())))
    return any(other is not box and page.texts[other.start] == text for boxes in ends for other in boxes[:60])


def _cell_number(cell: NodeBox) -> int:
    """Empty cells have no box, but they count."""
    return sum(getattr(node, "tag", "") in ("td", "th") for node in islice(cell.node.previous_siblings, _MOST_CELLS))


def _is_whole(page: BoxTree, boxes: list[NodeBox]) -> bool:
    """Whether the boxes are each one value: an amount, or text whose markup is emphasis or differs every time."""
    parts = [part for box in boxes for part in box.children]
    if all(part.tag == "#text" for part in parts) and len(parts) <= len(boxes):
        return True
    if all(box.end - box.start == 1 for box in boxes):
        return False
    amounts = sum(
        box.size < _LONGEST_AMOUNT and is_price(_AFTER_AMOUNT.sub("", "".join(page.texts[box.start : box.end])))
        for box in boxes
    )
    if amounts > _MOST * len(boxes) and all(page.texts[box.start] for box in boxes):
        return True
    marked = Counter(key for box in boxes for key in {(part.tag, part.classes[:1]) for part in box.children})
    steady = {key for key, count in marked.items() if count > _MOST * len(boxes)}
    layouts = Counter(tuple(part.tag for part in box.children) for box in boxes)
    regular = max(layouts.values()) > _MOST * len(boxes)
    if sum(bool(_label(page, part)) for part in parts) > _MOST * len(boxes):
        return False
    loose = sum(part.size for part in parts if part.tag == "#text" or (part.tag == "p" and not part.classes))
    if all(part.tag in _EMPHASIS and len(part.children) < 2 and not _wraps(part) for part in parts):
        if boxes[0].link or not regular:
            return bool(loose) and (not any(classes for _, classes in steady) or _is_highlighted(page, boxes))
        return bool(loose) and len(layouts.most_common(1)[0][0]) > 1 and _is_highlighted(page, boxes)
    leads = (next((leaf for leaf in page.terminals[box.start : box.start + 3] if leaf.size), box) for box in boxes)
    titled = sum(leaf.link is not None or leaf.heading for leaf in leads) > _MOST * len(boxes)
    fixed = any(classes or tag not in _FLOW for tag, classes in steady)
    paragraphs = all(part.tag == "p" and not part.classes for part in parts) and loose > 100 * len(boxes)
    varied = not regular or (paragraphs and len(parts) > 2 * len(boxes))
    return varied and not fixed and not titled and loose > 0.3 * sum(box.size for box in boxes)


def _wraps(box: NodeBox) -> bool:
    return any(part.tag not in _EMPHASIS for part in box.children)


def _is_highlighted(page: BoxTree, boxes: list[NodeBox]) -> bool:
    """Whether the marked words are the same few everywhere, as a search's terms are."""
    words = [page.texts[part.start].lower() for box in boxes for part in box.children if part.tag != "#text"]
    return len(set(words)) <= len(words) / 2 and not any(word[:1].isdigit() for word in words)


def _is_data(box: NodeBox, head: NodeBox) -> bool:
    """Controls, hints for screen readers and replies that are records themselves are not fields."""
    if box is head or box.tag == "#text":
        return True
    nested = box.depth > head.depth + 1 and box.tag == head.tag and box.classes[:1] == head.classes[:1] != ()
    classes = box.attribute("class") or ""
    is_unseen = box.hidden > head.hidden or kinds_of(box.tag, classes) & UNSEEN_KIND
    aside = box.tag == "button" or is_unseen or _NOT_DATA.search(classes)
    return not (nested and overlap(box.style, head.style) > 0.5) and not aside


def _in_turn(cells: Cells) -> Iterator[tuple[Cells, bool]]:
    """Like siblings as one column each if their number is steady, and as one column of lists if it is not."""
    counts = Counter(map(len, cells.values()))
    usual, often = counts.most_common(1)[0]
    tag = next(iter(cells.values()))[0].tag
    plain = all(box.end - box.start == 1 for boxes in cells.values() for box in boxes)
    if plain and tag != "#text" and max(counts) > (1 if tag in ("a", "li") else 2) and often < 0.8 * len(cells):
        yield cells, True
        return
    for index in range(min(max(counts), usual + 3, _MOST_COLUMNS_OF_A_KIND)):
        yield {record: boxes[index : index + 1] for record, boxes in cells.items() if len(boxes) > index}, False


def columns(page: BoxTree, spans: list[Span]) -> Iterator[AlignedColumn]:
    """Every part that enough records have, in the page's order."""

    least = max(_RAREST * len(spans), min(2, len(spans)))

    def below(families: Cells, label: str) -> list[tuple[Cells, str, bool]]:
        slots = _slots(page, unwrapped(families, least))
        inherited = label if len(slots) == 1 else ""
        found = [(part, own or inherited, many) for (_, own), cells in slots.items() for part, many in _in_turn(cells)]
        kept = [entry for entry in found if len(entry[0]) >= least]
        return sorted(kept, key=lambda entry: -_place(entry[0], spans))

    records = {number: list(span) for number, span in enumerate(spans)}
    pending = [(records, "", False)] if all(len(span) == 1 for span in spans) else below(records, "")
    while pending:
        cells, label, many = pending.pop()
        boxes = [box for own in cells.values() for box in own]
        if not any(_is_data(own[0], spans[record][0]) for record, own in cells.items()):
            continue
        if boxes[0].tag == "img":
            yield AlignedColumn(cells, "image", label, many)
            continue
        if boxes[0].link is boxes[0] and not many:
            yield AlignedColumn(cells, "link", label)
        whole = many or _is_whole(page, boxes)
        parts = [] if whole else below({record: own[0].children for record, own in cells.items()}, label)
        if parts and (cells is records or not _loses_text(boxes, parts)):
            pending += parts
            continue
        yield AlignedColumn(cells, "text", label, many)
        first = {record: page.terminals[own[0].start] for record, own in cells.items()}
        if len(images := {n: [box] for n, box in first.items() if box.tag == "img"}) > len(spans) / 2:
            yield AlignedColumn(images, "image")


def _loses_text(boxes: list[NodeBox], parts: list[tuple[Cells, str, bool]]) -> bool:
    """Whether so little of the boxes lines up that they are better left whole."""
    total = sum(box.size for box in boxes)
    kept = sum(box.size + len(label) for cells, label, _ in parts for own in cells.values() for box in own)
    return total - kept > max(0.3 * total, 20 * len(boxes))


def _place(cells: Cells, spans: list[Span]) -> float:
    """How far into their records the cells stand, on average."""
    extents = ((own[0].start - spans[n][0].start) / (spans[n][-1].end - spans[n][0].start) for n, own in cells.items())
    return sum(extents) / len(cells)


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
