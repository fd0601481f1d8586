"""Why a node was declared what it was: the rules that fired, their weights, and the threshold that decided."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from math import inf

from turbohtml import Element, Text

from pml.declarations import Declaration
from pml.document import Document
from pml.engine import Segmenter, installed
from pml.nodes import AnyNode, Attribute, Item, ancestors_or_self
from pml.plugins import Phrase
from pml.rules.indicate import Run, solve
from pml.rules.loading import LoadPhase
from pml.rules.model import ContainsOnly, Rule, Setter, Test
from pml.rules.thresholds import BestWeight, Threshold, acknowledge, deciding
from pml.xpath.syntax import ContextItem

MAX_LINES = 5
LEAST_WEIGHT = 0.05
# An element that was judged in parts is explained by so many of them.
MAX_INSIDE = 3


@dataclass(frozen=True)
class PlainReason:
    """Something that was measured or found, and what it adds to the weight."""

    weight: float
    text: str


def _added_up(total: float, reasons: list[PlainReason], start: PlainReason | None = None) -> list[PlainReason]:
    """`start`, the heaviest reasons, and one line for the rest, rounded so that they add up to `total`."""
    heaviest = sorted(reasons, key=lambda reason: -abs(reason.weight))[:MAX_LINES]
    lines = [PlainReason(round(line.weight, 2), line.text) for line in [*filter(None, [start]), *heaviest]]
    if rest := round(total - sum(line.weight for line in lines), 9):
        lines.append(PlainReason(rest, "all the smaller reasons together"))
    return lines


class _TableReasons:
    """Says in a plugin's words why the rules that ran on its table gave an element its weight."""

    def __init__(self, loaded: LoadPhase, like: Setter, document: Document) -> None:
        from pml.rules.attribution import Attribution  # it needs numpy, which most templates never load

        tables, rules = zip(*loaded.tabulated.values(), strict=True)
        alike = [(tests, s.weight) for rule in rules for tests, s in rule.branches if s.likeness == like.likeness]
        self.attribution = Attribution(tables[0], alike)
        self.phrase = partial(loaded.loads[0].plugin.phrase or _bare_phrase, document)
        self.start = PlainReason(self.attribution.average, "the starting weight: the average of this page's blocks")

    def of(self, element: Element) -> list[PlainReason]:
        """A line for each topic, in the words of the attribute that did most for it."""
        values = self.attribution.table.values_of(element)
        topics: dict[str, list[PlainReason]] = defaultdict(list)
        for name, weight in self.attribution.of(element).items():
            if weight:
                topic, text = self.phrase(element, name, values[name])
                topics[topic].append(PlainReason(weight, text))
        lines = []
        for parts in topics.values():
            if abs(total := sum(part.weight for part in parts)) >= LEAST_WEIGHT:
                lines.append(PlainReason(total, max(parts, key=lambda part: part.weight * total).text))
        return lines


def _bare_phrase(document: Document, element: Element, name: str, value: float) -> Phrase:
    return name, f"its {name} is {value:g}"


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
        self.on_table: dict[Declaration, _TableReasons] = {}
        self.by_likeness: dict[object, _TableReasons] = {}

    def add(self, declaration: Declaration, setter: Setter) -> None:
        setters, at_node = [setter], isinstance(setter.ref.expression.tree, ContextItem)
        if id(setter) in self.tables and at_node and isinstance(declaration.ref, Element):  # one vote stands for many
            table, rule = self.tables[id(setter)]
            setters = [one for one in table.applying(rule, declaration.ref) if one.likeness == setter.likeness]
            if setter.likeness not in self.by_likeness:
                self.by_likeness[setter.likeness] = _TableReasons(self.loaded, setter, self.document)
            self.on_table[declaration] = self.by_likeness[setter.likeness]
        else:
            self.off_table[declaration].append(
                PlainReason(setter.weight, setter.because or self.conditions[id(setter)])
            )
        self.raw[declaration] += [Reason(s.weight, s.ref.place, self.conditions[id(s)]) for s in setters]

    def plain(self, declaration: Declaration, weight: float) -> list[PlainReason]:
        if (table := self.on_table.get(declaration)) and isinstance(declaration.ref, Element):
            return _added_up(weight, [*table.of(declaration.ref), *self.off_table[declaration]], table.start)
        return _added_up(weight, self.off_table[declaration])


def outcome_of(dimension: str, kept: bool) -> str:
    """Only text and values are "kept": a menu that the thresholds accept is cut from the text."""
    if dimension in ("content", "metadata"):
        return "kept" if kept else "dropped"
    return "declared" if kept else "not declared"


def explain(segmenter: Segmenter, document: Document, nodes: Collection[AnyNode] | None = None) -> Iterator[Verdict]:
    """The verdicts about `nodes`, or about all, of these rules and of the sets that they use on this document."""
    with LoadPhase(segmenter.rules, document, segmenter.needs) as loaded:
        run = Run(segmenter.rules, document)
        votes = list(run.indicate(loaded.tabulated))
        if segmenter.rules.any_late:
            early = solve(votes)
            votes += run.indicate_late(loaded.tabulated, early, acknowledge(early, segmenter.thresholds, document))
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
            # A template says of the whole page what its Content is.
            is_whole_page = declaration.ref.parent is None and declaration.content
            for item in declaration.content if is_whole_page else (declaration.ref, *declaration.content):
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
