"""What a crawl is asked to do. Its settings are stored with it, so that `refresh` does the same."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, Self

from icdl.forms.source import Source
from icdl.urls.page_url import page_url, route_of
from pml.errors import InputError
from pml.limits import DEFAULTS, PAGE_SECONDS
from registry.arguments import StrPath
from registry.catalog.catalog import Catalog
from registry.catalog.layers import FileLayer
from registry.defaults import CONCURRENCY, CONNECTIONS, MAX_DEPTH, MAX_NEXT, MAX_PAGES
from registry.endings import check_new_name
from registry.page.format_names import FILE, check_unique, run_keys
from registry.runs.batch.outputs import FORMATS, Destination, format_of
from registry.runs.crawl.scope import patterns_of
from registry.runs.guard.standards import Standards
from registry.stores.sql.address import DatabaseAddress

CRAWL_FORMATS = (*FORMATS, "records")


@dataclass(frozen=True)
class CrawlSettings:
    """`store` is None where nothing is exported. `project` is the project's layer, where no `registry` was named.

    `frames` has the template file that `learn` wrote for each host.
    """

    urls: list[str]
    templates: list[str] = field(default_factory=list)
    registry: str | None = None
    project: str | None = None
    follow_links: bool = False
    sitemaps: bool = False
    only: list[str] = field(default_factory=list)
    skip: list[str] = field(default_factory=list)
    render: bool = False
    max_pages: int = MAX_PAGES
    max_depth: int = MAX_DEPTH
    max_next: int = MAX_NEXT
    max_bytes: int = DEFAULTS["max_bytes"]
    delay: float = 0
    concurrency: int = CONCURRENCY
    connections: int = CONNECTIONS
    timeout: float = PAGE_SECONDS
    store: str | None = None
    protocol: str | None = None
    query_url: str | None = None
    history: bool = False
    db: str | None = None  # never with its password
    include: list[str] = field(default_factory=list)
    rdf: bool = False
    auto: bool = False
    learn: bool = False
    frames: dict[str, str] = field(default_factory=dict)
    min_fill: dict[str, float] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not self.urls:
            raise InputError("a crawl needs a URL to start from")
        if self.store is None and (self.history or self.query_url):
            raise InputError("--history and --query-url are for a store; give --store or --export")
        floors = {"max_pages": 1, "max_depth": 0, "max_next": 0, "delay": 0, "concurrency": 1, "connections": 1}
        for name, least in floors.items():
            if getattr(self, name) < least:
                raise InputError(f"{name}={getattr(self, name)}: expected {least} or more")

    def framed(self, catalog: Catalog) -> Catalog:
        """The catalog with what was learned."""
        files = [Source(text.encode(), f"{host}.yaml") for host, text in self.frames.items()]
        return replace(catalog, learned=FileLayer(files, catalog.limits)) if files else catalog

    @property
    def reach(self) -> tuple[object, ...]:
        """What decides which pages a crawl comes to, apart from its templates."""
        limits = self.max_pages, self.max_depth, self.max_next
        return self.urls, self.follow_links, self.sitemaps, self.auto, self.only, self.skip, *limits

    def shares_target(self, other: Self) -> bool:
        return bool((self.store and self.store == other.store) or (self.db and self.db == other.db))

    @property
    def wants_rdf(self) -> bool:
        return self.rdf or self.store is not None


@dataclass(frozen=True)
class CrawlOptions:
    """The keywords of `Registry.crawl` that hold for this run alone, and the `settings` that are stored."""

    settings: CrawlSettings
    output: Destination | None
    to: str | None
    warc: StrPath | None
    state: StrPath | None
    resume: bool
    patience: float
    accept: bool
    db: DatabaseAddress | None

    @classmethod
    def checked(cls, catalog: Catalog, *, export: bool, **keywords: Any) -> Self:
        """Every keyword that isn't a field here is a setting."""
        own = {one.name: keywords.pop(one.name) for one in fields(cls) if one.name != "settings"}
        own["db"] = None if own["db"] is None else DatabaseAddress.of(own["db"])
        keys = run_keys(keywords["include"], keywords.pop("chunk_size", None), keywords.pop("unique", False))
        check_unique(keys, to := format_of(own["output"], own["to"], CRAWL_FORMATS))
        check_new_name("--state", own["state"], "sqlite")
        keywords |= {
            "urls": _start_urls(keywords["urls"], keywords["render"]),
            "store": os.fspath(keywords["store"]) if keywords["store"] else "" if export else None,
            "db": own["db"] and own["db"].name,
            "only": [pattern.text for pattern in patterns_of("--only", keywords["only"])],
            "skip": [pattern.text for pattern in patterns_of("--skip", keywords["skip"])],
            "include": keys + [FILE] * (to == "markdown"),
            "min_fill": dict(Standards(keywords["min_fill"] or {}).min_fill),
        }
        settings = CrawlSettings(
            templates=[*catalog.template_files],
            registry=catalog.directory,
            project=catalog.project,
            max_bytes=catalog.limits.max_bytes,
            timeout=catalog.limits.seconds,
            **keywords,
        )
        return cls(settings, **own)


def _start_urls(urls: Sequence[str], render: bool) -> list[str]:
    """Only a browser has use for an app's route."""
    routes: dict[str, str] = {}
    for url in urls if render else ():
        if route_of(first := routes.setdefault(page_url(url).iri, url)) != route_of(url):
            raise InputError(f"{first} and {url} are one page to a crawl; `icdl parse --render` reads each route")
    return [page_url(url).iri + route_of(url) * render for url in urls]


@dataclass(frozen=True)
class RefreshOptions:
    """The keywords of `Registry.refresh`. With `replace_templates`, the registry's take the place of each crawl's."""

    urls: Sequence[str]
    state: StrPath | None
    store: StrPath | None
    patience: float
    min_fill: Mapping[str, float] | None
    accept: bool
    heal: bool
    replace_templates: bool
    db: StrPath | None = field(default=None, repr=False)
