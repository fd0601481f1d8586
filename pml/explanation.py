"""Why a node was declared what it was: the rules that fired, their weights, and the threshold that decided."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from math import inf

from turbohtml import Element, Text

from pml.declarations import Declaration
from pml.document import Document
from pml.engine import Segmenter, installed
from pml.nodes import AnyNode, Attribute, Item
from pml.rules.indicate import Run, solve
from pml.rules.loading import LoadPhase
from pml.rules.model import ContainsOnly, Rule, Setter, Test
from pml.rules.thresholds import BestWeight, Threshold, acknowledge, deciding


@dataclass(frozen=True)
class Reason:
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
        conditions = {id(setter): text for rule in segmenter.rules.rules for setter, text in _conditions(rule)}
        tables = {id(setter): pair for pair in loaded.tabulated.values() for _, setter in pair[1].branches}
        reasons: dict[Declaration, list[Reason]] = defaultdict(list)
        for declaration, _, first in votes:
            if nodes is None or any(_node_of(item) in nodes for item in (declaration.ref, *declaration.content)):
                setters = [first]
                if id(first) in tables and isinstance(declaration.ref, Element):  # one vote stands for many
                    table, rule = tables[id(first)]
                    setters = [one for one in table.applying(rule, declaration.ref) if one.likeness == first.likeness]
                reasons[declaration] += [Reason(s.weight, s.ref.place, conditions[id(s)]) for s in setters]
        verdicts = [
            Verdict(lasting, weights[d], d in kept, reasons[d], _described(decide(d.dimension, d.ref), d.name))
            for d, lasting in zip(weights, loaded.lasting(list(weights)), strict=True)
            if d in reasons
        ]
        uses = () if document.syntax in ("json", "xml") else run.uses()
    yield from verdicts
    for name in uses:
        yield from explain(installed(name), document, nodes)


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
        yield setter, ", and ".join(conditions) or f"always, for {rule.context.expression}"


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
