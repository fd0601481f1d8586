"""Wrap, unwrap, rename and inject, carried out on the tree."""

from typing import Literal

import turbohtml
from turbohtml import Element, Node

from patterning.definitions import Structure
from patterning.plan import PlannedOperation, Wrapping, runs
from patterning.tree import Origin, Tree

_UNIQUE = ("id", "xml:id")


def new_element(name: str) -> Element:
    """An element whose name keeps its case."""
    element = turbohtml.parse_xml("<e/>").root
    assert element is not None
    element.tag = name
    return element


class Operator:
    """Applies operations. `created` gathers the new elements, and `touched` those whose surroundings changed."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.created: list[Element] = []
        self.touched: dict[Element, None] = {}
        self._injected: set[tuple[Element, str]] = set()

    def apply(self, element: Element, plan: PlannedOperation) -> None:
        tree = self.tree
        actor = tree.origins[element].actor if element in tree.origins else element
        self._wrap(plan.wrappings, Origin("wrapped", actor))
        self.touched[element] = None
        if plan.operation.name == "wraps":
            return
        if plan.operation.name == "inject":
            self._inject(element, plan.left_out, tree.origins.get(element) or Origin("injected", actor))
        self.touched.update((node, None) for node in (element.parent, *element.children) if isinstance(node, Element))
        if plan.structure:
            self._rename(element, plan.structure, plan.structure.element)
        else:
            self._remove(element, "inject" if plan.operation.name == "inject" else "unwrap")

    def _wrap(self, wrappings: list[Wrapping], origin: Origin) -> None:
        for structure, run, inner in wrappings:
            self._enclose(run, structure.element, structure, origin)
            self._wrap(inner, origin)

    def _enclose(self, run: list[Node], name: str, structure: Structure, origin: Origin) -> Element:
        element = new_element(name)
        run[0].insert_before(element)
        element.extend(run)
        self.tree.assign(element, structure)
        self.tree.origins[element] = origin
        self.created.append(element)
        return element

    def _rename(self, element: Element, structure: Structure, name: str) -> None:
        self.tree.old_names.setdefault(element, element.tag)
        element.tag = name
        self.tree.assign(element, structure)

    def _remove(self, element: Element, how: Literal["unwrap", "inject"]) -> None:
        element.unwrap()
        self.tree.removed[element] = how
        del self.tree.structures[element]

    def _inject(self, element: Element, left_out: frozenset[Node], origin: Origin) -> None:
        """Put a copy of the element around each run, at any depth, that it can hold."""
        tree, name = self.tree, element.tag
        structure = tree.structures[element]
        attributes = {
            key: element.attr(key) or "" for key in element.attrs if key not in _UNIQUE and not key.endswith(":pid")
        }
        plain_block = tree.definitions.structures.get("Pblock") if structure.pattern == "Pblock" else None

        def can_hold(node: Node) -> bool:
            if not isinstance(node, Element):
                return structure.takes_text and node not in left_out
            if node in left_out or not structure.accepts(tree.structures[node]):
                return False
            inside = node.iter_elements() if structure.remove else ()
            kinds = (tree.structures.get(inner) for inner in (node, *inside))
            return not any(kind and kind.classes & structure.remove for kind in kinds)

        pending = [element]
        while pending:
            parent = pending.pop()
            if plain_block and parent is not element and parent.tag == plain_block.element:
                self._rename(parent, structure, name)  # no block holds a block, so it takes the plain one's place
                self.touched[parent] = None
                continue
            fits = parent is element or tree.structures[parent].accepts(structure)
            held: set[Node] = set()
            for run in list(runs(parent.children, can_hold)):
                held.update(run)
                if all(getattr(node, "tag", None) == name for node in run):
                    continue
                if fits or not all(tree.allows_node(parent, node) for node in run):
                    copy = self._enclose(run, name, structure, origin)
                    copy.attrs.update(attributes)
                    if element in tree.dimension_labels:
                        tree.dimension_labels[copy] = tree.dimension_labels[element]
                    held.add(copy)
                    self.touched[parent] = None
            for child in parent.children:
                if not isinstance(child, Element) or child in held or child in left_out:
                    continue
                # An element of the same name takes over, or has done so already.
                if child.tag != name and (child, name) not in self._injected and not tree.structures[child].opaque:
                    self._injected.add((child, name))
                    pending.append(child)
