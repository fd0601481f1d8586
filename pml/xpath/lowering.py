"""Rewriting an expression as XPath 1.0 for the native evaluator, where that keeps its meaning."""

import re
from collections.abc import Mapping
from functools import reduce
from typing import NamedTuple

from pml.xpath import syntax as s
from pml.xpath.functions import ON_STRINGS, XPATH_1, Kind, Library
from pml.xpath.syntax import Expr

_OPERATORS_1 = {"or", "and", "=", "!=", "<", "<=", ">", ">=", "+", "-", "*", "div", "mod", "|"}
_GENERAL = {"eq": "=", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
_TEST_2 = re.compile(r"\*:|(?:element|attribute|document-node)\(")
_MAX_ALTERNATIVES = 32
_FLOAT_DIGITS = 15


class NotNativeError(Exception):
    """The native evaluator can't give this expression's meaning."""


def is_xpath_1(expr: Expr) -> bool:
    """Whether XPath 1.0 can read the expression. Functions that a language adds belong to either version."""
    return all(map(_is_construct_1, s.walk(expr)))


def _is_construct_1(expr: Expr) -> bool:
    match expr:
        case s.Sequence() | s.If() | s.Loop() | s.Typed() | s.Signed("+", _) | s.Filter(s.ContextItem(), _):
            return False
        case s.Binary(operator, _, _):
            return operator in _OPERATORS_1
        case s.Call(name, arguments):
            if name in XPATH_1:
                return len(arguments) <= XPATH_1[name][2]
            return ":" in name and not name.startswith("xs:")
        case s.Path(steps):
            return all(isinstance(step, (s.Step, s.ContextItem)) for step in steps[1:])
        case s.Step(_, test, _):
            return not _TEST_2.match(test)
        case s.Number(text):
            return "e" not in text.lower()
    return True


def callback_name(name: str) -> str:
    return "call-" + name.replace(":", "-")


class Lowering(NamedTuple):
    """`version_1` gives every part its 1.0 meaning; otherwise parts that differ between versions are refused."""

    variables: Mapping[str, Kind]
    library: Library
    version_1: bool
    in_xml: bool

    def lower(self, expr: Expr) -> tuple[Expr, Kind]:
        match expr:
            case s.Literal(value):
                return _literal(value), "string"
            case s.Number(text) if "e" not in text.lower() and (self.version_1 or len(text) <= _FLOAT_DIGITS):
                return expr, "number"
            case s.Variable(name):
                return expr, self.variables[name]
            case s.ContextItem() | s.Root():
                return expr, "nodes"
            case s.Step():
                return self._step(expr), "nodes"
            case s.Path(steps):
                return self._path(steps), "nodes"
            case s.Filter(s.ContextItem(), predicates):
                return self._step(s.Step("self", "node()", predicates)), "nodes"
            case s.Filter(base, predicates):
                return s.Filter(self._nodes(base), tuple(map(self._predicate, predicates))), "nodes"
            case s.Call(name, arguments):
                return self._call(name, arguments)
            case s.Binary(operator, left, right):
                return self._binary(operator, left, right)
            case s.Signed("-", operand) if self.version_1 or isinstance(operand, s.Number):
                return s.Signed("-", self.lower(operand)[0]), "number"
        raise NotNativeError

    def _nodes(self, expr: Expr) -> Expr:
        lowered, kind = self.lower(expr)
        if kind != "nodes":
            raise NotNativeError
        return lowered

    def _predicate(self, expr: Expr) -> Expr:
        # A value comparison with an empty side gives nothing, which as a condition is the same as false.
        if isinstance(expr, s.Binary) and expr.operator in ("eq", "ne") and isinstance(expr.right, s.Literal):
            expr = s.Binary(_GENERAL[expr.operator], expr.left, expr.right)
        return self.lower(expr)[0]

    def _step(self, step: s.Step) -> Expr:
        test, predicates = step.test, tuple(map(self._predicate, step.predicates))
        if kind := re.fullmatch(r"(element|attribute)\((.*)\)", test):
            if (kind[1] == "attribute") != (step.axis == "attribute"):
                raise NotNativeError
            test = kind[2] or "*"
        if _TEST_2.match(test):
            raise NotNativeError
        if ":" in test and "(" not in test:  # the tree's names are literal, prefix and all
            name = s.Call("name")
            prefix = s.Call("starts-with", (name, s.Literal(test[:-1])))
            guard = prefix if test.endswith("*") else s.Binary("=", name, s.Literal(test))
            return s.Step(step.axis, "*", (guard, *predicates))
        return s.Step(step.axis, test, predicates)

    def _path(self, steps: tuple[Expr, ...]) -> Expr:
        """`a/(b | c)` becomes `a/b | a/c`."""
        paths = [self._nodes(steps[0])]
        for step in steps[1:]:
            paths = [s.path(start, end) for start in paths for end in _relative_paths(self._nodes(step))]
            if len(paths) > _MAX_ALTERNATIVES:
                raise NotNativeError
        return reduce(lambda left, right: s.Binary("|", left, right), paths)

    def _call(self, name: str, arguments: tuple[Expr, ...]) -> tuple[Expr, Kind]:
        if name in ("exists", "empty"):
            return s.Call("boolean" if name == "exists" else "not", (self._nodes(arguments[0]),)), "boolean"
        if name in ("count", "sum", "name", "local-name") and len(arguments) == 1 and not self.in_xml:
            return s.Call(name, (self._nodes(arguments[0]),)), XPATH_1[name][0]
        lowered = [self.lower(argument) for argument in arguments]
        values, kinds = tuple(value for value, _ in lowered), {kind for _, kind in lowered}
        if name in ON_STRINGS and len(values) <= ON_STRINGS[name][2]:
            return s.Call(callback_name(name), tuple(s.Call("string", (v,)) for v in values)), ON_STRINGS[name][0]
        if (function := self.library.get(name)) and function.kind:
            if any(kind == "nodes" and v != s.ContextItem() and s.may_give_text(v) for v, kind in lowered):
                raise NotNativeError  # a callback gets text nodes as bare strings
            return s.Call(callback_name(name), values), function.kind
        if name not in XPATH_1 or len(values) > XPATH_1[name][2]:
            raise NotNativeError
        if name == "namespace-uri" or (self.in_xml and name in ("local-name", "lang", "id")):
            raise NotNativeError
        if name in ("count", "sum", "name") and kinds - {"nodes"}:
            raise NotNativeError
        if name in ("floor", "ceiling", "round") and not self.version_1 and kinds != {"number"}:
            raise NotNativeError
        if name == "substring" and not all(isinstance(value, s.Number) for value in values[1:]):
            # The native one fails on NaN.
            bounds = (s.Call("number", (value,)) for value in values[1:])
            return s.Call(callback_name(name), (s.Call("string", values[:1]), *bounds)), "string"
        return s.Call(name, values), XPATH_1[name][0]

    def _binary(self, operator: str, left: Expr, right: Expr) -> tuple[Expr, Kind]:
        if operator == "|":
            return s.Binary("|", self._nodes(left), self._nodes(right)), "nodes"
        if operator in ("and", "or"):
            return s.Binary(operator, self._predicate(left), self._predicate(right)), "boolean"
        if operator in ("=", "!=") and isinstance(right, s.Sequence) and 0 < len(right.items) <= _MAX_ALTERNATIVES:
            tests = [self._binary(operator, left, item)[0] for item in right.items]
            return reduce(lambda first, second: s.Binary("or", first, second), tests), "boolean"
        (first, first_kind), (second, second_kind) = self.lower(left), self.lower(right)
        kinds = {first_kind, second_kind}
        if operator in _GENERAL and len(kinds) == 1 and kinds != {"nodes"}:
            operator = _GENERAL[operator]
        if operator in ("=", "!="):
            same = kinds != {"nodes", "boolean"}
        elif operator in ("<", "<=", ">", ">="):
            same = "number" in kinds  # XPath 2.0 orders two strings as text
        elif operator in _OPERATORS_1:  # XPath 2.0 has exact decimals, and no NaN for what is missing
            exact = any(isinstance(side, s.Number) and "." in side.text for side in (left, right))
            same = kinds == {"number"} and operator != "div" and not exact
        else:
            raise NotNativeError
        if not (same or self.version_1):
            raise NotNativeError
        return s.Binary(operator, first, second), "boolean" if operator[0] in "=!<>" else "number"


def _relative_paths(expr: Expr) -> list[Expr]:
    match expr:
        case s.Binary("|", left, right):
            return _relative_paths(left) + _relative_paths(right)
        case s.ContextItem():
            return [s.Step("self", "node()")]
        case s.Step():
            return [expr]
        case s.Path((s.Step() | s.ContextItem() as first, *rest)):
            return [s.path(*_relative_paths(first), *rest)]
    raise NotNativeError


def _literal(value: str) -> Expr:
    """XPath 1.0 has no way to escape a quote."""
    if "'" not in value or '"' not in value:
        return s.Literal(value)
    return s.Call("concat", tuple(s.Literal(part) for part in re.split("(')", value)))
