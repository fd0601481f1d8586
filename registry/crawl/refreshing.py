"""Visiting a crawl's pages again, and bringing its store up to date."""

import json
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from pml.errors import InputError, Problem
from pml.limits import BUILT_IN
from registry.catalog.catalog import Catalog
from registry.crawl.crawling import crawls_folder, default_state, need_crawler
from registry.crawl.settings import CrawlSettings
from registry.crawl.state import CrawlState, stored_outcome
from registry.net.access import Access
from registry.progress import Reporter


@dataclass(frozen=True)
class PageChange:
    """`fields` has, for each field that changed, lines for a person to read."""

    url: str
    change: Literal["new", "changed", "gone", "moved", "failed"]
    note: str | None = None
    fields: dict[str, list[str]] = field(default_factory=dict)

    def to_dict(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if value}


@dataclass(frozen=True)
class Refresh:
    """`counts` has the number of pages with each kind of change, and of those that are `unchanged`."""

    changes: list[PageChange] = field(repr=False)
    counts: dict[str, int]
    problems: list[Problem]

    @property
    def ok(self) -> bool:
        return not self.counts.get("failed")


def state_paths(urls: Sequence[str], state: Path | None) -> list[Path]:
    paths = [state] if state else [default_state(urls)] if urls else sorted(crawls_folder().glob("*.sqlite"))
    return [path for path in paths if path.exists()]


def _exports_to(settings: CrawlSettings, store: str) -> bool:
    return settings.store in (store, str(Path(store).absolute()))


def refresh(
    catalog: Catalog,
    replace_templates: bool,
    access: Access,
    paths: Sequence[Path],
    store: str | None,
    patience: float,
    reporter: Reporter,
) -> Refresh:
    """Each crawl keeps its own templates, unless those of `catalog` are to replace them."""
    changes, counts = list[PageChange](), Counter[str]()
    with ExitStack() as stack:
        states = [stack.enter_context(closing(CrawlState(path))) for path in paths]
        chosen = {
            state: known for state in states if (known := state.settings) and (not store or _exports_to(known, store))
        }
        if not chosen:
            raise InputError("there is no such crawl to refresh; `icdl crawl URL` makes one")
        if len(chosen) > 1 and (access.headers or access.cookies or replace_templates):
            raise InputError("there are several crawls; name the one that these options are for, by its URLs")
        for state, settings in chosen.items():
            if replace_templates:
                settings = replace(settings, templates=list(catalog.template_files), registry=catalog.directory)
            if catalog.limits.max_bytes != BUILT_IN.max_bytes:
                settings = replace(settings, max_bytes=catalog.limits.max_bytes)
            _visit_again(state, settings, catalog, access, reporter)
            counts["failed"] += _update_store(state, settings, patience, reporter) if settings.store else 0
            for row in state.rows():
                if row["change"]:
                    changes.append(change := PageChange(row["url"], **json.loads(row["change"])))
                    counts[change.change] += 1
                    reporter.show(change)
                elif row["status"] == "done":
                    counts["unchanged"] += 1
            state.settle()
    return Refresh(changes, dict(sorted((+counts).items())), reporter.problems)


def _visit_again(
    state: CrawlState, settings: CrawlSettings, catalog: Catalog, access: Access, reporter: Reporter
) -> None:
    need_crawler(settings)
    from registry.crawl.crawler import visit_queued

    limits = replace(catalog.limits, max_bytes=settings.max_bytes)
    own = (
        Catalog.of_files(settings.templates, limits)
        if settings.templates
        else Catalog.in_directory(settings.registry, limits)
    )
    state.begin_refresh(settings)
    visit_queued(state, own.with_auto(settings.auto), access, reporter)


def _update_store(state: CrawlState, settings: CrawlSettings, patience: float, reporter: Reporter) -> int:
    """Gives the number of pages that the store refused. Only a page that is gone loses its graph."""
    from registry.export.target import StoreSink, target_for

    refused = 0
    with closing(sink := StoreSink(target_for(settings.store, settings.protocol, patience, reporter))):
        sink.open(0)
        for row in (row for row in state.rows() if row["change"]):
            if row["status"] == "gone":
                sink.target.drop(json.loads(row["facts"])["graph"])
            elif json.loads(row["change"])["change"] in ("new", "changed"):
                errors = sink.write(stored_outcome(row))
                reporter.report(Problem("error", "not-exported", f"{row['url']}: {error}") for error in errors)
                refused += bool(errors)
        sink.finish()
    return refused
