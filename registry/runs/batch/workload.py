"""Spreading a batch's pages over this machine's cores, or over a cluster."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from itertools import chain, islice

from pml.errors import Problem
from pml.limits import Limits
from registry.page.pipeline import with_fixtures_known
from registry.page.timed_call import TimedCall
from registry.progress import Reporter
from registry.runs.batch.checkpoint import Checkpoint
from registry.runs.batch.job import Job, run_page
from registry.runs.batch.options import BatchOptions
from registry.runs.batch.outcome import Outcome
from registry.runs.workers.pool import WorkerPool
from registry.sources.page import SourcePage
from registry.sources.reader import pages_of

CHUNK_PAGES = 32
CHUNK_BYTES = 8 * 2**20
CHUNKS_AHEAD = 4


def _run_chunk(call: TimedCall, pages: Iterable[SourcePage]) -> list[Outcome]:
    return [run_page(call, page) for page in pages]


def _run_file(job: Job, base_url: str | None, call: TimedCall, source: str) -> tuple[list[Outcome], list[Problem]]:
    reporter = Reporter()
    return _run_chunk(call, pages_of([source], job.catalog, base_url, reporter.warn, job.access)), reporter.problems


def _reported(files: Iterable[tuple[list[Outcome], list[Problem]]], reporter: Reporter) -> Iterator[Outcome]:
    for outcomes, problems in files:
        reporter.report(problems)
        yield from outcomes


def _chunks(pages: Iterable[SourcePage], limits: Limits) -> Iterator[list[SourcePage]]:
    """Local files are read here, since the workers may be on other machines."""
    chunk, size = [], 0
    for page in pages:
        chunk.append(page := page if "://" in (page.path or "") else page.loaded(limits))
        size += len(page.body or b"")
        if len(chunk) == CHUNK_PAGES or size > CHUNK_BYTES:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk


def _here(
    pages: Iterator[SourcePage], options: BatchOptions, job: Job, stack: ExitStack, reporter: Reporter
) -> Iterator[Outcome]:
    """The scheduler takes over at the first page that has to be fetched."""
    first: list[SourcePage] = []

    def saved() -> Iterator[SourcePage]:
        for page in pages:
            if page.is_unfetched:
                first.append(page)
                return
            yield page

    with stack.enter_context(WorkerPool(job, job.catalog.limits.seconds, options.workers)) as pool:
        yield from pool.map(run_page, saved())
    if first:
        from registry.net.politeness import Pacer
        from registry.runs.batch.fetched import fetched_outcomes
        from registry.runs.scheduler import Scheduler

        scheduler = stack.enter_context(Scheduler(options.connections, options.workers))
        pacer = Pacer(options.concurrency, options.delay, partial(reporter.warn, "waiting"))
        yield from fetched_outcomes(chain(first, pages), job, scheduler, pacer)


def outcomes_of(
    options: BatchOptions, job: Job, checkpoint: Checkpoint, stack: ExitStack, reporter: Reporter
) -> Iterator[tuple[str | None, Outcome]]:
    """The outcome of each page that isn't done yet, with its URL as the source gave it. `stack` ends the workers."""
    limits, urls = job.catalog.limits, deque[str | None]()

    def noted(pages: Iterable[SourcePage]) -> Iterator[SourcePage]:
        for page in pages:
            urls.append(page.url)
            yield page

    spooled, with_body = None, None
    if options.learn:
        from registry.runs.batch.samples import with_frames

        job, spooled, with_body = with_frames(job, options, stack, reporter)

    def remaining() -> Iterator[SourcePage]:
        pages = spooled or pages_of(options.names, job.catalog, options.base_url, reporter.warn, job.access)
        pages = noted(checkpoint.remaining(pages))
        return map(with_body, pages) if with_body else pages

    if not options.scheduler:
        return ((urls.popleft(), outcome) for outcome in _here(remaining(), options, job, stack, reporter))
    from registry.runs.workers.cluster import connected

    portable = replace(job, catalog=with_fixtures_known(job.catalog))
    cluster = stack.enter_context(connected(options.scheduler, portable, limits.seconds))
    if options.by_file:
        files = cluster.map(partial(_run_file, portable, options.base_url), options.names, cluster.threads + 1)
        return ((None, outcome) for outcome in islice(_reported(files, reporter), checkpoint.done, None))
    chunks = cluster.map(_run_chunk, _chunks(remaining(), limits), CHUNKS_AHEAD * cluster.threads)
    return ((urls.popleft(), outcome) for outcome in chain.from_iterable(chunks))
