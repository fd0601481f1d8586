"""The crawl itself: take a page from the state, have it visited, record what came of it, and queue what it leads to."""

from contextlib import closing, suppress
from functools import partial
from queue import SimpleQueue
from threading import Thread

from icdl.urls.page_url import page_url
from pml.errors import InputError
from registry.catalog.catalog import Catalog
from registry.net.access import Access
from registry.net.fetcher import Fetcher
from registry.net.politeness import PoliteFetcher
from registry.progress import Reporter
from registry.runs.batch.outcome import Outcome
from registry.runs.crawl.job import CrawlJob
from registry.runs.crawl.recorder import Recorder
from registry.runs.crawl.rows import Row
from registry.runs.crawl.settings import CrawlSettings, Hosts
from registry.runs.crawl.state import CrawlState
from registry.runs.crawl.visitor import Visit, Visitor
from registry.runs.workers.pool import WorkerPool


def visit_queued(
    state: CrawlState, settings: CrawlSettings, catalog: Catalog, access: Access, reporter: Reporter
) -> None:
    """Visit the pages that are queued in the state, and those that they lead to."""
    job = CrawlJob(catalog, access, tuple(settings.include), settings.wants_rdf, follow_links=settings.follow_links)
    hosts = Hosts(catalog, settings.urls)
    with WorkerPool(job, settings.timeout) as pool:
        pool.warm_up()
        with (
            Fetcher(settings.urls, catalog.limits, access, hosts) as fetcher,
            closing(
                PoliteFetcher(fetcher, hosts, settings.concurrency, settings.delay, partial(reporter.warn, "waiting"))
            ) as polite,
        ):
            Crawler(state, settings, hosts, Visitor(settings, job, polite, pool), reporter).run()


class Crawler:
    def __init__(
        self, state: CrawlState, settings: CrawlSettings, hosts: Hosts, visitor: Visitor, reporter: Reporter
    ) -> None:
        self.state, self.settings, self.hosts, self.visitor, self.reporter = state, settings, hosts, visitor, reporter
        self.recorder = Recorder(state, visitor.job.catalog)
        self._warned: set[str] = set()
        self._visited: SimpleQueue[tuple[Row, Visit | Exception]] = SimpleQueue()

    def run(self) -> None:
        if self.settings.sitemaps:
            self._queue_sitemaps()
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
                running, last = running + 1, row["id"]
            if not running:
                return
            (row, visit), running = self._visited.get(), running - 1
            if isinstance(visit, Exception):
                raise visit
            if outcome := self.recorder.record(row, visit):
                self._follow(row, outcome)
            self.state.commit()
            self.reporter.advance(visit.kind == "failed" or bool(visit.outcome and visit.outcome.errors))

    def _visit(self, row: Row) -> None:
        try:
            self._visited.put((row, self.visitor.visit(row)))
        except Exception as error:  # raised again on the crawl's own thread
            self._visited.put((row, error))

    def _follow(self, row: Row, outcome: Outcome) -> None:
        for number, url in enumerate(outcome.facts["links"]):
            self._queue(url, row["depth"] + 1, 0, is_named=number < outcome.facts.get("named", 0))
        # Past a list's end, sites go on offering a next page with nothing on it.
        if not any(problem["code"] == "nothing-found" for problem in outcome.data["problems"]):
            for url in outcome.facts["next"]:
                self._queue(url, row["depth"], row["chain"] + 1)

    def _queue(self, url: str, depth: int, chain: int, is_named: bool = False) -> None:
        """`is_named` says that a template asks for it, so that leaving it out is worth a warning."""
        try:
            if (url := (address := page_url(url)).iri) not in self.hosts:
                if is_named:
                    self._warn_once(
                        "other-host", f"links to {address.host} were not followed; a start URL there lets them in"
                    )
                return
            if self.state.find(url):
                return
        except InputError:
            return
        settings = self.settings
        limits = {
            f"--max-pages {settings.max_pages}": self.state.size >= settings.max_pages,
            f"--max-depth {settings.max_depth}": depth > settings.max_depth,
            f"--max-next {settings.max_next}": chain > settings.max_next,
        }
        if not (limit := next((name for name, is_met in limits.items() if is_met), None)):
            self.state.add(url, depth, chain)
        else:
            self._warn_once("limit", f"some pages were left out, at the limit of {limit}")

    def _warn_once(self, code: str, message: str) -> None:
        if message not in self._warned:
            self._warned.add(message)
            self.reporter.warn(code, message)

    def _queue_sitemaps(self) -> None:
        """Where the hosts have templates, only the URLs that those match are taken, unless `auto` reads the rest."""
        from registry.runs.crawl.sitemaps import mapped_urls

        catalog = self.visitor.job.catalog
        has_templates = not catalog.auto and any(map(catalog.has, self.hosts.keys))
        for url in mapped_urls(self.settings.urls, self.visitor.fetcher, self.reporter):
            with suppress(InputError):
                if not has_templates or catalog.best(url):
                    self._queue(url, 1, 0)
        self.state.commit()
