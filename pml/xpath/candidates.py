"""A search of all elements by an attribute's value is ten times quicker if a CSS selector narrows it first."""

import re

from pml.xpath import syntax as s

_KEY, _WORD = re.compile("[a-z][a-z0-9-]*"), re.compile("[A-Za-z0-9_-]+")
_TRUTH_OPERATORS = frozenset({"and", "or", "=", "!=", "<", "<=", ">", ">="})
_TRUTH_FUNCTIONS = frozenset({"not", "boolean", "contains", "starts-with"})


def with_candidates(expr: s.Expr) -> tuple[s.Expr, dict[str, str]]:
    """The expression with a variable for each such search, and each variable's selector. All predicates stay."""
    selectors: dict[str, str] = {}

    def rewrite(part: s.Expr) -> s.Expr:
        match part:
            case s.Path((s.Root(), s.Step("descendant", "*", tests), *rest)) if tests:
                pass
            # Here a position would count among siblings.
            case s.Path((s.Root(), s.ANYWHERE, s.Step("child", "*", tests), *rest)) if tests and all(
                map(_ignores_position, tests)
            ):
                pass
            case _:
                return s.rebuilt(part, rewrite, lambda same: same)
        # An attribute's presence alone is as quick natively.
        if "*=" not in (selector := _selector(tests[0])) or s.uses_position(tests[0]):
            return part
        selectors[name := f"icdl.candidates{len(selectors)}"] = selector
        return s.path(s.Filter(s.Variable(name), tests), *rest)

    return rewrite(expr), selectors


def _ignores_position(test: s.Expr) -> bool:
    match test:
        case s.Binary(operator, _, _):
            return operator in _TRUTH_OPERATORS and not s.uses_position(test)
        case s.Call(name, _):
            return name in _TRUTH_FUNCTIONS and not s.uses_position(test)
    return isinstance(test, s.Step)


def _selector(test: s.Expr) -> str:
    """It matches every element that passes the test, and maybe others. Empty if none is known."""
    match test:
        case s.Binary("and", left, right):
            return (first := _selector(left)) and first + _selector(right)
        case s.Step("attribute", key, ()) if _KEY.fullmatch(key):
            return f"[{key}]"
        case s.Binary("=", s.Step("attribute", key, ()), s.Literal(value)) | s.Call(
            "contains" | "starts-with", (s.Step("attribute", key, ()), s.Literal(value))
        ) if _KEY.fullmatch(key) and (word := _WORD.search(value)):
            return f'[{key}*="{word[0]}"]'
    return ""
