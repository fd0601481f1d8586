"""A template's selectors as XPath, with the meanings that ICDL gives to paths."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, reduce
from itertools import takewhile
from typing import TYPE_CHECKING

from icdl.xpath.page_functions import PUBLIC
from icdl.xpath.parsel_functions import with_class_tests
from pml.errors import InputError
from pml.xpath import Expression
from pml.xpath import syntax as s
from pml.xpath.parser import NAME, parse
from pml.xpath.syntax import Expr

if TYPE_CHECKING:
    from icdl.model.template import Selector

_TBODY = s.Step("child", "tbody")
_MAX_GUESSED_TABLES = 3


def selector(part: "Selector") -> Expr:
    """What a tag, container or block selects, from the root or from the node that it stands in."""
    if part.css is not None:
        return _from_css(part.css)
    by_id = s.path(s.Root(), s.Step("descendant", "*", (s.Binary("=", attribute("id"), s.Literal(part.id or "")),)))
    if part.xpath is None:
        return by_id
    by_path = _from_xpath(part.xpath)
    return by_path if part.id is None else s.If(by_id, by_id, by_path)


@lru_cache(maxsize=1024)
def _from_css(text: str) -> Expr:
    from icdl.xpath.css.translation import css_to_xpath

    try:
        return _adapted(css_to_xpath(text, attribute))
    except InputError as error:
        if re.search(r"[/@]|\[\d+\]|^(?:following|preceding|ancestor|parent)[\w-]*::", text) and _is_xpath(text):
            raise InputError(f"{error}; if it is an XPath, write {{xpath: …}}") from None
        raise


def _is_xpath(text: str) -> bool:
    try:
        parse(text)
    except InputError:
        return False
    return True


def _from_xpath(text: str) -> Expr:
    expression = Expression(with_class_tests(parse(text)), PUBLIC)
    if expression.variables:
        raise InputError(f"bad XPath '{text}': the variable ${expression.variables[0]} is not defined")
    return _adapted(expression.tree)


@lru_cache(maxsize=1024)
def condition(text: str) -> Expression:
    """A template's `when`."""
    return Expression(_from_xpath(text), PUBLIC)


def attribute(name: str) -> Expr:
    """HTML allows attribute names, such as `:price`, that XPath can't write as a step."""
    name = name.strip()
    if re.fullmatch(NAME, name := name.removeprefix("@")):
        return _folded(s.Step("attribute", name))
    return s.Step("attribute", "*", (s.Binary("=", s.Call("name"), s.Literal(name.lower())),))


def _union(paths: list[Expr]) -> Expr:
    return reduce(lambda left, right: s.Binary("|", left, right), paths)


def _folded(step: s.Step) -> s.Step:
    """The parser puts HTML's names in lower case, but keeps SVG's, such as `viewBox`."""
    name = step.test
    if name == name.lower() or "(" in name:
        return step
    if name.isupper() or name.istitle() or "*" in name:
        return replace(step, test=name.lower())
    either = s.Binary("or", *(s.Binary("=", s.Call("name"), s.Literal(spelling)) for spelling in (name.lower(), name)))
    return s.Step(step.axis, "*", (either, *step.predicates))


def _adapted(expr: Expr) -> Expr:
    """Names ignore case, and a table's rows are found in the `tbody` that a browser adds."""
    if not isinstance(expr, (s.Path, s.Step)):
        return s.rebuilt(expr, _adapted, _adapted)
    paths: list[list[Expr]] = [[]]
    parent = "*"
    for step in expr.steps if isinstance(expr, s.Path) else (expr,):
        step = s.rebuilt(step, _adapted, _adapted)
        if isinstance(step, s.Step):
            step = _folded(step)
            if (step.axis, step.test) == ("child", "tr"):
                if parent == "table":
                    paths = [[*steps, _TBODY] for steps in paths]
                elif parent in ("*", "node()") and len(paths) < 2**_MAX_GUESSED_TABLES:
                    paths += [[*steps, _TBODY] for steps in paths]
        parent = "" if step == s.ANYWHERE else step.test if isinstance(step, s.Step) else "*"
        paths = [[*steps, step] for steps in paths]
    # A union of whole paths is still XPath 1.0. Past the last step, the path may give values that aren't nodes.
    cut = len(paths[0]) - len(list(takewhile(lambda step: not isinstance(step, s.Step), reversed(paths[0]))))
    rest = paths[0][cut:]
    return (
        s.path(_union([s.path(*steps[: len(steps) - len(rest)]) for steps in paths]), *rest) if cut else s.path(*rest)
    )


def confined(expr: Expr, share: Callable[[Expr], Expr]) -> Expr:
    """The expression with its absolute paths kept to the context node's subtree.

    `share` turns a path into a variable, so that the page is searched once and not for each repetition.
    """

    def confine(part: Expr) -> Expr:
        first, *rest = part.steps if isinstance(part, s.Path) else (part,)
        if first != s.Root() and not (isinstance(first, s.Call) and first.name == "id"):
            return s.rebuilt(part, confine, lambda same: same)
        steps = list(takewhile(lambda step: isinstance(step, s.Step) or _is_steps(step), rest))
        whole = s.path(first, *steps)
        kept = s.Call("x:within", (s.ContextItem(), whole if s.free_variables(whole) else share(whole)))
        return s.path(kept, *rest[len(steps) :])

    return confine(expr)


def _is_steps(expr: Expr) -> bool:
    return all(isinstance(branch, (s.Step, s.Path, s.ContextItem)) for branch in s.alternatives(expr))
