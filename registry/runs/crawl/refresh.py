"""Visiting a crawl's pages again, and bringing its store up to date."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from pml.errors import InputError, Problem
from pml.limits import BUILT_IN
from registry.arguments import StrPath
from registry.runs.batch.summary import Summary
from registry.runs.context import Context
from registry.runs.crawl.changes import PageChange
from registry.runs.crawl.database import DatabaseTarget
from registry.runs.crawl.ending import CrawlRun
from registry.runs.crawl.login import check_login
from registry.runs.crawl.outputs import CrawlOutputs
from registry.runs.crawl.run import crawls_folder, default_state, need_crawler
from registry.runs.crawl.settings import CrawlSettings, RefreshOptions
from registry.runs.crawl.state import CrawlState
from registry.runs.crawl.targets import CrawlTarget, StoreTarget
from registry.runs.crawl.templates import reopened
from registry.runs.guard.standards import Standards, accepted_hosts
from registry.runs.guard.verdict import HostRecord
from registry.runs.side_by_side import Turns, side_by_side
from registry.stores.sql.address import DatabaseAddress

if TYPE_CHECKING:
    from registry.runs.heal.proposal import HostRepair

_Ended: TypeAlias = tuple[CrawlRun, Summary] | InputError


@dataclass(frozen=True)
class Refresh:
    """`counts` has the number of pages with each kind of change, of those `unchanged`, and of those `doubtful`.

    Where it wasn't wholly `applied`, some pages are doubtful and keep what they had. `hosts` has each host's verdict,
    and `crawls` each crawl's `urls`, `state`, `ok` and `counts`. `repairs` are those that `heal` applied.
    """

    changes: list[PageChange] = field(repr=False)
    counts: dict[str, int]
    applied: bool
    summary: Summary
    hosts: list[HostRecord] = field(default_factory=list, repr=False)
    crawls: list[dict[str, Any]] = field(default_factory=list, repr=False)
    repairs: "list[HostRepair]" = field(default_factory=list, repr=False)

    @property
    def ok(self) -> bool:
        return self.summary.ok and not self.counts.get("failed")

    def to_dict(self) -> dict[str, Any]:
        """Its figures as JSON values."""
        hosts = [record.to_dict() for record in self.hosts]
        own = {"ok": self.ok, "applied": self.applied, "counts": self.counts, "hosts": hosts, "crawls": self.crawls}
        return self.summary.to_dict() | own | {"repairs": [repair.to_dict() for repair in self.repairs]}


def _state_paths(urls: Sequence[str], state: StrPath | None) -> list[Path]:
    paths = [Path(state)] if state else [default_state(urls)] if urls else sorted(crawls_folder().glob("*.sqlite"))
    return [path for path in paths if path.exists()]


def _exports_to(settings: CrawlSettings, store: StrPath) -> bool:
    return settings.store in (os.fspath(store), str(Path(store).absolute()))


def refresh(context: Context, options: RefreshOptions) -> Refresh:
    access, store, chosen = context.access, options.store, {}
    standards, replace_templates = Standards(options.min_fill or {}), options.replace_templates
    for path in _state_paths(options.urls, options.state):
        with CrawlState(path) as state:
            if (settings := state.good_settings) and (not store or _exports_to(settings, store)):
                chosen[path] = settings
    if not chosen:
        raise InputError("there is no such crawl to refresh; `icdl crawl URL` makes one, and --resume finishes one")
    if len(chosen) > 1 and options.db is not None:
        name = DatabaseAddress.of(options.db).name
        if not (chosen := {path: settings for path, settings in chosen.items() if settings.db == name}):
            raise InputError(f"none of the crawls writes to {name}; name the one that should, by its URLs")
    if len(chosen) > 1 and (access.headers or access.cookies or replace_templates or standards.min_fill):
        raise InputError("there are several crawls; name the one that these options are for, by its URLs")
    ended = _refreshed(context, options, chosen)
    done = [one for one in ended.values() if not isinstance(one, InputError)]
    runs, summaries = [run for run, _ in done], [summary for _, summary in done]
    failures = [Problem("error", "not-run", str(one)) for one in ended.values() if isinstance(one, InputError)]
    summary = Summary(
        sum(one.pages for one in summaries),
        sum(one.errors for one in summaries),
        {key: row for one in summaries for key, row in one.templates.items()},
        context.reporter.problems,
        [*(alarm for one in summaries for alarm in one.alarms), *failures],
    )
    counts = dict(sorted(sum((run.counts for run in runs), Counter[str]()).items()))
    is_applied = not failures and all(run.is_applied for run in runs)
    changes, hosts = [one for run in runs for one in run.changes], [one for run in runs for one in run.hosts]
    crawls = [_verdict(chosen[path], path, one) for path, one in ended.items()]
    return Refresh(changes, counts, is_applied, summary, hosts, crawls, [one for run in runs for one in run.repairs])


class _Named(NamedTuple):
    """A crawl among others, whose warnings name it by its start."""

    path: Path
    url: str

    def __str__(self) -> str:
        return self.url


def _refreshed(context: Context, options: RefreshOptions, chosen: dict[Path, CrawlSettings]) -> dict[Path, _Ended]:
    """Several run side by side, and none stops another. The error of a lone one is raised."""
    turns = Turns()
    runs = {
        _Named(path, settings.urls[0]): partial(refresh_one, options=options, path=path, settings=settings, turns=turns)
        for path, settings in chosen.items()
    }
    if len(runs) == 1:
        return {name.path: run(context) for name, run in runs.items()}
    ended = dict(side_by_side(context, runs, max(settings.connections for settings in chosen.values())))
    return {name.path: ended[name] for name in runs}


def _verdict(settings: CrawlSettings, path: Path, ended: _Ended) -> dict[str, Any]:
    about = {"urls": settings.urls, "state": str(path)}
    if isinstance(ended, InputError):
        return about | {"ok": False, "counts": {}}
    run, summary = ended
    return about | {"ok": summary.ok and not run.counts["failed"], "counts": dict(sorted(run.counts.items()))}


def refresh_one(
    context: Context, options: RefreshOptions, path: Path, settings: CrawlSettings, turns: Turns
) -> tuple[CrawlRun, Summary]:
    """The crawl whose state is at `path`, and whose last good run had these settings."""
    catalog = context.catalog
    if options.replace_templates:
        settings = replace(settings, templates=list(catalog.template_files), registry=catalog.directory)
    if catalog.limits.max_bytes != BUILT_IN.max_bytes:
        settings = replace(settings, max_bytes=catalog.limits.max_bytes)
    settings, own = reopened(settings, replace(catalog.limits, max_bytes=settings.max_bytes, timeout=settings.timeout))
    context = context._replace(catalog=own.with_auto(settings.auto))
    need_crawler(settings)
    min_fill = {**settings.min_fill, **(options.min_fill or {})}
    standards = Standards(min_fill, accepted_hosts(options.accept), options.heal)
    targets = list[CrawlTarget]()
    if settings.store:
        targets.append(turns.target(settings.store, StoreTarget(settings, options.patience, context.reporter)))
    if (db := settings.db if options.db is None else options.db) is not None:
        settings = replace(settings, db=(address := DatabaseAddress.of(db)).name)
        targets.append(turns.target(address.name, DatabaseTarget(context, address, options.patience)))
    with CrawlState(path, context.catalog) as state:
        check_login(state, context.access, settings.urls[0])
        outputs = CrawlOutputs.remembered(context, state)
        with turns.at(*map(str, outputs.in_use())), outputs.locked():
            state.begin_refresh(settings)
            run = CrawlRun(context, state, settings, standards)
            return run, run.run(outputs, targets)
