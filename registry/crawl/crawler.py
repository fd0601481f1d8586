"""The crawl itself: take a page from the state, download it, read it, and queue what it leads to."""

import asyncio
import json
import logging
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from datetime import UTC, datetime
from email.message import Message
from typing import Any
from urllib.parse import urljoin

from lxml import etree
from scrapy import Spider
from scrapy.crawler import AsyncCrawlerProcess
from scrapy.http import Response
from scrapy.utils.gz import gunzip
from scrapy.utils.sitemap import Sitemap
from twisted.logger import globalLogBeginner

from icdl.urls import page_url
from pml.errors import InputError, PageError, Problem
from registry.batch.job import Outcome
from registry.batch.page import Page
from registry.crawl.changes import changes
from registry.crawl.downloading import Downloader, NotAllowedError, header, scrapy_settings
from registry.crawl.reading import STORED, CrawlJob
from registry.crawl.settings import Access, Hosts, Settings
from registry.crawl.state import Row, State, packed, stored_outcome, stored_page
from registry.net.limits import PAGE_TYPES
from registry.workers.pool import Pool

MAX_SITEMAPS = 1000
Show = Callable[[int, int], None]


class Crawler:
    def __init__(self, state: State, settings: Settings, access: Access, job: CrawlJob, pool: Pool) -> None:
        self.state, self.settings, self.access, self.job, self.pool = state, settings, access, job, pool
        self.hosts = Hosts(job.registry, settings.urls)
        self.problems: dict[Problem, None] = {}
        self.counts = Counter[str]()

    async def run(self, engine: Any, show: Show) -> None:
        self.downloader = Downloader(engine, self.settings, self.access, self.hosts)
        if self.settings.sitemaps:
            await self._read_sitemaps()
        running, last = set[asyncio.Task[None]](), 0
        while True:
            while len(running) < self.settings.concurrency + 2 * self.pool.size and (row := self.state.waiting(last)):
                running.add(asyncio.create_task(self._visit(row)))
                last = row["id"]
            if not running:
                return
            done, running = await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
            for task in done:
                task.result()
            show(self.counts["pages"], self.counts["errors"])

    def _warn(self, code: str, message: str) -> None:
        self.problems[Problem("warning", code, message)] = None

    def _queue(self, url: str, depth: int, chain: int) -> None:
        settings = self.settings
        try:
            if (url := page_url(url).iri) not in self.hosts or self.state.find(url):
                return
        except InputError:
            return
        limits = {"pages": self.state.size >= settings.max_pages, "depth": depth > settings.max_depth}
        if name := next((name for name, past in (limits | {"next": chain > settings.max_next}).items() if past), None):
            self._warn(
                "limit", f"some pages were left out, at the limit of --max-{name} {getattr(settings, f'max_{name}')}"
            )
        else:
            self.state.add(url, depth, chain)

    async def _visit(self, row: Row) -> None:
        had = row["status"] == "done"
        conditions = {"If-None-Match": row["etag"], "If-Modified-Since": row["modified"]}
        try:
            headers = self.job.registry._headers(row["url"]) | {k: v for k, v in conditions.items() if had and v}
            response = await self.downloader.get(row["url"], headers)
            await self._take(row, response)
        except InputError as error:
            is_fault = not isinstance(error, NotAllowedError)
            change = _change("failed", str(error)) if had or (is_fault and row["status"] != "failed") else None
            self.state.finish(
                row, "done" if had else "failed" if is_fault else "skipped", note=str(error), change=change
            )
            self.counts["errors"] += is_fault
        self.counts["pages"] += 1
        self.state.commit()

    async def _take(self, row: Row, response: Response) -> None:
        had, url = row["status"] == "done", page_url(response.url).iri
        if response.status == 304 and had:
            return await self._unchanged(row)
        if response.status in (404, 410) and row["status"] in ("done", "gone"):
            return self.state.finish(row, "gone", change=_change("gone") if had else None, fingerprint=None)
        if response.status != 200:
            raise PageError(f"{row['url']}: the server answered {response.status}")
        kind = Message()
        kind["content-type"] = header(response, "Content-Type") or PAGE_TYPES[0]
        if kind.get_content_type() not in PAGE_TYPES:
            raise NotAllowedError(f"{url}: this is {kind.get_content_type()}, not a web page")
        if (known := self.state.find(url)) is None or known["id"] != row["id"]:
            # The target is a page of its own, and is asked for in its turn.
            self.state.add(url, row["depth"], row["chain"])
            return self.state.finish(row, "moved", note=url, change=_change("moved", url) if had else None)
        page = Page(url, url, None, response.body, kind.get_content_charset(), datetime.now(UTC))
        outcome = await asyncio.wrap_future(self.pool.submit(page))
        return self._keep(row, page, outcome, etag=header(response, "ETag"), modified=header(response, "Last-Modified"))

    async def _unchanged(self, row: Row) -> None:
        """The stored page is read again only if its template, or what is asked of it, has changed."""
        match, outcome = self.job.registry.lookup(row["url"]), stored_outcome(row)
        if outcome.facts["made"] == [match and match._files.sha256, list(self.job.include), self.job.rdf]:
            self._follow(row, outcome)
            return self.state.finish(row, "done")
        page = stored_page(row)._replace(place=STORED)
        return self._keep(row, page, await asyncio.wrap_future(self.pool.submit(page)))

    def _keep(self, row: Row, page: Page, outcome: Outcome, **validators: str | None) -> None:
        old = stored_outcome(row) if row["status"] == "done" else None
        if outcome.graph is None or (outcome.errors and old and not old.errors):
            raise PageError("; ".join(e if row["url"] in e else f"{row['url']}: {e}" for e in outcome.errors))
        if old is None and (twin := self.state.twin(outcome.facts["fingerprint"], row["id"])):
            return self.state.finish(row, "duplicate", note=twin)
        fields = changes(old, outcome) if old else {}
        change = _change("new") if old is None else _change("changed", fields=fields) if fields else None
        self._follow(row, outcome)
        self.counts["errors"] += bool(outcome.errors)
        return self.state.finish(row, "done", change=change, **packed(page, outcome), **validators)

    def _follow(self, row: Row, outcome: Outcome) -> None:
        for url in outcome.facts["links"]:
            self._queue(url, row["depth"] + 1, 0)
        # Past a list's end, sites go on offering a next page with nothing on it.
        if not any(problem["code"] == "nothing-found" for problem in outcome.data["problems"]):
            for url in outcome.facts["next"]:
                self._queue(url, row["depth"], row["chain"] + 1)

    async def _read_sitemaps(self) -> None:
        """Where the hosts have templates, only the URLs that those match are taken."""
        registry, pending = self.job.registry, list[str]()
        for start in self.settings.urls:
            with suppress(PageError):  # the start URL will report it
                pending += list((await self.downloader.robots(start)).sitemaps) or [urljoin(start, "/sitemap.xml")]
        wanted = any(layer.files(key) for key in self.hosts.keys for layer in registry._layers)
        pending = list(dict.fromkeys(pending))
        for address in pending:
            try:
                response = await self.downloader.get(page_url(address).iri)
                if response.status != 200:
                    raise PageError(f"the server answered {response.status}")
                is_zipped = response.body[:2] == b"\x1f\x8b"
                sitemap = Sitemap(
                    gunzip(response.body, max_size=self.settings.max_bytes) if is_zipped else response.body
                )
                for url in (entry["loc"] for entry in sitemap):
                    if sitemap.type == "sitemapindex":
                        pending += [url] if url not in pending and len(pending) < MAX_SITEMAPS else []
                    else:
                        with suppress(InputError):
                            if not wanted or registry.lookup(url):
                                self._queue(url, 1, 0)
            except (InputError, OSError, ValueError, StopIteration, etree.XMLSyntaxError) as error:
                self._warn("sitemap", f"{address}: this sitemap can't be read: {error}")
        self.state.commit()


def _change(what: str, note: str | None = None, **more: object) -> str:
    return json.dumps({"change": what, **({"note": note} if note else {}), **more})


def run_all(crawlers: list[Crawler], show: Show) -> None:
    """Twisted's reactor starts once in a process, so all the crawls are given together. They run in turn."""
    failures: list[BaseException] = []

    class Runner(Spider):
        name = "icdl"

        async def start(self) -> AsyncIterator[Any]:
            try:
                for crawler in crawlers:
                    await crawler.run(self.crawler.engine, show)
            except Exception as error:  # Scrapy would only log it
                failures.append(error)
            return
            yield

    largest = max((crawler.settings for crawler in crawlers), key=lambda settings: settings.max_bytes)
    logging.getLogger().addHandler(logging.NullHandler())  # a page's fault is in its result
    process = AsyncCrawlerProcess(scrapy_settings(largest))
    globalLogBeginner.beginLoggingTo([], redirectStandardIO=False)
    process.crawl(Runner)
    process.start(install_signal_handlers=False)
    if failures:
        raise failures[0]
    if any(crawler.state.waiting() for crawler in crawlers):
        raise InputError("the crawl was stopped before its end; --resume goes on")
