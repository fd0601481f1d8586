"""A lasting selector for given nodes: ids, meaningful classes and labels before positions."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from turbohtml import Element

from icdl.learn.selectors.paths import POSITION_COST, Hop, NodePath, hops, mark_test, paths_to
from icdl.records.marks import marks
from icdl.records.samples import spread
from pml.document import Document
from pml.nodes import AnyNode
from pml.xpath import syntax as s

_NARROWED = 12


class Target(NamedTuple):
    """The nodes to find in a page, or from `scope` (a container or a record). No nodes means: find nothing here."""

    document: Document
    nodes: Sequence[AnyNode]
    scope: Element | None = None


class Choice(NamedTuple):
    """`mistakes` counts the nodes that the selector misses or adds, over all the targets."""

    selector: NodePath
    mistakes: int


def candidates(targets: Sequence[Target]) -> list[NodePath]:
    """Selectors that reach at least one wanted node, the most lasting first."""
    found: dict[s.Expr, NodePath] = {}
    for node, scope in spread([(node, target.scope) for target in targets for node in target.nodes], 4):
        for selector in paths_to(node, scope):
            found.setdefault(selector.tree, selector)
    return sorted(found.values(), key=lambda selector: selector.cost)


def best_selector(targets: Sequence[Target]) -> Choice | None:
    """The most lasting selector of those that make the fewest mistakes; None if no node is wanted or can be reached."""
    best: Choice | None = None
    too_wide: list[NodePath] = []
    for selector in candidates(targets):
        missed, added = _mistakes(selector, targets)
        if best is None or missed + added < best.mistakes:
            best = Choice(selector, missed + added)
        if not missed and not added:
            break
        if not missed and len(too_wide) < _NARROWED:
            too_wide.append(selector)
    for wide in too_wide:
        assert best is not None
        if not best.mistakes and best.selector.cost <= wide.cost + 1:
            break
        for narrow in _narrowed(wide, targets):
            mistakes = sum(_mistakes(narrow, targets))
            if (mistakes, narrow.cost) < (best.mistakes, best.selector.cost):
                best = Choice(narrow, mistakes)
    return best


def _has_value(node: AnyNode) -> bool:
    """A template passes over empty nodes, so matching one is no mistake."""
    if node.text.strip() or not isinstance(node, Element):
        return bool(node.text.strip())
    return any(part.tag in ("img", "a", "meta", "time") for part in node.iter_elements(include_self=True))


def _mistakes(selector: NodePath, targets: Sequence[Target]) -> tuple[int, int]:
    missed = added = 0
    for document, nodes, scope in targets:
        found, wanted = set(selector.select(document, scope)), set(nodes)
        missed, added = missed + len(wanted - found), added + sum(map(_has_value, found - wanted))
    return missed, added


def _tests(element: Element) -> dict[s.Expr, tuple[str | None, float]]:
    """Predicates that are true of the element, each with its CSS and its cost."""
    tests: dict[s.Expr, tuple[str | None, float]] = {}
    for mark in marks(element):
        predicate, css = mark_test(mark)
        tests[predicate] = css, mark.cost
    parts: list[tuple[Hop, str]] = []
    for part in islice(element.iter_elements(), 120):
        parts += [
            (hop, "child" if part.parent is element and not hop.predicates else "descendant") for hop in hops(part)
        ]
        parts.append((parts[-1][0], "descendant"))
    for hop, axis in parts:
        tests.setdefault(hop.step(axis), (None, hop.cost + (0.3 if axis == "child" else 0.5)))
    return tests


def _narrowed(selector: NodePath, targets: Sequence[Target]) -> Iterator[NodePath]:
    """The selector with tests that the wanted nodes pass and the others fail, one more each time."""
    wanted = [node for target in targets for node in target.nodes]
    if all(len(target.nodes) <= 1 for target in targets):
        yield NodePath(s.Filter(selector.tree, (s.Number("1"),)), None, selector.cost + POSITION_COST - 1)
    else:
        yield selector.where(s.Binary(">", s.Call("position"), s.Number("1")), None, POSITION_COST)
    known = set(wanted)
    others = [n for document, _, scope in targets for n in selector.select(document, scope) if n not in known]
    good = [_tests(node) for node in spread(wanted, 24) if isinstance(node, Element)]
    bad = [_tests(node) for node in spread(others, 12) if isinstance(node, Element)]
    if not good:
        return
    always = {test: how for test, how in good[0].items() if all(test in tests for tests in good)}
    never = {test: how for tests in bad for test, how in tests.items() if not any(test in own for own in good)}
    options = always | never
    for _ in range(3):
        kept = {test: [tests for tests in bad if (test in tests) == (test in always)] for test in options}
        test = min(options, key=lambda t: (len(kept[t]), options[t][1] + 0.2 * (t in never)), default=None)
        if test is None or len(kept[test]) == len(bad):
            return
        bad, (css, cost) = kept[test], options[test]
        if test in never:
            test, css = s.Call("not", (test,)), css and f":not({css})"
        selector = selector.where(test, css, cost)
        yield selector
