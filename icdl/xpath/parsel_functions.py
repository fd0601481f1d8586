"""The XPath functions that parsel has beyond XPath 1.0, and the one that CSS needs beyond it."""

import re
from collections import Counter
from collections.abc import Callable

from turbohtml import Element

from pml.document import Document
from pml.errors import InputError
from pml.nodes import AnyNode, Item, NodeSet, is_true, string_value
from pml.regex import compile_regex
from pml.xpath import Function, Library
from pml.xpath import syntax as s
from pml.xpath.expression import only_nodes
from pml.xpath.functions import MANY
from pml.xpath.parser import parse

_ESCAPE = re.compile(r"\\(?:(?P<number>[0-9]{1,2})|g<(?P<name>\w{1,40})>|.)", re.ASCII)
_ESCAPED = {r"\n": "\n", r"\t": "\t", r"\r": "\r", r"\\": "\\"}
_SPACE = s.Literal(" ")
_CLASSES = parse("concat(' ', normalize-space(@class), ' ')")


def with_class_tests(expr: s.Expr) -> s.Expr:
    """The expression with plain XPath 1.0 in place of each `has-class()`. Constant patterns of `re:` are checked."""
    expr = s.rebuilt(expr, with_class_tests, with_class_tests)
    match expr:
        case s.Call("has-class", ()):
            raise InputError("has-class() takes 1 or more argument(s), not 0")
        case s.Call("has-class", names):
            test, *others = (s.Call("contains", (_CLASSES, s.Call("concat", (_SPACE, name, _SPACE)))) for name in names)
            return s.Binary("and", test, with_class_tests(s.Call("has-class", names[1:]))) if others else test
        case s.Call("re:test" | "re:replace", (_, s.Literal(pattern), *_)):
            compile_regex(pattern, dialect="python")
    return expr


def _text(items: list[Item] | None) -> str:
    return string_value(items[0]) if items else ""


def _pattern(pattern: list[Item], flags: list[Item] | None) -> re.Pattern[str]:
    return compile_regex("(?i)" * ("i" in _text(flags)) + _text(pattern), dialect="python")


def _test(_: Document, items: list[Item], pattern: list[Item], flags: list[Item] | None = None) -> list[Item]:
    # Python's `$` also matches before a last line break.
    regex, text = _pattern(pattern, flags), _text(items)
    is_anchored = text.endswith("\n") and "$" in _text(pattern)
    return [bool(regex.search(text) or (is_anchored and regex.search(text[:-1])))]


def _replace(_: Document, items: list[Item], pattern: list[Item], flags: list[Item], new: list[Item]) -> list[Item]:
    regex = _pattern(pattern, flags)

    def substitute(match: re.Match[str]) -> str:
        """RE2's own expansion garbles what isn't ASCII."""

        def part(escape: re.Match[str]) -> str:
            if (group := escape["number"] or escape["name"]) is None:
                return _ESCAPED.get(escape[0], escape[0])
            if (number := int(group) if group.isdigit() else regex.groupindex.get(group, MANY)) > regex.groups:
                raise InputError(f"the replacement '{_text(new)}' names a group that the pattern lacks")
            return match.group(number) or ""

        return _ESCAPE.sub(part, _text(new))

    return [regex.sub(substitute, _text(items), count=0 if "g" in _text(flags) else 1)]


def _on_sets(keeps: Callable[[AnyNode, set[AnyNode]], bool]) -> Function:
    def call(document: Document, first: list[Item], second: list[Item]) -> list[Item]:
        others = set(only_nodes(second))
        return NodeSet(document.in_order(node for node in only_nodes(first) if keeps(node, others)))

    return Function(call, 2, 2)


def _distinct(document: Document, items: list[Item]) -> list[Item]:
    first = {string_value(node): node for node in reversed(document.in_order(only_nodes(items)))}
    return NodeSet(document.in_order(first.values()))


def _has_same_node(_: Document, first: list[Item], second: list[Item]) -> list[Item]:
    return [not set(only_nodes(first)).isdisjoint(only_nodes(second))]


def _siblings_of_type(document: Document, items: list[Item], after: list[Item]) -> list[Item]:
    """How many elements of the same name come before an element, or after it, under its parent."""
    if not (items and isinstance(element := items[0], Element) and element.parent is not None):
        return [0.0]
    parent = element.parent

    def count() -> dict[Element, tuple[int, int]]:
        siblings = [child for child in parent.children if isinstance(child, Element)]
        totals, seen, counts = Counter(sibling.tag for sibling in siblings), Counter[str](), {}
        for sibling in siblings:
            counts[sibling] = seen[sibling.tag], totals[sibling.tag] - seen[sibling.tag] - 1
            seen[sibling.tag] += 1
        return counts

    return [float(document.memo((_siblings_of_type, parent), count)[element][is_true(after)])]


PARSEL: Library = {
    "re:test": Function(_test, 2, 3, "boolean"),
    "re:replace": Function(_replace, 4, 4, "string"),
    "set:difference": _on_sets(lambda node, others: node not in others),
    "set:intersection": _on_sets(lambda node, others: node in others),
    "set:distinct": Function(_distinct, 1, 1),
    "set:has-same-node": Function(_has_same_node, 2, 2),
    "x:siblings-of-type": Function(_siblings_of_type, 2, 2, "number"),
}
