"""A whole crawl: visit the site, and then write out what the state holds."""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pml.errors import InputError
from registry.arguments import choice
from registry.batch.checkpoint import digest
from registry.batch.outputs import FORMATS, Destination, Output, Sink, format_of
from registry.batch.run import deliver, report_unwritten
from registry.batch.tally import Summary, Tally
from registry.catalog.catalog import Catalog
from registry.crawl.joining import disagreements, outcomes, records
from registry.crawl.keys import page_key
from registry.crawl.settings import CrawlSettings
from registry.crawl.state import CrawlState
from registry.errors import need_extra
from registry.files import data_home
from registry.net.access import Access
from registry.page.result import Result, StoredResult
from registry.progress import Reporter

if TYPE_CHECKING:
    import pyarrow

    from registry.batch.frames import ConceptFrames


def crawls_folder() -> Path:
    return data_home() / "crawls"


def default_state(urls: Sequence[str]) -> Path:
    return crawls_folder() / f"{digest(sorted(map(page_key, urls)))}.sqlite"


@dataclass(frozen=True)
class Crawl:
    """A finished crawl. `statuses` counts its URLs by what became of them. Iterating reads each result from `state`."""

    state: Path
    statuses: dict[str, int]
    summary: Summary
    _catalog: Catalog = field(repr=False)

    @property
    def ok(self) -> bool:
        return self.summary.ok

    def __iter__(self) -> Iterator[Result]:
        with closing(CrawlState(self.state)) as state:
            yield from (StoredResult(outcome.data) for outcome in outcomes(state, self._catalog))

    def records(self) -> Iterator[dict[str, Any]]:
        """One record for each entity, joined from all the pages that have it."""
        with closing(CrawlState(self.state)) as state:
            yield from _records(state)

    @cached_property
    def _frames(self) -> "ConceptFrames":
        from registry.batch.frames import ConceptFrames

        return ConceptFrames(result.to_dict() for result in self)

    def to_arrow(self, concept: str | None = None) -> "pyarrow.Table":
        """As a batch's: a row for each entity of a concept on each page."""
        return self._frames.table(concept)


@dataclass(frozen=True)
class Delivery:
    """Where a crawl's pages go. The store is among its settings, since `refresh` updates that."""

    output: Destination | None
    to: str | None
    warc: Path | None
    patience: float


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
    sinks: list[Sink] = [Output(to, output)] if output is not None and to != "records" else []
    if settings.store is not None:
        from registry.export.target import StoreSink, target_for

        target = target_for(settings.store, settings.protocol, delivery.patience, reporter)
        sinks.append(StoreSink(target))
        settings = replace(settings, store=target.address)
    need_crawler(settings)
    from registry.crawl.crawler import visit_queued

    with closing(CrawlState(path)) as state:
        state.begin(replace(settings, rdf=to == "nquads"), resume)
        visit_queued(state, catalog, access, reporter)
        tally = _write_pages(state, catalog, sinks, reporter, report_errors=to == "records")
        _write_records(state, output if to == "records" else None, reporter)
        if delivery.warc:
            from registry.crawl.archive import write_archive

            write_archive(state, delivery.warc)
        for row in (row for row in state.rows() if row["status"] == "skipped" and not row["depth"] + row["chain"]):
            reporter.warn("skipped", row["note"])
        state.settle()
        return Crawl(path, state.counts(), tally.summary(catalog, reporter.problems), catalog)


def need_crawler(settings: CrawlSettings) -> None:
    need_extra("crawl", "protego", "scrapy")
    if settings.render:
        from registry.net.render import check_browser

        check_browser()


def _write_pages(
    state: CrawlState, catalog: Catalog, sinks: list[Sink], reporter: Reporter, report_errors: bool
) -> Tally:
    tally = Tally()
    with ExitStack() as stack:
        for sink in sinks:
            stack.enter_context(closing(sink)).open(0)
        for outcome in outcomes(state, catalog):
            refusals = [deliver(outcome, sink, reporter) for sink in sinks]
            if report_errors and not any(refusals):
                report_unwritten(outcome, outcome.errors, reporter)
            tally.add(outcome, any(refusals))
        for sink in sinks:
            sink.settle()
            sink.finish()
    return tally


def _records(state: CrawlState) -> Iterator[dict[str, Any]]:
    return records(json.loads(row["data"]) for row in state.rows() if row["status"] == "done")


def _write_records(state: CrawlState, output: Destination | None, reporter: Reporter) -> None:
    """Values that disagree are reported, whether there is an output or not."""
    with ExitStack() as stack:
        file = stack.enter_context(Path(output).open("wb")) if isinstance(output, str | os.PathLike) else output
        for record in _records(state):
            reporter.report(disagreements(record))
            if file:
                file.write(json.dumps(record, ensure_ascii=False).encode(errors="replace") + b"\n")
