"""A whole crawl: visit the site, and then write out what the state holds."""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pml.errors import InputError, Problem
from registry.arguments import choice
from registry.catalog.catalog import Catalog
from registry.display import counted
from registry.errors import need_extra
from registry.files import data_home, is_replaceable, replacing
from registry.net.access import Access
from registry.page.result import Result, StoredResult
from registry.page.tables import for_tables
from registry.progress import Reporter
from registry.runs.batch.checkpoint import digest
from registry.runs.batch.outputs import FORMATS, Destination, Output, format_of, output_lock, path_of
from registry.runs.batch.run import report_missing_fields, report_unwritten
from registry.runs.batch.summary import Counts, Summary
from registry.runs.crawl.judging import suspicions
from registry.runs.crawl.keys import page_key
from registry.runs.crawl.records import disagreements, outcomes, records
from registry.runs.crawl.rows import own_outcome
from registry.runs.crawl.settings import CrawlSettings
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
            yield from _records(state)

    @cached_property
    def _frames(self) -> "ConceptFrames":
        from registry.runs.batch.tables import ConceptFrames

        return ConceptFrames(for_tables(result.to_dict(), self._catalog) for result in self)

    def to_arrow(self, concept: str | None = None) -> "pyarrow.Table":
        """As a batch's: a row for each entity of a concept on each page."""
        return self._frames.table(concept, self.summary.alarms)


@dataclass(frozen=True)
class Delivery:
    """Where a crawl's pages go. The store is among its settings, since `refresh` updates that."""

    output: Destination | None
    to: str | None
    warc: Path | None
    patience: float
    accept: bool


def crawl(
    catalog: Catalog,
    access: Access,
    settings: CrawlSettings,
    delivery: Delivery,
    path: Path | None,
    resume: bool,
    reporter: Reporter,
) -> Crawl:
    output, path = delivery.output, (path or default_state(settings.urls)).absolute()
    to = choice("--to", delivery.to or format_of(output), (*FORMATS, "records"))
    if delivery.to and output is None:
        raise InputError(f"to='{to}' is the format of an output, and none is given")
    lines, sink = Output(to, output, catalog, staged=True) if output is not None and to != "records" else None, None
    if settings.store is not None:
        from registry.runs.crawl.store import sink_for

        sink = sink_for(settings, delivery.patience, reporter)
        settings = replace(settings, store=sink.target.address)
    need_crawler(settings := replace(settings, rdf=to == "nquads"))
    from registry.runs.crawl.crawler import visit_queued

    with ExitStack() as stack:
        state = stack.enter_context(CrawlState(path, catalog))
        stack.enter_context(lines.locked() if lines else output_lock(path_of(output)))
        stack.enter_context(output_lock(delivery.warc))
        earlier = state.good_settings
        state.begin(settings, resume)
        visit_queued(state, settings, catalog, access, reporter)
        tally, alarms = _judged(state, catalog, settings, earlier)
        applied = not alarms or delivery.accept
        if not applied and earlier and earlier.auto != settings.auto:
            cause = f"this run is compared with the last one, which was {'with' if earlier.auto else 'without'} --auto"
            reporter.warn("other-settings", f"{cause}; --state gives it a file of its own")
        if applied or earlier is None:
            if earlier and settings.store and earlier.store == settings.store:
                state.keep_exported()
            state.accept()
        kept = [] if applied else _at_risk(output, delivery.warc)
        if lines and path_of(output) not in kept:
            _write_pages(state, catalog, lines)
        if to != "jsonl" or not lines or path_of(output) in kept:
            for outcome in filter(None, map(own_outcome, state.rows())):
                report_unwritten(outcome, outcome.errors, reporter)
                report_missing_fields(outcome, reporter)
        _write_records(state, output if to == "records" and path_of(output) not in kept else None, reporter)
        if delivery.warc and delivery.warc not in kept:
            from registry.runs.crawl.archive import write_archive

            write_archive(state, delivery.warc)
        refused = set[str]()
        if sink and applied:
            from registry.runs.crawl.store import send

            with sink.locked():
                refused = send(state, sink, reporter, everything=True)
        for row in (row for row in state.rows() if row["status"] == "skipped" and not row["depth"] + row["chain"]):
            reporter.warn("skipped", row["note"])
        if left := state.counts().get("left"):
            cause = "this crawl didn't reach; their graphs stay until `icdl refresh` finds them gone"
            reporter.warn("left", f"the store has {counted(left, 'page')} that {cause}")
        state.mark_reported()
        left_alone = [*map(str, kept), *([sink.target.name] if sink else []), *([str(path)] if earlier else [])]
        alarms = concluded(alarms, applied, left_alone)
        summary = tally.summary(catalog, reporter.problems, settings.min_fill, alarms)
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
    tally = Counts()
    for row in state.rows():
        if outcome := own_outcome(row):
            tally.add(outcome)
    same_reach = earlier is not None and earlier.reach == settings.reach
    same_store = earlier is not None and earlier.store is not None and earlier.store == settings.store
    alarms = list(suspicions(state, catalog, count_unreached=same_reach, needs_templates=same_store))
    if not alarms and tally.total("pages") and tally.total("pages") == tally.total("errors"):
        alarms.append(Problem("error", "site-changed", "no page could be read without an error"))
    return tally, [*alarms, *tally.shortfalls(settings.min_fill), *tally.absences(settings.min_fill)]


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


def _at_risk(output: Destination | None, warc: Path | None) -> list[Path]:
    """The outputs that hold an earlier run."""

    def holds_something(path: Path) -> bool:
        if path.is_dir():
            return any(not entry.name.startswith(".") for entry in path.iterdir())
        return is_replaceable(path) and path.exists() and path.stat().st_size > 0

    return [path for path in (path_of(output), warc) if path and holds_something(path)]


def _write_pages(state: CrawlState, catalog: Catalog, lines: Output) -> None:
    with closing(lines):
        lines.open(0)
        for outcome in outcomes(state, catalog):
            lines.write(outcome)
        lines.settle()
        lines.finish()


def _records(state: CrawlState) -> Iterator[dict[str, Any]]:
    return records(json.loads(row["data"]) for row in state.rows() if row["status"] == "done")


def _write_records(state: CrawlState, output: Destination | None, reporter: Reporter) -> None:
    """Values that disagree are reported, whether there is an output or not."""
    with ExitStack() as stack:
        file = stack.enter_context(replacing(Path(output))) if isinstance(output, str | os.PathLike) else output
        for record in _records(state):
            reporter.report(disagreements(record))
            if file:
                file.write(json.dumps(record, ensure_ascii=False).encode(errors="replace") + b"\n")
