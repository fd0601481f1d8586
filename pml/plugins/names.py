"""`names:of-kind('menu trail')` gives the elements whose classes, id or role suggest one of those kinds."""

from turbohtml import Element

from pml.document import Document
from pml.errors import InputError, expected
from pml.html.lexicon.names import KINDS, bits_of, kinds_of
from pml.nodes import Item, NodeSet, string_value
from pml.plugins import Plugin
from pml.xpath import Function


def _of_kind(document: Document, given: list[Item]) -> list[Item]:
    def named() -> list[tuple[Element, int]]:
        elements = document.tree.select("body :is([class], [id], [role])")
        return [(e, kinds_of("", " ".join(filter(None, map(e.attr, ("class", "id", "role")))))) for e in elements]

    kinds = [kind for item in given for kind in string_value(item).split()]
    if unknown := next((kind for kind in kinds if kind not in KINDS), None):
        raise InputError(f"there is no kind '{unknown}'; {expected(unknown, KINDS)}")
    wanted = bits_of(*kinds)
    return NodeSet(element for element, found in document.memo(_of_kind, named) if found & wanted)


PLUGIN = Plugin(functions={"names:of-kind": Function(_of_kind, 1, 1)})
