"""Calls on the workers of Dask distributed."""

import pickle
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from threading import local
from typing import Any, TypeVar

from pml.errors import InputError
from registry.errors import need_extra
from registry.page.timed_call import TimedCall
from registry.runs.workers.pool import in_order
from registry.runs.workers.worker import Worker

_T = TypeVar("_T")
_R = TypeVar("_R")
_thread = local()


def _run(state: bytes, key: str, seconds: float, work: bytes) -> Any:
    """Each of Dask's threads keeps a process of ours, so that a bad page costs neither its task nor Dask's worker."""
    if getattr(_thread, "key", None) != key:
        if hasattr(_thread, "worker"):
            _thread.worker.close()
        _thread.key, _thread.worker = key, Worker(state, seconds)
    task, item = pickle.loads(work)
    return task(_thread.worker.call, item)


class Cluster:
    def __init__(self, client: Any, state: object, seconds: float) -> None:
        self.client, self.seconds = client, seconds
        # A task's result is sent to each worker once, and is made again if a dead worker takes it along.
        self.state = client.submit(bytes, pickle.dumps(state), pure=False)
        self.threads = max(sum(client.nthreads().values()), 1)

    def map(self, task: Callable[[TimedCall, _T], _R], items: Iterable[_T], ahead: int) -> Iterator[_R]:
        """As a pool's `map`, with at most `ahead` answers waiting."""

        def submit(item: _T) -> Any:
            key, work = f"run of {self.state.key}", pickle.dumps((task, item))
            return self.client.submit(_run, self.state, key, self.seconds, work, pure=False)

        return in_order(submit, items, ahead)


@contextmanager
def connected(address: str, state: object, seconds: float) -> Iterator[Cluster]:
    need_extra("cluster", "distributed")
    from concurrent.futures import CancelledError

    from distributed import Client, KilledWorker

    try:
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"--scheduler {address}: can't connect: {error}") from None
    with client:
        try:
            yield Cluster(client, state, seconds)
        except (KilledWorker, CancelledError, ModuleNotFoundError) as error:
            raise InputError(f"--scheduler {address}: the run broke off: {error!r}; --resume goes on") from None
