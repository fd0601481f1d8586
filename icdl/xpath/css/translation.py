"""A parsed selector as an XPath expression."""

import re
from collections.abc import Callable, Iterable
from itertools import pairwise

from icdl.xpath.css.parser import Chain, Compound, Condition, Nth, SelectorCondition, parse_selectors
from icdl.xpath.css.simple import simple_test
from pml.errors import InputError
from pml.xpath import syntax as s
from pml.xpath.parser import MAX_DEPTH, NAME, parse
from pml.xpath.syntax import Expr
from pml.xpath.writer import write

_FIRST = s.Number("1")
_FORWARD = {" ": "descendant", ">": "child", "~": "following-sibling", "+": "following-sibling"}
_BACKWARD = {" ": "ancestor", ">": "parent", "~": "preceding-sibling", "+": "preceding-sibling"}
_NAME_TEST = re.compile(rf"\*|(?:\*:)?{NAME}|{NAME}:(?:{NAME}|\*)")
_ANY_DESCENDANT = Compound(" ", "*", ())
# The element that a block stands on, or on the page its root element.
_SCOPE = parse("self::* | self::node()[not(..)]/*")


def css_to_xpath(css: str, attribute: Callable[[str], Expr]) -> Expr:
    """`attribute` gives the step to an attribute of some name."""
    try:
        chains = parse_selectors(css)
        if any(len(chain.compounds) > MAX_DEPTH for chain in chains):
            raise InputError(f"it chains more than {MAX_DEPTH} combinators")
        expr = _joined("|", [_selection(chain, attribute) for chain in chains])
        parse(write(expr))  # compiled rules hold it as text, so it must be within XPath's limits
    except (InputError, RecursionError) as error:
        raise InputError(f"bad CSS selector '{css}': {error}") from None
    return expr


def _joined(operator: str, parts: list[Expr]) -> Expr:
    """A balanced tree, so that a long list doesn't nest deep."""
    if len(parts) == 1:
        return parts[0]
    half = (len(parts) + 1) // 2
    return s.Binary(operator, _joined(operator, parts[:half]), _joined(operator, parts[half:]))


def _selection(chain: Chain, attribute: Callable[[str], Expr]) -> Expr:
    first, *rest = compounds = list(chain.compounds)
    start: Expr = s.Root() if first.combinator == " " else s.ContextItem()
    if ":scope" in first.conditions and first.combinator == " ":
        own = Compound(" ", first.name, tuple(c for c in first.conditions if c != ":scope"))
        start, compounds = _SCOPE if own == _ANY_DESCENDANT else s.path(_SCOPE, _step("self", own)), rest
    wanted = (
        [s.Step("child", "text()")] if chain.wants_text else [attribute(chain.attribute)] if chain.attribute else []
    )
    # As in parsel, `p ::text` takes the text of `p` itself too, and `a ::attr(href)` its own attribute.
    if wanted and compounds[-1:] == [_ANY_DESCENDANT]:
        return s.path(start, *_steps(compounds[:-1]), s.SUBTREE, *wanted)
    return s.path(start, *_steps(compounds), *wanted)


def _steps(compounds: Iterable[Compound]) -> list[Expr]:
    return [_related(_FORWARD, compound.combinator, compound) for compound in compounds]


def _related(axes: dict[str, str], combinator: str, compound: Compound, *further: Expr) -> Expr:
    """The elements that match a compound, across a combinator from the context."""
    if combinator == "+":
        return s.Step(axes[combinator], "*", (_FIRST, _step("self", compound, *further)))
    return _step(axes[combinator], compound, *further)


def _step(axis: str, compound: Compound, *further: Expr) -> s.Step:
    name, tests = compound.name, [_test(condition, compound.name) for condition in compound.conditions]
    if not _NAME_TEST.fullmatch(name):
        name, tests = "*", [s.Binary("=", s.Call("name"), s.Literal(name.lower())), *tests]
    elif name.startswith("*:"):
        name, tests = "*", [s.Binary("=", s.Call("local-name"), s.Literal(name[2:])), *tests]
    return s.Step(axis, name, (*tests, *further))


def _test(condition: Condition, name: str) -> Expr:
    match condition:
        case SelectorCondition("has", chains):
            return _joined("or", [s.path(*_steps(chain.compounds)) for chain in chains])
        case SelectorCondition("not", chains):
            return s.Call("not", (_matches_any(chains),))
        case SelectorCondition(_, chains):
            return _matches_any(chains)
        case Nth():
            return _nth_test(condition, name)
    return simple_test(condition)


def _matches_any(chains: tuple[Chain, ...]) -> Expr:
    return _joined("or", [_step("self", chain.compounds[-1], *_leading_up(chain.compounds)) for chain in chains])


def _leading_up(compounds: tuple[Compound, ...]) -> list[Expr]:
    """The test, if any, that the context has the compounds before the last above or before it."""
    tests: list[Expr] = []
    for earlier, later in pairwise(compounds):
        tests = [_related(_BACKWARD, later.combinator, earlier, *tests)]
    return tests


def _nth_test(nth: Nth, name: str) -> Expr:
    among = (_matches_any(nth.among),) if nth.among else ()
    passed: Expr  # how many siblings come before it
    if nth.of_type and not re.fullmatch(NAME, name):
        passed = s.Call("x:siblings-of-type", (s.ContextItem(), s.Call("true" if nth.from_end else "false")))
    else:
        axis = "following-sibling" if nth.from_end else "preceding-sibling"
        passed = s.Call("count", (s.Step(axis, name if nth.of_type else "*", among),))
    first = _number(nth.offset - 1)
    tests: list[Expr] = [*among, s.Binary(">=" if nth.step > 0 else "<=" if nth.step else "=", passed, first)]
    if abs(nth.step) > 1:
        remainder = s.Binary("mod", passed, _number(abs(nth.step)))
        tests.append(s.Binary("=", remainder, _number((nth.offset - 1) % abs(nth.step))))
    return _joined("and", tests)


def _number(value: int) -> Expr:
    return s.Signed("-", s.Number(str(-value))) if value < 0 else s.Number(str(value))
