"""The time limit on native code, which only ends with its process."""

import itertools
import os
import pickle

import pytest

from registry.errors import CrashError, TooSlowError
from registry.runs.workers.worker import Worker


def native_loop(_):
    sum(itertools.repeat(0))


def process_of(state):
    return state, os.getpid()


def crash(_):
    os._exit(7)


def exhaust(_):
    raise MemoryError


def test_a_forked_worker_is_kept_until_it_overruns_or_dies():
    worker = Worker(pickle.dumps("state"), 0.2, fork=True)
    state, first = worker.call(process_of, place="a", pages=100)
    assert state == "state" and first != os.getpid()
    with pytest.raises(CrashError, match="a: out of memory; --max-bytes"):
        worker.call(exhaust, place="a", pages=100)
    assert worker.call(process_of, place="a", pages=100)[1] == first
    with pytest.raises(TooSlowError, match=r"b: it took longer than the limit of 0\.2 seconds"):
        worker.call(native_loop, place="b")
    with pytest.raises(CrashError, match="c: it ended its worker, with status 7"):
        worker.call(crash, place="c", pages=100)
    last = worker.call(process_of, place="d", pages=100)[1]
    worker.close()
    with pytest.raises(ProcessLookupError):
        os.kill(last, 0)
