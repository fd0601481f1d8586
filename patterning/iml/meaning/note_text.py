"""Where a footnote's text starts and ends, without its label and its links back."""

import re
from collections.abc import Iterator
from itertools import islice

from turbohtml import Element, Node, Text

from patterning.iml.meaning.edits import CopyEdits
from patterning.iml.meaning.neighbours import HEADING_SELECTOR, has_words, is_alone, solid, tag_of
from pml.html.node_text import BREAKING

NOTE_NAME = re.compile(r"(?:foot|end|side|margin)[-_]?note|cite_note|\breferences\b|\b(?:fn|ftnt?)[-_:.]?\d", re.I)
NOTES_HEADING = re.compile(
    r"(?:(?:foot|end)[ -]?)?notes?:?|references?:?|sources:?|fußnoten|anmerkungen|einzelnachweise|notas|noten|przypisy"
    r"|примечания|脚注|注释|註釋|注|각주",
    re.I,
)
_LABEL = r"[0-9]{1,4}|[a-z]|[ivx]{2,5}|[*†‡§¶◊∆#]{1,3}"
_WHOLE_LABEL = re.compile(rf"[\[(]?\s*(?:(?:footnote|note|nb|fn|n|注)\s*(?![a-z]))?({_LABEL})?\s*[\])]?[.:]?", re.I)
_OPENING_LABEL = re.compile(rf"\s*(?:[\[(]({_LABEL})[\])][.:]?|({_LABEL})[.:)](?!\S)|([*†‡§¶◊∆#]{{1,3}}))")
_BACK_ARROWS = re.compile(r"[\s↩↑⤴⬆↵⏎^\ufe0e\ufe0f]*[↩↑⤴⬆↵⏎^][\s\ufe0e\ufe0f\d]*")
_BACK_NAME = re.compile(r"back[-_]?(?:ref|link)|footnote[-_]?(?:back|return)|reversefootnote|to-top", re.I)
_TOGGLES = "label, input, button"
MAX_LABEL_LENGTH = 80  # with the white space around it
# A note goes on for no more than so many blocks after its first, and is no longer than so many characters.
MAX_FURTHER_BLOCKS, MAX_NOTE_LENGTH = 12, 20_000


def names_of(element: Element) -> str:
    return " ".join(filter(None, map(element.attr, ("class", "id", "role", "data-type", "epub:type"))))


def label_of(text: str) -> str | None:
    """The label in a text such as `[3]` or `note 3`. It is empty for an empty text, and None for any other."""
    found = _WHOLE_LABEL.fullmatch(text.strip()) if len(text) <= MAX_LABEL_LENGTH else None
    return found and (found[1] or "")


def opening_label(block: Element) -> str | None:
    """The label that a block starts with, if its markup or punctuation sets it apart."""
    first = next(_texts([block]), None)
    if first is not None and _is_set_apart(first, block) and (label := label_of(first.data)):
        return label
    found = _OPENING_LABEL.match(block.text[:MAX_LABEL_LENGTH])
    return found and found[found.lastindex or 0]


def _is_set_apart(text: Text, block: Element) -> bool:
    """Whether a text has an element to itself, or is a number before one that holds all the rest."""
    if text.parent != block:
        return is_alone(text)
    return not text.data.strip().isalpha() and len(list(islice(filter(has_words, text.next_siblings), 2))) == 1


def _texts(nodes: list[Node]) -> Iterator[Text]:
    for node in nodes:
        yield from (text for text in (node, *node.descendants) if isinstance(text, Text) and text.data.strip())


class NoteExtents:
    """Tells each note's nodes from where it starts, where the other notes start, and where the marks are."""

    def __init__(self, starts: list[Element], marks: list[Element]) -> None:
        self.starts_below: dict[Node, int] = {}
        for start in starts:
            for node in (start, *start.ancestors):
                self.starts_below[node] = self.starts_below.get(node, 0) + 1
        self.above_marks = {node for mark in marks for node in mark.ancestors}
        self.run_on: set[Node | None] = set()  # the parents of notes that go on for several blocks

    def nodes(self, start: Element) -> list[Node]:
        """A note's nodes. Ask for notes in their order, as the last one is taken to end as the others did."""
        first = self._outermost(start)
        if first.tag not in BREAKING:
            is_whole = label_of(first.text) is None and bool(NOTE_NAME.search(names_of(first)))
            nodes: list[Node] = [first] if is_whole else [first, *self._rest_of_line(first)]
            nodes[:0] = [before] if (before := first.previous_sibling) is not None and _is_bracket(before) else []
        else:
            nodes = [first, *self._further_blocks(first)]
        return nodes if sum(len(node.text) for node in nodes) <= MAX_NOTE_LENGTH else []

    def _outermost(self, start: Element) -> Element:
        """The largest element that this note opens, and that holds no other."""
        while isinstance(parent := start.parent, Element) and self.starts_below[parent] == 1 and start.tag != "li":
            if any(map(has_words, start.previous_siblings)) or parent.tag in ("body", "main", "article", "ol", "ul"):
                break
            is_complete = start.tag in BREAKING and label_of(start.text) is None
            if parent.tag != "li" and is_complete and (not is_alone(start) or parent in self.above_marks):
                break
            if parent.tag not in ("li", "p") and label_of(parent.text) is None and parent.select_one(HEADING_SELECTOR):
                break
            start = parent
        return start

    def _rest_of_line(self, first: Element) -> list[Node]:
        """What follows an inline label: all up to the next note or block, or else up to an empty line."""
        rest: list[Node] = []
        has_text, gap = label_of(first.text) is None, None
        for node in first.next_siblings:
            if node in self.starts_below:
                return rest[:-1] if rest and _is_bracket(rest[-1]) else rest
            if has_text and tag_of(node) in BREAKING - {"br"}:
                break
            if gap is None and has_text and tag_of(node) == "br" == tag_of(next(solid(node.next_siblings), None)):
                gap = len(rest)
            has_text = has_text or has_words(node)
            rest.append(node)
        return rest[:gap]

    def _further_blocks(self, first: Element) -> list[Node]:
        """The blocks up to the next note. A label that has a block to itself takes at least the one after it."""
        further: list[Node] = []
        is_label = label_of(first.text) is not None
        if first.tag != "p" and not is_label:
            return []
        reaches_next = False
        for node in islice(solid(first.next_siblings), MAX_FURTHER_BLOCKS):
            reaches_next = node in self.starts_below
            if reaches_next or _ends_notes(node) or (is_label and node in self.above_marks and further):
                break
            if not is_label and (node in self.above_marks or _paragraph_label(node)):
                return []
            further.append(node)
        if reaches_next and further:
            self.run_on.add(first.parent)
        return further if reaches_next or first.parent in self.run_on else further[:is_label]


def _paragraph_label(node: Node) -> str | None:
    return opening_label(node) if isinstance(node, Element) and node.tag == "p" else None


def _is_bracket(node: Node) -> bool:
    return isinstance(node, Text) and node.data.strip() == "["


def _ends_notes(node: Node) -> bool:
    return isinstance(node, Element) and (
        node.matches(f"hr, dt, footer, nav, {HEADING_SELECTOR}") or node.select_one(HEADING_SELECTOR) is not None
    )


def strip_note(nodes: list[Node], label: str, mark_ids: set[str], edits: CopyEdits) -> None:
    """Leave out a note's label, its links back to the text, and the switches that open it."""
    for node in nodes:
        for element in (node, *node.iter_elements()) if isinstance(node, Element) else ():
            if (element.matches(_TOGGLES) and label_of(element.text) is not None) or _leads_back(element, mark_ids):
                edits.omit([element])
    is_stripped = False
    for text in islice(_texts(nodes), MAX_LABEL_LENGTH):
        if edits.covers(text):
            is_stripped = is_stripped or bool(label_of(text.data))
        elif _BACK_ARROWS.fullmatch(text.data) or label_of(text.data) in ("", label):
            edits.omit([text])
            is_stripped = True
        else:
            opening = re.match(r"\s*[\]).:]+(?!\S)", text.data) if is_stripped else _OPENING_LABEL.match(text.data)
            if opening and (is_stripped or opening[opening.lastindex or 0] == label):
                edits.replaced[text] = [text.data[opening.end() :]]
            return


def _leads_back(element: Element, mark_ids: set[str]) -> bool:
    if _BACK_NAME.search(f"{names_of(element)} {element.attr('rev') or ''}"):
        return len(element.text) <= MAX_LABEL_LENGTH or element.tag in ("span", "a")
    if element.tag != "a":
        return False
    return (element.attr("href") or "").partition("#")[2] in mark_ids or bool(_BACK_ARROWS.fullmatch(element.text))
