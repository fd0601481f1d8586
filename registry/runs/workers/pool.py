"""Calls in worker processes, so that one that hangs or crashes costs that call alone."""

import os
import pickle
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from queue import LifoQueue, SimpleQueue
from threading import Condition, Lock, Thread
from typing import Any, Protocol, Self, TypeVar

from pml.limits import PAGE_SECONDS
from registry.errors import CrashError
from registry.page.timed_call import TimedCall
from registry.runs.workers.worker import Guest, Worker

ITEMS_AHEAD = 16
_T = TypeVar("_T")
_R = TypeVar("_R", covariant=True)


class _Promise(Protocol[_R]):
    def result(self) -> _R: ...


def in_order(
    submit: Callable[[_T], _Promise[_R]], items: Iterable[_T], ahead: int, weight: Callable[[_T], int] = lambda _: 1
) -> Iterator[_R]:
    """Items are read on a thread of their own, so that a slow pipe doesn't hold back the results that are ready.

    It stops reading while those whose results haven't been taken weigh more than `ahead`.
    """
    waiting: SimpleQueue[tuple[_Promise[_R], int] | BaseException | None] = SimpleQueue()
    room, held, is_stopped = Condition(), 0, False

    def feed() -> None:
        nonlocal held
        try:
            for item in items:
                with room:
                    while held > ahead and not is_stopped:
                        room.wait()
                    if is_stopped:
                        return
                    held += (own := weight(item))
                waiting.put((submit(item), own))
            waiting.put(None)
        except BaseException as error:  # raised again where the results are taken
            waiting.put(error)

    Thread(target=feed, daemon=True).start()
    try:
        while (entry := waiting.get()) is not None:
            if isinstance(entry, BaseException):
                raise entry
            with room:
                held -= entry[1]
                room.notify()
            yield entry[0].result()
    finally:
        with room:
            is_stopped = True
            room.notify()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class WorkerPool:
    """Each worker has a copy of `state`, and its process starts when it is first needed. Threads can share a pool."""

    def __init__(self, state: object, seconds: float = PAGE_SECONDS, size: int | None = None) -> None:
        self.size, pickled = size or cores(), pickle.dumps(state)
        self._workers = [Worker(pickled, seconds) for _ in range(self.size)]
        self._idle: LifoQueue[Worker] = LifoQueue()
        for worker in self._workers:
            self._idle.put(worker)
        self._threads, self._closed = ThreadPoolExecutor(self.size), False
        self._closing = Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Calls that are still running fail."""
        with self._closing:
            if self._closed:
                return
            self._closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.stop()
        self._threads.shutdown()
        # Each is taken from the idle ones, so that no other thread is still reading its pipe.
        for worker in [self._idle.get() for _ in self._workers]:
            worker.close()
            self._idle.put(worker)

    def call(
        self, function: Callable[..., _T], *arguments: Any, place: str, pages: int = 1, guest: Guest | None = None
    ) -> _T:
        """`function(state, *arguments)` in a worker, as `TimedCall` describes it."""
        worker = self._idle.get()
        try:
            if self._closed:
                raise CrashError(f"{place}: the workers have been stopped")
            return worker.call(function, *arguments, place=place, pages=pages, guest=guest)
        finally:
            self._idle.put(worker)

    def submit(self, guest: Guest | None, function: Callable[..., _T], *arguments: Any, place: str) -> Future[_T]:
        """As `call`, with no waiting."""
        return self._threads.submit(self.call, function, *arguments, place=place, guest=guest)

    def warm_up(self, guest: Guest | None = None) -> None:
        """Start every worker now."""
        for _ in range(self.size):
            self.submit(guest, id, place="")

    def map(self, task: Callable[[TimedCall, _T], _R], items: Iterable[_T]) -> Iterator[_R]:
        """`task(call, item)` for each item, as many at once as there are workers, with the answers in order."""
        return in_order(lambda item: self._threads.submit(task, self.call, item), items, ITEMS_AHEAD * self.size)
