"""Undoing a body's content encoding, within the size limit. A stream that is cut off is an error."""

import zlib

from pml.limits import Limit

CODINGS = ("", "identity", "gzip", "x-gzip", "deflate")
_GZIP_OR_ZLIB, _BARE = zlib.MAX_WBITS | 32, -zlib.MAX_WBITS


def decoded(body: bytes, coding: str, limit: Limit) -> bytes:
    """Raises ValueError with the cause."""
    if coding in ("", "identity") or not body:
        return body
    has_header = body[:2] == b"\x1f\x8b" or (body[0] & 0x0F == 8 and int.from_bytes(body[:2]) % 31 == 0)
    whole = bytearray()
    while True:
        stream = zlib.decompressobj(_GZIP_OR_ZLIB if has_header or coding != "deflate" else _BARE)
        try:
            whole += stream.decompress(body, limit.value + 1 - len(whole))
        except zlib.error:
            raise ValueError(f"its {coding} stream is damaged") from None
        if len(whole) > limit.value:
            raise ValueError(f"the page is larger than {limit}")
        if not stream.eof:
            raise ValueError(f"its {coding} stream is cut off, so the page isn't whole")
        if (body := stream.unused_data)[:2] != b"\x1f\x8b":
            return bytes(whole)
