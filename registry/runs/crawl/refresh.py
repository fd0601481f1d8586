"""Visiting a crawl's pages again, and bringing its store up to date."""

import os
from collections import Counter
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pml.errors import InputError
from pml.limits import BUILT_IN
from registry.arguments import StrPath
from registry.catalog.catalog import Catalog
from registry.runs.batch.judging import Standards
from registry.runs.batch.summary import Counts, Summary
from registry.runs.context import Context
from registry.runs.crawl.changes import PageChange, value_changes
from registry.runs.crawl.judging import suspicions
from registry.runs.crawl.run import concluded, crawls_folder, default_state, need_crawler
from registry.runs.crawl.settings import CrawlSettings, RefreshOptions
from registry.runs.crawl.state import CrawlState
from registry.runs.crawl.store import send, sink_for
from registry.runs.crawl.templates import reopened


@dataclass(frozen=True)
class Refresh:
    """`counts` has the number of pages with each kind of change, of those `unchanged`, and of those `held back`.

    The changes of a crawl that wasn't `applied` are left out, and the summary's alarms say why.
    """

    changes: list[PageChange] = field(repr=False)
    counts: dict[str, int]
    applied: bool
    summary: Summary

    @property
    def ok(self) -> bool:
        return self.summary.ok and not self.counts.get("failed")

    def to_dict(self) -> dict[str, Any]:
        """Its figures as JSON values."""
        return self.summary.to_dict() | {"ok": self.ok, "applied": self.applied, "counts": self.counts}


def _state_paths(urls: Sequence[str], state: StrPath | None) -> list[Path]:
    paths = [Path(state)] if state else [default_state(urls)] if urls else sorted(crawls_folder().glob("*.sqlite"))
    return [path for path in paths if path.exists()]


def _exports_to(settings: CrawlSettings, store: StrPath) -> bool:
    return settings.store in (os.fspath(store), str(Path(store).absolute()))


def refresh(context: Context, options: RefreshOptions) -> Refresh:
    catalog, access, store, chosen = context.catalog, context.access, options.store, {}
    standards, replace_templates = Standards(options.min_fill or {}), options.replace_templates
    for path in _state_paths(options.urls, options.state):
        with CrawlState(path) as state:
            if (settings := state.good_settings) and (not store or _exports_to(settings, store)):
                chosen[path] = settings
    if not chosen:
        raise InputError("there is no such crawl to refresh; `icdl crawl URL` makes one, and --resume finishes one")
    if len(chosen) > 1 and (access.headers or access.cookies or replace_templates or standards.min_fill):
        raise InputError("there are several crawls; name the one that these options are for, by its URLs")
    refresher = _Refresher(context, options)
    for path, settings in chosen.items():
        if replace_templates:
            settings = replace(settings, templates=list(catalog.template_files), registry=catalog.directory)
        if catalog.limits.max_bytes != BUILT_IN.max_bytes:
            settings = replace(settings, max_bytes=catalog.limits.max_bytes)
        limits = replace(catalog.limits, max_bytes=settings.max_bytes, timeout=settings.timeout)
        settings, own = reopened(settings, limits)
        with CrawlState(path, own := own.with_auto(settings.auto)) as state:
            refresher.run(state, settings, own, {**settings.min_fill, **standards.min_fill})
    return refresher.result()


class _Refresher:
    def __init__(self, context: Context, options: RefreshOptions) -> None:
        self.context, self.options, self.reporter = context, options, context.reporter
        self.changes, self.counts, self.applied = list[PageChange](), Counter[str](), True
        self.summaries: list[Summary] = []

    def result(self) -> Refresh:
        parts = self.summaries
        templates = {key: row for part in parts for key, row in part.templates.items()}
        alarms = [alarm for part in parts for alarm in part.alarms]
        summary = Summary(
            sum(p.pages for p in parts), sum(p.errors for p in parts), templates, self.reporter.problems, alarms
        )
        return Refresh(self.changes, dict(sorted((+self.counts).items())), self.applied, summary)

    def run(self, state: CrawlState, settings: CrawlSettings, catalog: Catalog, min_fill: dict[str, float]) -> None:
        need_crawler(settings)
        from registry.runs.crawl.crawler import visit_queued

        state.begin_refresh(settings)
        visit_queued(self.context._replace(catalog=catalog), settings, state)
        counts = self._counts(state)
        alarms = [
            *suspicions(state, catalog, count_unreached=False, needs_templates=True),
            *counts.shortfalls(min_fill),
            *counts.absences(min_fill),
        ]
        sink = sink_for(settings, self.options.patience, self.reporter) if settings.store else None
        if applied := not alarms or self.options.accept:
            state.accept()
            with sink.locked() if sink else nullcontext():
                self.counts["failed"] += len(send(state, sink, self.reporter)) if sink else 0
            self._report(state)
            state.mark_reported()
        else:
            self._report(state, only_failures=True)
            state.discard()
        self.applied &= applied
        alarms = concluded(alarms, applied, [sink.target.name if sink else str(state.path)])
        self.summaries.append(counts.summary(catalog, [], min_fill, alarms))

    def _counts(self, state: CrawlState) -> Counts:
        """A link that was dead before, and the empty page that ends a list, are no news."""
        counts = Counts()
        for row in state.rows():
            if (outcome := row.own_outcome()) and (row.change or row.status == "done"):
                if row.chain and set(outcome.error_codes) == {"nothing-found"} and not row.note:
                    continue
                counts.add(outcome)
                if not row.note:
                    outcome.report_unwritten(outcome.errors, self.reporter)
                if row.change:
                    outcome.report_missing_fields(self.reporter)
        return counts

    def _report(self, state: CrawlState, only_failures: bool = False) -> None:
        for row in state.rows():
            if not (change := PageChange.of(row)):
                self.counts["unchanged"] += row.status == "done"
                continue
            if only_failures and change.change != "failed":
                self.counts["held back"] += 1
                continue
            if change.change in ("new", "gone") and row.data and row.facts:
                outcome = row.outcome()
                both = (None, outcome) if change.change == "new" else (outcome, None)
                change = replace(change, changes=value_changes(*both))
            self.changes.append(change)
            self.counts[change.change] += 1
            self.reporter.show(change)
