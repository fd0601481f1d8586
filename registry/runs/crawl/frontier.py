"""Which of the URLs that a crawl comes across are queued: those on its hosts, and within its limits."""

from contextlib import suppress

from icdl.urls.page_url import covering_keys, page_url
from pml.errors import InputError
from registry.catalog.catalog import Catalog
from registry.net.politeness import PoliteFetcher
from registry.runs.context import Context
from registry.runs.crawl.rows import CrawlOutcome, Row
from registry.runs.crawl.settings import CrawlSettings
from registry.runs.crawl.state import CrawlState


class Hosts:
    """The start URLs' hosts, and those that their templates' wildcards cover."""

    def __init__(self, catalog: Catalog, urls: list[str]) -> None:
        self.keys = {page_url(url).host for url in urls}
        covering = {key for host in self.keys for key in covering_keys(host) if key != "*"}
        self.keys |= {key for key in covering if catalog.has(key)}

    def __contains__(self, url: object) -> bool:
        return not self.keys.isdisjoint(covering_keys(page_url(str(url)).host))


class Frontier:
    def __init__(self, context: Context, settings: CrawlSettings, state: CrawlState) -> None:
        self.catalog, self.reporter, self.settings, self.state = context.catalog, context.reporter, settings, state
        self.hosts = Hosts(context.catalog, settings.urls)
        self._warned: set[str] = set()

    def follow(self, row: Row, outcome: CrawlOutcome) -> None:
        for number, url in enumerate(outcome.facts.links):
            self._add(url, row.depth + 1, 0, is_named=number < outcome.facts.named)
        # Past a list's end, sites go on offering a next page with nothing on it.
        if not outcome.messages("nothing-found"):
            for url in outcome.facts.next:
                self._add(url, row.depth, row.chain + 1)

    def _add(self, url: str, depth: int, chain: int, is_named: bool = False) -> None:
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

    def add_sitemaps(self, fetcher: PoliteFetcher) -> None:
        """Where the hosts have templates, only the URLs that those match are taken, unless `auto` reads the rest."""
        from registry.runs.crawl.sitemaps import mapped_urls

        catalog = self.catalog
        has_templates = not catalog.auto and any(map(catalog.has, self.hosts.keys))
        for url in mapped_urls(self.settings.urls, fetcher, self.reporter):
            with suppress(InputError):
                if not has_templates or catalog.best(url):
                    self.state.mapped.add(self.state.key_of(url))
                    self._add(url, 1, 0)
        self.state.commit()
