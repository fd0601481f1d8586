"""A declaration's weight as a few plain lines that add up to it."""

from collections import defaultdict
from dataclasses import dataclass
from functools import partial

from turbohtml import Element

from pml.document import Document
from pml.plugins import Phrase
from pml.rules.loading import LoadPhase
from pml.rules.model import Setter

MAX_LINES = 5
LEAST_WEIGHT = 0.05


@dataclass(frozen=True)
class PlainReason:
    """Something that was measured or found, and what it adds to the weight."""

    weight: float
    text: str


def added_up(total: float, reasons: list[PlainReason], start: PlainReason | None = None) -> list[PlainReason]:
    """`start`, the heaviest reasons, and one line for the rest, rounded so that they add up to `total`."""
    heaviest = sorted(reasons, key=lambda reason: -abs(reason.weight))[:MAX_LINES]
    lines = [PlainReason(round(line.weight, 2), line.text) for line in [*filter(None, [start]), *heaviest]]
    if rest := round(total - sum(line.weight for line in lines), 9):
        lines.append(PlainReason(rest, "everything else"))
    return lines


class TableReasons:
    """Says in a plugin's words why the rules that ran on its table gave an element its weight."""

    def __init__(self, loaded: LoadPhase, like: Setter, document: Document) -> None:
        from pml.rules.attribution import Attribution  # it needs numpy, which most templates never load

        tables, rules = zip(*loaded.tabulated.values(), strict=True)
        alike = [(tests, s.weight) for rule in rules for tests, s in rule.branches if s.likeness == like.likeness]
        self.attribution = Attribution(tables[0], alike)
        self.phrase = partial(loaded.loads[0].plugin.phrase or _bare_phrase, document)
        self.start = PlainReason(self.attribution.average, "an average block of this page starts here")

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
