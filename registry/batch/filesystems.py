"""Files by name: local ones, standard input, and whatever fsspec can reach."""

import gzip
import io
import os
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from pml.errors import InputError

_BUFFER = 2**16


def _filesystem(name: str) -> tuple[Any, str]:
    import fsspec

    try:
        filesystem, path = fsspec.url_to_fs(name)
    except (ImportError, ValueError) as error:
        raise InputError(f"{name}: fsspec can't open this: {error}") from None
    return filesystem, path


def is_folder(name: str) -> bool:
    if "://" not in name or name.startswith("http"):
        return Path(name).is_dir()
    filesystem, path = _filesystem(name)
    return bool(filesystem.isdir(path))


def files_in(folder: str) -> Iterator[tuple[str, str]]:
    """Each file's name and its path within the folder, in a fixed order, without hidden ones."""
    if "://" in folder:
        filesystem, top = _filesystem(folder)
        paths = (path.removeprefix(top).lstrip("/") for path in sorted(filesystem.find(top)))
        yield from ((f"{folder.rstrip('/')}/{path}", path) for path in paths if "/." not in f"/{path}")
        return
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if name[0] != ".")
        for path in (Path(parent, name) for name in sorted(names) if name[0] != "."):
            yield str(path.absolute()), path.relative_to(folder).as_posix()


def matching(name: str) -> list[str]:
    """The names that a remote pattern such as `s3://crawl/*.warc.gz` stands for. The shell expands local ones."""
    if "://" not in name or "*" not in name or name.startswith("http"):
        return [name]
    filesystem, pattern = _filesystem(name)
    if not (paths := sorted(filesystem.glob(pattern))):
        raise InputError(f"{name}: no file matches")
    return [filesystem.unstrip_protocol(path) for path in paths]


class _Raw(io.RawIOBase):
    """Lets any readable object be buffered, and so be peeked at."""

    def __init__(self, file: Any) -> None:
        self.read_some = getattr(file, "read1", file.read)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self.read_some(len(buffer))
        buffer[: len(data)] = data
        return len(data)


@contextmanager
def opened(name: str) -> Iterator[io.BufferedReader]:
    """A file's bytes, unzipped. A fault while it is read is an InputError too."""
    with ExitStack() as stack:
        try:
            if "://" in name:
                filesystem, path = _filesystem(name)
                source = stack.enter_context(filesystem.open(path, "rb"))
            elif name == "-":  # a thread that waits on the buffered one would keep Python from ending
                source = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)
            else:
                source = stack.enter_context(Path(name).open("rb"))
            file: io.BufferedReader = io.BufferedReader(_Raw(source), _BUFFER)
            if file.peek()[:2] == b"\x1f\x8b":
                file = io.BufferedReader(_Raw(stack.enter_context(gzip.open(file))), _BUFFER)
            yield file
        except (OSError, EOFError, zlib.error) as error:
            cause = (
                "there is no such file" if isinstance(error, FileNotFoundError) else getattr(error, "strerror", None)
            )
            raise InputError(f"{name}: can't be read: {cause or error}") from None
