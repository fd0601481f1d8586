"""The same job on Dask distributed."""

import pickle
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from threading import local
from typing import Any

from pml.errors import InputError
from registry.batch.job import Job, Outcome
from registry.batch.page import Page
from registry.batch.sources import pages_of
from registry.errors import need_extra
from registry.workers.pool import in_order
from registry.workers.worker import Worker

CHUNK_PAGES = 32
CHUNK_BYTES = 8 * 2**20
_thread = local()


def _run(job: bytes, key: str, seconds: float, pages: Iterable[Page]) -> list[Outcome]:
    """Each of Dask's threads keeps a process of ours, so that a bad page costs neither its chunk nor Dask's worker."""
    if getattr(_thread, "key", None) != key:
        if hasattr(_thread, "worker"):
            _thread.worker.close()
        _thread.key, _thread.worker = key, Worker(job, seconds)
    return [_thread.worker.run(page) for page in pages]


def _run_file(job: bytes, key: str, seconds: float, source: tuple[str, str | None]) -> list[Outcome]:
    return _run(job, key, seconds, pages_of([source[0]], source[1]))


def _run_chunk(job: bytes, key: str, seconds: float, chunk: bytes) -> list[Outcome]:
    return _run(job, key, seconds, pickle.loads(chunk))


def _chunks(pages: Iterable[Page]) -> Iterator[bytes]:
    """Local files are read here, since the workers may be on other machines."""
    chunk, size = [], 0
    for page in pages:
        chunk.append(page := page if "://" in (page.path or "") else page.loaded())
        size += len(page.body or b"")
        if len(chunk) == CHUNK_PAGES or size > CHUNK_BYTES:
            yield pickle.dumps(chunk)
            chunk, size = [], 0
    if chunk:
        yield pickle.dumps(chunk)


class Cluster:
    def __init__(self, client: Any, job: Job) -> None:
        self.client, self.seconds = client, job.seconds
        # A task's result is sent to each worker once, and is made again if a dead worker takes it along.
        self.job = client.submit(bytes, pickle.dumps(job), pure=False)
        self.threads = max(sum(client.nthreads().values()), 1)

    def _map(self, task: Any, items: Iterable[Any], ahead: int) -> Iterator[Outcome]:
        def submit(item: Any) -> Any:
            return self.client.submit(task, self.job, f"run of {self.job.key}", self.seconds, item, pure=False)

        for outcomes in in_order(submit, items, ahead):
            yield from outcomes

    def map(self, pages: Iterable[Page]) -> Iterator[Outcome]:
        return self._map(_run_chunk, _chunks(pages), 4 * self.threads)

    def map_files(self, sources: Sequence[str], base_url: str | None, skipped: int) -> Iterator[Outcome]:
        """The workers read the files themselves."""
        return islice(self._map(_run_file, ((name, base_url) for name in sources), self.threads + 1), skipped, None)


@contextmanager
def connected(address: str, job: Job) -> Iterator[Cluster]:
    need_extra("cluster", "distributed")
    from concurrent.futures import CancelledError

    from distributed import Client, KilledWorker

    try:
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"--scheduler {address}: can't connect: {error}") from None
    with client:
        try:
            yield Cluster(client, job)
        except (KilledWorker, CancelledError, ModuleNotFoundError) as error:
            raise InputError(f"--scheduler {address}: the run broke off: {error!r}; --resume goes on") from None
