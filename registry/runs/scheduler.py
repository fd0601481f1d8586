"""What the runs that fetch many pages share: the network's thread and connections, and the workers that parse."""

from collections.abc import Coroutine
from concurrent.futures import Future
from copy import copy
from threading import Lock
from typing import Any, Self, TypeVar

from registry.defaults import CONNECTIONS
from registry.errors import StoppedError
from registry.net.network import Network
from registry.progress import CANCELLATION
from registry.runs.workers.dispatcher import Dispatcher
from registry.runs.workers.pool import WorkerPool

_T = TypeVar("_T")


class Scheduler:
    """Runs on any number of threads can share one, each through a `branch`. They then share each host's pace too.

    A run submits a coroutine for each page, which fetches it and awaits `parse`: `function(job, *arguments)` in a
    worker, where the job is a `Guest`'s.
    """

    def __init__(self, connections: int = CONNECTIONS, workers: int | None = None) -> None:
        self.network, self.pool = Network(connections), WorkerPool(None, size=workers)
        self.parse = Dispatcher(self.pool, self.network.paces.has_room).call
        self._parent: Scheduler | None = None
        self._begin()
        if cancellation := CANCELLATION.get():
            cancellation.on_request(self.stop)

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
