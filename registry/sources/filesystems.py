"""Files by name: local ones, standard input, web addresses, and whatever fsspec can reach."""

import io
import os
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from pml.errors import InputError
from pml.limits import BUILT_IN
from registry.net.access import Access
from registry.net.messages import without_secrets
from registry.sources.compression import unpacked

ARCHIVE_NAME = re.compile(r"(?i)\.(?:w?arc(?:\.gz|\.zstd?)?|wacz)$")
WARC_START, ARC_START, ZIP_START = b"WARC/", b"filedesc://", b"PK\x03\x04"


def is_web_address(name: str) -> bool:
    return name.lower().startswith(("http://", "https://"))


def shown_name(name: str) -> str:
    """For messages. An address loses its query, which may be a signature."""
    if is_web_address(name):
        return without_secrets(name.partition("?")[0])
    return "standard input" if name == "-" else name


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


def _download(url: str, access: Access, stack: ExitStack) -> io.RawIOBase:
    from registry.net.downloads import Download
    from registry.net.fetcher import Fetcher

    try:
        fetcher = stack.enter_context(Fetcher([url], BUILT_IN, access))
    except InputError as error:
        raise InputError(without_secrets(str(error))) from None
    return stack.enter_context(Download(url, fetcher))


@contextmanager
def opened(name: str, access: Access | None = None) -> Iterator[io.BufferedReader]:
    """A file's bytes, decompressed. A fault while it is read is an InputError too."""
    with ExitStack() as stack:
        source: Any
        try:
            if is_web_address(name):
                source = _download(name, access or Access(), stack)
            elif "://" in name:
                filesystem, path = _filesystem(name)
                source = stack.enter_context(filesystem.open(path, "rb"))
            elif name == "-":  # a thread that waits on the buffered one would keep Python from ending
                source = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)
            else:
                source = stack.enter_context(Path(name).open("rb"))
            yield unpacked(source)
        except (OSError, EOFError, zlib.error) as error:
            cause = (
                "there is no such file" if isinstance(error, FileNotFoundError) else getattr(error, "strerror", None)
            )
            raise InputError(f"{shown_name(name)}: can't be read: {cause or error}") from None
