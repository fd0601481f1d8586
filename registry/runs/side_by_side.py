"""Many crawls at once, each on a thread of its own, with one scheduler and turns at what they all write to."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from queue import SimpleQueue
from threading import Lock
from typing import TYPE_CHECKING, TypeVar

from pml.errors import InputError
from registry.defaults import CONNECTIONS
from registry.errors import CrashError, StoppedError, StoreGoneError
from registry.progress import Progress, Reporter
from registry.runs.context import Context

if TYPE_CHECKING:
    from registry.runs.crawl.targets import CrawlTarget, HostPages

_K = TypeVar("_K")
_T = TypeVar("_T")
MOST_AT_ONCE = 256
"""Each has a thread and three open files. The others start as these end."""


def side_by_side(
    context: Context,
    runs: Mapping[_K, Callable[[Context], _T]],
    connections: int = CONNECTIONS,
    workers: int | None = None,
) -> Iterator[tuple[_K, _T | InputError]]:
    """What each run gives or fails with, as it ends. The context's reporter is only called on the caller's thread.

    A problem that doesn't name its run's key gets that in front.
    """
    from registry.runs.scheduler import Scheduler

    inbox, left = SimpleQueue[Callable[[], None] | tuple[_K, Future[_T | InputError]]](), len(runs)
    threads = ThreadPoolExecutor(MOST_AT_ONCE)
    try:
        with context.scheduler.branch() if context.scheduler else Scheduler(connections, workers) as scheduler:
            for key, run in runs.items():
                relay = _Relay(context.reporter, str(key))
                reporter = Reporter(partial(_later, inbox.put, relay))
                future = threads.submit(_caught, key, run, context._replace(reporter=reporter, scheduler=scheduler))
                future.add_done_callback(partial(_ended, inbox.put, key))
            while left:
                if isinstance(event := inbox.get(), tuple):
                    left -= 1
                    yield event[0], event[1].result()
                else:
                    event()
    finally:
        threads.shutdown(cancel_futures=True)


def _later(put: Callable[[Callable[[], None]], None], relay: "_Relay", progress: Progress) -> None:
    put(partial(relay.take, progress))


def _ended(put: Callable[[tuple[_K, Future[_T]]], None], key: _K, future: Future[_T]) -> None:
    put((key, future))


def _caught(key: object, run: Callable[[Context], _T], context: Context) -> _T | InputError:
    try:
        return run(context)
    except StoppedError:
        raise
    except Exception as error:  # one site must not stop the others, even for a fault of ours
        return failure_of(key, error)


def failure_of(key: object, error: Exception) -> InputError:
    if isinstance(error, InputError):
        return error
    if isinstance(error, OSError):
        return InputError(f"{key}: {error}")
    return CrashError(f"{key}: icdl failed on this site: {error!r}")


class _Relay:
    """Adds one run's progress to that of all."""

    def __init__(self, reporter: Reporter, name: str) -> None:
        self._reporter, self._name, self._done, self._errors = reporter, name, 0, 0

    def take(self, progress: Progress) -> None:
        reporter, name = self._reporter, self._name
        reporter.done += progress.done - self._done
        reporter.errors += progress.errors - self._errors
        self._done, self._errors = progress.done, progress.errors
        if progress.problems:
            reporter.report(
                one if name in one.message or "://" in one.message else one._replace(message=f"{name}: {one.message}")
                for one in progress.problems
            )
        else:
            reporter.show(progress.item)


class Turns:
    """Runs that share a store, a database or a file write to it one after another."""

    def __init__(self) -> None:
        self._locks, self._making = defaultdict[str, Lock](Lock), Lock()
        self.gone: dict[str, StoreGoneError] = {}

    @contextmanager
    def at(self, *addresses: str) -> Iterator[None]:
        with self._making:
            locks = [self._locks[address] for address in sorted(set(addresses))]
        with ExitStack() as stack:
            for lock in locks:
                stack.enter_context(lock)
            yield

    def target(self, address: str, target: "CrawlTarget | Callable[[], CrawlTarget]") -> "CrawlTarget":
        """One that is given by its maker is made only when its turn comes."""
        return _TargetInTurn(self, address, target)


@dataclass(frozen=True)
class _TargetInTurn:
    """Once one run has waited for a server in vain, no other waits again."""

    turns: Turns
    address: str
    target: "CrawlTarget | Callable[[], CrawlTarget]"

    def apply(self, hosts: Sequence["HostPages"]) -> set[str]:
        with self.turns.at(self.address):
            if error := self.turns.gone.get(self.address):
                raise StoreGoneError(str(error))
            try:
                return (self.target() if callable(self.target) else self.target).apply(hosts)
            except StoreGoneError as error:
                self.turns.gone[self.address] = error
                raise
