"""Sites on the workers of Dask distributed, which need no folder in common with this machine.

A worker gets a copy of a site's state, visits the queued pages, and hands the state back. Judging and writing are done
here, once, whatever becomes of the workers.
"""

import asyncio
import pickle
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Lock, Thread
from typing import Any, NamedTuple

from pml.errors import InputError, Problem
from registry.errors import StoppedError
from registry.net.network import result_of
from registry.page.pipeline import with_fixtures_known
from registry.progress import Reporter
from registry.runs.context import Context
from registry.runs.crawl.crawler import visit_queued
from registry.runs.crawl.settings import CrawlSettings
from registry.runs.crawl.state import CrawlState
from registry.runs.scheduler import Scheduler
from registry.runs.sync.site_run import VisitQueued
from registry.runs.workers.cluster import Cluster, connected

FIRST_TURN_SECONDS = 60.0
"""A state comes back after so long, then after twice that, and so on. A dead worker loses no more than its turn."""


class _Turn(NamedTuple):
    """A state on its way to a worker or back, with what a `CrawlState` has beside its file."""

    state: bytes
    size: int
    is_done: bool = False
    pages: int = 0
    errors: int = 0
    problems: tuple[Problem, ...] = ()


@contextmanager
def on_cluster(address: str, context: Context) -> Iterator[VisitQueued]:
    portable = with_fixtures_known(context.catalog), context.access
    with connected(address, portable, context.catalog.limits.seconds) as cluster:
        yield _Placement(cluster, address).visit


class _Placement:
    """Each site goes to the worker that has the fewest for its threads. A site has one turn under way at a time."""

    def __init__(self, cluster: Cluster, address: str) -> None:
        self._cluster, self._address, self._sites, self._lock = cluster, address, Counter[str | None](), Lock()

    def visit(self, context: Context, settings: CrawlSettings, state: CrawlState) -> None:
        seconds, reporter = FIRST_TURN_SECONDS, context.reporter
        while True:
            turn = self._run(context, _Turn(state.copy(), state.size), settings, state.is_refresh, seconds)
            state.take_over(turn.state)
            state.size, seconds = turn.size, seconds * 2
            reporter.done, reporter.errors = reporter.done + turn.pages, reporter.errors + turn.errors
            reporter.report(problem for problem in turn.problems if problem not in reporter.problems)
            reporter.show(None)
            if turn.is_done:
                return

    def _run(self, context: Context, *arguments: Any) -> _Turn:
        from distributed import KilledWorker

        client, shared, worker = self._cluster.client, self._cluster.state, None
        try:
            with self._lock:
                threads = client.nthreads()
                worker = min(threads, key=lambda name: self._sites[name] / threads[name], default=None)
                self._sites[worker] += 1
            work, place = pickle.dumps(arguments), {"workers": [worker], "allow_other_workers": True} if worker else {}
            future = client.submit(_take_turn, shared, f"of {shared.key}", work, pure=False, **place)
            return _awaited(future, context)
        except (KilledWorker, CancelledError, ModuleNotFoundError, OSError) as error:
            cause = f"the run broke off: {error!r}; the next sync goes on"
            raise InputError(f"--scheduler {self._address}: {cause}") from None
        finally:
            with self._lock:
                self._sites[worker] -= 1


def _awaited(future: Any, context: Context) -> _Turn:
    """It waits as a piece of the run's work, so that stopping the run ends the wait."""
    assert context.scheduler is not None
    ended = Future[None]()
    ended.set_running_or_notify_cancel()
    future.add_done_callback(lambda _: ended.set_result(None))

    async def wait() -> None:
        await asyncio.wrap_future(ended)

    result_of(context.scheduler.submit(wait()))
    turn: _Turn = future.result()
    return turn


class _OnWorker:
    """The sites of one run that are on this worker share a scheduler, which ends with the last of them."""

    def __init__(self) -> None:
        self._lock, self._contexts, self._users = Lock(), dict[str, Context](), Counter[str]()

    @contextmanager
    def context(self, run: str, shared: bytes, threads: int) -> Iterator[Context]:
        with self._lock:
            if run not in self._contexts:
                catalog, access = pickle.loads(shared)
                self._contexts[run] = Context(catalog, access, Reporter(), Scheduler(workers=threads))
            self._users[run] += 1
        try:
            yield self._contexts[run]
        finally:
            with self._lock:
                self._users[run] -= 1
                if not self._users[run] and (scheduler := self._contexts.pop(run).scheduler):
                    del self._users[run]
                    scheduler.__exit__()


_on_worker = _OnWorker()


def _watch(task: Any, seconds: float, ended: Event, branch: Scheduler) -> None:
    """A turn ends with its sync too, as the next may give the site to another worker. Dask only marks the task."""
    deadline = time.monotonic() + seconds
    while not ended.wait(0.1):
        if task.state == "cancelled" or time.monotonic() > deadline:
            branch.stop()


def _take_turn(shared: bytes, run: str, work: bytes) -> _Turn:
    from distributed import get_worker, secede

    (turn, settings, is_refresh, seconds), worker = pickle.loads(work), get_worker()
    secede()  # a site mostly waits, so it mustn't hold one of the worker's few threads
    with (
        _on_worker.context(run, shared, worker.state.nthreads) as context,
        TemporaryDirectory(dir=worker.local_directory) as folder,
    ):
        assert context.scheduler is not None
        limits = replace(context.catalog.limits, timeout=settings.timeout)
        catalog, reporter = replace(context.catalog, limits=limits, auto=settings.auto), Reporter()
        with context.scheduler.branch() as branch, CrawlState(Path(folder, "crawl.sqlite"), catalog) as state:
            state.take_over(turn.state)
            state.size, state.is_refresh, is_done = turn.size, is_refresh, True
            ended, task = Event(), worker.state.tasks[worker.get_current_task()]
            Thread(target=_watch, args=(task, seconds, ended, branch), daemon=True).start()
            try:
                visit_queued(Context(catalog, context.access, reporter, branch), settings, state)
            except StoppedError:
                is_done = False
            finally:
                ended.set()
            figures = reporter.done, reporter.errors, tuple(reporter.problems)
            return _Turn(state.copy(), state.size, is_done, *figures)
