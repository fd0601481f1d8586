"""A page as nested boxes of text, found in one pass. A box that holds text of its own is a block."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from operator import indexOf
from typing import TypeAlias

from turbohtml import Element, Node, Text

from pml.document import Document
from pml.html.blocks.frame import FRAME_KINDS, FRAME_TAGS, SMALL_PAGE, frame_part
from pml.html.blocks.lengths import fair_length
from pml.html.blocks.unseen import is_never_seen, is_panel
from pml.html.noscript import LITTLE_TEXT, noscript_counts
from pml.html.reading import BREAKING, UNSEEN, is_hidden, seen_text
from pml.html.vocabulary import UNSEEN_KIND, kinds_of

MAX_MEAN_CELL_LENGTH = 200
CLASS_START = 4
"""Two boxes are alike if their classes start with the same so many characters; what follows is often a number."""

_BOXES = BREAKING | {"button", "label", "noscript"}
_TEXTLESS = UNSEEN - {"noscript"} | {"svg", "select", "textarea", "datalist", "object", "video", "audio", "title"}
_GRIDS = frozenset({"ul", "ol", "dl", "table", "pre"})
_HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6", "dt"})
_STYLES = frozenset({"em", "i", "b", "strong", "small", "time", "cite", "code"})
_NOT_IN_GRID = "table, form, section, article, nav, h1, h2, h3, h4, h5, h6, script, style, noscript, select, textarea"
_NOT_IN_LIST = _NOT_IN_GRID + ", div"
_PERMALINKS = frozenset({"¶", "§", "#", "🔗", "\u200b"})
_DESCRIBED = "[id], [role], [itemprop], [hidden], [aria-hidden=true], [style*=none i], [style*=visibility i]"
_MAYBE_UNSEEN = "[hidden], [style*=none i], [style*=visibility i], [class*=sr-only], [class*=hidden i], [class*=reader]"


class TextBox:
    """`own…` counts the box's own text, and `length`, `linked` and `blocks` take in the boxes inside it.

    `outer` is the nearest box above that holds more text. `path` is equal for boxes that like tags and classes lead
    to. `names` are its classes, id and role. `inline_names` and `style` are the names and the tag, such as `em`, of
    the inlines around its longest text. The boxes inside it have the numbers from its own up to `end`.
    """

    __slots__ = (
        "blocks", "element", "end", "inline_names", "length", "linked", "longest", "names", "number", "outer",
        "own", "own_linked", "parent", "path", "style", "tag", "text",
    )  # fmt: skip

    def __init__(
        self, element: Element, tag: str, parent: "TextBox | None", number: int, names: str, path: int
    ) -> None:
        self.element, self.tag, self.number, self.names, self.path = element, tag, number, names, path
        self.parent = self.outer = parent or self
        self.own = self.own_linked = self.length = self.linked = self.blocks = self.longest = 0
        self.end = number + 1
        self.inline_names = self.style = ""
        self.text: list[str] = []


Place: TypeAlias = tuple[TextBox, bool, str, str]
"""An element's box, whether it is in a link, and the names and style of the inlines around it."""


@dataclass(frozen=True, slots=True)
class Layout:
    """Boxes stand after their parents, the body first, and blocks in the order of their first words.

    `places` has the elements that lead to text, `skipped` those whose text was not read, `frame` those of them that
    frame the content, and `unseen` those that no reader sees.
    `pictures` are the images and rules, each with the number of blocks before it.
    """

    boxes: list[TextBox]
    blocks: list[TextBox] = field(default_factory=list)
    places: dict[Node | None, Place] = field(default_factory=dict)
    skipped: list[Element] = field(default_factory=list)
    frame: list[Element] = field(default_factory=list)
    unseen: list[Element] = field(default_factory=list)
    pictures: list[tuple[Element, int]] = field(default_factory=list)


def layout_of(document: Document) -> Layout:
    return document.memo(layout_of, lambda: _best_layout(document.tree.select_one("body") or document.root))


def _best_layout(body: Element) -> Layout:
    """The page's frame, `noscript` and what is hidden are read only where the page has little else."""
    layout = _lay_out(body, frozenset())
    if layout.boxes[0].length < SMALL_PAGE and layout.frame:
        layout = _lay_out(body, frozenset({"edge"}))
    if (shown := layout.boxes[0].length) >= LITTLE_TEXT:
        return layout
    read = set() if layout.blocks else {"nav", "noscript", "unseen"}
    if noscript_counts(shown, sum(len(seen_text(e)) for e in layout.frame if e.tag == "noscript")):
        read.add("noscript")
    if sum(len(seen_text(element)) for element in layout.unseen) > LITTLE_TEXT:
        read.add("unseen")
    return _lay_out(body, frozenset({"edge", *read})) if read else layout


def _other_names(element: Element, tag: str, classes: str) -> str:
    """The id, role and microdata property, and `unseen` or `panel` if the element is hidden."""
    names = f" {element.attr('role') or ''} {element.attr('itemprop') or ''}"
    # The id of a heading or section repeats its words, which say what the text is about and not what it is.
    if tag not in _HEADINGS and (classes or tag != "section"):
        names = f" {element.attr('id') or ''}{names}"
    if is_hidden(element) or element.attr("aria-hidden") == "true":
        names += " panel" if is_panel(element) else " unseen"
    return names


def _is_whole(element: Element, tag: str) -> bool:
    """Code, a plain list or a table of data is one block, so that it never loses some of its lines, items or cells."""
    if tag == "table":
        plain = not element.select_one(_NOT_IN_GRID)
        return plain and fair_length(element.text) < MAX_MEAN_CELL_LENGTH * len(element.select("td, th"))
    return not element.select_one(_NOT_IN_GRID if tag == "pre" else _NOT_IN_LIST)


def _is_permalink(element: Element) -> bool:
    """Whether this is the little link that documentation puts beside each heading."""
    return element.tag == "a" and "#" in (element.attr("href") or "") and element.text.strip() in _PERMALINKS


def _skip_past(element: Node, current: Node, nodes: Iterator[Node]) -> None:
    """Move `nodes`, which has just given `current`, past the last node inside `element`."""
    while len(element):
        element = element[-1]
    if element != current:
        indexOf(nodes, element)  # searching an iterator uses it up, at the speed of C


def _lay_out(body: Element, read: frozenset[str]) -> Layout:
    """Only the elements that lead to text are looked at. `read` names what is read that otherwise is left out."""
    layout = Layout([TextBox(body, "body", None, 0, "", 0)])
    boxes, blocks, places = layout.boxes, layout.blocks, layout.places
    places[body] = boxes[0], False, "", ""
    described = set(body.select(_DESCRIBED))
    paths: dict[tuple[int, str, str], int] = {}
    nodes = iter(body.descendants)
    for node in nodes:
        if type(node) is not Text:
            if type(node) is Element and node.tag in ("img", "hr"):
                layout.pictures.append((node, len(blocks)))
            continue
        if not (text := node.data.strip()):
            continue
        above, unplaced = node.parent, []
        while above not in places:
            assert type(above) is Element
            unplaced.append(above)
            above = above.parent
        box, in_link, inline, style = places[above]
        linked = 0
        for element in reversed(unplaced):
            tag = element.tag
            names = classes = element.attr("class") or ""
            if element in described:
                names += _other_names(element, tag, classes)
            kinds = kinds_of(tag, names)
            is_unseen = kinds & UNSEEN_KIND
            frame = (kinds & FRAME_KINDS or tag in FRAME_TAGS) and frame_part(element, tag, names, kinds)
            if frame and frame not in read:
                layout.skipped.append(element)
                layout.frame.append(element)
                text = ""
            elif tag in _TEXTLESS or (text in _PERMALINKS and _is_permalink(element)):
                layout.skipped.append(element)
                text = ""
            elif is_unseen and "unseen" not in read and is_never_seen(element):
                layout.unseen.append(element)
                text = ""
            else:
                if is_unseen or tag in _BOXES:
                    path = paths.setdefault((box.path, tag, classes[:CLASS_START]), len(paths) + 1)
                    box = TextBox(element, tag, box, len(boxes), f"{inline} {names}" if inline else names, path)
                    boxes.append(box)
                    inline = ""
                else:
                    inline = f"{tag} {names}" if "-" in tag else names or inline
                    if tag == "a":
                        in_link = in_link or element.attr("href") is not None
                    elif tag in _STYLES:
                        style = tag
                places[element] = box, in_link, inline, style
                if not (tag in _GRIDS and _is_whole(element, tag)):
                    continue
                text = " ".join(element.stripped_strings) if tag != "pre" else element.text
                linked = sum([fair_length(link.text.strip()) for link in element.select("a[href]")])
            _skip_past(element, node, nodes)
            break
        if not text:
            continue
        length = fair_length(text)
        if not box.own:
            blocks.append(box)
        box.text.append(text)
        box.own += length
        if in_link or linked:
            box.own_linked += length if in_link else min(linked, length)
        if length > box.longest:
            box.longest, box.inline_names, box.style = length, inline, style
    _add_up(boxes)
    return layout


def unseen_in(layout: Layout) -> list[Element]:
    """The elements that no reader sees, with those inside lists and tables, which the layout doesn't enter."""
    grids = (block.element for block in layout.blocks if block.tag in _GRIDS and block.own_linked < block.own)
    return [*layout.unseen, *(e for grid in grids for e in grid.select(_MAYBE_UNSEEN) if is_never_seen(e))]


def _add_up(boxes: list[TextBox]) -> None:
    for box in reversed(boxes):
        if box.own:
            box.length += box.own
            box.linked += box.own_linked
            box.blocks += 1
        if (parent := box.parent) is not box:
            parent.length += box.length
            parent.linked += box.linked
            parent.blocks += box.blocks
            if box.end > parent.end:
                parent.end = box.end
    for box in boxes:
        if box.parent.length == box.length:
            box.outer = box.parent.outer
