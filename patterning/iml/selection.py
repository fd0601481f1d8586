"""A copy of a page's content, without scripts, styles and elements that mean nothing, for the engine to pattern."""

import re
from collections.abc import Mapping
from typing import TypeAlias

import turbohtml
from turbohtml import CData, Element, Node, Text

from patterning.definitions import Definitions, Structure
from patterning.iml import attributes
from patterning.tree import Tree
from pml.document import Document
from pml.nodes import AnyNode
from pml.reading import UNSEEN, seen_text

# Deeper dividers, and then deeper elements of any kind, give only their lines, so that any XML parser reads the result.
MAX_DIVIDER_DEPTH = 40
MAX_DEPTH = 70
LITTLE_TEXT = 200
LINE_END = "icdl-line-end"

_SKIPPED = UNSEEN | {"title", "video", "audio", "datalist", "annotation", "annotation-xml", "rp", "desc", "defs"}
_SPACED = frozenset({"button", "textarea", "select", "text"})
_BOLD = re.compile(r"font-weight\s*:\s*(?:(bold|[6-9]00)|normal|[1-4]00)", re.I)
_ITALIC = re.compile(r"font-style\s*:\s*italic", re.I)
_PHRASING = ("Pinline", "Pmarker", "Patom")

# A node, the copy that it goes into, whether it is content, the depth there, and the formatting that is open.
_Step: TypeAlias = tuple[Node, Element, bool, int, frozenset[str]]


class Selection:
    """`marks` say which nodes are content, and `declared` gives the structure names that declarations give."""

    def __init__(
        self, document: Document, marks: Mapping[Node, bool], declared: Mapping[AnyNode, str], definitions: Definitions
    ) -> None:
        self.base, self.marks, self.declared, self.definitions = document.base, marks, declared, definitions
        self.named = definitions.structures
        self.leading: set[Node] = set()  # what has content on or below it
        for node, kept in marks.items():
            step: Node | None = node
            while kept and step is not None and step not in self.leading:
                self.leading.add(step)
                step = step.parent
        self.top = self._top(document.tree)

    def tree(self) -> Tree:
        """`noscript` counts when the page has little else."""
        tree = self._copy(noscript=False)
        if self.skipped_text and (size := len(" ".join(tree.document.root.text.split()))) < LITTLE_TEXT:
            return self._copy(noscript=True) if self.skipped_text > size else tree
        return tree

    def _structure(self, element: Element) -> Structure:
        return self.definitions.of(element.tag, self.declared.get(element))

    def _top(self, node: Node) -> Node:
        """The nearest node above all content, with the block or table that gives it its meaning."""
        while not self.marks.get(node) and len(below := [n for n in node.children if n in self.leading]) == 1:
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
        tree.assign(body := tree.document.root, self.named["Body"])
        self.noscript, self.skipped_text = noscript, 0
        marks, leading = self.marks, self.leading
        pending: list[_Step] = [(self.top, body, False, 0, frozenset())]
        while pending:
            node, parent, kept, depth, formats = pending.pop()
            inside = marks.get(node, kept)
            if isinstance(node, (Text, CData)):
                parent.append(Text(node.data if inside else " "))
            elif not isinstance(node, Element):
                pending += [(child, parent, inside, depth, formats) for child in node.children[::-1]]
            elif inside or node in leading:
                self._enter((node, parent, inside, depth, formats), pending)
            else:
                self._cut(node, parent, kept, formats)
        return tree

    def _add(self, parent: Element, structure: Structure, tag: str = "", kept: dict[str, str] | None = None) -> Element:
        parent.append(element := Element(tag or structure.element, kept))
        self.copy.assign(element, structure)
        return element

    def _cut(self, element: Element, parent: Element, from_content: bool, formats: frozenset[str]) -> None:
        """What is left out still parts the words or lines around it, and a cell still holds its column."""
        structure = self._structure(element)
        if structure.pattern in _PHRASING:
            if not from_content or element.tag == "br":
                parent.append(Text(" "))
        elif "TableCell" in structure.classes:
            if from_content:
                self._add(parent, structure, kept=attributes.cell(element))
        elif not self.copy.structures[parent].holds:
            self._end_line(parent, formats)

    def _end_line(self, parent: Element, formats: frozenset[str]) -> None:
        if "Preformatted" in formats:
            self._add(parent, self.named["Break"], kept={LINE_END: ""})
        else:
            self._add(parent, self.named["Divider"])

    def _enter(self, step: _Step, pending: list[_Step]) -> None:
        element, parent, kept, depth, formats = step
        assert isinstance(element, Element)
        if (tag := element.tag) == LINE_END:
            self._end_line(parent, formats)
            return
        if (tag in _SKIPPED and not self._is_wanted(element)) or (tag == "svg" and not element.select_one("text")):
            return
        structure = self._structure(element)
        name = structure.name
        if name == "Image":
            if kept and (found := attributes.image(element, self.base)):
                self._add(parent, structure, kept=found)
        elif name == "Break":
            self._add(parent, structure)
        elif structure.pattern in _PHRASING:
            if tag in _SPACED:
                parent.append(Text(" "))
                pending.append((Text(" "), parent, True, depth, formats))
            for inline in self._inlines(element, structure):
                if inline.name not in formats:
                    found = attributes.link(element, self.base) if inline.name == "Link" else {}
                    if found is not None:
                        parent, formats = self._add(parent, inline, kept=found), formats | {inline.name}
        elif "Preformatted" in formats or depth > (MAX_DIVIDER_DEPTH if name == "Divider" else MAX_DEPTH):
            self._end_line(parent, formats)
            pending.append((Element(LINE_END), parent, True, depth, formats))
        elif name not in ("Root", "Body") and not (name == "ListItem" and element is self.top):
            parent, depth = self._add_structure(parent, element, structure), depth + 1
            if name == "Preformatted":
                formats |= {name}
        pending += [(child, parent, kept, depth, formats) for child in element.children[::-1]]

    def _inlines(self, element: Element, structure: Structure) -> list[Structure]:
        """What an inline means. Editors write bold and italic as styles, and wrap whole texts in a `b` that is not."""
        inlines = [structure] if structure.pattern == "Pinline" and structure.name not in ("Generic", "Pinline") else []
        if (style := element.attr("style")) and "font-" in style:
            if weight := _BOLD.search(style):
                inlines = [i for i in inlines if i.name != "Strong"] + [self.named["Strong"]] * bool(weight[1])
            if _ITALIC.search(style):
                inlines.append(self.named["Emphasis"])
        return inlines

    def _add_structure(self, parent: Element, element: Element, structure: Structure) -> Element:
        name, tag = structure.name, element.tag
        if name == "TableCell" and getattr(element.parent and element.parent.parent, "tag", None) == "thead":
            structure = self.named["TableHeader"]
        found = None
        if "TableCell" in structure.classes:
            found = attributes.cell(element)
        elif name == "OrderedList":
            found = attributes.ordered_list(element)
        elif name == "Preformatted":
            found = attributes.code(element)
        elif name == "Table":
            found = {"role": (element.attr("role") or "").strip().lower()}
        own = name in ("Heading", "Caption") or tag == "form"
        return self._add(parent, structure, tag if own and element not in self.declared else "", found)

    def _is_wanted(self, element: Element) -> bool:
        if element.tag != "noscript":
            return False
        if self.noscript or element in self.leading:
            return True
        if size := len(seen_text(element)):
            self.skipped_text += size
            return False
        # Only images: they are the real ones, unless the lazy image beside them has given its address already.
        beside = [_nearest_element(element, side) for side in ("previous_sibling", "next_sibling")]
        images = [other if other.tag == "img" else other.select_one("img") for other in beside if other is not None]
        return not any(image is not None and attributes.image(image, self.base) for image in images)


def _nearest_element(node: Node, side: str) -> Element | None:
    other: Node | None = getattr(node, side)
    while other is not None and not isinstance(other, Element):
        other = getattr(other, side)
    return other
