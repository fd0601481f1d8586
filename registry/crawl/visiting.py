"""Asking for one page of a crawl and reading it. This runs on many threads, so it leaves the state alone."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from icdl.urls import page_url
from pml.errors import InputError
from registry.batch.outcome import Outcome
from registry.crawl.keys import page_key
from registry.crawl.reading import CrawlJob
from registry.crawl.settings import CrawlSettings
from registry.crawl.state import Row, stored_outcome, stored_page
from registry.errors import NotAllowedError
from registry.net.fetch import as_page, request_for
from registry.net.polite import PoliteFetcher
from registry.page.raw import RawPage
from registry.workers.pool import WorkerPool


class Visit(NamedTuple):
    """What came of it. `note` has the cause of a fault, or the address that the page moved to."""

    kind: Literal["read", "unchanged", "gone", "moved", "skipped", "failed"]
    note: str = ""
    page: RawPage | None = None
    outcome: Outcome | None = None
    validators: dict[str, str | None] | None = None


@dataclass(frozen=True)
class Visitor:
    settings: CrawlSettings
    job: CrawlJob
    fetcher: PoliteFetcher
    pool: WorkerPool

    def visit(self, row: Row) -> Visit:
        try:
            return self._visit(row)
        except NotAllowedError as error:
            return Visit("skipped", str(error))
        except InputError as error:
            return Visit("failed", str(error) if "://" in str(error) else f"{row['url']}: {error}")

    def _visit(self, row: Row) -> Visit:
        had, request = row["status"] == "done", request_for(self.job.catalog, row["url"])
        conditions = {"If-None-Match": row["etag"], "If-Modified-Since": row["modified"]}
        headers = {**request.headers, **{name: value for name, value in conditions.items() if had and value}}
        answer = self.fetcher.get(request._replace(headers=headers))
        url = page_url(answer.url).iri
        if answer.status == 304 and had:
            return self._unchanged(row)
        if answer.status in (404, 410) and row["status"] in ("done", "gone"):
            return Visit("gone")
        if answer.is_success and not answer.is_page:
            raise NotAllowedError(f"{url}: this is {answer.media_type}, not a web page")
        page = as_page(answer._replace(url=url if answer.is_success else row["url"]))
        if page_key(url) != page_key(row["url"]):
            return Visit("moved", url)
        start_urls = self.settings.urls if self.settings.render else None
        validators = {"etag": answer.headers.get("etag"), "modified": answer.headers.get("last-modified")}
        return Visit("read", "", page, self.pool.call(CrawlJob.read, page, start_urls, place=url), validators)

    def _unchanged(self, row: Row) -> Visit:
        """The stored page is read again only if its template, or what is asked of it, has changed."""
        chosen, outcome = self.job.catalog.best(row["url"]), stored_outcome(row)
        if outcome.facts["made"] == [chosen and chosen.files.sha256, list(self.job.include), self.job.rdf]:
            return Visit("unchanged", outcome=outcome)
        page = stored_page(row)
        return Visit("read", "", page, self.pool.call(CrawlJob.read, page, place=row["url"]))
