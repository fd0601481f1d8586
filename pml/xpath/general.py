"""Running any XPath 2.0 in Python, on the document's own tree. It is the slow way, and the plain one."""

import math
from collections.abc import Callable, Iterable
from decimal import Decimal
from itertools import islice
from typing import NamedTuple, TypeAlias

from pml.document import Document
from pml.errors import InputError
from pml.nodes import AnyNode, Item, is_true
from pml.xpath import operators, typed
from pml.xpath import syntax as s
from pml.xpath.atoms import NODES, Value, Values, at_most_one, atoms, from_items, is_number, nodes, to_items
from pml.xpath.axes import AXES, REVERSE_AXES, node_test
from pml.xpath.builtins import builtin
from pml.xpath.document_functions import WITH_DOCUMENT
from pml.xpath.functions import COLLATION_PLACE, Library, Plan, Variables
from pml.xpath.lowering import is_xpath_1

MAX_RANGE = 1_000_000
# Given so many arguments, these take the context item as one more.
_WITH_CONTEXT_AFTER = {
    **dict.fromkeys(["string", "string-length", "normalize-space", "number", "root", "base-uri"], 0),
    **dict.fromkeys(["name", "local-name", "namespace-uri"], 0),
    "lang": 1,
}
_COUNTS = {"?": (0, 1), "*": (0, math.inf), "+": (1, math.inf)}


class _Focus(NamedTuple):
    """`constants` holds what the paths from the root gave, for the length of one run."""

    item: Value
    position: int
    size: int
    document: Document
    variables: dict[str, Values]
    constants: dict[int, Values]

    def each(self, values: Values) -> Iterable["_Focus"]:
        size, shared = len(values), self[3:]
        return (_Focus(value, position, size, *shared) for position, value in enumerate(values, start=1))


_Run: TypeAlias = Callable[[_Focus], Values]


def general_plan(expr: s.Expr, version_1: bool, library: Library) -> Plan:
    """`expr` uses the document's own prefixes."""
    whole, names = _Compiler(version_1, library).compile(expr), s.free_variables(expr)

    def run(document: Document, context: AnyNode, values: Variables) -> list[Item]:
        try:
            items = to_items(whole(_Focus(context, 1, 1, document, {n: from_items(values[n]) for n in names}, {})))
        except (ArithmeticError, ValueError):
            raise InputError("a number is out of range, or is NaN where a whole number is needed") from None
        except RecursionError:
            raise InputError("the nodes nest too deep to be compared") from None
        return ordered if (ordered := document.arranged(items)) == items else items

    return run


class _Compiler(NamedTuple):
    version_1: bool
    library: Library

    def compile(self, expr: s.Expr) -> _Run:
        parts = [] if isinstance(expr, s.Call) else list(map(self.compile, s.children(expr)))
        match expr:
            case s.Literal(value):
                return lambda focus: [value]
            case s.Number(text):
                kind = float if self.version_1 or "e" in text.lower() else Decimal if "." in text else int
                return lambda focus: [kind(text)]
            case s.Variable(name):
                return lambda focus: focus.variables[name]
            case s.ContextItem():
                return lambda focus: [focus.item]
            case s.Root():
                return lambda focus: [focus.document.tree]
            case s.Step():
                return _step(expr, parts)
            case s.Path():
                constant = s.is_absolute(expr) and not s.free_variables(expr)
                return _once(_path(parts)) if constant else _path(parts)
            case s.Filter():
                return lambda focus: _filtered(parts[0](focus), parts[1:], focus)
            case s.Call(name, arguments):
                return self._call(name, arguments)
            case s.Binary(operator, _, _):
                return self._binary(operator, *parts)
            case s.Signed(sign, _):
                factor, version_1 = int(sign + "1"), self.version_1
                return lambda focus: [
                    operators.arithmetic("*", value, factor) for value in operators.operand(parts[0](focus), version_1)
                ]
            case s.Sequence():
                return lambda focus: [value for part in parts for value in part(focus)]
            case s.If():
                return lambda focus: parts[1 if is_true(parts[0](focus)) else 2](focus)
            case s.Loop(keyword, variable, _, _):
                return _loop(keyword, variable, *parts)
            case s.Typed(operator, _, name):
                return lambda focus: _typed(operator, name, parts[0](focus))

    def _call(self, name: str, arguments: tuple[s.Expr, ...]) -> _Run:
        if name in ("position", "last"):
            return lambda focus: [focus.position if name == "position" else focus.size]
        if own := self.library.get(name):
            given = [_Compiler(is_xpath_1(argument), self.library).compile(argument) for argument in arguments]
            return lambda focus: from_items(own.call(focus.document, *[to_items(part(focus)) for part in given]))
        arguments = arguments[: COLLATION_PLACE.get(name)]
        implied = len(arguments) == _WITH_CONTEXT_AFTER.get(name)
        parts = list(map(self.compile, (*arguments, s.ContextItem()) if implied else arguments))
        if name in WITH_DOCUMENT:
            return lambda focus: WITH_DOCUMENT[name](focus.document, *[part(focus) for part in parts])
        function = builtin(name, self.version_1)
        return lambda focus: function(*[part(focus) for part in parts])

    def _binary(self, operator: str, left: _Run, right: _Run) -> _Run:
        version_1 = self.version_1
        if operator in ("and", "or"):
            combine = all if operator == "and" else any
            return lambda focus: [combine(is_true(side(focus)) for side in (left, right))]
        if operator in operators.COMPARISONS:
            return lambda focus: [operators.general_comparison(operator, left(focus), right(focus), version_1)]
        if operator in operators.GENERAL:
            return lambda focus: operators.value_comparison(operator, left(focus), right(focus))
        if operator in ("|", "intersect", "except", "is", "<<", ">>"):
            return lambda focus: _on_nodes(operator, nodes(left(focus)), nodes(right(focus)), focus.document)

        def run(focus: _Focus) -> Values:
            first, second = (operators.operand(side(focus), version_1) for side in (left, right))
            if not (first and second):
                return []
            return _range(*first, *second) if operator == "to" else [operators.arithmetic(operator, *first, *second)]

        return run


def _once(path: _Run) -> _Run:
    def run(focus: _Focus) -> Values:
        if id(path) not in focus.constants:
            focus.constants[id(path)] = path(focus)
        return focus.constants[id(path)]

    return run


def _filtered(values: Values, predicates: list[_Run], focus: _Focus) -> Values:
    def passes(inner: _Focus) -> bool:
        found = predicate(inner)
        return bool(found[0] == inner.position) if len(found) == 1 and is_number(found[0]) else is_true(found)

    for predicate in predicates:  # noqa: B007
        values = [inner.item for inner in focus.each(values) if passes(inner)]
    return values


def _step(step: s.Step, predicates: list[_Run]) -> _Run:
    axis, test, backward = AXES[step.axis], node_test(step.test, step.axis), step.axis in REVERSE_AXES
    most = 1 if step.predicates[:1] == (s.Number("1"),) else None  # the nearest is found without listing the rest

    def run(focus: _Focus) -> Values:
        found = _filtered(list(islice(filter(test, axis(*nodes([focus.item]))), most)), predicates, focus)
        return found[::-1] if backward else found

    return run


def _path(steps: list[_Run]) -> _Run:
    def run(focus: _Focus) -> Values:
        values = steps[0](focus)
        for step in steps[1:]:
            values = [value for inner in focus.each(nodes(values)) for value in step(inner)]
            if any(isinstance(value, NODES) for value in values):
                values = focus.document.in_order(nodes(values))
        return values

    return run


def _loop(keyword: str, variable: str, source: _Run, body: _Run) -> _Run:
    def run(focus: _Focus) -> Values:
        turns = (body(focus._replace(variables=focus.variables | {variable: [value]})) for value in source(focus))
        if keyword == "for":
            return [value for turn in turns for value in turn]
        return [(any if keyword == "some" else all)(map(is_true, turns))]

    return run


def _on_nodes(operator: str, left: Values, right: Values, document: Document) -> Values:
    if operator == "|":
        return document.in_order(left + right)
    if operator in ("intersect", "except"):
        others = set(right)
        return document.in_order(node for node in left if (node in others) == (operator == "intersect"))
    if not (at_most_one(left, f"'{operator}'") and at_most_one(right, f"'{operator}'")):
        return []
    wanted = {"is": left, "<<": left + right, ">>": right + left}[operator]
    return [document.in_order(left + right) == wanted]


def _range(first: Value, last: Value) -> Values:
    if not (is_number(first) and is_number(last) and first == int(first) and last == int(last)):
        raise InputError("'to' takes whole numbers")
    if int(last) - int(first) >= MAX_RANGE:
        raise InputError(f"a range holds {MAX_RANGE:,} numbers at most")
    return list(range(int(first), int(last) + 1))


def _typed(operator: str, name: str, values: Values) -> Values:
    if "cast" in operator:
        return typed.evaluate(f"$a0 {operator} {name}", atoms(values))
    kind, (least, most) = name.rstrip("?*+"), _COUNTS.get(name[-1], (1, 1))
    if kind in ("item()", "empty-sequence()"):
        fits = least <= len(values) <= most if kind == "item()" else not values
    elif kind.endswith(")"):
        fits = least <= len(values) <= most and all(map(node_test(kind), values))
    else:
        fits = not any(isinstance(v, NODES) for v in values) and typed.evaluate(f"$a0 instance of {name}", values)[0]
    if operator == "treat as" and not fits:
        raise InputError(f"the value is no {name}")
    return values if operator == "treat as" else [fits]
