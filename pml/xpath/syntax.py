"""An XPath expression as a tree, and the ways to walk one."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any, TypeAlias


@dataclass(frozen=True, slots=True)
class Literal:
    value: str


@dataclass(frozen=True, slots=True)
class Number:
    text: str


@dataclass(frozen=True, slots=True)
class Variable:
    name: str


@dataclass(frozen=True, slots=True)
class ContextItem:
    """`.`"""


@dataclass(frozen=True, slots=True)
class Root:
    """A leading `/`."""


@dataclass(frozen=True, slots=True)
class Step:
    """`test` is a name, a wildcard or a kind test, as written."""

    axis: str
    test: str
    predicates: tuple["Expr", ...] = ()


@dataclass(frozen=True, slots=True)
class Path:
    steps: tuple["Expr", ...]


@dataclass(frozen=True, slots=True)
class Filter:
    base: "Expr"
    predicates: tuple["Expr", ...]


@dataclass(frozen=True, slots=True)
class Call:
    name: str
    arguments: tuple["Expr", ...] = ()


@dataclass(frozen=True, slots=True)
class Binary:
    operator: str
    left: "Expr"
    right: "Expr"


@dataclass(frozen=True, slots=True)
class Signed:
    sign: str
    operand: "Expr"


@dataclass(frozen=True, slots=True)
class Sequence:
    items: tuple["Expr", ...]


@dataclass(frozen=True, slots=True)
class If:
    test: "Expr"
    then: "Expr"
    otherwise: "Expr"


@dataclass(frozen=True, slots=True)
class Loop:
    """`for`, `some` or `every`, over one variable."""

    keyword: str
    variable: str
    source: "Expr"
    body: "Expr"


@dataclass(frozen=True, slots=True)
class Typed:
    """`instance of`, `treat as`, `cast as` or `castable as`."""

    operator: str
    operand: "Expr"
    type: str


Expr: TypeAlias = (
    Literal
    | Number
    | Variable
    | ContextItem
    | Root
    | Step
    | Path
    | Filter
    | Call
    | Binary
    | Signed
    | Sequence
    | If
    | Loop
    | Typed
)
Rewrite: TypeAlias = Callable[[Expr], Expr]

ANYWHERE = Step("descendant-or-self", "node()")
SUBTREE = Step("descendant-or-self", "*")


def path(*parts: Expr) -> Expr:
    """The parts joined by `/`, as flat as their meaning allows."""
    steps: list[Expr] = []
    for part in parts:
        if isinstance(part, Path) and (not steps or all(isinstance(step, Step) for step in part.steps)):
            steps += part.steps
        else:
            steps.append(part)
    return steps[0] if len(steps) == 1 else Path(tuple(steps))


def rebuilt(expr: Expr, same_focus: Rewrite, new_focus: Rewrite) -> Expr:
    """The expression with its children rewritten. Predicates and later steps have a context item of their own."""
    match expr:
        case Step(_, _, predicates):
            return replace(expr, predicates=tuple(map(new_focus, predicates)))
        case Path(steps):
            return path(same_focus(steps[0]), *map(new_focus, steps[1:]))
        case Filter(base, predicates):
            return Filter(same_focus(base), tuple(map(new_focus, predicates)))
        case Call(name, arguments):
            return Call(name, tuple(map(same_focus, arguments)))
        case Binary(operator, left, right):
            return Binary(operator, same_focus(left), same_focus(right))
        case Signed() | Typed():
            return replace(expr, operand=same_focus(expr.operand))
        case Sequence(items):
            return Sequence(tuple(map(same_focus, items)))
        case If(test, then, otherwise):
            return If(same_focus(test), same_focus(then), same_focus(otherwise))
        case Loop(keyword, variable, source, body):
            return Loop(keyword, variable, same_focus(source), same_focus(body))
    return expr


# A table, since every walk asks, and `match` would try the classes one by one.
_CHILDREN: dict[type, Callable[[Any], tuple[Expr, ...]]] = {
    Step: attrgetter("predicates"),
    Path: attrgetter("steps"),
    Filter: lambda expr: (expr.base, *expr.predicates),
    Call: attrgetter("arguments"),
    Binary: attrgetter("left", "right"),
    Signed: lambda expr: (expr.operand,),
    Sequence: attrgetter("items"),
    If: attrgetter("test", "then", "otherwise"),
    Loop: attrgetter("source", "body"),
    Typed: lambda expr: (expr.operand,),
}


def children(expr: Expr) -> tuple[Expr, ...]:
    return of(expr) if (of := _CHILDREN.get(type(expr))) else ()


def walk(expr: Expr) -> Iterator[Expr]:
    pending = [expr]
    while pending:
        yield (part := pending.pop())
        pending += children(part)


def free_variables(expr: Expr) -> frozenset[str]:
    names, pending = set[str](), [expr]
    while pending:
        if isinstance(part := pending.pop(), Variable):
            names.add(part.name)
        elif isinstance(part, Loop):
            names |= free_variables(part.body) - {part.variable}
            pending.append(part.source)
        else:
            pending += children(part)
    return frozenset(names)


def is_absolute(expr: Expr) -> bool:
    """Whether the expression is a path, or a union or filter of paths, that starts at the root."""
    match expr:
        case Path((first, *_)) | Filter(first, _):
            return is_absolute(first)
        case Binary("|", left, right):
            return is_absolute(left) and is_absolute(right)
    return isinstance(expr, Root)


def as_pattern(expr: Expr) -> Expr:
    """The nodes that match the expression as an XSLT pattern: `p` is every `p`."""
    match expr:
        case Binary("|", left, right):
            return Binary("|", as_pattern(left), as_pattern(right))
        case Path((Variable() | Call(), *_)) | Filter(Variable() | Call(), _) | Variable() | Call():
            return expr
    return expr if is_absolute(expr) else path(Root(), ANYWHERE, expr)


def may_give_text(expr: Expr) -> bool:
    """Whether text nodes can be among the nodes that the expression selects."""
    match expr:
        case Step("attribute" | "parent" | "ancestor", _, _) | Root() | Literal() | Number() | Call():
            return False
        case Step(_, test, _):
            return test in ("text()", "node()")
        case Path((*_, last)) | Filter(last, _):
            return may_give_text(last)
        case Binary(operator, left, right):
            return operator == "|" and (may_give_text(left) or may_give_text(right))
    return True


def uses_position(expr: Expr) -> bool:
    """Whether the expression asks for its own context's position or size."""
    match expr:
        case Call("position" | "last", _):
            return True
        case Step():
            return False
        case Path((first, *_)) | Filter(first, _):
            return uses_position(first)
    return any(map(uses_position, children(expr)))


def alternatives(expr: Expr) -> list[Expr]:
    """The branches of a union."""
    if isinstance(expr, Binary) and expr.operator == "|":
        return alternatives(expr.left) + alternatives(expr.right)
    return [expr]
