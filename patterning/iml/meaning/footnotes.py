"""Moving the notes that the content calls to its end, each under a label of its own."""

import re
from collections.abc import Callable
from itertools import islice

from turbohtml import Element, Node, Text

from patterning.iml.meaning.edits import CopyEdits, Footnote, StandIn
from patterning.iml.meaning.neighbours import has_words, solid, tag_of
from patterning.iml.meaning.note_marks import NoteFinder, NoteMark
from patterning.iml.meaning.note_text import NOTES_HEADING, NoteExtents, label_of, strip_note
from patterning.iml.model import NOTE_MARK

# The heading of the notes stands before the first one, or before one of so many elements around it.
MAX_NOTES_DEPTH = 4
COMPARED_LENGTH = 40


def read_footnotes(
    root: Element,
    candidates: list[Element],
    edits: CopyEdits,
    is_content: Callable[[Node], bool],
    may_keep: Callable[[Node], bool],
) -> None:
    """Replace the marks in the content, and list their notes. `may_keep` says whether a note may be copied."""
    marks = NoteFinder(root, edits).marks(candidates)
    starts = list(dict.fromkeys(mark.start for mark in marks))
    extents = NoteExtents(starts, [mark.element for mark in marks])
    sidenotes = {mark.start for mark in marks if mark.start == mark.element}
    notes: dict[Element, list[Node]] = {s: [s] if s in sidenotes else extents.nodes(s) for s in starts}
    ids = {name for mark in marks if mark.start != mark.element for name in _ids(mark.element)}
    taken: set[Node] = set()
    called: dict[Element, list[NoteMark]] = {}
    previous: NoteMark | None = None
    for mark in marks:
        nodes = notes[mark.start]
        is_in_note = not taken.isdisjoint(mark.element.ancestors)
        if not (is_in_note or is_content(mark.element)) or not any(map(has_words, nodes)) or not may_keep(nodes[0]):
            continue
        if previous and _repeats(mark, previous, notes[previous.start]):
            edits.omit([mark.element])
        elif mark.start in called or (label_of("".join(n.text for n in nodes)) is None and taken.isdisjoint(nodes)):
            called.setdefault(mark.start, []).append(previous := mark)
            taken.update(nodes)
    edits.moved.update({node: [] for node in taken})
    for label, (start, its_marks) in zip(_labels(called), called.items(), strict=True):
        _unfold(notes[start], edits, may_keep)
        strip_note(notes[start], its_marks[0].label, ids, edits)
        edits.footnotes.append(Footnote(label, [node for node in notes[start] if edits.replaced.get(node) != []]))
        for mark in its_marks:
            edits.marks[mark.element] = True
            left = edits.moved if mark.start == mark.element else edits.replaced
            left[mark.element] = [StandIn("Superscript", {"class": NOTE_MARK}, f"[{label}]")]
            if mark.start == mark.element:
                _omit_switch(mark, edits)
            _omit_brackets(mark.element, edits)
    if linked := [notes[start][0] for start in called if start not in sidenotes]:
        _omit_heading(linked[0], edits)


def _unfold(note: list[Node], edits: CopyEdits, may_keep: Callable[[Node], bool]) -> None:
    """Most of a note's text may be hidden until the reader asks for it."""
    length = sum(len(node.text.strip()) for node in note)
    for element in (element for node in note for element in node.iter_elements()):
        if edits.marks.get(element) is False and 2 * len(element.text.strip()) > length and may_keep(element):
            edits.marks[element] = True


def _ids(mark: Element) -> list[str]:
    return [name for part in (mark, *mark.iter_elements()) for name in (part.attr("id"), part.attr("name")) if name]


def _repeats(sidenote: NoteMark, previous: NoteMark, note: list[Node]) -> bool:
    """Whether a sidenote is the previous mark's note again, for wide screens."""
    if sidenote.start != sidenote.element or sidenote.start.parent != previous.element.parent:
        return False
    own, other = (re.sub(r"[\W\d]", "", "".join(n.text for n in nodes)) for nodes in ([sidenote.start], note))
    return own[:COMPARED_LENGTH] == other[:COMPARED_LENGTH] and previous.start != previous.element


def _labels(called: dict[Element, list[NoteMark]]) -> list[str]:
    """The page's own labels, so that "see note 4" stays true. If some are signs or alike, all are numbered anew."""
    labels = [marks[0].label.lower() for marks in called.values()]
    if len(set(labels)) == len(labels) and all(map(str.isalnum, labels)):
        return labels
    return [str(number) for number, _ in enumerate(labels, 1)]


def _omit_switch(sidenote: NoteMark, edits: CopyEdits) -> None:
    """A sidenote follows the number or sign that opens it on a narrow screen."""
    for before in solid(sidenote.element.previous_siblings):
        is_number = tag_of(before) == "sup" and (label_of(before.text) == sidenote.label or "note" in before.html)
        if not is_number and not (
            tag_of(before) in ("label", "input", "button") and len(before.text.strip()) <= len("[99]")
        ):
            return
        edits.omit([before])


def _omit_brackets(mark: Element, edits: CopyEdits) -> None:
    """A mark brings its own brackets, so those that the text has right around it go."""
    before, after = mark.previous_sibling, mark.next_sibling
    if isinstance(before, Text) and isinstance(after, Text):
        left, right = (edits.replaced.get(text, [text.data]) for text in (before, after))
        if (
            left
            and right
            and isinstance(left[-1], str)
            and isinstance(right[0], str)
            and left[-1][-1:] + right[0][:1] == "[]"
        ):
            edits.replaced[before], edits.replaced[after] = [*left[:-1], left[-1][:-1]], [right[0][1:], *right[1:]]


def _omit_heading(note: Node, edits: CopyEdits) -> None:
    """A heading such as "Notes" would be left over nothing, if all the notes under it are moved."""
    for step in (note, *islice(note.ancestors, MAX_NOTES_DEPTH)):
        before = next((n for n in step.previous_siblings if has_words(n) and n not in edits.moved), None)
        if before is not None:
            title = re.sub(r"\[.*\]|[¶#]", "", before.text[:COMPARED_LENGTH]).strip()
            after = next((n for n in before.next_siblings if _stays(n, edits)), None)
            if (
                NOTES_HEADING.fullmatch(title)
                and tag_of(after) not in ("ol", "ul", "p", "dl")
                and not _stays(step, edits)
            ):
                edits.omit([before])
            return


def _stays(node: Node, edits: CopyEdits) -> bool:
    """Whether some of a node's text is not moved."""
    pending = [node]
    while pending:
        if (node := pending.pop()) not in edits.moved and has_words(node):
            if not isinstance(node, Element):
                return True
            pending += node.children
    return False
