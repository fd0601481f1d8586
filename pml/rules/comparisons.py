"""Recognising a rule that does nothing but compare `load:` attributes with numbers, so that it can run on a table."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import inf, nextafter
from typing import Any, TypeAlias

from pml.rules.model import Query, Rule, RuleBody, Setter, Test
from pml.xpath import syntax as s

PREFIX = "load:"
Range: TypeAlias = tuple[str, float, float]
"""An attribute's name, and the least and the greatest value that pass."""


@dataclass(frozen=True, eq=False)
class Comparisons:
    """The rule is for every element that has the attribute `context`. A branch applies where all its ranges hold."""

    context: str
    branches: list[tuple[tuple[Range, ...], Setter]]
    names: frozenset[str]
    prepared: dict[object, Any] = field(default_factory=dict)


class _OtherRuleError(Exception):
    pass


def as_comparisons(rule: Rule) -> Comparisons | None:
    match rule.context.expression.tree:
        case s.Path((s.Root(), s.ANYWHERE, s.Step("child", "*", (attribute,)))) if rule.deep and not rule.late:
            try:
                context, branches = _name(attribute), list(_branches(rule.body, ()))
            except _OtherRuleError:
                return None
            names = frozenset({context, *(name for tests, _ in branches for name, _, _ in tests)})
            return Comparisons(context, branches, names) if branches else None
    return None


def _name(tree: s.Expr) -> str:
    match tree:
        case s.Step("attribute", test, ()) if test.startswith(PREFIX):
            return test.removeprefix(PREFIX)
    raise _OtherRuleError


def _number(tree: s.Expr) -> float:
    match tree:
        case s.Number(text):
            return float(text)
        case s.Signed("-", s.Number(text)):
            return -float(text)
    raise _OtherRuleError


def _ranges(tree: s.Expr) -> tuple[Range, ...]:
    match tree:
        case s.Binary("and", left, right):
            return _ranges(left) + _ranges(right)
        case s.Binary("=" | "<" | "<=" | ">" | ">=" as operator, left, right):
            value = _number(right)
            least = -inf if "<" in operator else nextafter(value, inf) if operator == ">" else value
            most = inf if ">" in operator else nextafter(value, -inf) if operator == "<" else value
            return ((_name(left), least, most),)
    raise _OtherRuleError


def _tree(test: Test) -> s.Expr:
    if not isinstance(test, Query):
        raise _OtherRuleError
    return test.expression.tree


def _branches(body: RuleBody, outer: tuple[Range, ...]) -> Iterator[tuple[tuple[Range, ...], Setter]]:
    yield from ((outer, setter) for setter in body.setters)
    for check in body.checks:
        if check.otherwise:
            raise _OtherRuleError
        for whenever in check.whenevers:
            own = tuple(bounds for test in whenever.tests for bounds in _ranges(_tree(test)))
            yield from _branches(whenever.body, outer + own)
