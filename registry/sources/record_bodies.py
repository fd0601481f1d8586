"""The body of an archived response, as the browser saw it: whole, joined from its chunks, and decoded."""

import re
from typing import Any

from pml.limits import Limit
from registry.net.codings import decoded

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
