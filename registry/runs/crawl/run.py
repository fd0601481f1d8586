"""A whole crawl: visit the site, and then write out what the state holds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pml.errors import Problem
from registry.catalog.catalog import Catalog
from registry.display import counted
from registry.errors import need_extra
from registry.files import data_home
from registry.page.result import Result, StoredResult
from registry.page.tables import for_tables
from registry.runs.batch.checkpoint import digest
from registry.runs.batch.summary import Counts, Summary
from registry.runs.context import Context
from registry.runs.crawl.judging import suspicions
from registry.runs.crawl.keys import page_key
from registry.runs.crawl.outputs import CrawlOutputs
from registry.runs.crawl.records import outcomes, stored_records
from registry.runs.crawl.settings import CrawlOptions, CrawlSettings
from registry.runs.crawl.state import CrawlState

if TYPE_CHECKING:
    import pyarrow

    from registry.runs.batch.tables import ConceptFrames


def crawls_folder() -> Path:
    return data_home() / "crawls"


def default_state(urls: Sequence[str]) -> Path:
    return crawls_folder() / f"{digest(sorted(map(page_key, urls)))}.sqlite"


@dataclass(frozen=True)
class Crawl:
    """A finished crawl. `statuses` counts its URLs by what became of them. Iterating reads each result from `state`.

    Where it wasn't `applied`, its store and its earlier outputs are as they were, and the summary's alarms say why.
    """

    state: Path
    statuses: dict[str, int]
    summary: Summary
    applied: bool
    _catalog: Catalog = field(repr=False)
    _is_pending: bool = field(repr=False)

    @property
    def ok(self) -> bool:
        return self.summary.ok

    def to_dict(self) -> dict[str, Any]:
        """Its figures as JSON values."""
        return self.summary.to_dict() | {"applied": self.applied, "statuses": self.statuses}

    def __iter__(self) -> Iterator[Result]:
        with CrawlState(self.state, self._catalog, self._is_pending) as state:
            yield from (StoredResult(outcome.data, self._catalog) for outcome in outcomes(state, self._catalog))

    def records(self) -> Iterator[dict[str, Any]]:
        """One record for each entity, joined from all the pages that have it."""
        with CrawlState(self.state, self._catalog, self._is_pending) as state:
            yield from stored_records(state)

    @cached_property
    def _frames(self) -> "ConceptFrames":
        from registry.runs.batch.tables import ConceptFrames

        return ConceptFrames(for_tables(result.to_dict(), self._catalog) for result in self)

    def to_arrow(self, concept: str | None = None) -> "pyarrow.Table":
        """As a batch's: a row for each entity of a concept on each page."""
        return self._frames.table(concept, self.summary.alarms)


def crawl(context: Context, options: CrawlOptions) -> Crawl:
    catalog, reporter, settings = context.catalog, context.reporter, options.settings
    path = Path(options.state or default_state(settings.urls)).absolute()
    outputs, sink = CrawlOutputs(context, options), None
    if settings.store is not None:
        from registry.runs.crawl.store import sink_for

        sink = sink_for(settings, options.patience, reporter)
        settings = replace(settings, store=sink.target.address)
    need_crawler(settings := replace(settings, rdf=outputs.format == "nquads"))
    from registry.runs.crawl.crawler import visit_queued

    with CrawlState(path, catalog) as state, outputs.locked():
        earlier = state.good_settings
        state.begin(settings, options.resume)
        visit_queued(context, settings, state)
        counts, alarms = _judged(state, catalog, settings, earlier)
        applied = not alarms or options.accept
        if not applied and earlier and earlier.auto != settings.auto:
            cause = f"this run is compared with the last one, which was {'with' if earlier.auto else 'without'} --auto"
            reporter.warn("other-settings", f"{cause}; --state gives it a file of its own")
        if applied or earlier is None:
            if earlier and settings.store and earlier.store == settings.store:
                state.keep_exported()
            state.accept()
        outputs.write(state, kept := [] if applied else outputs.in_use())
        refused = set[str]()
        if sink and applied:
            from registry.runs.crawl.store import send

            with sink.locked():
                refused = send(state, sink, reporter, everything=True)
        for row in (row for row in state.rows() if row.status == "skipped" and not row.depth + row.chain):
            reporter.warn("skipped", row.note or row.url)
        if left := state.counts().get("left"):
            cause = "this crawl didn't reach; their graphs stay until `icdl refresh` finds them gone"
            reporter.warn("left", f"the store has {counted(left, 'page')} that {cause}")
        state.mark_reported()
        left_alone = [*map(str, kept), *([sink.target.name] if sink else []), *([str(path)] if earlier else [])]
        alarms = concluded(alarms, applied, left_alone)
        summary = counts.summary(catalog, reporter.problems, settings.min_fill, alarms)
        summary = replace(summary, errors=summary.errors + len(refused))
        return Crawl(path, state.counts(), summary, applied, catalog, not applied and earlier is not None)


def need_crawler(settings: CrawlSettings) -> None:
    need_extra("crawl", "protego")
    if settings.render:
        from registry.net.render import check_browser

        check_browser()


def _judged(
    state: CrawlState, catalog: Catalog, settings: CrawlSettings, earlier: CrawlSettings | None
) -> tuple[Counts, list[Problem]]:
    """The run's figures, and the reasons not to apply it."""
    counts = Counts()
    for row in state.rows():
        if outcome := row.own_outcome():
            counts.add(outcome)
    same_reach = earlier is not None and earlier.reach == settings.reach
    same_store = earlier is not None and earlier.store is not None and earlier.store == settings.store
    alarms = list(suspicions(state, catalog, count_unreached=same_reach, needs_templates=same_store))
    if not alarms and counts.total("pages") and counts.total("pages") == counts.total("errors"):
        alarms.append(Problem("error", "site-changed", "no page could be read without an error"))
    return counts, [*alarms, *counts.shortfalls(settings.min_fill), *counts.absences(settings.min_fill)]


def concluded(alarms: list[Problem], applied: bool, left_alone: Sequence[str]) -> list[Problem]:
    """The alarms of a run, with what was done about them."""
    if applied:
        accepted = ("site-changed", "no-template")
        return [alarm._replace(level="warning") if alarm.code in accepted else alarm for alarm in alarms]
    if not left_alone:
        return alarms
    case = "that is what you want" if any(a.code == "no-template" for a in alarms) else "the site really is so now"
    cause = f"nothing of this run was applied to {', '.join(left_alone)}. If {case}, --accept applies it"
    return [*alarms, Problem("error", "held-back", cause)]
