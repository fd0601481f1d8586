"""What a crawl was asked to do. It is stored with the crawl, so that `refresh` does the same."""

from dataclasses import dataclass, field

from icdl.urls import covering_keys, page_url
from pml.limits import DEFAULTS, PAGE_SECONDS
from registry.api import Registry


@dataclass(frozen=True)
class Settings:
    """`store` is None where nothing is exported."""

    urls: list[str]
    templates: list[str] = field(default_factory=list)
    registry: str | None = None
    follow_links: bool = False
    sitemaps: bool = False
    render: bool = False
    max_pages: int = 10_000
    max_depth: int = 20
    max_next: int = 1000
    max_bytes: int = DEFAULTS["max_bytes"]
    delay: float = 0
    concurrency: int = 4
    timeout: float = PAGE_SECONDS
    store: str | None = None
    protocol: str | None = None
    include: list[str] = field(default_factory=list)
    rdf: bool = False

    @property
    def wants_rdf(self) -> bool:
        return self.rdf or self.store is not None


@dataclass(frozen=True)
class Access:
    """What is given anew each time, and never stored, as it may be secret."""

    headers: dict[str, str] = field(default_factory=dict, repr=False)
    cookies: dict[str, str] = field(default_factory=dict, repr=False)
    proxy: str | None = field(default=None, repr=False)


class Hosts:
    """The start URLs' hosts, and those that their templates' wildcards cover."""

    def __init__(self, registry: Registry, urls: list[str]) -> None:
        self.keys = {page_url(url).host for url in urls}
        covering = {key for host in self.keys for key in covering_keys(host) if key != "*"}
        self.keys |= {key for key in covering if any(layer.files(key) for layer in registry._layers)}

    def __contains__(self, url: str) -> bool:
        return not self.keys.isdisjoint(covering_keys(page_url(url).host))
