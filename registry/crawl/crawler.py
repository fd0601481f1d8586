"""The crawl itself: take a page from the state, have it visited, record what came of it, and queue what it leads to."""

import json
from contextlib import closing, suppress
from queue import SimpleQueue
from threading import Thread

from icdl.urls import page_url
from pml.errors import InputError
from registry.batch.outcome import Outcome
from registry.catalog.catalog import Catalog
from registry.crawl.changes import changes
from registry.crawl.reading import CrawlJob
from registry.crawl.settings import CrawlSettings, Hosts
from registry.crawl.state import CrawlState, Row, packed, stored_outcome
from registry.crawl.visiting import Visit, Visitor
from registry.net.access import Access
from registry.net.fetcher import Fetcher
from registry.net.polite import PoliteFetcher
from registry.progress import Reporter
from registry.workers.pool import WorkerPool


def visit_queued(state: CrawlState, catalog: Catalog, access: Access, reporter: Reporter) -> None:
    """Visit the pages that are queued in the state, and those that they lead to."""
    settings = state.settings
    assert settings is not None
    job = CrawlJob(catalog, access, tuple(settings.include), settings.wants_rdf, follow_links=settings.follow_links)
    hosts = Hosts(catalog, settings.urls)
    with WorkerPool(job, settings.timeout) as pool:
        pool.warm_up()
        with (
            Fetcher(settings.urls, catalog.limits, access, hosts) as fetcher,
            closing(PoliteFetcher(fetcher, hosts, settings.concurrency, settings.delay)) as polite,
        ):
            Crawler(state, settings, hosts, Visitor(settings, job, polite, pool), reporter).run()


class Crawler:
    def __init__(
        self, state: CrawlState, settings: CrawlSettings, hosts: Hosts, visitor: Visitor, reporter: Reporter
    ) -> None:
        self.state, self.settings, self.hosts, self.visitor, self.reporter = state, settings, hosts, visitor, reporter
        self._limits_met: set[str] = set()
        self._visited: SimpleQueue[tuple[Row, Visit | Exception]] = SimpleQueue()

    def run(self) -> None:
        if self.settings.sitemaps:
            self._queue_sitemaps()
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
            self._record(row, visit)
            self.state.commit()
            self.reporter.advance(visit.kind == "failed" or bool(visit.outcome and visit.outcome.errors))

    def _visit(self, row: Row) -> None:
        try:
            self._visited.put((row, self.visitor.visit(row)))
        except Exception as error:  # raised again on the crawl's own thread
            self._visited.put((row, error))

    def _record(self, row: Row, visit: Visit) -> None:
        had = row["status"] == "done"
        if visit.kind == "read":
            self._keep(row, visit)
        elif visit.kind == "unchanged" and visit.outcome:
            self._follow(row, visit.outcome)
            self.state.finish(row, "done")
        elif visit.kind == "gone":
            self.state.finish(row, "gone", change=_change("gone") if had else None, fingerprint=None)
        elif visit.kind == "moved":
            # The target is a page of its own, and is asked for in its turn.
            self.state.add(visit.note, row["depth"], row["chain"])
            self.state.finish(row, "moved", note=visit.note, change=_change("moved", visit.note) if had else None)
        else:
            self._fail(row, visit.note, is_fault=visit.kind == "failed")

    def _fail(self, row: Row, cause: str, is_fault: bool = True) -> None:
        """A page that was read before keeps what it gave then."""
        had = row["status"] == "done"
        change = _change("failed", cause) if had or (is_fault and row["status"] != "failed") else None
        self.state.finish(row, "done" if had else "failed" if is_fault else "skipped", note=cause, change=change)

    def _keep(self, row: Row, visit: Visit) -> None:
        page, outcome = visit.page, visit.outcome
        assert page is not None and outcome is not None
        old = stored_outcome(row) if row["status"] == "done" else None
        if outcome.errors and old and not old.errors:
            return self._fail(row, "; ".join(e if row["url"] in e else f"{row['url']}: {e}" for e in outcome.errors))
        if old is None and (twin := self.state.twin(outcome.facts["fingerprint"], row["id"])):
            return self.state.finish(row, "duplicate", note=twin)
        fields = changes(old, outcome) if old else {}
        change = _change("new") if old is None else _change("changed", fields=fields) if fields else None
        self._follow(row, outcome)
        return self.state.finish(row, "done", change=change, **packed(page, outcome), **(visit.validators or {}))

    def _follow(self, row: Row, outcome: Outcome) -> None:
        for url in outcome.facts["links"]:
            self._queue(url, row["depth"] + 1, 0)
        # Past a list's end, sites go on offering a next page with nothing on it.
        if not any(problem["code"] == "nothing-found" for problem in outcome.data["problems"]):
            for url in outcome.facts["next"]:
                self._queue(url, row["depth"], row["chain"] + 1)

    def _queue(self, url: str, depth: int, chain: int) -> None:
        try:
            if (url := page_url(url).iri) not in self.hosts or self.state.find(url):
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
        elif limit not in self._limits_met:
            self._limits_met.add(limit)
            self.reporter.warn("limit", f"some pages were left out, at the limit of {limit}")

    def _queue_sitemaps(self) -> None:
        """Where the hosts have templates, only the URLs that those match are taken, unless `auto` reads the rest."""
        from registry.crawl.sitemaps import mapped_urls

        catalog = self.visitor.job.catalog
        has_templates = not catalog.auto and any(map(catalog.has, self.hosts.keys))
        for url in mapped_urls(self.settings.urls, self.visitor.fetcher, self.settings.max_bytes, self.reporter):
            with suppress(InputError):
                if not has_templates or catalog.best(url):
                    self._queue(url, 1, 0)
        self.state.commit()


def _change(what: str, note: str | None = None, **more: object) -> str:
    return json.dumps({"change": what, **({"note": note} if note else {}), **more})
