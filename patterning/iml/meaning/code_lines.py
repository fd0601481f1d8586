"""The lines of highlighted code, without the numbers and buttons that a highlighter puts among them."""

import re
from collections.abc import Mapping
from itertools import pairwise

from turbohtml import Element, Node, Text

from patterning.iml.meaning.neighbours import child_elements, classes, has_words, tag_of
from pml.html.node_text import BREAKING
from pml.html.visibility import UNSEEN

_GUTTER_NAME = re.compile(r"gutter|line[-_]?(?:no|num)|\b(?:lnt?|gl|nums?|numbers|numbering)\b|blob-num", re.I)
_CONTROL_NAME = re.compile(r"copy|clipboard|toolbar|tooltip|popup|hover-(?:info|container)|tactic-state|sr-only", re.I)
_LINE_NAME = re.compile(r"(?:^|[-_])line$|[a-z]Line(?:$|_)|^code-?line$")
_GUTTER_STYLE = re.compile(r"user-select\s*:\s*none|select-none|padding-right\s*:")
_ONLY_NUMBERS = re.compile(r"[\d\s.:|]*")
_NUMBER_TOKENS = frozenset({"m", "mi", "mf", "dv", "lit", "number", "token", "hljs-number", "cm-number"})
_CONTROLS = UNSEEN | {"button", "svg", "textarea", "select", "input", "clipboard-copy"}
_ROWS = frozenset({"li", "tr", "pre"})
_LINE_PARTS = BREAKING - {"br", "td", "th"}
# A control that is only named as one has no more text than this, unless it pops up.
MAX_CONTROL_LENGTH = 40


def is_gutter(element: Element) -> bool:
    """Whether an element holds nothing but line numbers, and its names or style say so."""
    names = f"{element.attr('class') or ''} {element.attr('style') or ''}"
    said = _GUTTER_NAME.search(names) or _GUTTER_STYLE.search(names)
    return bool(said and _ONLY_NUMBERS.fullmatch(element.text)) and not _wraps_lines(element)


def _wraps_lines(element: Element) -> bool:
    """A class such as `line-numbers` is also put on the code itself, which may be all digits."""
    return element.tag in ("pre", "code") and not any(map(has_words, element.next_siblings))


def is_control(element: Element) -> bool:
    """Whether an element is a button, a toolbar or a pop-up."""
    if element.tag in _CONTROLS or element.attr("role") in ("button", "tooltip"):
        return True
    if not (named := _CONTROL_NAME.search(element.attr("class") or "")):
        return False
    if named[0].lower() in ("copy", "clipboard", "toolbar", "tooltip"):  # these also name what has the control
        return len(element.text.strip()) <= MAX_CONTROL_LENGTH and _has_code_beside(element)
    return True


def _has_code_beside(element: Element) -> bool:
    return element.tag not in ("pre", "code") and not element.select_one("pre, code") and not _is_line(element)


def counts_up(texts: list[str]) -> bool:
    """Whether these are two or more consecutive numbers."""
    numbers = [text.strip().rstrip(".:") for text in texts]
    if len(numbers) <= 1 or not all(re.fullmatch(r"[0-9]{1,7}", number) for number in numbers):
        return False
    return all(int(second) == int(first) + 1 for first, second in pairwise(numbers))


def _is_line(element: Element) -> bool:
    names = classes(element)
    if "token" in names:  # a diff's tokens are called lines, but leave out the sign that starts one
        return False
    return element.tag in _ROWS or element.attr("data-line") is not None or any(map(_LINE_NAME.search, names))


def _shown_children(element: Element) -> list[Element]:
    return [child for child in child_elements(element) if child.tag not in _CONTROLS]


def _unnamed_numbers(code: Element) -> set[Node]:
    """The first child of each line, where those count up and aren't coloured as numbers in the code are."""
    while len(children := _shown_children(code)) == 1:
        code = children[0]
    if children and counts_up(list(children[0].stripped_strings)) and children[0].tag in ("code", "div", "td"):
        return {children[0]} if any(map(has_words, children[0].next_siblings)) else set()
    firsts = [inner[0] for line in children if (inner := _shown_children(line))]
    if len(firsts) < len(children) or not counts_up([first.text for first in firsts]):
        return set()
    for first in firsts:
        coloured = "color" in (first.attr("style") or "") and "width" not in (first.attr("style") or "")
        if coloured or not _NUMBER_TOKENS.isdisjoint(classes(first)) or any(map(has_words, first.previous_siblings)):
            return set()
    return set(firsts) if any(has_words(after) for first in firsts for after in first.next_siblings) else set()


def _only_indents_markup(text: Text) -> bool:
    """Whether this is white space between the tags of rows or cells."""
    if text.data.strip():
        return False
    beside = {tag_of(text.previous_sibling), tag_of(text.next_sibling)} - {"br"}
    return not beside.isdisjoint(BREAKING) and ("\n" in text.data or "td" in beside)


class _LineWriter:
    """Joins text into lines. The end of a line's element is a line break, unless the text has one there too."""

    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.break_is_due = False

    def write(self, text: str) -> None:
        if text:
            self.pieces.append("\n" + text if self.break_is_due and text[0] != "\n" else text)
            self.break_is_due = False

    def start_line(self) -> None:
        if self.break_is_due or self._is_mid_line():
            self.write("\n")

    def end_line(self, counts_if_empty: bool, start: int) -> None:
        self.break_is_due |= self._is_mid_line() or (counts_if_empty and start == len(self.pieces))

    def _is_mid_line(self) -> bool:
        return bool(self.pieces) and not self.pieces[-1].endswith("\n")


def code_text(code: Element, marks: Mapping[Node, bool]) -> str:
    """The code as its author wrote it. What `marks` say is no content is left out."""
    numbers, writer = _unnamed_numbers(code), _LineWriter()
    rows = {number.parent for number in numbers}
    pending: list[Node | tuple[bool, int]] = [*reversed(code.children)]
    while pending:
        node = pending.pop()
        if isinstance(node, tuple):
            writer.end_line(*node)
        elif node in numbers or marks.get(node) is False:
            continue
        elif isinstance(node, Text):
            writer.write("" if _only_indents_markup(node) else node.data)
        elif isinstance(node, Element) and not is_gutter(node) and not is_control(node):
            if node.tag == "br":
                writer.write("\n")
            elif (is_line := node in rows or _is_line(node)) or node.tag in _LINE_PARTS:
                writer.start_line()
                pending.append((is_line, len(writer.pieces)))
            pending += reversed(node.children)
    # Editors fill empty lines and indents with spaces that a compiler would refuse.
    return "".join(writer.pieces).replace("\xa0", " ").replace("\u200b", "")
