"""Files by name (local, standard input, web addresses and fsspec's), with gzip or zstd undone as they are read."""

import gzip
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
from pml.limits import BUILT_IN, Limit
from registry.net.access import Access
from registry.net.codings import GZIP_START, ZSTD_START, decoded, zstd_module
from registry.net.messages import without_secrets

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
    from tarfile import TarError
    from zipfile import BadZipFile

    import fsspec

    try:
        filesystem, path = fsspec.url_to_fs(name)
    except FileNotFoundError:
        raise InputError(f"{name}: can't be read: there is no such file") from None
    except (ImportError, ValueError, OSError, BadZipFile, TarError) as error:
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
        start = inner_name(folder).removesuffix("/")
        yield from ((renamed(folder, f"{start}/{path}"), path) for path in paths if "/." not in f"/{path}")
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
    if inner_name(name) != name:
        return [renamed(name, f"{name.partition('://')[0]}://{path}") for path in paths]
    return [filesystem.unstrip_protocol(path) for path in paths]


def inner_name(name: str) -> str:
    """The file itself of a chain such as `zip://a.warc.gz::all.zip`."""
    return name.partition("::")[0] if "://" in name and not is_web_address(name) else name


def renamed(name: str, inner: str) -> str:
    """Another file in the same container."""
    return inner + name.removeprefix(inner_name(name))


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


DICTIONARY_BYTES = Limit(64 * 2**20)
START_BYTES = 11
"""How many bytes tell a file's kind. `peek` gives as many, if the file has them."""
_BUFFER = 2**16
_DICTIONARY_FRAME = b"\x5d\x2a\x4d\x18"


class _Raw(io.RawIOBase):
    """Lets any readable object be buffered, and so be peeked at. Its `faults` become OSError."""

    def __init__(self, file: Any, faults: tuple[type[Exception], ...] = ()) -> None:
        self._read_some, self._faults, self._wanted = getattr(file, "read1", file.read), faults, START_BYTES

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            data = more = self._read_some(len(buffer))
            while more and len(data) < min(self._wanted, len(buffer)):
                data += (more := self._read_some(len(buffer) - len(data)))
        except self._faults as error:
            raise OSError(str(error)) from None
        buffer[: len(data)], self._wanted = data, 0
        return len(data)


def unpacked(source: Any) -> io.BufferedReader:
    """The caller closes `source`. Reading raises OSError, EOFError or zlib.error."""
    file: io.BufferedReader = io.BufferedReader(_Raw(source), _BUFFER)
    if file.peek().startswith(GZIP_START):
        return io.BufferedReader(_Raw(gzip.open(file)), _BUFFER)
    if not file.peek().startswith((ZSTD_START, _DICTIONARY_FRAME)):
        return file
    zstd = zstd_module()
    try:
        dictionary = zstd.ZstdDict(_dictionary(file)) if file.peek().startswith(_DICTIONARY_FRAME) else None
    except ValueError:
        raise OSError(f"its zstd dictionary is damaged, or larger than {DICTIONARY_BYTES}") from None
    window = zstd.DecompressionParameter.window_log_max  # `zstd --long` goes past the default of 128 MB
    stream = zstd.ZstdFile(file, zstd_dict=dictionary, options={window: window.bounds()[1]})
    return io.BufferedReader(_Raw(stream, (zstd.ZstdError,)), _BUFFER)


def _dictionary(file: io.BufferedReader) -> bytes:
    """A .warc.zst file may start with the dictionary of its records, which may itself be compressed."""
    file.read(len(_DICTIONARY_FRAME))
    size = int.from_bytes(file.read(4), "little")
    if size > DICTIONARY_BYTES.value or len(data := file.read(size)) < size:
        raise ValueError
    return decoded(data, "zstd", DICTIONARY_BYTES) if data.startswith(ZSTD_START) else data
