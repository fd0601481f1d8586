"""The crawl itself: take a page from the state, have it visited, record what came of it, and queue what it leads to."""

from contextlib import closing
from functools import partial
from queue import SimpleQueue
from threading import Thread

from registry.net.fetcher import Fetcher
from registry.net.politeness import PoliteFetcher
from registry.runs.context import Context
from registry.runs.crawl.frontier import Frontier
from registry.runs.crawl.job import CrawlJob
from registry.runs.crawl.recorder import Recorder
from registry.runs.crawl.rows import Row
from registry.runs.crawl.settings import CrawlSettings
from registry.runs.crawl.state import CrawlState
from registry.runs.crawl.visitor import Visit, Visitor
from registry.runs.workers.pool import WorkerPool


def visit_queued(context: Context, settings: CrawlSettings, state: CrawlState) -> None:
    """Visit the pages that are queued in the state, and those that they lead to."""
    catalog, access, reporter = context
    job = CrawlJob(catalog, access, tuple(settings.include), settings.wants_rdf, follow_links=settings.follow_links)
    frontier, warn = Frontier(context, settings, state), partial(reporter.warn, "waiting")
    with WorkerPool(job, settings.timeout) as pool:
        pool.warm_up()
        with (
            Fetcher(settings.urls, catalog.limits, access, frontier.hosts) as fetcher,
            closing(PoliteFetcher(fetcher, frontier.hosts, settings.concurrency, settings.delay, warn)) as polite,
        ):
            Crawler(frontier, Visitor(settings, job, polite, pool), Recorder(state, catalog)).run()


class Crawler:
    def __init__(self, frontier: Frontier, visitor: Visitor, recorder: Recorder) -> None:
        self.frontier, self.visitor, self.recorder = frontier, visitor, recorder
        self.state, self.settings, self.reporter = frontier.state, frontier.settings, frontier.reporter
        self._visited: SimpleQueue[tuple[Row, Visit | Exception]] = SimpleQueue()

    def run(self) -> None:
        if self.settings.sitemaps:
            self.frontier.add_sitemaps(self.visitor.fetcher)
        self._visit_queued()
        if self.state.queue_lone_duplicates():
            self._visit_queued()
        self.recorder.finish()
        self.state.commit()

    def _visit_queued(self) -> None:
        most, running, last = self.settings.concurrency + 2 * self.visitor.pool.size, 0, 0
        while True:
            while running < most and (row := self.state.waiting(last)):
                # A daemon, so that Ctrl-C doesn't wait for a slow server.
                Thread(target=self._visit, args=(row,), daemon=True).start()
                running, last = running + 1, row.id
            if not running:
                return
            (row, visit), running = self._visited.get(), running - 1
            if isinstance(visit, Exception):
                raise visit
            if outcome := self.recorder.record(row, visit):
                self.frontier.follow(row, outcome)
            self.state.commit()
            self.reporter.advance(visit.kind == "failed" or bool(visit.outcome and visit.outcome.errors))

    def _visit(self, row: Row) -> None:
        try:
            self._visited.put((row, self.visitor.visit(row)))
        except Exception as error:  # raised again on the crawl's own thread
            self._visited.put((row, error))
