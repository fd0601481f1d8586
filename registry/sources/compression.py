"""A stream's bytes, with gzip or zstd undone as they are read."""

import gzip
import io
from typing import Any

from pml.limits import Limit
from registry.net.codings import GZIP_START, ZSTD_START, decoded, zstd_module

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
    return io.BufferedReader(_Raw(zstd.ZstdFile(file, zstd_dict=dictionary), (zstd.ZstdError,)), _BUFFER)


def _dictionary(file: io.BufferedReader) -> bytes:
    """A .warc.zst file may start with the dictionary of its records, which may itself be compressed."""
    file.read(len(_DICTIONARY_FRAME))
    size = int.from_bytes(file.read(4), "little")
    if size > DICTIONARY_BYTES.value or len(data := file.read(size)) < size:
        raise ValueError
    return decoded(data, "zstd", DICTIONARY_BYTES) if data.startswith(ZSTD_START) else data
