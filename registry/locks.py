"""One writer at a time. The system drops a lock when its holder dies."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from math import inf
from pathlib import Path

from pml.errors import InputError


def lock_beside(path: Path) -> Path:
    """The same file for every name of the path."""
    real = path.resolve()
    return real.with_name(f".{real.name}.lock")


@contextmanager
def sole_writer(
    path: Path, name: object, patience: float = 0, on_wait: Callable[[str], None] = lambda _: None
) -> Iterator[None]:
    """Refuse to write `name` while another run does, after waiting `patience` seconds. No lock file is left behind."""
    from filelock import FileLock, Timeout  # slow to import, and most commands write nothing

    lock, busy = FileLock(path, thread_local=False), f"{name}: another process is using it"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(Timeout):
            lock.acquire(timeout=0)
        if not lock.is_locked:
            if patience:
                on_wait(f"{busy}; waiting for up to {patience:g} seconds")
            lock.acquire(timeout=patience)
    except Timeout:
        raise InputError(f"{busy}; wait for that to end, or write to another") from None
    except OSError as error:
        raise InputError(f"{name}: can't be written: {error.strerror}") from None
    try:
        yield
    finally:
        with suppress(OSError):  # Windows refuses, and there filelock removes the file itself
            path.unlink()
        lock.release()


def locked(folder: Path) -> AbstractContextManager[None]:
    """Wait for a turn to write in a folder."""
    return sole_writer(folder / ".icdl.lock", folder, inf) if folder.is_dir() else nullcontext()
