"""Asking for one page of a crawl and reading it. This runs on the network's thread, so it leaves the state alone."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from icdl.urls.page_url import page_url
from pml.errors import InputError, PageError
from registry.errors import CrashError, LoginError, NotAllowedError
from registry.net.messages import Request
from registry.net.politeness import PoliteFetcher
from registry.net.raw_page import RawPage
from registry.net.target import target_of
from registry.page.fetch import as_page, refuse_login, request_for
from registry.page.format_names import BLOCKED
from registry.runs.crawl.job import CrawlJob
from registry.runs.crawl.links import says_nofollow
from registry.runs.crawl.readings import known_outcome
from registry.runs.crawl.rendered import read_rendered
from registry.runs.crawl.rows import Columns, CrawlOutcome, Row
from registry.runs.crawl.settings import CrawlSettings
from registry.runs.scheduler import Scheduler
from registry.runs.workers.worker import Guest

_MISSING = (404, 410)


class Visit(NamedTuple):
    """What came of it. `note` has the cause of a fault, or the address that the page moved to.

    `is_lasting` says that a page has moved for good. `target` is the visit of the page that it moved to, if that was
    asked for as its own template would.
    """

    kind: Literal["read", "unchanged", "missing", "moved", "skipped", "failed"]
    note: str = ""
    page: RawPage | None = None
    outcome: CrawlOutcome | None = None
    validators: Columns | None = None
    code: str = PageError.code
    is_lasting: bool = False
    target: "Visit | None" = None
    is_login: bool = False


@dataclass(frozen=True)
class Visitor:
    settings: CrawlSettings
    job: CrawlJob
    fetcher: PoliteFetcher
    scheduler: Scheduler
    key_of: Callable[[str], str]

    @cached_property
    def guest(self) -> Guest:
        return Guest.of(self.job, self.settings.timeout)

    async def visit(self, row: Row, anywhere: bool = False) -> Visit:
        """With `anywhere`, it may redirect to any host."""
        try:
            return await self._visit(row, anywhere)
        except NotAllowedError as error:
            return Visit("skipped", str(error))
        except InputError as error:
            cause = str(error) if "://" in str(error) else f"{row.url}: {error}"
            code = error.code if isinstance(error, PageError) else PageError.code
            return Visit("failed", cause, code=code, is_login=isinstance(error, LoginError))
        except Exception as error:  # one page must not stop a run, even for a fault of ours
            return Visit("failed", f"{row.url}: icdl failed on this page: {error!r}", code=CrashError.code)

    async def _visit(self, row: Row, anywhere: bool) -> Visit:
        catalog, had = self.job.catalog, row.status == "done"
        request = request_for(catalog, row.url)
        if had and request.method == "GET":
            conditions = {"If-None-Match": row.etag, "If-Modified-Since": row.modified}
            request = request._replace(headers={**request.headers, **{k: v for k, v in conditions.items() if v}})
        answer = await self.fetcher.ask(request, anywhere)
        url = page_url(answer.url).iri
        url = url.replace("%27", "'") if "'" in row.url else url  # it is sent escaped, but its graph isn't named so
        has_moved = self.key_of(url) != self.key_of(row.url)
        if answer.status == 304 and had:
            return await self._unchanged(row)
        # A passing redirect to a page that is missing says nothing of this one.
        if answer.status in _MISSING and (answer.is_lasting or not has_moved):
            return Visit("missing", f"{row.url}: the server answered {answer.status} {answer.reason}".rstrip())
        if answer.is_success and not answer.is_page:
            raise NotAllowedError(f"{url}: this is {answer.media_type}, not a web page")
        page = as_page(answer._replace(url=url if answer.is_success else row.url))
        refuse_login(row.url, answer)
        is_as_asked = not has_moved or _is_same(answer.request, request_for(catalog, url))
        if self.settings.render and is_as_asked:
            session = self.settings.urls, self.fetcher.fetcher.cookies.near(target_of(url))
            outcome = await self.scheduler.parse(self.guest, read_rendered, page, *session, place=url)
            if isinstance(outcome, str):
                refuse_login(row.url, answer._replace(url=outcome, redirects=(302,)))
                return Visit("moved", outcome)
        else:
            known = known_outcome(row, page, self.job)
            outcome = known or await self.scheduler.parse(self.guest, CrawlJob.read, page, place=url)
        if blocked := next(iter(outcome.messages(BLOCKED)), None):
            return Visit("failed", f"{row.url}: it leads to {blocked}" if has_moved else blocked, code=BLOCKED)
        if says_nofollow(answer.headers.get("x-robots-tag", "")):
            outcome = _unfollowed(outcome)
        validators = Columns(etag=answer.headers.get("etag"), modified=answer.headers.get("last-modified"))
        read = Visit("read", "", page, outcome, validators)
        if has_moved:
            return Visit("moved", url, is_lasting=answer.is_lasting, target=read if is_as_asked else None)
        return read

    async def _unchanged(self, row: Row) -> Visit:
        """The stored page is read again only if its template, or what is asked of it, has changed."""
        chosen, outcome = self.job.catalog.best(row.url), row.outcome()
        if outcome.facts.made == self.job.made_with(chosen):
            return Visit("unchanged", outcome=outcome)
        page = row.page()
        anew = await self.scheduler.parse(self.guest, CrawlJob.read, page, place=row.url)
        return Visit("read", "", page, _unfollowed(anew) if outcome.facts.nofollow else anew)


def _unfollowed(outcome: CrawlOutcome) -> CrawlOutcome:
    return replace(outcome, facts=replace(outcome.facts, nofollow=True))


def _is_same(sent: Request | None, wanted: Request) -> bool:
    return sent is not None and sent._replace(url=wanted.url) == wanted
