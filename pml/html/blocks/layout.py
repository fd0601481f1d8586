"""A page as nested boxes of text, found in one pass. A box that holds text of its own is a block."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from operator import indexOf
from typing import TypeAlias

from turbohtml import Element, Node, Text

from pml.document import Document
from pml.html.noscript import LITTLE_TEXT, holds_the_page, noscript_counts
from pml.html.reading import BREAKING, UNSEEN, seen_text
from pml.html.vocabulary import UNSEEN_KIND, kinds_of

MAX_MEAN_CELL_LENGTH = 200

_BOXES = BREAKING | {"button", "label", "noscript"}
_TEXTLESS = UNSEEN - {"noscript"} | {"svg", "select", "textarea", "datalist", "object", "video", "audio", "title"}
_GRIDS = frozenset({"ul", "ol", "dl", "table"})
_NOT_IN_GRID = "table, form, section, article, nav, h1, h2, h3, h4, h5, h6, script, style, noscript, select, textarea"
_NOT_IN_LIST = _NOT_IN_GRID + ", div"
_PERMALINKS = frozenset({"¶", "§", "#", "🔗", "\u200b"})
_FRAME = "nav, [role=navigation], noscript"
_MAYBE_HIDDEN = "[hidden], [aria-hidden=true], [style*=none i], [style*=hidden i]"
_HIDING_STYLE = re.compile(r"(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*hidden)", re.I)


class TextBox:
    """`own…` counts the box's own text, and `length`, `linked` and `blocks` take in the boxes inside it.

    `outer` is the nearest box above that holds more text. `path` is equal for boxes that like tags and classes lead
    to. `names` are its classes, id and role, and `inline_names` those of the inlines around its longest text.
    """

    __slots__ = (
        "blocks", "element", "inline_names", "length", "linked", "longest", "names", "number", "outer", "own",
        "own_linked", "parent", "path", "tag", "text",
    )  # fmt: skip

    def __init__(
        self, element: Element, tag: str, parent: "TextBox | None", number: int, names: str, path: int
    ) -> None:
        self.element, self.tag, self.number, self.names, self.path = element, tag, number, names, path
        self.parent = self.outer = parent or self
        self.own = self.own_linked = self.length = self.linked = self.blocks = self.longest = 0
        self.inline_names = ""
        self.text: list[str] = []


# An element's box, whether it is in a link, and the names of the inlines around it.
Place: TypeAlias = tuple[TextBox, bool, str]


@dataclass(frozen=True, slots=True)
class Layout:
    """Boxes stand after their parents, the body first, and blocks in the order of their first words.

    `places` has the elements that lead to text, and `skipped` those whose text was not read. `pictures` are the
    images and rules, each with the number of blocks before it.
    """

    boxes: list[TextBox]
    blocks: list[TextBox] = field(default_factory=list)
    places: dict[Node | None, Place] = field(default_factory=dict)
    skipped: list[Element] = field(default_factory=list)
    pictures: list[tuple[Element, int]] = field(default_factory=list)


def layout_of(document: Document) -> Layout:
    return document.memo(layout_of, lambda: _best_layout(document.tree.select_one("body") or document.root))


def _best_layout(body: Element) -> Layout:
    """Navigation and `noscript` are read only where they hold the page, or the page has little else."""
    frame = {element for element in body.select(_FRAME) if not holds_the_page(element)}
    layout = _lay_out(body, frame)
    if (shown := layout.boxes[0].length) >= LITTLE_TEXT or not layout.skipped:
        return layout
    noscripts = {element for element in frame if element.tag == "noscript"}
    if noscript_counts(shown, sum(len(seen_text(element)) for element in noscripts)):
        frame -= noscripts
    return _lay_out(body, frame if layout.blocks else set())


def _other_names(body: Element) -> dict[Element, str]:
    names = {
        element: f" {element.attr('id') or ''} {element.attr('role') or ''} {element.attr('itemprop') or ''}"
        # The id of a heading or section repeats its words, which say what the text is about and not what it is.
        for element in body.select(
            ":is([id], [role], [itemprop]):not(h1, h2, h3, h4, h5, h6, dt, section:not([class]))"
        )
    }
    for element in body.select(_MAYBE_HIDDEN):
        hidden = element.attr("hidden") is not None or element.attr("aria-hidden") == "true"
        if hidden or _HIDING_STYLE.search(element.attr("style") or ""):
            names[element] = names.get(element, "") + " unseen"
    return names


def _is_whole(element: Element, tag: str) -> bool:
    """Code, a plain list or a table of data is one block, so that it never loses some of its lines, items or cells."""
    if tag == "table":
        plain = not element.select_one(_NOT_IN_GRID)
        return plain and _length(element.text) < MAX_MEAN_CELL_LENGTH * len(element.select("td, th"))
    return not element.select_one(_NOT_IN_GRID if tag == "pre" else _NOT_IN_LIST)


def _length(text: str) -> int:
    """A character of Chinese or Thai says as much as about three letters of English."""
    if "  " in text or "\t" in text:
        text = " ".join(text.split())
    if text.isascii():
        return len(text) + 1
    size = len(text.encode(errors="replace"))
    return (size if size > 2 * len(text) else len(text)) + 1


def _is_mark(element: Element) -> bool:
    """Whether this is the little link that documentation puts beside each heading."""
    return element.tag == "a" and "#" in (element.attr("href") or "") and element.text.strip() in _PERMALINKS


def _skip_past(element: Node, current: Node, nodes: Iterator[Node]) -> None:
    """Move `nodes`, which has just given `current`, past the last node inside `element`."""
    while len(element):
        element = element[-1]
    if element != current:
        indexOf(nodes, element)  # searching an iterator uses it up, at the speed of C


def _lay_out(body: Element, frame: set[Element]) -> Layout:
    layout = Layout([TextBox(body, "body", None, 0, "", 0)])
    boxes, blocks, places = layout.boxes, layout.blocks, layout.places
    places[body] = boxes[0], False, ""
    pictures, other_names = set(body.select("img, hr")), _other_names(body)
    paths: dict[tuple[int, str, str], int] = {}
    nodes = iter(body.descendants)
    for node in nodes:
        if type(node) is not Text:
            if node in pictures and type(node) is Element:
                layout.pictures.append((node, len(blocks)))
            continue
        if not (text := node.data.strip()):
            continue
        is_mark = text in _PERMALINKS
        above, unplaced = node.parent, []
        while above not in places:
            assert type(above) is Element
            unplaced.append(above)
            above = above.parent
        box, in_link, inline = places[above]
        linked = None
        for element in reversed(unplaced):
            if (tag := element.tag) in _TEXTLESS or element in frame or (is_mark and _is_mark(element)):
                layout.skipped.append(element)
                text = ""
            else:
                names = classes = element.attr("class") or ""
                if element in other_names:
                    names += other_names[element]
                if tag in _BOXES or (names and kinds_of("", names) & UNSEEN_KIND):
                    path = paths.setdefault((box.path, tag, classes[:4]), len(paths) + 1)
                    boxes.append(
                        box := TextBox(element, tag, box, len(boxes), f"{inline} {names}" if inline else names, path)
                    )
                    inline = ""
                elif "-" in tag:
                    inline = f"{tag} {names}"
                elif names:
                    inline = names
                if tag == "a" and element.attr("href") is not None:
                    in_link = True
                places[element] = box, in_link, inline
                if not ((tag in _GRIDS or tag == "pre") and _is_whole(element, tag)):
                    continue
                text = " ".join(element.stripped_strings) if tag != "pre" else element.text
                linked = sum([_length(link.text.strip()) for link in element.select("a[href]")])
            _skip_past(element, node, nodes)
            break
        if not text:
            continue
        length = _length(text)
        if not box.own:
            blocks.append(box)
        box.text.append(text)
        box.own += length
        if in_link:
            box.own_linked += length
        elif linked:
            box.own_linked += min(linked, length)
        if length > box.longest:
            box.longest, box.inline_names = length, inline
    _add_up(boxes)
    return layout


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
    for box in boxes:
        if box.parent.length == box.length:
            box.outer = box.parent.outer
