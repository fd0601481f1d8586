"""A large file on a web server, read as it comes. Its address may be signed, so no message shows a query."""

import io
import re
from collections.abc import Iterator
from contextlib import ExitStack
from typing import Any

from pml.errors import InputError
from registry.errors import UnreachableError
from registry.net.fetcher import Fetcher
from registry.net.messages import Request, without_secrets

MAX_BREAKS = 3
"""How often in a row the connection may break with no new byte."""


class Download(io.RawIOBase):
    """A connection that breaks is taken up again: with Range, or else by passing over what has been read."""

    def __init__(self, url: str, fetcher: Fetcher) -> None:
        self._url, self._fetcher, self._connection = url, fetcher, ExitStack()
        self._received, self._rest = 0, memoryview(b"")
        self._edition: tuple[str | None, ...] | None = None
        self._chunks = self._all_chunks()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            rest = self._rest or memoryview(next(self._chunks, b""))
        except InputError as error:
            raise InputError(without_secrets(str(error))) from None
        size = min(len(buffer), len(rest))
        buffer[:size], self._rest = rest[:size], rest[size:]
        return size

    def close(self) -> None:
        self._connection.close()
        super().close()

    def _all_chunks(self) -> Iterator[bytes]:
        breaks = 0
        while True:
            before = self._received
            try:
                yield from self._next_chunks()
                return
            except UnreachableError as error:
                breaks = 1 if self._received > before else breaks + 1
                if breaks == MAX_BREAKS:
                    raise self._error(str(error).partition(": ")[2].removeprefix("can't be fetched: ")) from None
            finally:
                self._connection.close()

    def _next_chunks(self) -> Iterator[bytes]:
        headers = {"Accept": "*/*", "Accept-Encoding": "identity"}
        headers |= {"Range": f"bytes={self._received}-"} if self._received else {}
        response, chunks = self._connection.enter_context(self._fetcher.stream(Request(self._url, headers)))
        if not response.is_success:
            raise self._error(f"the server answered {response.status} {response.reason}".rstrip())
        part = re.match(r"bytes (\d+)-\d+/(\d+)", response.headers.get("content-range", ""))
        position, size = (int(part[1]), part[2]) if part else (0, response.headers.get("content-length"))
        edition = response.headers.get("etag"), response.headers.get("last-modified"), size
        if self._edition not in (None, edition) or position > self._received:
            raise self._error("it changed on the server while it was being read")
        self._edition = edition
        for chunk in chunks:
            new, position = chunk[max(self._received - position, 0) :], position + len(chunk)
            self._received += len(new)
            if new:
                yield new

    def _error(self, cause: str) -> InputError:
        return InputError(f"{self._url.strip().replace(' ', '%20')}: can't be read: {cause}")
