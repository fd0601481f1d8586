"""A copy of a page's content, without scripts, styles and elements that mean nothing, for the engine to pattern."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

import turbohtml
from turbohtml import CData, Element, Node, Text

from patterning.definitions import Definitions, Structure
from patterning.iml import attributes
from patterning.iml.meaning.alerts import ALERT_TAGS, alert_kind
from patterning.iml.meaning.edits import CopyEdits, StandIn
from patterning.iml.meaning.reader import MeaningReader
from patterning.iml.model import NOTE
from patterning.tree import Tree
from pml.document import Document
from pml.html.blocks.exclusions import never_seen_in
from pml.html.node_text import seen_text
from pml.html.visibility import UNSEEN, noscript_counts
from pml.nodes import AnyNode

# What is nested deeper gives only its lines, so that the result stays within any XML parser's limit.
MAX_DEPTH = 60
# Content of so few blocks may lie in a wrapper of its own, with its code or formulas beside that.
FEW_BLOCKS = 8
LINE_END = "icdl-line-end"

_SKIPPED = UNSEEN | {"title", "video", "audio", "datalist", "annotation", "annotation-xml", "desc", "defs", "svg"}
_CAPTION = "figcaption, .wp-caption-text, :not(:has(img))[class*=caption i]"
_BOXES = frozenset({"button", "textarea", "select", "label", "text"})
_ITEMS = frozenset({"li", "dt", "dd"})
_TABLE_TAGS = frozenset({"table", "thead", "tbody", "tr", "td", "th"})
_ALERT_CELLS = 3
_PHRASING = ("Pinline", "Pmarker", "Patom")
_BARE = frozenset({"Divider", "Root", "Body", "Pcontainer", "Precord", "GeneralStructure"})


class _Place(NamedTuple):
    """The copy that nodes go into, the names of the formatting that is open there, and what to do on leaving it."""

    parent: Element
    depth: int
    formats: frozenset[str]
    closing: str = ""


class ContentCopier:
    """Copies a page's content into a tree of its own.

    `marks` say which nodes are content, and `declared` gives the structure names that declarations give.
    """

    def __init__(
        self, document: Document, marks: Mapping[Node, bool], declared: Mapping[AnyNode, str], definitions: Definitions
    ) -> None:
        self.base, self.marks, self.declared, self.definitions = document.base, dict(marks), declared, definitions
        self.named = definitions.structures
        self.above_content: set[Node] = set()  # what has content on or below it
        for node, kept in marks.items():
            step: Node | None = node
            while kept and step is not None and step not in self.above_content:
                self.above_content.add(step)
                step = step.parent
        self.document, self.edits, self.completes = document, CopyEdits(self.marks), False
        self.top = self._top(document.tree)
        self.copies: dict[Node, Node] | None = None  # if set, it gets the copy of each node that shows something

    def read_meaning(self, completes: bool, cuts: Collection[object]) -> None:
        """Find the code, formulas and notes. With `completes`, those beside the content join it, but for `cuts`."""
        around = (self.top.parent, self.top) if len(self.marks) <= FEW_BLOCKS else (self.top,)
        scope = next((node for node in around if isinstance(node, Element)), self.document.root)
        if self.above_content:
            self.completes = completes
            known = dict(self.marks), len(self.above_content)
            self.edits = MeaningReader(self.marks, self.above_content, cuts, completes).read(scope, self.document.root)
            if known != (self.marks, len(self.above_content)):
                self.top = self._top(self.document.tree)

    def leave_out_hidden(self) -> None:
        """What is marked is kept though it is hidden. What is hidden inside it is not, but for notes and formulas."""
        selected = [node for node, kept in self.marks.items() if kept and isinstance(node, Element)]
        if hidden := [part for node in selected for part in never_seen_in(node)]:
            edited = [*self.edits.moved, *(node for node, pieces in self.edits.replaced.items() if pieces)]
            needed = self.above_content.union(edited, *(node.ancestors for node in edited))
            self.marks.update({part: False for part in hidden if part not in needed})

    def tree(self) -> Tree:
        """The copy. What is in `noscript` counts when the page has little else."""
        tree = self._copy(noscript=False)
        if self.skipped_text and noscript_counts(len(" ".join(tree.document.root.text.split())), self.skipped_text):
            return self._copy(noscript=True)
        return tree

    def _structure(self, element: Element) -> Structure:
        if not self.declared:
            return self.definitions.by_element.get(element.tag, self.definitions.default)
        return self.definitions.of(element.tag, self.declared.get(element))

    def _top(self, node: Node) -> Node:
        """The nearest node above all content, with the block or table that gives it its meaning."""
        while not self.marks.get(node) and len(below := [n for n in node.children if n in self.above_content]) == 1:
            node = below[0]
        top = node
        for above in node.ancestors:
            inner = self._structure(top) if isinstance(top, Element) else self.definitions.default
            if not isinstance(above, Element) or not (inner.pattern in _PHRASING or "Table" in inner.within):
                break
            top = above
        return top

    def _copy(self, noscript: bool) -> Tree:
        tree = self.copy = Tree(Document(turbohtml.parse_xml("<body/>")), self.definitions)
        tree.structures[tree.document.root] = self.named["Body"]
        self.noscript, self.skipped_text, self.in_line = noscript, 0, False
        body = _Place(tree.document.root, 0, frozenset())
        replaced = self.edits.replaced | self.edits.moved
        self.copies = None if self.copies is None else {}
        self._walk([self.top], body, False, replaced)
        for label, nodes in self.edits.footnotes:
            for node in nodes:
                self.marks[node] = True
                if (own := self.edits.replaced.get(node)) is None:
                    del replaced[node]
                else:
                    replaced[node] = own
            self.in_line = False
            note = self._add(body, self.named["Divider"], {"class": NOTE, "title": label})
            self._walk(nodes, _Place(note, 1, frozenset()), True, replaced)
        return tree

    def _walk(
        self, tops: Sequence[Node], into: _Place, is_kept: bool, replaced: dict[Node, list[StandIn | str]]
    ) -> None:
        marks, before, self.tops = self.marks, self.edits.before, tops
        pending: list[tuple[Iterator[Node], _Place, bool]] = [(iter(tops), into, is_kept)]
        while pending:
            nodes, place, kept = pending[-1]
            for node in nodes:
                inside = marks.get(node, kept)
                if before and node in before and (inside or node in self.above_content):
                    self._stand_in(node, before[node], place)
                if replaced and node in replaced and (inside or not replaced[node]):
                    self._stand_in(node, replaced[node], place)
                elif type(node) is Text or type(node) is CData:
                    text = node.data if inside else " "
                    if self.in_line or not text.isspace() or "Preformatted" in place.formats:
                        place.parent.append(copy := Text(text))
                        self.in_line = True
                        if self.copies is not None and text.strip():
                            self.copies[node] = copy
                elif not (inside or node in self.above_content):
                    self._cut(node, place, kept)
                elif inner := self._enter(node, place, inside) if isinstance(node, Element) else place:
                    pending.append((iter(node.children), inner, inside))
                    break
            else:
                pending.pop()
                if place.closing:
                    self._separate(place.closing, place)

    def _stand_in(self, node: Node, pieces: list[StandIn | str], place: _Place) -> None:
        for piece in pieces:
            if isinstance(piece, str):
                place.parent.append(copy := Text(piece))
            else:
                self._separate("line" * piece.is_block, place)
                copy = Text(piece.text)
                self._add(place, self.named[piece.structure], piece.attributes).extend([copy] * bool(piece.text))
            if self.copies is not None and copy.data.strip():
                self.copies.setdefault(node, copy)
            self.in_line = True
            self._separate("line" * (isinstance(piece, StandIn) and piece.is_block), place)

    def _add(self, place: _Place, structure: Structure, kept: dict[str, str] | None = None, tag: str = "") -> Element:
        place.parent.append(element := Element(tag or structure.element, kept))
        self.copy.structures[element] = structure
        return element

    def _separate(self, how: str, place: _Place) -> None:
        """Keep what comes next apart from what came before, by a space, a new line, or a structure's own edge."""
        if not (how and self.in_line):
            return
        if how == "space":
            place.parent.append(Text(" "))
            return
        if how == "line" and "Preformatted" in place.formats:
            self._add(place, self.named["Break"], {LINE_END: ""})
        elif how == "line":
            self._add(place, self.named["Divider"])
        self.in_line = False

    def _cut(self, node: Node, place: _Place, from_content: bool) -> None:
        """What is left out still parts the words or lines around it, and a cell still holds its column."""
        if not isinstance(node, Element):
            return
        structure = self._structure(node)
        if "TableCell" in structure.classes and from_content and self.copy.structures[place.parent].holds:
            self._add(place, structure, attributes.cell(node))
        elif structure.pattern not in _PHRASING:
            self._separate("line", place)
        elif not from_content or (text := node.text) != text.strip() or node.tag == "br":
            self._separate("space", place)

    def _enter(self, element: Element, place: _Place, kept: bool) -> _Place | None:
        """Where the element's children go, if anywhere."""
        if (tag := element.tag) in _SKIPPED and not self._is_wanted(element):
            return None
        if tag == "span" and not place.closing and element.attr("style") is None and element not in self.declared:
            return place  # the commonest element, and it means nothing
        if tag in ALERT_TAGS and (kind := alert_kind(element)) and self._may_be_alert(element, place):
            self.in_line = False
            box = self._add(place, self.named["Quotation"], {"class": kind})
            place = _Place(box, place.depth + 1, place.formats | {"Alert"}, "edge")
            if tag == "blockquote":
                return place
        parent, depth, formats, structure = place.parent, place.depth, place.formats, self._structure(element)
        if tag == "div" and element.has_class("wp-caption"):
            structure = self.named["Figure"]
        name = structure.name
        if name in ("Image", "Break"):
            if (found := attributes.image(element, self.base) if name == "Image" else {}) is not None and kept:
                copy = self._add(place, structure, found)
                self.in_line = True
                if self.copies is not None and name == "Image":
                    self.copies[element] = copy
        elif structure.pattern in _PHRASING:
            self._separate(closing := "space" if tag in _BOXES else "", place)
            place = _Place(parent, depth, formats, closing)
            for inline in attributes.formatting(element, structure, self.named):
                found = attributes.link(element, self.base) if inline.name == "Link" else {}
                if found is not None and inline.name not in place.formats:
                    place = _Place(self._add(place, inline, found), depth, place.formats | {inline.name}, closing)
            return place
        elif (
            name in _BARE
            or "Preformatted" in formats
            or depth > MAX_DEPTH
            or ("Alert" in formats and self._lays_out_alert(element))
            or (tag in _ITEMS and element in self.tops and self._is_loose(element))
        ):
            self._separate("line", place)
            return _Place(parent, depth, formats, "line")
        else:
            if name == "TableCell" and getattr(element.parent and element.parent.parent, "tag", None) == "thead":
                structure = self.named["TableHeader"]
            own = tag if name in ("Heading", "Caption") and structure is self.definitions.of(tag) else ""
            self.in_line = False
            found = self._caption(element, kept) if name == "Figure" else attributes.of_structure(element, structure)
            copy = self._add(place, structure, found, own)
            return _Place(copy, depth + 1, formats | {name} if name == "Preformatted" else formats, "edge")
        return _Place(parent, depth, formats) if len(element) else None

    def _may_be_alert(self, element: Element, place: _Place) -> bool:
        """A box that is all of the content is no aside in it, and neither is a footnote."""
        is_apart = element not in self.tops and element not in self.declared
        return is_apart and place.depth <= MAX_DEPTH and place.formats.isdisjoint(("Alert", "Preformatted"))

    def _lays_out_alert(self, element: Element) -> bool:
        """Whether it is a part of a table that only sets an alert's icon or title beside its text."""
        table = element.closest("table") if element.tag in _TABLE_TAGS else None
        if table is None or not isinstance(box := table.parent, Element):
            return False
        is_small = len(table.select("td, th")) <= _ALERT_CELLS
        is_alone = is_small and len(box.text.strip()) == len(table.text.strip())
        return is_small and bool(alert_kind(table) or (is_alone and alert_kind(box)))

    def _is_loose(self, item: Element) -> bool:
        """Whether an item is copied without its list: it is all the content, or a footnote."""
        return item.tag == "li" or item in self.edits.moved

    def _caption(self, figure: Element, kept: bool) -> dict[str, str]:
        """A caption that is no part of the running text stays with its figure, as its title."""
        caption = figure.select_one(_CAPTION) if self.completes and not kept else None
        if caption is None or caption in self.above_content or caption in self.marks:
            return {}
        is_content = any(self.marks.get(above) for above in caption.ancestors)
        return {"title": text} if not is_content and (text := seen_text(caption)) else {}

    def _is_wanted(self, element: Element) -> bool:
        if element.tag != "noscript":
            return element.tag == "svg" and element.select_one("text, foreignObject") is not None
        if not (size := len(seen_text(element, with_hidden=True))):
            return not attributes.has_image_beside(element, self.base)
        if self.noscript or element in self.above_content:
            return True
        self.skipped_text += size
        return False
