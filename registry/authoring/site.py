"""The templates of a whole site, learned from a sample of its saved or fetched pages, and fixtures for them."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from itertools import islice

from icdl.forms.source import Source
from icdl.learn.site.sampler import AddressSampler, linked_pages
from icdl.learn.site.templates import learn_site
from icdl.model.crawl import CrawlKey
from icdl.records.samples import spread
from icdl.urls.page_url import page_url
from icdl.urls.sessions import session_parameters, without_parameters
from pml.errors import InputError, Problem
from registry.authoring.learned_template import MadeTemplate
from registry.catalog import store
from registry.catalog.catalog import Catalog
from registry.catalog.fixtures import Fixture
from registry.defaults import CONCURRENCY, MAX_SAMPLE
from registry.errors import need_extra
from registry.fixtures.snapshots import add_fixture
from registry.net.access import Access
from registry.net.messages import Answer, without_secrets
from registry.net.raw_page import RawPage
from registry.page.address import stated_url
from registry.page.pipeline import read_page
from registry.page.timed_call import TimedCall
from registry.progress import Reporter
from registry.runs.crawl.scope import unexplored
from registry.sources.filesystems import shown_name
from registry.sources.page import SourcePage
from registry.sources.reader import UNKNOWN_SITE, expanded, is_web_page, pages_of

_ASKED_FOR_A_PAGE = 3
_HOSTS_KEPT, _SPARE = 3, 5
FILE_NAME = "learned.yaml"
FIXTURES_A_TEMPLATE = 2


@dataclass
class _OnHost:
    """The URLs of one host."""

    host: str

    def __contains__(self, url: object) -> bool:
        return page_url(str(url)).host == self.host


@dataclass(frozen=True)
class SiteSampler:
    """`size` is the most pages to give, and `delay` the seconds between requests."""

    catalog: Catalog
    access: Access
    reporter: Reporter
    size: int
    delay: float = 0

    def pages(self, source: str, base_url: str | None = None) -> list[RawPage]:
        """Each page once, whatever its addresses. One that can't be read is a warning."""
        if not 2 <= self.size <= MAX_SAMPLE:
            raise InputError(f"--sample {self.size}: expected from 2 to {MAX_SAMPLE} pages")
        found = self._fetched([source], follow=True) if is_web_page(source) else self._saved(source, base_url)
        distinct: dict[bytes | str, RawPage] = {}
        for page in found:
            if distinct.setdefault(page.body, page) is page:
                self.reporter.advance()
            if len(distinct) == self.size:
                break
        return list(distinct.values())

    def _skip(self, cause: object) -> None:
        self.reporter.warn("not-sampled", str(cause))

    def _fetched(self, urls: list[str], follow: bool) -> Iterator[RawPage]:
        """With a crawl's manners. If the first address fails, that is an error."""
        need_extra("crawl", "protego")
        from registry.net.fetcher import Fetcher
        from registry.net.network import result_of
        from registry.net.politeness import PoliteFetcher
        from registry.page.fetch import as_page, request_for

        sampler, limits, scope = AddressSampler(), self.catalog.limits, _OnHost(page_url(urls[0]).host)
        given = {page_url(url).iri: url for url in urls}
        sessions = set[str]()  # the site gets these back, but no pattern should name them
        for url in given:
            sampler.add(page_url(url))
        with Fetcher(urls, limits, self.access) as fetcher:
            polite, asked = PoliteFetcher(fetcher, scope, CONCURRENCY, self.delay), deque[Future[Answer]]()
            left, wanted, is_start = _ASKED_FOR_A_PAGE * self.size, self.size, follow
            while True:
                # Answers are taken in the order of asking, so the sample doesn't depend on which comes first.
                for address in islice(
                    sampler, max(min(left, CONCURRENCY - len(asked), max(wanted, 1) - len(asked)), 0)
                ):
                    request, left = request_for(self.catalog, given.get(address.iri, address.iri)), left - 1
                    asked.append(fetcher.network.submit(polite.ask(request, anywhere=is_start)))
                if not asked:
                    return
                try:
                    page = as_page(result_of(asked.popleft()))
                    links = list(linked_pages(read_page(page, limits))) if follow else []
                except InputError as error:
                    if is_start:
                        raise
                    self._skip(error)
                    continue
                sessions |= session_parameters(page_url(page.url), links) if is_start else set()
                scope.host, is_start, wanted = page_url(page.url).host, False, wanted - 1
                page = page._replace(url=without_parameters(page.url, sessions)) if sessions else page
                for link in (link for link in links if not unexplored(link)):
                    plain = page_url(without_parameters(link.iri, sessions))
                    sampler.add(plain, page_url(page.url))
                    given.setdefault(plain.iri, link.iri)
                yield page

    def _chosen(self, pages: dict[str, SourcePage]) -> list[SourcePage]:
        sampler = AddressSampler()
        for url in pages:
            sampler.add(page_url(url))
        return [pages[url.iri] for url in islice(sampler, self.size)]

    def _of_main_host(self, source: str, base_url: str | None) -> list[SourcePage]:
        """One pass, which holds a few samples' worth of pages however large the source is."""
        counts, held = Counter[str](), 0
        kept: dict[str, dict[str, SourcePage]] = defaultdict(dict)
        for page in pages_of(expanded([source]), self.catalog, base_url, self.reporter.warn, self.access):
            try:
                if page.error or page.url is None:
                    raise InputError(page.error)
                url = page_url(page.url)
            except InputError as error:
                self._skip(error)
                continue
            counts[url.host] += 1
            kept[url.host][url.iri], held = page._replace(url=url.iri), held + 1
            if held > _SPARE * self.size:
                best = {host: self._chosen(kept[host]) for host, _ in counts.most_common(_HOSTS_KEPT)}
                kept, held = defaultdict(dict, {h: {str(p.url): p for p in own} for h, own in best.items()}), 0
        if not counts:
            raise InputError(f"{shown_name(source)}: it holds no pages")
        host = counts.most_common(1)[0][0]
        if len(counts) > 1:
            self.reporter.warn(
                "other-hosts", f"{shown_name(source)}: it has {len(counts):,} hosts; {host} has the most pages"
            )
        return self._chosen(kept[host])

    def _saved(self, source: str, base_url: str | None) -> Iterator[RawPage]:
        chosen, unplaced = self._of_main_host(source, base_url), 0
        for listed in (page.loaded(self.catalog.limits) for page in chosen if page.path or page.body is not None):
            try:
                if listed.error:
                    raise InputError(listed.error)
                document = read_page(page := listed.raw(), self.catalog.limits)
                stated = stated_url(document) if listed.guessed else None
            except InputError as error:
                self._skip(error)
                continue
            if (url := stated or page.url).startswith(UNKNOWN_SITE):
                unplaced += 1
            else:
                yield page._replace(url=url)
        if unplaced > len(chosen) / 2:
            raise InputError(
                f"{shown_name(source)}: its pages don't state their addresses; give --base-url, the folder's address"
            )
        if remote := [str(page.url) for page in chosen if page.path is None and page.body is None]:
            yield from self._fetched(remote, follow=False)


@dataclass(frozen=True)
class MadeSite(MadeTemplate):
    """`pages` has the sampled URLs under their template's name. `fixtures` were recorded when it was registered."""

    pages: dict[str, list[str]] = field(default_factory=dict)
    fixtures: list[Fixture] = field(default_factory=list)


def _learned(catalog: Catalog, pages: list[RawPage], types: bool, crawl: CrawlKey) -> MadeSite:
    learned = learn_site([read_page(page, catalog.limits) for page in pages], types=types)
    return MadeSite(
        learned.model and learned.model.changed(crawl=crawl), learned.problems, learned.types, learned.pages
    )


def _crawl_key(source: str, pages: list[RawPage], delay: float) -> CrawlKey:
    """The templates lead from any page to all the others. Of saved pages, the highest is likeliest to last."""
    urls = [page_url(page.url) for page in pages]
    highest = min(urls, key=lambda url: (url.path.rstrip("/").count("/"), len(url.iri)))
    return CrawlKey(start=[(urls[0] if is_web_page(source) else highest).iri], delay=delay or None)


def _check_free(catalog: Catalog, host: str) -> None:
    if paths := catalog.writable()[0].paths(host):
        raise InputError(
            f"{paths[0]}: {host} has templates already; write the new ones to a file with -o, "
            f"or first run: icdl remove {host} --fixtures"
        )


def _registered(catalog: Catalog, made: MadeSite, pages: list[RawPage], call: TimedCall) -> MadeSite:
    """Each template gets a small page and a middling one as fixtures."""
    problems = [*made.problems, *store.register(catalog.writable()[0], [Source(made.text().encode(), FILE_NAME)])]
    by_url, fixtures = {page_url(page.url).iri: page for page in pages}, []
    for urls in made.pages.values():
        by_size = sorted((by_url[url] for url in urls), key=lambda page: len(page.body))
        for page in spread(by_size[: len(by_size) // 2 + 1], FIXTURES_A_TEMPLATE):
            try:
                fixtures.append(call(add_fixture, page, None, True, True, place=page.url))
            except InputError as error:
                problems.append(Problem("warning", "no-fixture", str(error)))
    return replace(made, problems=problems, fixtures=fixtures)


def learn_from_sample(
    catalog: Catalog, source: str, pages: list[RawPage], types: bool, register: bool, delay: float, call: TimedCall
) -> MadeSite:
    source = without_secrets(source)
    if len(pages) < 2:
        raise InputError(
            f"{source}: {len(pages)} of the site's pages could be read, and learning needs several; "
            "if scripts make its links, give a file that lists some of its URLs"
        )
    if register:
        _check_free(catalog, page_url(pages[0].url).host)
    made = call(_learned, pages, types, _crawl_key(source, pages, delay), place=source, pages=len(pages))
    return _registered(catalog, made, pages, call) if register else made
