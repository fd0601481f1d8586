"""Finding values by the label that comes before them, or above them in a table."""

import re
from collections.abc import Iterator

from turbohtml import Element, Node, Text

from icdl.xpath.tables import grid_of
from pml.document import Document
from pml.html.node_text import BREAKING, value_of
from pml.html.visibility import UNSEEN, is_hidden
from pml.nodes import AnyNode, Attribute, Excerpt, Item, NodeSet, ancestors_or_self
from pml.text import collapse
from pml.xpath import Expression

_COLONS = ":："
_CELLS = ("td", "th", "dt")
_MORE_WORDS = re.compile(r"[ -][^\W\d]\D*$")
_CANDIDATES = Expression("//text()[contains(., $word)]")


def _rest(text: str, label: str) -> str | None:
    """What follows the label in a text that it begins. `Price` doesn't begin `Prices`."""
    if not (text := collapse(text)).startswith(label):
        return None
    rest, last = text[len(label) :], label[-1]
    if rest[:1].isalnum() and (last.isdigit() or last.lower() != last.upper()):
        return None
    return rest.strip() if last in _COLONS else rest.strip().lstrip(_COLONS).strip()


def _rest_at(node: Text, label: str) -> str | None:
    """A label's colon may stand outside its markup, as in `<b>Weight</b>: 2 kg`."""
    if (rest := _rest(node.data, label)) is not None or label[-1] not in _COLONS:
        return rest
    if collapse(node.data) != label[:-1].rstrip():
        return None
    texts = (collapse(one.data) for one in _onward(node, None, forward=True) if isinstance(one, Text))
    return "" if next(filter(None, texts), "").startswith(label[-1]) else None


def without_longer_labels(nodes: list[Text], label: str) -> list[Text]:
    """Where a cell says just `Maker`, then `Maker code` is another label, and not this one with the value `code`."""
    if len(nodes) < 2 or label[-1] in _COLONS:
        return nodes
    rests = [collapse(node.data)[len(label) :] for node in nodes]
    alone = (node for node, rest in zip(nodes, rests, strict=True) if not rest.strip(_COLONS + " "))
    cells = (next((one for one in node.ancestors if getattr(one, "tag", "") in _CELLS), None) for node in alone)
    if not any(cell is not None and _rest(value_of(cell), label) == "" for cell in cells):
        return nodes
    return [node for node, rest in zip(nodes, rests, strict=True) if not _MORE_WORDS.match(rest)]


def label_nodes(document: Document, label: str) -> list[Item]:
    def find() -> list[Item]:
        candidates = _CANDIDATES.select(document, None, {"word": [label.split()[0].rstrip(_COLONS) or label]})
        texts = (text for text in candidates if isinstance(text, Text) and _rest_at(text, label) is not None)
        return NodeSet(t for t in texts if not any(isinstance(a, Element) and a.tag in UNSEEN for a in t.ancestors))

    return document.memo((label_nodes, label), find)


def _onward(start: Node, bound: AnyNode | None, forward: bool) -> Iterator[Node]:
    """The nodes that a reader meets after `start`, or before it, without leaving `bound`."""
    node: Node | None = start
    while node is not None and node != bound:
        sibling = node.next_sibling if forward else node.previous_sibling
        if sibling is None:
            node = node.parent
            continue
        yield (node := sibling)
        while isinstance(node, Element) and len(node) and not _is_passed_over(node):
            yield (node := node[0 if forward else -1])


def _is_passed_over(element: Element) -> bool:
    """A script, or hidden text that shown text follows, such as a sort key. A folded panel is read."""
    if element.tag in UNSEEN or not is_hidden(element):
        return element.tag in UNSEEN
    shown = element.next_sibling
    while shown is not None and not (isinstance(shown, (Element, Text)) and collapse(shown.text)):
        shown = shown.next_sibling
    return isinstance(shown, Text) or (isinstance(shown, Element) and BREAKING.isdisjoint((element.tag, shown.tag)))


def value_after(document: Document, label_node: Text, label: str, bound: AnyNode) -> Item | None:
    """The first text after a label, or the cell below one in a header row.

    An empty cell, or another label, means that the value is missing.
    """
    if (below := _cell_below(document, label_node)) is not None:
        return below if value_of(below) and bound in ancestors_or_self(below) else None
    if rest := _rest(label_node.data, label):
        return Excerpt.of(rest, label_node)
    passed_cell = False
    for node in _onward(label_node, bound, forward=True):
        if isinstance(node, Element):
            if passed_cell and node.tag in ("tr", "th", "dt"):
                return None
            passed_cell = passed_cell or node.tag in ("td", "dd")
        elif isinstance(node, Text) and (value := (text := collapse(node.data)).lstrip(_COLONS + " ")):
            if value[-1] in _COLONS:
                return None
            return node if value == text else Excerpt.of(value, node)
    return None


def follows(document: Document, item: Item, label: str) -> bool:
    """Whether the last text before a node is the label, or the node is in the cell below it."""
    node = item.parent if isinstance(item, Attribute) else item
    if not isinstance(node, Node) or node.parent is None:
        return False

    def in_header_rows() -> tuple[set[Text], set[Element]]:
        texts = (text for text in label_nodes(document, label) if isinstance(text, Text))
        below = {text: cell for text in texts if (cell := _cell_below(document, text)) is not None}
        return set(below), set(below.values())

    headers, cells = document.memo((follows, label), in_header_rows)
    if cells and not cells.isdisjoint(ancestors_or_self(node)):
        return True
    texts = (n for n in _onward(node, None, forward=False) if isinstance(n, Text))
    before = next((text for text in texts if collapse(text.data).strip(_COLONS)), None)
    return before is not None and before not in headers and _rest_at(before, label) == ""


def _cell_below(document: Document, label_node: Text) -> Element | None:
    """The first cell of data under a label in a header row, or an empty one for a gap. None for any other label."""
    cell = next((above for above in label_node.ancestors if getattr(above, "tag", "") in ("td", "th")), None)
    if not isinstance(cell, Element) or not isinstance(row := cell.parent, Element):
        return None
    if not document.memo((_is_header_row, row), lambda: _is_header_row(row)):
        return None
    table = next((above for above in row.ancestors if getattr(above, "tag", "") == "table"), None)
    if not isinstance(table, Element) or re.search(rf"[{_COLONS}]\s*\S", label_node.data):
        return None
    return document.memo((_cells_below, table), lambda: _cells_below(document, table)).get(cell)


def _cells_below(document: Document, table: Element) -> dict[Element, Element]:
    """For each cell of a table, the one under it in the next row that has data."""
    found: dict[Element, Element] = {}
    data: list[Element | None] = []
    for row in reversed(grid_of(document, table).rows):
        for column, cell in reversed(list(enumerate(row.cells))):
            if cell is not None and data:
                under = data[column] if column < len(data) else None
                found[cell] = under if under is not None and under != cell else found.get(cell, Element("td"))
        if row.section != "thead" and any(cell.tag == "td" for cell in row.distinct):
            data = row.cells
    return found


def _is_header_row(row: Element) -> bool:
    """Whether a row names columns. `<th>Weight:<th>2 kg` is a label with its value, as is a row of one cell."""
    filled = [(cell, text) for cell in row.children if isinstance(cell, Element) and (text := value_of(cell))]
    if len(filled) < 2 or len({text[-1] in _COLONS for _, text in filled}) > 1:
        return False
    if getattr(row.parent, "tag", "") == "thead" or all(cell.tag == "th" for cell, _ in filled):
        return True
    return all(_is_bold_word(cell, text) for cell, text in filled) and row.matches(":first-child")


def _is_bold_word(cell: Element, text: str) -> bool:
    bold = cell.select_one("b, strong")
    return cell.tag == "td" and bold is not None and value_of(bold) == text and not re.search(r"\d", text)
