"""A whole run: sources, through the workers, into a sink."""

import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from itertools import chain, islice

from registry.batch.job import Job, Outcome
from registry.batch.outputs import Sink
from registry.batch.page import Page
from registry.batch.progress import Progress
from registry.batch.sources import pages_of
from registry.workers.pool import Pool


@dataclass(frozen=True)
class Plan:
    """With `by_file`, a cluster's workers read the sources themselves."""

    sources: Sequence[str]
    base_url: str | None = None
    workers: int | None = None
    scheduler: str | None = None
    by_file: bool = False


def _outcomes(plan: Plan, job: Job, progress: Progress, stack: ExitStack) -> Iterator[tuple[str | None, Outcome]]:
    """Each outcome, with its page's URL as the source gave it."""
    if plan.scheduler:
        from registry.workers.cluster import connected

        cluster = stack.enter_context(connected(plan.scheduler, replace(job, registry=job.registry._portable())))
        if plan.by_file:
            return ((None, outcome) for outcome in cluster.map_files(plan.sources, plan.base_url, progress.done))
    pages, urls = progress.remaining(pages_of(plan.sources, plan.base_url)), deque[str | None]()

    def noted() -> Iterator[Page]:
        for page in pages:
            urls.append(page.url)
            yield page

    runner = cluster if plan.scheduler else stack.enter_context(Pool(job, plan.workers))
    return ((urls.popleft(), outcome) for outcome in runner.map(noted()))


def run(plan: Plan, job: Job, sink: Sink, progress: Progress) -> None:
    with closing(sink), ExitStack() as stack:
        outcomes = _outcomes(plan, job, progress, stack)
        first = list(islice(outcomes, 1))  # a source that can't be read must not cost an earlier output
        sink.open(progress.offset)
        with progress_bar(progress.done) as show:
            for url, outcome in chain(first, outcomes):
                progress.tally.add(outcome, deliver(outcome, sink))
                if progress.advance(url):
                    progress.save(sink.settle())
                show(progress.done, progress.tally.total("errors"))
        progress.save(sink.settle())
        sink.finish()
        progress.finish()


def deliver(outcome: Outcome, sink: Sink) -> bool:
    """Write an outcome, and say whether errors had to be reported."""
    url = outcome.data["url"] or ""
    for error in (errors := sink.write(outcome)):
        print("error:", error if url in error else f"{url}: {error}", file=sys.stderr)
    return bool(errors)


@contextmanager
def progress_bar(start: int = 0) -> Iterator[Callable[[int, int], None]]:
    """Gives a function that takes the numbers of pages and of errors. The sources stream, so there is no total."""
    if not sys.stderr.isatty():
        yield lambda pages, errors: None
        return
    from rich import progress as bars
    from rich.console import Console

    counts = bars.TextColumn("{task.completed:,} pages, {task.fields[errors]:,} with errors")
    columns = bars.BarColumn(), counts, bars.TaskProgressColumn(show_speed=True), bars.TimeElapsedColumn()
    with bars.Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=None, completed=start, errors=0)
        yield lambda pages, errors: bar.update(task, completed=pages, errors=errors)
