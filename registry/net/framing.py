"""Mending the faults in an answer's framing that browsers put up with, and aiohttp's parser doesn't."""

import re
from collections.abc import Callable

_LONGEST_HEAD = 2**20
_END_OF_HEAD = re.compile(rb"\n\r?\n")
_INTERIM = re.compile(rb"HTTP/\S+ +1(?!01)")
_LENGTH = re.compile(rb"(?im)^content-length:([^\n]*)\n")
_CHUNKED = re.compile(rb"(?im)^transfer-encoding:[^\n]*chunked")
_NO_FIELD = re.compile(rb"\n(?![\w!#$%&'*+.^`|~-]+:|[ \t]|\r?\n)[^\n]+")


class Framing:
    """Takes the bytes of one answer, and gives them to `feed`.

    It leaves out a line that is no header, a length that is repeated or stands beside chunks, and what comes after the
    stated length. Lengths that disagree are left for the parser to refuse.
    """

    def __init__(self, feed: Callable[[bytes], None], on_excess: Callable[[], None]) -> None:
        self._feed, self._on_excess = feed, on_excess
        self._head: bytearray | None = bytearray()
        self._left: int | None = None

    def __call__(self, data: bytes) -> None:
        mended = b""
        while (held := self._head) is not None:
            searched = max(len(held) - 2, 0)
            held += data
            if not b"HTTP/".startswith(held[:5]) or len(held) > _LONGEST_HEAD:
                self._head, data = None, bytes(held)
            elif end := _END_OF_HEAD.search(held, searched):
                head, data = bytes(held[: end.end()]), bytes(held[end.end() :])
                self._head = bytearray() if _INTERIM.match(head) else None
                mended = self._mended(head) if self._head is None else b""
            else:
                return
        if self._left is not None:
            if len(data) > self._left:
                self._on_excess()
            data = data[: self._left]
            self._left -= len(data)
        self._feed(mended + data)

    def _mended(self, head: bytes) -> bytes:
        head = _NO_FIELD.sub(b"", head)
        lengths = {part.strip() for line in _LENGTH.findall(head) for part in line.split(b",")}
        if _CHUNKED.search(head):
            return _LENGTH.sub(b"", head)
        if len(lengths) == 1 and (length := lengths.pop()).isdigit() and len(length) < 20:
            self._left = int(length)
            return _LENGTH.sub(b"", head).replace(b"\n", b"\nContent-Length: %d\r\n" % self._left, 1)
        return head
