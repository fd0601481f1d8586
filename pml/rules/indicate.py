"""The indicate and solve phases: rules run on sets of nodes, and similar declarations add up their weights."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from math import inf
from typing import TYPE_CHECKING, TypeAlias

from pml.declarations import Declaration
from pml.document import Document
from pml.errors import InputError, Problem
from pml.nodes import AnyNode, Item, NodeSet, ancestors_or_self, is_node, is_true, string_value
from pml.rules.comparisons import Comparisons
from pml.rules.model import KEPT, ContainsOnly, Query, Rule, RuleBody, Rules, Setter, Test
from pml.rules.thresholds import Weights
from pml.xpath.expression import only_nodes

if TYPE_CHECKING:
    from pml.rules.table import Table, Weighed

MAX_FAILURES_SHOWN = 5
Vote: TypeAlias = tuple[Declaration, float, Setter]
"""A declaration, a weight for it, and the `set…` element that gave it."""


class _Variables(Mapping[str, list[Item]]):
    """The `call`s of one scope at one node. Each is worked out when it is first asked for."""

    def __init__(self, run: "Run", calls: dict[str, Query], node: AnyNode, outer: "_Variables | None") -> None:
        self.run, self.calls, self.node, self.outer = run, calls, node, outer
        self.known: dict[str, list[Item]] = {}

    def __getitem__(self, name: str) -> list[Item]:
        if (items := self.known.get(name)) is None:
            if name not in self.calls and self.outer is not None:
                return self.outer[name]
            items = self.known[name] = self.run.select(self.calls[name], self.node, self)
        return items

    def __iter__(self) -> Iterator[str]:
        return iter(self.calls)

    def __len__(self) -> int:
        return len(self.calls)


class Run:
    """One set of rules on one document. An expression that fails gives nothing, and adds to `problems`."""

    def __init__(self, rules: Rules, document: Document) -> None:
        self.rules, self.document = rules, document
        self.problems: dict[Problem, None] = {}
        self._failures: dict[str, set[Problem]] = defaultdict(set)
        document.faults.clear()
        self.globals = _Variables(self, rules.calls, document.tree, None)
        self._calls: dict[str, Query] = {}
        self._locals: dict[AnyNode, _Variables] = {}

    def close(self) -> None:
        """The variables refer back to the run, and that cycle would keep the page's tree until a collection."""
        del self.globals, self._locals

    def _fail(self, query: Query, error: InputError) -> None:
        # A compiled expression has names that its template's author never wrote, so it is not shown.
        failed = f"{'the selector' if query.is_compiled else query.expression} failed: "
        code, lead = (error.code, "") if hasattr(error, "code") else ("xpath-failed", failed)
        problem, alike = Problem("error", code, f"{query.place}: {lead}{error}"), self._failures[query.place]
        if len(alike) >= MAX_FAILURES_SHOWN and problem not in alike:
            problem = problem._replace(message=f"{query.place}: and more of that kind")
        alike.add(problem)
        self.problems[problem] = None

    def select(self, query: Query, node: AnyNode, variables: _Variables) -> list[Item]:
        try:
            items = query.expression.select(self.document, node, variables)
        except InputError as error:
            self._fail(query, error)
            items = []
        if faults := self.document.faults:
            for fault in faults:
                self._fail(query, fault)
            faults.clear()
        return items

    def _nodes(self, query: Query, node: AnyNode, variables: _Variables) -> list[AnyNode]:
        try:
            return only_nodes(query.expression.select(self.document, node, variables))
        except InputError as error:
            self._fail(query, error)
            return []

    def holds(self, test: Test, node: AnyNode, variables: _Variables) -> bool:
        if isinstance(test, ContainsOnly):
            words = {word for item in self.select(test.strings, node, variables) for word in string_value(item).split()}
            return bool(words) and words <= test.words
        try:
            return is_true(test.expression.select(self.document, node, variables))
        except InputError as error:
            self._fail(test, error)
            return False

    def uses(self) -> tuple[str, ...]:
        """The installed sets that the rules ask for on this document."""
        root = self.document.tree
        return tuple(use.name for use in self.rules.uses if not use.test or self.holds(use.test, root, self.globals))

    def indicate(self, tabulated: Mapping[int, tuple["Table", Comparisons]], floor: float = -inf) -> Iterator[Vote]:
        """What the rules declare. Those in `tabulated`, by their place, give each node one vote for alike setters.

        No threshold keeps a weight below `floor`, so a node that can't reach it may be passed over.
        """
        rules = self.rules.rules
        matched = [
            (rule, [] if place in tabulated or rule.late else self._context(rule)) for place, rule in enumerate(rules)
        ]
        closed = {node for rule, nodes in matched if not rule.deep for node in nodes}
        weighed: dict[int, Weighed] = {}
        if tabulated:
            tables, comparisons = zip(*tabulated.values(), strict=True)
            others = {node for _, nodes in matched for node in nodes}  # other rules may yet add to these
            found = tables[0].weigh(comparisons, floor if self.rules.stay_at_their_nodes else -inf, others)
            weighed = dict(zip(tabulated, found, strict=True))
        for place, (rule, nodes) in enumerate(matched):
            if closed:
                nodes = [n for n in nodes if n.parent is None or closed.isdisjoint(ancestors_or_self(n.parent))]
            self._calls, self._locals = rule.calls, {}
            votes: list[Vote] = []
            if nodes:
                self._apply(rule.body, nodes, votes)
            for element, setter, weight in weighed.get(place, ()):
                self._declare(setter, element, weight, votes)
            yield from votes

    def indicate_late(
        self, tabulated: Mapping[int, tuple["Table", Comparisons]], weights: Weights, kept: list[Declaration]
    ) -> list[Vote]:
        """What the late rules declare, given what the others did. A node that was passed over gets its votes now."""
        variables, votes = _Variables(self, {}, self.document.tree, self.globals), list[Vote]()
        variables.known[KEPT] = list(dict.fromkeys(d.ref for d in kept if d.dimension == "content"))
        matched = [(rule, self._context(rule, variables)) for rule in self.rules.rules if rule.late]
        passed_over = {node for _, nodes in matched for node in nodes}
        if tabulated and passed_over:
            passed_over.difference_update(d.ref for d in weights)
            tables, comparisons = zip(*tabulated.values(), strict=True)
            for place, weighed in zip(tabulated, tables[0].weigh(comparisons, inf, passed_over), strict=True):
                self._calls, self._locals = self.rules.rules[place].calls, {}
                for element, setter, weight in weighed:
                    self._declare(setter, element, weight, votes)
        for rule, nodes in matched:
            self._calls, self._locals = rule.calls, {}
            self._apply(rule.body, nodes, votes)
        return votes

    def _context(self, rule: Rule, variables: _Variables | None = None) -> list[AnyNode]:
        items = self.select(rule.context, self.document.tree, self.globals if variables is None else variables)
        nodes = [item for item in items if is_node(item)]
        if len(nodes) < len(items):
            self._fail(rule.context, InputError("a context must select nodes"))
        return nodes if isinstance(items, NodeSet) else self.document.in_order(nodes)

    def _scope(self, node: AnyNode) -> _Variables:
        if not self._calls:
            return self.globals
        if node not in self._locals:
            self._locals[node] = _Variables(self, self._calls, node, self.globals)
        return self._locals[node]

    def _declare(self, setter: Setter, node: AnyNode, weight: float, votes: list[Vote]) -> None:
        variables = self._scope(node)
        for ref in (node,) if setter.ref.expression.is_context else self._nodes(setter.ref, node, variables):
            content = tuple(self.select(setter.content, ref, variables))
            if content or not setter.skips_empty:
                votes.append((Declaration(setter.dimension, setter.name, ref, content, setter.notes), weight, setter))

    def _apply(self, body: RuleBody, nodes: list[AnyNode], votes: list[Vote]) -> None:
        for setter in body.setters:
            for node in nodes:
                self._declare(setter, node, setter.weight, votes)
        for check in body.checks:
            taken: set[AnyNode] = set()
            for whenever in check.whenevers:
                passing = nodes
                for test in whenever.tests:
                    passing = self._passing(test, passing)
                if passing:
                    taken.update(passing)
                    self._apply(whenever.body, passing, votes)
            if check.otherwise and (rest := [node for node in nodes if node not in taken]):
                self._apply(check.otherwise, rest, votes)

    def _passing(self, test: Test, nodes: list[AnyNode]) -> list[AnyNode]:
        if len(nodes) == 1:
            return nodes if self.holds(test, nodes[0], self._scope(nodes[0])) else []
        if nodes and isinstance(test, Query) and self._calls.keys().isdisjoint(test.expression.variables):
            try:
                return only_nodes(test.expression.filter(self.document, NodeSet(nodes), self.globals))
            except InputError:
                pass  # go node by node, so that only the nodes where it fails are lost
        return [node for node in nodes if self.holds(test, node, self._scope(node))]


def solve(votes: Iterable[Vote], earlier: Weights | None = None) -> dict[Declaration, float]:
    weights = dict(earlier or {})
    for declaration, weight, _ in votes:
        # Rounding keeps 0.1 + 0.7 from falling short of a threshold of 0.8.
        weights[declaration] = round(weights.get(declaration, 0.0) + weight, 9)
    return weights
