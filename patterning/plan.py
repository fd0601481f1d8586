"""What an operation would do to one element, and whether the content models allow it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from turbohtml import Element, Node

from patterning.definitions import Structure
from patterning.rules import Operation, ScopedQuery, Wrap
from patterning.tree import Tree, is_blank
from pml.nodes import Item

Selections: TypeAlias = dict[ScopedQuery, set[Item]]


class Wrapping(NamedTuple):
    """A run of siblings to enclose in a new element, and the wrappings inside that."""

    structure: Structure
    run: list[Node]
    inner: list["Wrapping"]


class PlannedOperation(NamedTuple):
    """An operation, worked out for one element.

    `structure` is what a rename gives, and `left_out` the children that an inject leaves alone.
    """

    operation: Operation
    wrappings: list[Wrapping]
    structure: Structure | None = None
    left_out: frozenset[Node] = frozenset()


def runs(nodes: Sequence[Node], chosen: Callable[[Node], bool]) -> Iterator[list[Node]]:
    """The stretches of chosen siblings, with the white space and comments that lie among them."""
    run: list[Node] = []
    filled = False
    for node in nodes:
        if is_blank(node):
            run.append(node)
        elif chosen(node):
            run.append(node)
            filled = True
        else:
            if filled:
                yield run
            run, filled = [], False
    if filled:
        yield run


def plan(tree: Tree, element: Element, operation: Operation, selections: Selections) -> PlannedOperation | None:
    """What the operation would do here. None if it would change nothing, or break the parent's content model."""
    parent, children = tree.parent_of(element), element.children
    if tree.structures[element].opaque:
        return None
    if operation.structure:
        outer = None if parent is None else tree.structures[parent]
        structure = tree.definitions.refined_for_place(operation.structure, outer, tree.structures_of(children))
        fits = structure is not tree.structures[element] and _may_hold(tree, parent, [structure], element)
        return PlannedOperation(operation, [], structure) if fits else None
    holder = element if operation.name == "wraps" else parent
    outer = None if holder is None else tree.structures[holder]
    wrappings = _wrappings(tree, operation.wraps, children, outer, selections)
    if wrappings is None:
        return None
    direct = [wrapping for wrapping in wrappings if wrapping.run[0].parent is element]
    if not _may_hold(tree, holder, [wrapping.structure for wrapping in direct]):
        return None
    if operation.name == "wraps":
        return PlannedOperation(operation, wrappings) if wrappings else None
    wrapped = {node for wrapping in direct for node in wrapping.run}
    rising = [node for node in children if node not in wrapped and not is_blank(node)]
    left_out = frozenset(n for n in rising if operation.select and n not in selections[operation.select])
    if parent is None:  # a document has one root element
        whole = len(rising) + len(direct) == 1 and all(isinstance(node, Element) for node in rising)
        return PlannedOperation(operation, wrappings) if whole and operation.name == "unwrap" else None
    if tree.allows(parent, tree.structures[element]):
        # What was out of place already may rise. What was in place must stay so.
        bare = rising if operation.name == "unwrap" else left_out
        if any(not tree.allows_node(parent, node) and tree.allows_node(element, node) for node in bare):
            return None
    return PlannedOperation(operation, wrappings, None, left_out)


def _may_hold(tree: Tree, parent: Element | None, new: list[Structure], replaced: Element | None = None) -> bool:
    if not all(tree.allows(parent, structure) for structure in new):
        return False
    if parent is not None and tree.structures[parent].pattern == "Precord":
        names = [structure.element for structure in new]
        taken = {child.tag for child in parent.children if isinstance(child, Element) and child is not replaced}
        return len(set(names)) == len(names) and taken.isdisjoint(names)
    return True


def _wrappings(
    tree: Tree, wraps: tuple[Wrap, ...], nodes: Sequence[Node], outer: Structure | None, selections: Selections
) -> list[Wrapping] | None:
    """Each wrap takes from what the earlier ones left. None if a nested wrap doesn't fit in its outer one."""
    wrappings: list[Wrapping] = []
    stretches = [nodes]
    for wrap in wraps:
        chosen = selections[wrap.select].__contains__ if wrap.select else lambda _: True
        found = [run for stretch in stretches for run in runs(stretch, chosen)]
        if wrap is not wraps[-1]:
            stretches = list(_between(stretches, {node for run in found for node in run}))
        for run in found:
            structure = tree.definitions.refined_for_place(wrap.structure, outer, tree.structures_of(run))
            if wrap.force:
                run = _inside_injected(tree, run, structure)
            inner = _wrappings(tree, wrap.inner, run, structure, selections) if wrap.inner else []
            if inner is None or not all(structure.accepts(wrapping.structure) for wrapping in inner):
                return None
            wrappings.append(Wrapping(structure, run, inner))
    return wrappings


def _between(stretches: list[Sequence[Node]], taken: set[Node]) -> Iterator[Sequence[Node]]:
    for stretch in stretches:
        start = 0
        for index, node in enumerate(stretch):
            if node in taken:
                if index > start:
                    yield stretch[start:index]
                start = index + 1
        yield stretch[start:]


def _inside_injected(tree: Tree, run: list[Node], structure: Structure) -> list[Node]:
    while len(solid := [node for node in run if not is_blank(node)]) == 1 and isinstance(only := solid[0], Element):
        if not (
            only in tree.origins and tree.origins[only].how == "injected" and len(only) and tree.allows(only, structure)
        ):
            break
        run = list(only.children)
    return run
