"""A job on every core, with the outcomes in order."""

import os
import pickle
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from queue import Empty, LifoQueue, Queue
from threading import Event, Thread
from typing import Protocol, Self, TypeVar

from registry.batch.job import Job, Outcome
from registry.batch.page import Page
from registry.workers.worker import Worker

PAGES_AHEAD = 16
_T = TypeVar("_T")
_R = TypeVar("_R", covariant=True)


class _Promise(Protocol[_R]):
    def result(self) -> _R: ...


def in_order(submit: Callable[[_T], _Promise[_R]], items: Iterable[_T], ahead: int) -> Iterator[_R]:
    """Items are read on a thread of their own, so that a slow pipe doesn't hold back the results that are ready."""
    waiting: Queue[_Promise[_R] | BaseException | None] = Queue(ahead)
    stopped = Event()

    def feed() -> None:
        try:
            for item in items:
                if stopped.is_set():
                    return
                waiting.put(submit(item))
            waiting.put(None)
        except BaseException as error:  # raised again where the results are taken
            waiting.put(error)

    Thread(target=feed, daemon=True).start()
    try:
        while (promise := waiting.get()) is not None:
            if isinstance(promise, BaseException):
                raise promise
            yield promise.result()
    finally:
        stopped.set()
        with suppress(Empty):
            waiting.get_nowait()  # frees the feeder, if the queue was full


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Pool:
    """A worker's process starts when it is first needed."""

    def __init__(self, job: Job, size: int | None = None) -> None:
        self.size, pickled = size or cores(), pickle.dumps(job)
        self._workers = [Worker(pickled, job.seconds) for _ in range(self.size)]
        self._idle: LifoQueue[Worker] = LifoQueue()
        for worker in self._workers:
            self._idle.put(worker)
        self._threads = ThreadPoolExecutor(self.size)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.stop()
        self._threads.shutdown()
        for worker in self._workers:
            worker.close()

    def run(self, page: Page) -> Outcome:
        worker = self._idle.get()
        try:
            return worker.run(page)
        finally:
            self._idle.put(worker)

    def warm_up(self) -> None:
        """Start every worker now."""
        for _ in range(self.size):
            self.submit(Page(None, ""))

    def submit(self, page: Page) -> Future[Outcome]:
        return self._threads.submit(self.run, page)

    def map(self, pages: Iterable[Page]) -> Iterator[Outcome]:
        return in_order(self.submit, pages, PAGES_AHEAD * self.size)
