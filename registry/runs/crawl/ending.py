"""The one course of a crawl and a refresh: visit, judge, apply, and put each host's verdict on record."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from icdl.urls.page_url import page_url
from pml.errors import InputError, Problem
from registry.runs.batch.outcome import Outcome
from registry.runs.batch.summary import Counts, Summary
from registry.runs.context import Context
from registry.runs.crawl.changes import PageChange, value_changes
from registry.runs.crawl.job import CrawlJob
from registry.runs.crawl.outputs import CrawlOutputs
from registry.runs.crawl.reach import Reach
from registry.runs.crawl.review import Review
from registry.runs.crawl.rows import MISSING, Row
from registry.runs.crawl.settings import CrawlSettings
from registry.runs.crawl.state import CrawlState
from registry.runs.crawl.targets import CrawlTarget, host_pages
from registry.runs.guard.looks import TimedLooks
from registry.runs.guard.standards import Standards
from registry.runs.guard.verdict import FAILED, MIN_FILL, DoubtfulPage, HostRecord, advice, alarms_of, now_text

if TYPE_CHECKING:
    from registry.runs.heal.proposal import HostRepair

_MOST_REPAIRS = 3  # in a row: mended links may lead to pages that need one too


@dataclass
class _Tally:
    counts: Counts
    changes: Counter[str] = field(default_factory=Counter)
    pages: int = 0


class CrawlRun:
    """The state has begun the run. After `run`, `changes` has a refresh's, and `hosts` the verdict on each host."""

    def __init__(self, context: Context, state: CrawlState, settings: CrawlSettings, standards: Standards) -> None:
        self.context, self.state, self.settings, self.standards = context, state, settings, standards
        self.changes, self.statuses, self.hosts = list[PageChange](), dict[str, int](), list[HostRecord]()
        self.counts, self.doubts, self.is_applied = Counter[str](), list[DoubtfulPage](), False
        self.repairs: list[HostRepair] = []
        self._tallies = defaultdict[str, _Tally](lambda: _Tally(Counts(watched=standards.min_fill)))

    def run(self, outputs: CrawlOutputs, targets: Sequence[CrawlTarget]) -> Summary:
        self.context = self.context._replace(catalog=self.settings.framed(self.context.catalog))
        state, settings, reporter = self.state, self.settings, self.context.reporter
        earlier = state.good_settings
        with self._scheduled():
            self._visit()
            review = (self.standards.heal and self._healed(earlier)) or self._review(earlier, self.standards)
        self._judged()
        if not state.is_refresh and earlier and settings.shares_target(earlier):
            state.keep_exported()
        state.accept()
        self.doubts = state.doubts()
        counts = self._count()
        alarms = [*alarms_of(review.accepted, True), *alarms_of(_unexplained(self.doubts)), *advice(self.doubts)]
        is_unread = not (self.doubts or state.is_refresh) and 0 < counts.total("pages") == counts.total("errors")
        if is_unread:
            alarms.append(Problem("error", "site-changed", "no page could be read without an error"))
        self.is_applied = not is_unread and all(page.kind == FAILED for page in self.doubts)
        self.is_applied &= not self.doubts or counts.total("pages") > counts.total("errors")
        try:
            outputs.write(state, kept=outputs.in_use() if is_unread and not self.standards.accepted else ())
            hosts = host_pages(state)
            refused = {url for target in targets for url in target.apply(hosts)}
        except InputError as error:
            for repair in self.repairs:  # no result will tell of them
                reporter.warn("healed", "; ".join(line.strip() for line in repair.lines))
            self._record(str(error))
            raise
        self.statuses = state.counts()
        self._report(refused)
        self._record()
        state.mark_reported()
        self._forget_unlisted()
        summary = counts.summary(self.context.catalog, reporter.problems, self.standards.min_fill, alarms)
        return replace(summary, errors=summary.errors + len(refused))

    @contextmanager
    def _scheduled(self) -> Iterator[None]:
        """The workers that have read the pages stay for the judge."""
        if self.context.scheduler:
            yield
            return
        from registry.runs.scheduler import Scheduler

        with Scheduler(self.settings.connections) as scheduler:
            self.context = self.context._replace(scheduler=scheduler)
            yield
        self.context = self.context._replace(scheduler=None)

    @property
    def _job(self) -> CrawlJob:
        context, settings = self.context, self.settings
        return CrawlJob(
            context.catalog, context.access, (*settings.include,), settings.wants_rdf, settings.follow_links
        )

    def _review(self, earlier: CrawlSettings | None, standards: Standards) -> Review:
        assert self.context.scheduler is not None
        looks = TimedLooks(self.context.scheduler.pool, self.context.catalog, self.settings.timeout)
        (review := Review(self.state, self._job, self.settings, earlier, standards, looks)).run()
        return review

    def _healed(self, earlier: CrawlSettings | None) -> Review | None:
        """A review that leads to a repair is taken back. Gives the last one, if that can stand."""
        for _ in range(_MOST_REPAIRS):
            review, repairs = self._review(earlier, Standards(self.standards.min_fill)), []
            if self.state.doubts():
                from registry.runs.heal.run import applied_repairs, read_again

                repairs = applied_repairs(self.state, self.context)
            if not (repairs or self.standards.accepted):
                return review
            self.state.rollback()
            if not repairs:
                break
            self.repairs += repairs
            self.context = self.context._replace(catalog=self.context.catalog.read_again())
            if read_again(self.state, self._job, [url for repair in repairs for url in repair.urls]):
                self._visit()
        return None

    def _visit(self) -> None:
        """Pages that have gone make room under --max-pages for those that have come."""
        state, settings = self.state, self.settings
        self._visit_queued()
        if state.is_refresh and state.size >= settings.max_pages:
            reach = Reach(state, settings)
            if freed := sum(
                row.status in ("gone", "moved") and bool(row.stale) and row not in reach for row in state.rows()
            ):
                state.size -= freed
                self._visit_queued()

    def _visit_queued(self) -> None:
        from registry.runs.crawl.crawler import visit_queued

        visit_queued(self.context, self.settings, self.state)

    def _judged(self) -> None:
        """A subclass's last chance to change the rows, before they are accepted."""

    def _outcomes(self) -> Iterator[tuple[Row, Outcome]]:
        """What each page gave in this run. In a refresh, a dead link and the empty end of a list are no news."""
        doubts, reporter = {page.url: page for page in self.doubts}, self.context.reporter
        for row in self.state.rows():
            if (doubt := doubts.get(row.url)) and doubt.kind != FAILED:
                if doubtful := self.state.doubtful_row(row):
                    yield row, doubtful.outcome()
            elif (outcome := row.own_outcome()) and not self.state.is_refresh:
                yield row, outcome
            elif outcome and (row.change or row.status == "done"):
                if row.chain and set(outcome.error_codes) == {"nothing-found"} and not row.note:
                    continue
                if not row.note:
                    outcome.report_unwritten(outcome.errors, reporter)
                if row.change:
                    outcome.report_missing_fields(reporter)
                yield row, outcome

    def _count(self) -> Counts:
        counts = Counts(watched=self.standards.min_fill)
        for row, outcome in self._outcomes():
            counts.add(outcome)
            self._tallies[page_url(row.url).host].counts.add(outcome)
        return counts

    def _report(self, refused: set[str]) -> None:
        """Changes to values come first, and then those to links and texts alone."""
        doubts = {page.url: page for page in self.doubts if page.kind != FAILED}
        for row in self.state.rows():
            tally, change = self._tallies[page_url(row.url).host], PageChange.of(row)
            tally.pages += row.status == "done"
            found = [change] if change else []
            found += [PageChange(row.url, "doubtful", doubts[row.url].line)] if row.url in doubts else []
            tally.changes.update(one.change for one in found)
            tally.changes["unchanged"] += row.status == "done" and not found
            tally.changes["failed"] += row.url in refused
            self.changes += (_with_values(one, row) for one in found if self.state.is_refresh)
        self.changes.sort(key=lambda change: (not change.changes, change.change == "changed" and not change.changes))
        for change in self.changes:
            self.context.reporter.show(change)
        self.counts = sum((tally.changes for tally in self._tallies.values()), Counter[str]())

    def _record(self, failure: str | None = None) -> None:
        time, known = now_text(), {record.host: record for record in self.state.host_records()}
        doubts = defaultdict[str, list[DoubtfulPage]](list)
        for page in self.doubts:
            doubts[page.host].append(page)
        for host, tally in self._tallies.items():
            problems = [*alarms_of(_unexplained(doubts[host])), *tally.counts.shortfalls(self.standards.min_fill)]
            alarms = [problem.message for problem in problems] + [failure] * bool(failure)
            failed = max(tally.counts.total("errors"), tally.changes["failed"])
            alarms += [f"{host}: pages with errors: {failed:,}"] if failed and not alarms else []
            last_good = time if not alarms else known[host].last_good if host in known else None
            pages = known[host].pages if failure and host in known else tally.pages
            changes, fills = dict(sorted((+tally.changes).items())), tally.counts.fills()
            self.hosts.append(
                HostRecord(host, time, last_good, pages, changes, fills, [*filter(None, alarms)], doubts[host])
            )
        self.state.keep_host_records(self.hosts)

    def _forget_unlisted(self) -> None:
        """What is gone, and no longer linked to, isn't asked for again."""
        reach, doubted = Reach(self.state, self.settings), {page.host for page in self.doubts}
        dead = (
            row
            for row in self.state.rows()
            if row.status in ("gone", "ended") or (not row.facts and (row.status == "moved" or row.code == MISSING))
        )
        unlisted = [
            row._replace(body=None) for row in dead if page_url(row.url).host not in doubted and row not in reach
        ]
        self.state.forget(unlisted)
        self.state.commit()


def _unexplained(doubts: Sequence[DoubtfulPage]) -> list[DoubtfulPage]:
    """A fill that is too low has an alarm of its own."""
    return [page for page in doubts if page.kind != MIN_FILL]


def _with_values(change: PageChange, row: Row) -> PageChange:
    if change.change not in ("new", "gone") or not (row.data and row.facts):
        return change
    outcome = row.outcome()
    return replace(change, changes=value_changes(*((None, outcome) if change.change == "new" else (outcome, None))))
