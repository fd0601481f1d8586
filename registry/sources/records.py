"""The records of a WARC, ARC or WACZ file, and each response's body as the browser saw it."""

import io
import re
import shutil
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from warcio.archiveiterator import ArchiveIterator, WARCIterator
from warcio.exceptions import ArchiveLoadFailed

from pml.errors import InputError
from pml.limits import Limit
from registry.net.codings import decoded
from registry.sources.filesystems import ARC_START, ARCHIVE_NAME, ZIP_START, unpacked

MAX_HEADER_BYTES = 2**20


class _Metered:
    """warcio reads a header of any length, so a small compressed file could fill the memory."""

    def __init__(self, file: io.BufferedReader) -> None:
        self._file = file
        self.allowance: float = MAX_HEADER_BYTES

    def read(self, size: int) -> bytes:
        # read1 gives what there is, so the records before a cut in a compressed file still come.
        try:
            data = self._file.read1(size)
        except EOFError as error:  # which warcio would take for the archive's proper end
            raise OSError(str(error)) from None
        self.allowance -= len(data)
        if self.allowance < 0:
            raise ArchiveLoadFailed("a header has no end")
        return data


def records_in(file: io.BufferedReader, source: str, shown: str) -> Iterator[tuple[str, Any]]:
    """Each record with its place. `file` is the opened `source`."""
    if not file.peek().startswith(ZIP_START):
        yield from _records(file, shown)
        return
    with ExitStack() as stack:
        whole: Any = source
        if "://" in source or not (Path(source).is_file() and zipfile.is_zipfile(source)):
            shutil.copyfileobj(file, whole := stack.enter_context(TemporaryFile()))  # its index is at its end
        try:
            package = stack.enter_context(zipfile.ZipFile(whole))
            if not (names := sorted(filter(_is_packed_archive, package.namelist()))):
                raise InputError(f"{shown}: this ZIP file holds no WARC files, so it is no WACZ")
            for name in names:
                with package.open(name) as member:
                    yield from _records(unpacked(member), f"{shown}: {name}")
        except (zipfile.BadZipFile, RuntimeError) as error:  # the latter for a password or an unknown method
            raise InputError(f"{shown}: can't be read as a WACZ: {error}") from None


def _is_packed_archive(name: str) -> bool:
    return bool(ARCHIVE_NAME.search(name)) and not re.search(r"(?i)(^|/)\.|\.wacz$", name)


def _records(file: io.BufferedReader, name: str) -> Iterator[tuple[str, Any]]:
    number, stream = 0, _Metered(file)
    try:
        found = ArchiveIterator(stream, arc2warc=True) if file.peek().startswith(ARC_START) else WARCIterator(stream)
        for number, record in enumerate(found, start=1):
            if record.length is None:
                raise ArchiveLoadFailed("a record has no length")
            stream.allowance = float("inf")
            yield f"{name}: record {number}", record
            pass_over(record)
            stream.allowance = MAX_HEADER_BYTES
    except (ArchiveLoadFailed, AttributeError, ValueError):  # warcio raises those for no URI, and for an ARC's bad date
        raise InputError(f"{name}: the archive is damaged after record {number}") from None


_CHUNK_SIZE = re.compile(rb"([0-9A-Fa-f]{1,15})[ \t]*(?:;[^\r\n]*)?\r?\n")
_CHUNK_END = re.compile(rb"\r?\n")
_PLAIN_TEXT = re.compile(rb'(?:\xef\xbb\xbf)?\s*(?:<[!?A-Za-z]|[{\[]\s*["{])')
_CHUNKED_GROWTH = 2
_CUT_SHORT = "the page was cut short in the archive"
_BLOCK = 2**16


def pass_over(record: Any) -> None:
    while record.raw_stream.read(_BLOCK):
        pass


def body_of(record: Any, limit: Limit) -> bytes:
    """Raises ValueError with the cause."""
    codings = _listed(record, "content-encoding") + _listed(record, "transfer-encoding")
    most = limit.value * (_CHUNKED_GROWTH if "chunked" in codings else 1)
    body: bytes = record.raw_stream.read(most + 1)
    if len(body) > most:
        raise ValueError(f"the page is larger than {limit}")
    if record.raw_stream.limit > 0 or any(
        map(record.rec_headers.get_header, ("WARC-Truncated", "WARC-Segment-Number"))
    ):
        raise ValueError(_CUT_SHORT)
    for coding in reversed(codings):
        try:
            body = _joined(body) if coding == "chunked" else decoded(body, coding, limit)
        except ValueError:
            if not _PLAIN_TEXT.match(body):  # some archivers decode a body and keep its header
                raise
    return body


def _listed(record: Any, header: str) -> list[str]:
    stated = (value for name, value in getattr(record.http_headers, "headers", ()) if name.lower() == header)
    return ",".join(stated).lower().replace(",", " ").split()


def _joined(body: bytes) -> bytes:
    """A body that doesn't start with a chunk was joined by its archiver."""
    if not _CHUNK_SIZE.match(body):
        return body
    whole, position = bytearray(), 0
    while (line := _CHUNK_SIZE.match(body, position)) and (size := int(line[1], 16)):
        if (end := _CHUNK_END.match(body, min(line.end() + size, len(body)))) is None:
            raise ValueError(_CUT_SHORT)
        whole += body[line.end() : line.end() + size]
        position = end.end()
    if line is None and body[position:].strip() != b"0":
        raise ValueError(_CUT_SHORT)
    return bytes(whole)
