"""Undoing a body's content encoding, within the size limit. A stream that is cut off is an error."""

import re
import sys
import zlib
from importlib import import_module
from typing import Any

from pml.limits import Limit

_READABLE = ("gzip", "x-gzip", "deflate", "br", "zstd")
_UNREADABLE = ("compress", "x-compress", "aes128gcm", "dcb", "dcz", "exi", "pack200-gzip", "sdch")
_MOST_LAYERS = 5
GZIP_START, ZSTD_START = b"\x1f\x8b", b"\x28\xb5\x2f\xfd"
_GZIP_OR_ZLIB, _BARE = zlib.MAX_WBITS | 32, -zlib.MAX_WBITS


def zstd_module() -> Any:
    return import_module("compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd")


def decoded(body: bytes, codings: str, limit: Limit) -> bytes:
    """`codings` is as in Content-Encoding. Raises ValueError with the cause.

    As in a browser, a word that is no coding, such as `UTF-8` or `none`, means nothing.
    """
    layers = [name for name in re.findall(r"[^\s,]+", codings.lower()) if name in _READABLE or name in _UNREADABLE]
    if len(layers) > _MOST_LAYERS:
        raise ValueError(f"it has more than {_MOST_LAYERS} content encodings")
    for coding in reversed(layers):
        body = body and _undone(body, coding, limit)
    return body


def _undone(body: bytes, coding: str, limit: Limit) -> bytes:
    if coding in _UNREADABLE:
        raise ValueError(f"the content encoding '{coding}' can't be read")
    whole = bytearray()
    while True:
        part, is_whole, body = _first_stream(body, coding, limit.value + 1 - len(whole))
        whole += part
        if len(whole) > limit.value:
            raise ValueError(f"the page is larger than {limit}")
        if not is_whole:
            raise ValueError(f"its {coding} stream is cut off, so the page isn't whole")
        if not (body if coding == "zstd" else body.startswith(GZIP_START)):
            return bytes(whole)


def _first_stream(body: bytes, coding: str, most: int) -> tuple[bytes, bool, bytes]:
    """About `most` bytes at most, whether the stream has ended with them, and what follows it."""
    if coding == "br":
        import brotli

        stream, fault = brotli.Decompressor(), brotli.error
    elif coding == "zstd":
        stream, fault = zstd_module().ZstdDecompressor(), zstd_module().ZstdError
    else:
        has_header = body.startswith(GZIP_START) or (body[0] & 0x0F == 8 and int.from_bytes(body[:2]) % 31 == 0)
        stream, fault = zlib.decompressobj(_GZIP_OR_ZLIB if has_header or coding != "deflate" else _BARE), zlib.error
    try:
        if coding == "br":
            return stream.process(body, output_buffer_limit=most), stream.is_finished(), b""
        return stream.decompress(body, most), stream.eof, stream.unused_data
    except fault:
        raise ValueError(f"its {coding} stream is damaged") from None
