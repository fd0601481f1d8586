"""Spreading a batch's pages over this machine's cores, or over a cluster."""

import os
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice
from typing import Self

from pml.errors import InputError, Problem
from pml.limits import Limits
from registry.arguments import StrPath, choice
from registry.catalog.usual_fields import all_usual_fields
from registry.page.timed_call import TimedCall
from registry.progress import Reporter
from registry.runs.batch.checkpoint import Checkpoint
from registry.runs.batch.job import Job, run_page
from registry.runs.batch.outcome import Outcome
from registry.runs.workers.pool import WorkerPool
from registry.sources.page import SourcePage
from registry.sources.reader import absolute, expanded, pages_of

CHUNK_PAGES = 32
CHUNK_BYTES = 8 * 2**20
CHUNKS_AHEAD = 4


@dataclass(frozen=True)
class Workload:
    """A batch's sources, and who works on them. With `by_file`, a cluster's workers read the sources themselves."""

    sources: Sequence[str]
    base_url: str | None
    workers: int | None
    scheduler: str | None
    by_file: bool

    @classmethod
    def checked(
        cls, sources: Sequence[StrPath], base_url: str | None, workers: int | None, scheduler: str | None, split: str
    ) -> Self:
        by_file = choice("--split", split, ("chunk", "file")) == "file"
        if workers is not None and workers < 1:
            raise InputError(f"workers={workers}: expected 1 or more")
        if not sources or not all(isinstance(source, str | os.PathLike) for source in sources):
            raise InputError("expected one or more sources, each a path or a URL; unpack a list with *")
        names = expanded([os.fspath(source) for source in sources])
        if by_file and (not scheduler or "-" in names):
            raise InputError("--split file needs --scheduler, and sources that its workers can read")
        return cls(absolute(names) if by_file else names, base_url, workers, scheduler, by_file)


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


def outcomes_of(
    workload: Workload, job: Job, checkpoint: Checkpoint, stack: ExitStack, reporter: Reporter
) -> Iterator[tuple[str | None, Outcome]]:
    """The outcome of each page that isn't done yet, with its URL as the source gave it. `stack` ends the workers."""
    limits, urls = job.catalog.limits, deque[str | None]()

    def noted(pages: Iterable[SourcePage]) -> Iterator[SourcePage]:
        for page in pages:
            urls.append(page.url)
            yield page

    def remaining() -> Iterator[SourcePage]:
        pages = pages_of(workload.sources, job.catalog, workload.base_url, reporter.warn, job.access)
        return noted(checkpoint.remaining(pages))

    if not workload.scheduler:
        pool = stack.enter_context(WorkerPool(job, limits.seconds, workload.workers))
        return ((urls.popleft(), outcome) for outcome in pool.map(run_page, remaining()))
    from registry.runs.workers.cluster import connected

    portable = replace(job, catalog=job.catalog.portable(all_usual_fields(job.catalog)))
    cluster = stack.enter_context(connected(workload.scheduler, portable, limits.seconds))
    if workload.by_file:
        files = cluster.map(partial(_run_file, portable, workload.base_url), workload.sources, cluster.threads + 1)
        return ((None, outcome) for outcome in islice(_reported(files, reporter), checkpoint.done, None))
    chunks = cluster.map(_run_chunk, _chunks(remaining(), limits), CHUNKS_AHEAD * cluster.threads)
    return ((urls.popleft(), outcome) for outcome in chain.from_iterable(chunks))
