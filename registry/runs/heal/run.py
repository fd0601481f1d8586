"""Healing within a run: apply the repairs that are sure, and read their pages again."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pml.errors import InputError
from registry.runs.context import Context
from registry.runs.crawl.job import CrawlJob
from registry.runs.crawl.recorder import Recorder
from registry.runs.crawl.rows import Columns, Row
from registry.runs.crawl.state import CrawlState
from registry.runs.crawl.visitor import Visit
from registry.runs.heal.proposal import HostRepair, host_repairs

NOT_HEALED = "not-healed"


def applied_repairs(state: CrawlState, context: Context) -> list[HostRepair]:
    """The state has been reviewed. A repair that fails leaves its pages doubtful, and stops nothing."""
    applied, warn = [], partial(context.reporter.warn, NOT_HEALED)
    try:
        repairs = host_repairs(state, context.catalog, state.doubts())
    except Exception as error:  # the run's good pages must be applied, even after a fault of ours
        warn(f"no repair could be looked for: {error if isinstance(error, InputError) else repr(error)}")
        return []
    for repair in repairs:
        try:
            if done := repair.apply():
                applied.append(replace(repair, lines=[*repair.lines, *done]))
            else:
                warn(f"{repair.host}: no repair is sure; `icdl repair {repair.host}` says why")
        except InputError as error:
            warn(f"{repair.host}: a repair was found, but not applied: {error}")
    return applied


def read_again(state: CrawlState, job: CrawlJob, urls: Sequence[str]) -> bool:
    """From the bodies that this run got, in place of what it made of them. Says whether more must be asked for."""
    recorder, leads_further = Recorder(state, job.catalog), False
    for row in filter(None, map(state.find, urls)):
        if row.status != "done" or row.note:
            continue
        outcome, facts = job.read(page := row.page()), row.read_facts()
        outcome = replace(outcome, facts=replace(outcome.facts, nofollow=facts.nofollow or outcome.facts.nofollow))
        state.put(before := _unvisited(state, row))
        recorder.record(before, Visit("read", "", page, outcome, Columns(etag=row.etag, modified=row.modified)))
        leads_further |= (facts.links, facts.next) != (outcome.facts.links, outcome.facts.next)
    # A list's later pages aren't kept when they have no records.
    for row in [row for row in state.rows() if row.chain and (row.code == "nothing-found" or _has_ended(row))]:
        state.put(_unvisited(state, row))
        leads_further = True
    state.commit()
    return leads_further


def _has_ended(row: Row) -> bool:
    return row.status == "ended" and row.change is not None


def _unvisited(state: CrawlState, row: Row) -> Row:
    good = state.good(row.url) if state.is_refresh else None
    return good._replace(id=row.id, key=row.key, queued=1, note=None, code=None) if good else Row.queued_like(row)
