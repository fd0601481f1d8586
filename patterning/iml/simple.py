"""The fast path of patterning. Most content needs no rules of html.patterns.xml but those that make paragraphs."""

from turbohtml import Element, Node

from patterning.definitions import Structure
from patterning.functions import repeats
from patterning.plan import runs
from patterning.tree import Tree

_IN_LINE = ("Pinline", "Pmarker")
_TABLE_PARTS = frozenset({"Table", "TableSection", "TableRow", "TableCell"})


def pattern_simply(tree: Tree) -> bool:
    """Make paragraphs of the lines that stand loose, if that is all that the rules would do. Else change nothing.

    The line breaks that part paragraphs are left between them, where they give no IML.
    """
    structures, named = tree.structures, tree.definitions.structures
    if not all(_is_in_place(element, structure, tree) for element, structure in structures.items()):
        return False
    gaps = {element for element in tree.document.root.iter_elements("br") if repeats(element)}
    parted = {gap.parent: structures[gap.parent] for gap in gaps if isinstance(gap.parent, Element)}
    if any(structure.takes_text and structure.name != "Paragraph" for structure in parted.values()):
        return False

    def is_in_line(node: Node) -> bool:
        return type(node) is not Element or (structures[node].pattern in _IN_LINE and node not in gaps)

    loose: list[list[Node]] = []
    for element, structure in structures.items():
        if structure.pattern == "Pcontainer" or (structure.pattern == "Pblock" and element in parted):
            loose += runs(element.children, is_in_line)
        elif structure.pattern == "Ptable" and (element in parted or any(runs(element.children, is_in_line))):
            return False
    structures |= {element: named["Divider"] for element, structure in parted.items() if structure.takes_text}
    for run in loose:
        structures[run[0].wrap_siblings(Element("p"), until=run[-1])] = named["Paragraph"]
    return True


def settled_in(tree: Tree) -> set[Element]:
    """The elements that no rule will touch: the body's own blocks of plain lines, with their inlines."""
    settled: set[Element] = set()
    for block in tree.document.root.children:
        if isinstance(block, Element) and tree.structures[block].pattern == "Pblock":
            inner = list(block.iter_elements())
            if all(e.tag != "br" and _is_in_place(e, tree.structures[e], tree) for e in inner):
                settled.update(inner, [block])
    return settled


def _is_in_place(element: Element, structure: Structure, tree: Tree) -> bool:
    if structure.pattern in _IN_LINE:
        return structure.name != "Link" or element.select_one("a") is None
    if not isinstance(parent := element.parent, Element):
        return True
    outer = tree.structures[parent]
    is_item, is_in_list = structure.name == "ListItem", "List" in outer.classes
    return not outer.takes_text and is_item == is_in_list and _TABLE_PARTS.isdisjoint(structure.classes)
