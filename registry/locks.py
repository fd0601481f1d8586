"""One writer at a time. The system drops a lock when its holder dies."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pml.errors import InputError

_SECONDS_BETWEEN_TRIES = 0.1


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Wait for a turn to write in a folder."""
    if sys.platform == "win32" or not folder.is_dir():
        yield
        return
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def lock_beside(path: Path) -> Path:
    """The same file for every name of the path."""
    real = path.resolve()
    return real.with_name(f".{real.name}.lock")


def _taken(lock: Path) -> int | None:
    import fcntl

    while True:
        descriptor = os.open(lock, os.O_RDWR | os.O_CREAT, 0o666)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            os.close(descriptor)
            return None
        with suppress(FileNotFoundError):  # its last holder may have removed it since we opened it
            if os.path.samestat(os.fstat(descriptor), lock.stat()):
                return descriptor
        os.close(descriptor)


@contextmanager
def sole_writer(
    lock: Path, name: object, patience: float = 0, on_wait: Callable[[str], None] = lambda _: None
) -> Iterator[None]:
    """Refuse to write `name` while another run does, after waiting `patience` seconds. No lock file is left behind."""
    if sys.platform == "win32":
        yield
        return
    busy, deadline = f"{name}: another process is using it", time.monotonic() + patience
    try:
        lock.parent.mkdir(parents=True, exist_ok=True)
        if (descriptor := _taken(lock)) is None and patience:
            on_wait(f"{busy}; waiting for up to {patience:g} seconds")
        while descriptor is None and time.monotonic() < deadline:
            time.sleep(_SECONDS_BETWEEN_TRIES)
            descriptor = _taken(lock)
    except OSError as error:
        raise InputError(f"{name}: can't be written: {error.strerror}") from None
    if descriptor is None:
        raise InputError(f"{busy}; wait for that to end, or write to another")
    try:
        yield
    finally:
        with suppress(OSError):
            lock.unlink()
        os.close(descriptor)
