"""Running crawls, and writing out what their states hold."""

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from pml.errors import Problem
from registry.api import Registry
from registry.batch.job import Outcome
from registry.batch.outputs import Sink
from registry.batch.run import deliver, progress_bar
from registry.batch.tally import Tally
from registry.crawl.joining import disagreements, outcomes, records
from registry.crawl.reading import CrawlJob
from registry.crawl.settings import Access, Settings
from registry.crawl.state import State, stored_outcome
from registry.errors import need_extra
from registry.workers.pool import Pool


def registry_for(settings: Settings) -> Registry:
    return Registry.from_templates(*settings.templates) if settings.templates else Registry(settings.registry)


def crawl(states: list[State], access: Access) -> list[Problem]:
    """Visit what is queued in each state. Gives the warnings that belong to no one page."""
    need_extra("crawl", "scrapy")
    with ExitStack() as stack:
        runs = []
        for state in states:
            settings = state.settings
            assert settings is not None
            asked = registry_for(settings), tuple(settings.include), settings.wants_rdf, settings.timeout
            limits, render = (
                {} | {"ICDL_MAX_BYTES": str(settings.max_bytes)},
                access if settings.render else None,
            )
            job = CrawlJob(*asked, follow_links=settings.follow_links, render=render, limits=limits)
            runs.append((state, settings, access, job, stack.enter_context(Pool(job))))
        runs[0][-1].warm_up()  # its workers load while Scrapy does
        from registry.crawl.crawler import Crawler, run_all

        crawlers = [Crawler(*run) for run in runs]
        run_all(crawlers, stack.enter_context(progress_bar()))
    return [problem for crawler in crawlers for problem in crawler.problems]


def write(state: State, registry: Registry, sinks: list[Sink]) -> Tally:
    tally = Tally()
    with ExitStack() as stack:
        for sink in sinks:
            stack.enter_context(closing(sink)).open(0)
        for outcome in outcomes(state, registry):
            tally.add(outcome, any([deliver(outcome, sink) for sink in sinks]))  # noqa: C419
        for sink in sinks:
            sink.settle()
            sink.finish()
    return tally


def joined_records(state: State) -> Iterator[dict[str, Any]]:
    """Values that disagree are reported on the way."""
    for record in records(json.loads(row["data"]) for row in state.rows() if row["status"] == "done"):
        for problem in disagreements(record):
            print(problem, file=sys.stderr)
        yield record


class Records:
    """The sink for `--to records`. They are written when all the pages have been seen."""

    def __init__(self, state: State, path: Path | None) -> None:
        self.state, self.path = state, path

    def open(self, offset: int) -> None:
        pass

    def write(self, outcome: Outcome) -> list[str]:
        return outcome.errors

    def settle(self) -> int:
        return 0

    def finish(self) -> None:
        with ExitStack() as stack:
            file = stack.enter_context(self.path.open("w", encoding="utf-8")) if self.path else sys.stdout
            file.writelines(json.dumps(record, ensure_ascii=False) + "\n" for record in joined_records(self.state))

    def close(self) -> None:
        pass


def changed(state: State) -> Iterator[dict[str, Any]]:
    return ({"url": row["url"], **json.loads(row["change"])} for row in state.rows() if row["change"])


def apply_changes(state: State, settings: Settings, patience: float) -> Iterable[str]:
    """Bring the crawl's store up to date, and give what it refused. Only a page that is gone loses its graph."""
    from registry.export.target import Export, target_for

    with closing(export := Export(target_for(settings.store, settings.protocol, patience))):
        export.open(0)
        for row in (row for row in state.rows() if row["change"]):
            if row["status"] == "gone":
                export.target.drop(json.loads(row["facts"])["graph"])
            elif json.loads(row["change"])["change"] in ("new", "changed"):
                yield from (f"{row['url']}: {error}" for error in export.write(stored_outcome(row)))
        export.finish()
