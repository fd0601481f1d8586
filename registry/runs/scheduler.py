"""What the runs that fetch many pages share: the network's thread and connections, and the workers that parse."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from copy import copy
from threading import Lock
from typing import Any, Self, TypeVar

from registry.defaults import CONNECTIONS
from registry.errors import StoppedError
from registry.net.network import Network
from registry.runs.workers.pool import WorkerPool
from registry.runs.workers.worker import Guest

_T = TypeVar("_T")
WAITING_FOR_A_WORKER = 32
"""With more pages than this for each worker, no further request is sent."""


class _Parsers:
    """The pool as the network's thread sees it."""

    def __init__(self, network: Network, pool: WorkerPool) -> None:
        self._has_room, self._pool, self._waiting = network.paces.has_room, pool, 0

    async def call(self, guest: Guest, function: Callable[..., _T], *arguments: Any, place: str) -> _T:
        self._count(+1)
        try:
            return await asyncio.wrap_future(self._pool.submit(guest, function, *arguments, place=place))
        finally:
            self._count(-1)

    def _count(self, change: int) -> None:
        self._waiting += change
        (self._has_room.clear if self._waiting > WAITING_FOR_A_WORKER * self._pool.size else self._has_room.set)()


class Scheduler:
    """Runs on any number of threads can share one, each through a `branch`. They then share each host's pace too.

    A run submits a coroutine for each page, which fetches it and awaits `parse`: `function(job, *arguments)` in a
    worker, where the job is a `Guest`'s.
    """

    def __init__(self, connections: int = CONNECTIONS, workers: int | None = None) -> None:
        self.network, self.pool = Network(connections), WorkerPool(None, size=workers)
        self.parse = _Parsers(self.network, self.pool).call
        self._parent: Scheduler | None = None
        self._begin()

    def _begin(self) -> None:
        self._futures: set[Future[Any]] = set()
        self._lock, self._is_stopped = Lock(), False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        if self._parent is None:
            self.network.close()
            self.pool.close()

    def branch(self) -> Self:
        """One with the same connections and workers, which can be stopped and left without harm to this one."""
        branch = copy(self)
        branch._parent = self  # noqa: SLF001
        branch._begin()  # noqa: SLF001
        return branch

    def submit(self, work: Coroutine[Any, Any, _T]) -> Future[_T]:
        with self._lock:
            if self._is_stopped:
                work.close()
                raise StoppedError
            self._futures.add(future := (self._parent or self.network).submit(work))
        future.add_done_callback(self._futures.discard)
        return future

    def stop(self) -> None:
        """From any thread: cancel its work and that of its branches. Their runs end with StoppedError."""
        with self._lock:
            self._is_stopped = True
        for future in self._futures.copy():
            future.cancel()
