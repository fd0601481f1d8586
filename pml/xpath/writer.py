"""A syntax tree back to XPath text. Strings are quoted here, so a value can never become syntax."""

from itertools import count, islice

from pml.xpath import syntax as s
from pml.xpath.parser import PRECEDENCE
from pml.xpath.syntax import Expr

_EQUALITY, _ORDERING, _RANGE = PRECEDENCE["="], PRECEDENCE["<"], PRECEDENCE["to"]
_TYPED, _SIGNED, _PATH, _STEP, _PRIMARY = islice(count(max(PRECEDENCE.values()) + 1), 5)


def write(expr: Expr) -> str:
    match expr:
        case s.Literal(value):
            return f'"{value}"' if "'" in value and '"' not in value else "'" + value.replace("'", "''") + "'"
        case s.Number(text):
            return text
        case s.Variable(name):
            return "$" + name
        case s.ContextItem():
            return "."
        case s.Root():
            return "/"
        case s.Step("parent", "node()", ()):
            return ".."
        case s.Step(axis, test, predicates):
            return {"child": "", "attribute": "@"}.get(axis, axis + "::") + test + _predicates(predicates)
        case s.Path(steps):
            return _path(steps)
        case s.Filter(base, predicates):
            return _inner(base, _PRIMARY) + _predicates(predicates)
        case s.Call(name, arguments):
            return f"{name}({', '.join(map(write, arguments))})"
        case s.Binary(operator, left, right):
            # Comparisons don't chain in XPath 2.0, so one inside another is bracketed.
            level = _ORDERING if PRECEDENCE[operator] == _EQUALITY else PRECEDENCE[operator]
            return f"{_inner(left, level + (level in (_ORDERING, _RANGE)))} {operator} {_inner(right, level + 1)}"
        case s.Signed(sign, operand):
            return sign + _inner(operand, _PATH)
        case s.Sequence(items):
            return f"({', '.join(map(write, items))})"
        case s.If(test, then, otherwise):
            return f"if ({write(test)}) then {_inner(then, 1)} else {_inner(otherwise, 1)}"
        case s.Loop(keyword, variable, source, body):
            verb = "return" if keyword == "for" else "satisfies"
            return f"{keyword} ${variable} in {_inner(source, 1)} {verb} {_inner(body, 1)}"
        case s.Typed(operator, operand, name):
            return f"({_inner(operand, _SIGNED)} {operator} {name})"


def _predicates(predicates: tuple[Expr, ...]) -> str:
    return "".join(f"[{write(predicate)}]" for predicate in predicates)


def _path(steps: tuple[Expr, ...]) -> str:
    parts: list[str] = []
    for index, step in enumerate(steps):
        short = step == s.ANYWHERE and 0 < index < len(steps) - 1 and (index == 1 or parts[-1] != "")
        parts.append("" if short or (index == 0 and step == s.Root()) else _inner(step, _STEP))
    return "/".join(parts)


def _inner(expr: Expr, lowest: int) -> str:
    match expr:
        case s.If() | s.Loop() | s.Root():
            level = 0
        case s.Binary(operator, _, _):
            level = PRECEDENCE[operator]
        case s.Signed():
            level = _SIGNED
        case s.Path():
            level = _PATH
        case s.Step() | s.Filter():
            level = _STEP
        case _:
            level = _PRIMARY
    return write(expr) if level >= lowest else f"({write(expr)})"
