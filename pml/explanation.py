"""Why a node was declared what it was: the rules that fired, their weights, and the threshold that decided."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from math import inf

from turbohtml import Element, Text

from pml.declarations import Declaration
from pml.document import Document
from pml.engine import Segmenter, installed
from pml.nodes import AnyNode, Attribute, Item, ancestors_or_self
from pml.plain_reasons import PlainReason, TableReasons, added_up
from pml.rules.indicate import Run, solve
from pml.rules.loading import LoadPhase
from pml.rules.model import ContainsOnly, Rule, Setter, Test
from pml.rules.thresholds import BestWeight, Threshold, acknowledge, deciding
from pml.xpath.syntax import Context

# An element that was judged in parts is explained by so many of them.
MAX_INSIDE = 3


@dataclass(frozen=True)
class Reason:
    """One rule that fired: its weight, its file and line, and its test as written."""

    weight: float
    place: str
    condition: str


@dataclass(frozen=True)
class Verdict:
    """`threshold` is None where none covers the node, and the declaration is then dropped."""

    declaration: Declaration
    weight: float
    kept: bool
    reasons: list[Reason]
    threshold: str | None
    plain_reasons: list[PlainReason]


class _Reasons:
    """The rules that voted for each declaration."""

    def __init__(self, segmenter: Segmenter, loaded: LoadPhase, document: Document) -> None:
        self.loaded, self.document = loaded, document
        self.conditions = {id(setter): text for rule in segmenter.rules.rules for setter, text in _conditions(rule)}
        self.tables = {id(setter): pair for pair in loaded.tabulated.values() for _, setter in pair[1].branches}
        self.raw: dict[Declaration, list[Reason]] = defaultdict(list)
        self.off_table: dict[Declaration, list[PlainReason]] = defaultdict(list)
        self.on_table: dict[Declaration, TableReasons] = {}
        self.by_likeness: dict[object, TableReasons] = {}

    def add(self, declaration: Declaration, setter: Setter) -> None:
        setters, at_node = [setter], isinstance(setter.ref.expression.tree, Context)
        if id(setter) in self.tables and at_node and isinstance(declaration.ref, Element):  # one vote stands for many
            table, rule = self.tables[id(setter)]
            setters = [one for one in table.applying(rule, declaration.ref) if one.likeness == setter.likeness]
            if setter.likeness not in self.by_likeness:
                self.by_likeness[setter.likeness] = TableReasons(self.loaded, setter, self.document)
            self.on_table[declaration] = self.by_likeness[setter.likeness]
        else:
            self.off_table[declaration].append(
                PlainReason(setter.weight, setter.because or self.conditions[id(setter)])
            )
        self.raw[declaration] += [Reason(s.weight, s.ref.place, self.conditions[id(s)]) for s in setters]

    def plain(self, declaration: Declaration, weight: float) -> list[PlainReason]:
        if (table := self.on_table.get(declaration)) and isinstance(declaration.ref, Element):
            return added_up(weight, [*table.of(declaration.ref), *self.off_table[declaration]], table.start)
        return added_up(weight, self.off_table[declaration])


def explain(segmenter: Segmenter, document: Document, nodes: Collection[AnyNode] | None = None) -> Iterator[Verdict]:
    """The verdicts about `nodes`, or about all, of these rules and of the sets that they use on this document."""
    with LoadPhase(segmenter.rules, document, segmenter.needs) as loaded:
        run = Run(segmenter.rules, document)
        votes = list(run.indicate(loaded.tabulated))
        weights = solve(votes)
        kept, decide = (
            set(acknowledge(weights, segmenter.thresholds, document)),
            deciding(segmenter.thresholds, document),
        )
        reasons = _Reasons(segmenter, loaded, document)
        holders = _holders(nodes or (), weights)
        for declaration, _, setter in votes:
            about = map(_node_of, (declaration.ref, *declaration.content))
            if nodes is None or declaration in holders or any(node in nodes for node in about):
                reasons.add(declaration, setter)
        verdicts = [
            Verdict(
                lasting,
                weights[d],
                d in kept,
                reasons.raw[d],
                _described(decide(d.dimension, d.ref), d.name),
                reasons.plain(d, weights[d]),
            )
            for d, lasting in zip(weights, loaded.lasting(list(weights)), strict=True)
            if d in reasons.raw
        ]
        uses = () if document.syntax in ("json", "xml") else run.uses()
    yield from verdicts
    for name in uses:
        yield from explain(installed(name), document, nodes)


def _holders(nodes: Iterable[AnyNode], declarations: Iterable[Declaration]) -> set[Declaration]:
    """For each node, the nearest declarations that hold it as content or hide it. With none, those inside it."""
    holding: dict[object, list[Declaration]] = defaultdict(list)
    for declaration in declarations:
        if declaration.dimension == "content" or declaration.name == "Unseen":
            for item in (declaration.ref, *declaration.content):
                holding[item].append(declaration)
    nearest = {node: next((above for above in ancestors_or_self(node) if above in holding), None) for node in nodes}
    found = {declaration for above in nearest.values() for declaration in holding.get(above, ())}
    for node, above in nearest.items():
        if above is None and isinstance(node, Element):
            inside = (d for below in node.descendants for d in holding.get(below, ()) if d.ref == below)
            found.update(islice(inside, MAX_INSIDE))
    return found


def _node_of(item: Item) -> object:
    node = getattr(item, "node", item)  # an excerpt remembers where it was read
    return node.parent if isinstance(node, (Attribute, Text)) else node


def _conditions(rule: Rule) -> Iterator[tuple[Setter, str]]:
    def written(test: Test | None) -> str:
        if isinstance(test, ContainsOnly):
            return f"{test.strings.expression} holds only {', '.join(sorted(test.words))}"
        return str(test.expression) if test else "otherwise"

    for tests, setter in rule.body.branches():
        conditions = [*map(written, tests), *[f"{setter.content.expression} has a value"] * setter.skips_empty]
        condition = ", and ".join(conditions) or f"always, for {rule.context.expression}"
        # Rules with notes were compiled from another language, and their tests mean nothing to its author.
        yield setter, setter.because if setter.notes and setter.because else condition


def _described(threshold: Threshold | None, name: str) -> str | None:
    if threshold is None:
        return None
    if isinstance(threshold.choice, BestWeight):
        best = threshold.choice
        terms = [" for each name"] * best.each_name + [f", if at least {best.least:g}"] * (best.least > -inf)
        terms += [f", with a lead of {best.lead_for(name):g}"] * bool(best.lead_for(name))
        return f"{threshold.place}: the best weight{''.join(terms)}"
    selects = (
        " and ".join(
            [*(f"weight {how} {bound:g}" for how, bound in select.bounds), *map("name {}".format, select.names)]
        )
        for select in threshold.choice
    )
    return f"{threshold.place}: {', or '.join(text or 'any' for text in selects) or 'none'}"
