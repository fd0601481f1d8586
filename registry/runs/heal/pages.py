"""One template's pages in a crawl's state, and what a catalog reads in them."""

import json
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, NamedTuple, Self

from icdl.records.samples import spread
from icdl.urls.page_url import page_url
from pml.errors import InputError
from registry.catalog.catalog import Catalog
from registry.catalog.fixtures import Fixture, fixtures_of
from registry.catalog.lookup import Candidate
from registry.catalog.usual_fields import filled_fields
from registry.net.access import Access
from registry.net.raw_page import RawPage
from registry.page.doubt.profile import MAX_PAGES, Profile
from registry.page.doubt.trace import PageReading, PageTrace
from registry.runs.crawl.job import CrawlJob
from registry.runs.crawl.readings import GoodPages, reading_of
from registry.runs.crawl.rows import Row
from registry.runs.crawl.state import CrawlState
from registry.runs.guard.verdict import DoubtfulPage

_LEAST_PAGE_TIMES, _PAGES_PER_PAGE_TIME = 10, 50


class SearchTimeoutError(Exception):
    """No InputError, since a page that gives one of those is passed over."""


class PageResult(NamedTuple):
    """All that a template gives of a page. `text` is a digest of its main text."""

    reading: PageReading
    entities: list[dict[str, Any]]
    links: set[str]
    text: str
    errors: int

    @classmethod
    def of(cls, data: dict[str, Any], text: str, trace: dict[str, Any] | None) -> Self:
        reading = PageReading.of(data, PageTrace.from_dict(trace or {}))
        errors = sum(problem["level"] == "error" for problem in data["problems"])
        return cls(reading, data["entities"], {link["url"] for link in data["links"]}, text, errors)

    @classmethod
    def read(cls, catalog: Catalog, page: RawPage) -> Self:
        outcome = _job(catalog).read(page)
        return cls.of(outcome.data, outcome.facts.text, outcome.facts.trace)

    def is_same(self, other: "PageResult") -> bool:
        return self[1:] == other[1:] and self.reading.template == other.reading.template


def _job(catalog: Catalog) -> CrawlJob:
    return CrawlJob(catalog, Access(), (), False)


@dataclass(eq=False)
class StoredPage:
    """Its body is loaded when it is needed, so that a large site isn't held in memory."""

    url: str
    load: Callable[[], RawPage]
    result: Callable[[], PageResult]
    is_fixture: bool = False


@dataclass(eq=False)
class BrokenPage:
    """`good` is the page as it was last accepted, if it ever was."""

    doubt: DoubtfulPage
    now: StoredPage
    good: StoredPage | None
    before: Callable[[], PageReading | None]


class TemplatePages:
    """`broken` has the doubtful pages that gave a body. `sound` has every accepted body, and the fixtures."""

    def __init__(self, state: CrawlState, catalog: Catalog, chosen: Candidate, doubts: Sequence[DoubtfulPage]) -> None:
        self._state, self.catalog, self.chosen = state, catalog, chosen
        self._seconds = catalog.limits.seconds * (_LEAST_PAGE_TIMES + state.size // _PAGES_PER_PAGE_TIME)
        self._start = time.monotonic()
        self.broken = [page for doubt in doubts if (page := self._broken(doubt))]
        self._hosts = {doubt.host for doubt in doubts}

    def _row(self, url: str) -> Row:
        row = self._state.find(url)
        assert row is not None
        return row

    def _doubtful_row(self, url: str) -> Row:
        row = self._state.doubtful_row(self._row(url))
        assert row is not None
        return row

    def _stored(self, url: str, row: Callable[[str], Row]) -> StoredPage:
        def load() -> RawPage:
            if time.monotonic() - self._start > self._seconds:
                raise SearchTimeoutError(f"it took longer than {self._seconds:g} seconds; --timeout raises that")
            return row(url).page()

        return StoredPage(url, load, lambda: self._result(row(url)))

    def _result(self, row: Row) -> PageResult:
        """What the template gives as it is today, which may have been edited since the row was read."""
        facts = row.read_facts()
        if facts.trace and facts.made[0] == self.chosen.files.sha256:
            return PageResult.of(json.loads(row.data or ""), facts.text, facts.trace)
        return PageResult.read(self.catalog, row.page())

    def _before(self, url: str) -> PageReading | None:
        row = self._row(url)
        return GoodPages(_job(self.catalog)).reading(row, self.chosen.files.sha256) if row.status == "done" else None

    def _broken(self, doubt: DoubtfulPage) -> BrokenPage | None:
        if (row := self._state.find(doubt.url)) is None or self._state.doubtful_row(row) is None:
            return None
        good = self._stored(doubt.url, self._row) if row.status == "done" else None
        return BrokenPage(doubt, self._stored(doubt.url, self._doubtful_row), good, partial(self._before, doubt.url))

    @cached_property
    def accepted(self) -> list[StoredPage]:
        match = self.chosen.match
        return [
            self._stored(row.url, self._row)
            for row in self._state.rows()
            if row.status == "done"
            and json.loads(row.facts or "")["host"] == match.host
            and json.loads(row.data or "")["template"] == match.template
        ]

    @cached_property
    def sound(self) -> list[StoredPage]:
        return [*self._fixtures(), *self.accepted]

    def _fixtures(self) -> Iterator[StoredPage]:
        """One that gives an error, or has lost a field, is from before an earlier redesign."""
        for fixture in fixtures_of(self.catalog, self.chosen.match.host, self.chosen.match.template):
            with suppress(InputError):
                if _is_current(fixture, self._fixture_result(fixture)):
                    result = partial(self._fixture_result, fixture)
                    yield StoredPage(f"the fixture {fixture}", fixture.page, result, is_fixture=True)

    def _fixture_result(self, fixture: Fixture) -> PageResult:
        return PageResult.read(self.catalog, fixture.page())

    @cached_property
    def profile(self) -> Profile:
        urls = [page.url for page in self.accepted if page_url(page.url).host in self._hosts]
        readings = (reading_of(self._row(url)) for url in spread(urls, MAX_PAGES))
        return Profile(filter(None, readings), len(urls))


def _is_current(fixture: Fixture, result: PageResult) -> bool:
    return not result.errors and filled_fields(fixture.expected.entities) <= filled_fields(result.entities)
