"""The `f:` functions of patterning rules. Most become tests of the label that each element carries."""

from functools import reduce
from itertools import filterfalse

from turbohtml import Element, Node

from patterning.tree import LABEL, is_blank
from pml.declarations import SPELLINGS
from pml.document import Document
from pml.nodes import Item, string_value
from pml.xpath import Function, Library
from pml.xpath import syntax as s

_DIMENSIONS = {spelling.capitalize(): dimension for spelling, dimension in SPELLINGS.items()}
_IS = {
    **{f"f:is{name}": f"P{name.lower()}" for name in ("Marker", "Atom", "Inline", "Block", "Container", "Table")},
    **{"f:isRecord": "Precord", "f:isMilestone": "milestone", "f:isPresetation": "presentation:"},
    **{f"f:is{name}": f"{dimension}:" for name, dimension in _DIMENSIONS.items()},
}
# An element's structure names stand bare in its label, as they come from the definitions too.
_HAS = {f"f:has{name}Name": "" if name == "Structure" else f"{of}:" for name, of in _DIMENSIONS.items()}


def dimension_label(dimension: str, name: str) -> str:
    return f" {dimension}:  {name if dimension == 'structure' else f'{dimension}:{name}'} "


def _labelled(items: list[Item], words: list[str]) -> list[Item]:
    labels = [item.attr(LABEL) or "" for item in items if isinstance(item, Element)]
    return [any(f" {word} " in label for label in labels for word in words)]


def _is(word: str) -> Function:
    return Function(lambda _, items: _labelled(items, [word]), 1, 1, "boolean")


def _has(prefix: str) -> Function:
    return Function(
        lambda _, items, names: _labelled(items, [prefix + string_value(n) for n in names]), 2, 2, "boolean"
    )


def repeats(element: Element) -> bool:
    """Whether an element of the same name stands right beside this one."""
    for siblings in (element.next_siblings, element.previous_siblings):
        if getattr(next(filterfalse(is_blank, siblings), None), "tag", None) == element.tag:
            return True
    return False


def _repeats(_: Document, items: list[Item]) -> list[Item]:
    return [any(repeats(item) for item in items if isinstance(item, Element))]


def _follows(_: Document, items: list[Item], names: list[Item]) -> list[Item]:
    """`preceding-sibling::*[1]` lists every sibling first, which is quadratic over many tables."""
    before = (
        next((n for n in i.previous_siblings if isinstance(n, Element)), None) for i in items if isinstance(i, Node)
    )
    return [any(element is not None and element.tag in map(string_value, names) for element in before)]


LIBRARY: Library = {
    **{name: _is(word) for name, word in _IS.items()},
    **{name: _has(prefix) for name, prefix in _HAS.items()},
    "f:follows": Function(_follows, 2, 2, "boolean"),
    "f:repeats": Function(_repeats, 1, 1, "boolean"),
}


def on_labels(expr: s.Expr) -> s.Expr:
    """The expression with attribute tests in place of calls, and with the label hidden from `@*`."""
    expr = s.rebuilt(expr, on_labels, on_labels)
    match expr:
        case s.Step("attribute", "*" | "node()" | "attribute()" | "attribute(*)" as test, predicates):
            return s.Step("attribute", test, (s.Binary("!=", s.Call("name"), s.Literal(LABEL)), *predicates))
        case s.Call(name, (subject,)) if name in _IS:
            return _label_test(subject, [_IS[name]])
        case s.Call(name, (subject, names)) if name in _HAS:
            items = names.items if isinstance(names, s.Sequence) else (names,)
            words = [_HAS[name] + item.value for item in items if isinstance(item, s.Literal)]
            if words and len(words) == len(items):
                return _label_test(subject, words)
    return expr


def _label_test(subject: s.Expr, words: list[str]) -> s.Expr:
    tests: list[s.Expr] = [s.Call("contains", (s.Step("attribute", LABEL), s.Literal(f" {word} "))) for word in words]
    test = reduce(lambda first, second: s.Binary("or", first, second), tests)
    return test if subject == s.ContextItem() else s.Call("boolean", (s.Filter(subject, (test,)),))
