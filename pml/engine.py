"""Segmentation: rules and thresholds, run on a document, give its declarations."""

from dataclasses import dataclass, field
from functools import cache, cached_property

from pml.declarations import Declaration
from pml.document import Document
from pml.errors import Problem
from pml.rules.indicate import Run, solve
from pml.rules.installed import FOLDER
from pml.rules.loading import LoadPhase, Needs
from pml.rules.model import Rules
from pml.rules.reader import read_rules
from pml.rules.thresholds import Threshold, Weights, acknowledge, least_kept, read_thresholds


@dataclass(eq=False)
class Segmentation:
    """`own` came from the rules themselves. The installed sets in `uses` run when they are first asked for.

    `weights` has all that the rules themselves declared, whether or not a threshold kept it.
    """

    document: Document
    own: list[Declaration]
    uses: tuple[str, ...] = ()
    problems: list[Problem] = field(default_factory=list)
    _imported: dict[str, list[Declaration]] = field(default_factory=dict, repr=False)
    weights: Weights = field(default_factory=dict, repr=False, kw_only=True)

    def imported(self, name: str) -> list[Declaration]:
        """The declarations of one installed set; none if the rules don't use it on this document."""
        if name in self.uses and name not in self._imported:
            segmentation = installed(name).segment(self.document)
            self._imported[name] = segmentation.declarations()
            self.problems += segmentation.problems
        return self._imported.get(name, [])

    def declarations(self) -> list[Declaration]:
        return list(dict.fromkeys([*self.own, *(d for name in self.uses for d in self.imported(name))]))


@dataclass(frozen=True)
class Segmenter:
    rules: Rules
    thresholds: tuple[Threshold, ...]

    @cached_property
    def needs(self) -> Needs | None:
        """What the rules and thresholds read of the plugins' attributes; None if no plugin gives any."""
        contexts = (threshold.context for threshold in self.thresholds if threshold.context)
        return Needs(self.rules, contexts) if any(load.plugin.load for load in self.rules.loads) else None

    @cached_property
    def _floor(self) -> float:
        return least_kept(self.thresholds)

    def segment(self, document: Document) -> Segmentation:
        with LoadPhase(self.rules, document, self.needs) as loaded:
            run = Run(self.rules, document)
            weights = solve(run.indicate(loaded.tabulated, self._floor))
            kept = acknowledge(weights, self.thresholds, document)
            if self.rules.any_late and (votes := run.indicate_late(loaded.tabulated, weights, kept)):
                kept = acknowledge(weights := solve(votes, weights), self.thresholds, document)
            own = loaded.lasting(kept)
            uses = () if document.syntax in ("json", "xml") else run.uses()  # the installed sets are for HTML
            run.close()
        return Segmentation(document, own, uses, [*loaded.problems, *run.problems], weights=weights)


@cache
def installed(name: str) -> Segmenter:
    rules, thresholds = FOLDER / f"{name}.rules.xml", FOLDER / f"{name}.thresholds.xml"
    return Segmenter(
        read_rules(rules.read_bytes(), rules.name), read_thresholds(thresholds.read_bytes(), thresholds.name)
    )


def generic() -> Segmenter:
    """What a page with no template gets."""
    return installed("generic")
