"""What a crawl was asked to do. It is stored with the crawl, so that `refresh` does the same."""

from dataclasses import dataclass, field

from icdl.urls.page_url import covering_keys, page_url
from pml.errors import InputError
from pml.limits import DEFAULTS, PAGE_SECONDS
from registry.catalog.catalog import Catalog
from registry.defaults import CONCURRENCY, MAX_DEPTH, MAX_NEXT, MAX_PAGES


@dataclass(frozen=True)
class CrawlSettings:
    """`store` is None where nothing is exported. `project` is the project's layer, where no `registry` was named."""

    urls: list[str]
    templates: list[str] = field(default_factory=list)
    registry: str | None = None
    project: str | None = None
    follow_links: bool = False
    sitemaps: bool = False
    render: bool = False
    max_pages: int = MAX_PAGES
    max_depth: int = MAX_DEPTH
    max_next: int = MAX_NEXT
    max_bytes: int = DEFAULTS["max_bytes"]
    delay: float = 0
    concurrency: int = CONCURRENCY
    timeout: float = PAGE_SECONDS
    store: str | None = None
    protocol: str | None = None
    query_url: str | None = None
    history: bool = False
    include: list[str] = field(default_factory=list)
    rdf: bool = False
    auto: bool = False
    min_fill: dict[str, float] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not self.urls:
            raise InputError("a crawl needs a URL to start from")
        if self.store is None and (self.history or self.query_url):
            raise InputError("--history and --query-url are for a store; give --store or --export")
        for name, least in {"max_pages": 1, "max_depth": 0, "max_next": 0, "delay": 0, "concurrency": 1}.items():
            if getattr(self, name) < least:
                raise InputError(f"{name}={getattr(self, name)}: expected {least} or more")

    @property
    def reach(self) -> tuple[object, ...]:
        """What decides which pages a crawl comes to, apart from its templates."""
        return self.urls, self.follow_links, self.sitemaps, self.auto, self.max_pages, self.max_depth, self.max_next

    @property
    def wants_rdf(self) -> bool:
        return self.rdf or self.store is not None


class Hosts:
    """The start URLs' hosts, and those that their templates' wildcards cover."""

    def __init__(self, catalog: Catalog, urls: list[str]) -> None:
        self.keys = {page_url(url).host for url in urls}
        covering = {key for host in self.keys for key in covering_keys(host) if key != "*"}
        self.keys |= {key for key in covering if catalog.has(key)}

    def __contains__(self, url: object) -> bool:
        return not self.keys.isdisjoint(covering_keys(page_url(str(url)).host))
