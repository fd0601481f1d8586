"""Where a tree breaks its patterns."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from turbohtml import Element, Node

from patterning.definitions import Definitions, Structure
from patterning.labelled_copy import classify
from patterning.tree import Tree, is_blank
from pml.engine import Segmentation

MAX_QUOTED_LENGTH = 30


class Violation(NamedTuple):
    """A breach of a pattern. `element` is the one that is out of place, or that holds the text that is."""

    element: Element
    cause: str


def check(segmentation: Segmentation, definitions: Definitions, file: str, lines: Mapping[Element, int]) -> list[str]:
    """Each violation with its line and path. The document is changed on the way."""
    paths = _paths(segmentation.document.root)
    return [
        f"{file}:{lines.get(element, 1)}: {paths[element]}: {cause}"
        for element, cause in violations(classify(segmentation, definitions))
    ]


def _paths(root: Element) -> dict[Element, str]:
    paths = {root: "/" + root.tag}
    for parent in (root, *root.iter_elements()):
        children = [child for child in parent.children if isinstance(child, Element)]
        totals, seen = Counter(child.tag for child in children), Counter[str]()
        for child in children:
            seen[tag := child.tag] += 1
            paths[child] = f"{paths[parent]}/{tag}" + (f"[{seen[tag]}]" if totals[tag] > 1 else "")
    return paths


def violations(tree: Tree) -> Iterator[Violation]:
    """Every violation, in document order. An element's own faults come before those inside it."""
    root = tree.document.root
    pending: list[tuple[Element, str | None]] = [(root, None)]
    while pending:
        element, cause = pending.pop()
        structure = tree.structures[element]
        # The default is for a vocabulary's rare elements. At the root it means that these are the wrong definitions.
        if structure.pattern is None or (element is root and _is_default(tree, root)):
            yield Violation(element, f"<{element.tag}> has no pattern in the definitions")
        if cause:
            yield Violation(element, cause)
        if structure.opaque:
            continue
        if not structure.takes_text and (texts := list(filter(_is_words, element.children))):
            words = " ".join(texts[0].text.split())
            quoted = words if len(words) <= MAX_QUOTED_LENGTH else words[: MAX_QUOTED_LENGTH - 1] + "…"
            yield Violation(element, f'{_named(element, structure)} can\'t hold text: "{quoted}"')
        pending += list(_children(tree, element))[::-1]


def _is_default(tree: Tree, element: Element) -> bool:
    return element.tag not in tree.definitions.by_element and tree.structures[element] is tree.definitions.default


def _is_words(node: Node) -> bool:
    return not isinstance(node, Element) and not is_blank(node)


def _named(element: Element, structure: Structure) -> str:
    kind = (structure.pattern or "Pelement")[1:]
    if kind == "marker":
        kind = "meta marker" if "meta" in structure.classes else "milestone"
    return f"the {kind} <{element.tag}>"


def _children(tree: Tree, parent: Element) -> Iterator[tuple[Element, str | None]]:
    outer, seen = tree.structures[parent], dict[str, None]()
    holder = _named(parent, outer)
    for child in parent.children:
        if not isinstance(child, Element):
            continue
        structure, cause = tree.structures[child], None
        if not tree.allows(parent, structure):
            context = tree.context(parent, structure)
            cause = f"{holder} can't hold {_named(child, structure)}"
            if context is not None:
                cause = f"{_named(child, structure)} can't stand anywhere inside <{context.tag}>"
        elif outer.counts(structure):
            if outer.pattern == "Precord" and child.tag in seen:
                cause = f"{holder} can't hold a second <{child.tag}>"
            elif outer.is_uniform and seen and child.tag != (first := next(iter(seen))):
                cause = f"{holder} holds one kind of element, but <{child.tag}> follows <{first}>"
            seen[child.tag] = None
        yield child, cause
