"""Where icdl keeps its files, and writing them so that a crash leaves the old ones."""

import json
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO
from weakref import WeakSet

from pml.errors import InputError
from pml.limits import Limit, read_file

_read_already = WeakSet[object]()


def data_home() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share") / "icdl"


def read_input(path: Path, limit: Limit) -> bytes:
    """A file's bytes, or with `-` standard input's."""
    if str(path) != "-":
        return read_file(path, limit)
    if sys.stdin in _read_already:
        raise InputError("standard input: it can be read only once, so give - for one file and name the other")
    _read_already.add(sys.stdin)
    if len(data := sys.stdin.buffer.read(limit.value + 1)) > limit.value:
        raise InputError(f"standard input: larger than {limit}")
    return data


def write_text(path: Path, text: str) -> None:
    """As UTF-8 that ends a line. The path may be a pipe or a device."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(as_lines(text))


def as_lines(text: str) -> bytes:
    return (text if text.endswith("\n") or not text else text + "\n").encode(errors="replace")


def is_replaceable(path: Path) -> bool:
    """Whether it is a plain file, or not there yet. Pipes and devices, /dev/stdout among them, are written in place."""
    whole = path.absolute()  # a descriptor's name leads to a plain file if the shell has redirected it
    is_descriptor = whole.parent == Path("/dev") or (whole.parent.name == "fd" and whole.parts[1] in ("dev", "proc"))
    return (path.is_file() or not path.exists()) and not is_descriptor


def unfinished_name(path: Path) -> Path:
    real = path.resolve()
    return real.with_name(f".{real.name}.tmp")


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the path's place once it is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not is_replaceable(path):
        with path.open("wb") as file:
            yield file
        return
    try:
        with (unfinished := unfinished_name(path)).open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path.resolve())
    finally:
        unfinished.unlink(missing_ok=True)


def write_atomically(contents: Mapping[Path, bytes]) -> None:
    """No file is replaced until all are on the disk, and a reader never sees a part of one.

    A symbolic link is written through, and a file keeps its mode.
    """
    real = {path: Path(os.path.realpath(path)) for path in contents}
    temporary = {path: real[path].with_name(f".{os.urandom(8).hex()}.tmp") for path in contents}
    try:
        for path, content in contents.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with temporary[path].open("xb") as file:
                with suppress(OSError):  # the file is new, or its file system has no modes
                    temporary[path].chmod(real[path].stat().st_mode & 0o777)
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
        for path in contents:
            temporary[path].replace(real[path])
    except OSError as error:
        for leftover in temporary.values():
            with suppress(OSError):
                leftover.unlink()
        raise InputError(f"{path}: can't be written: {error.strerror}") from None


def check_format(marker: Path, known: int, kind: str) -> None:
    """Refuse what a newer release has stored."""
    if not marker.exists():
        return
    try:
        version = int(json.loads(read_file(marker, Limit(2**16)))["format"])
    except (ValueError, KeyError, TypeError):
        raise InputError(f'{marker}: not readable; expected {{"format": {known}}}') from None
    if version > known:
        raise InputError(f"{marker}: this {kind} has format {version}, which needs a newer icdl")


def write_marker(marker: Path, version: int) -> None:
    if not marker.exists():
        write_atomically({marker: json.dumps({"format": version}).encode() + b"\n"})
