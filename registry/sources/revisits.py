"""Revisit records, which stand for a page that was the same as one archived at another time."""

from array import array
from collections import OrderedDict, defaultdict
from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple
from zlib import crc32

from registry.sources.page import SourcePage

RECENT_BYTES = 32 * 2**20
_ENTRY_BYTES = 1000


class Revisit(NamedTuple):
    """`page` lacks its body, and `archive` is the name to report it under."""

    page: SourcePage
    archive: str

    def filled_from(self, original: SourcePage) -> SourcePage:
        return original._replace(url=self.page.url, place=self.page.place, time=self.page.time)


def own_keys(record: Any) -> list[str]:
    """What a revisit may know a record by."""
    return _keys(record, "WARC-Record-ID", "WARC-Target-URI", "WARC-Date")


def wanted_keys(revisit: Any) -> list[str]:
    return _keys(revisit, "WARC-Refers-To", "WARC-Refers-To-Target-URI", "WARC-Refers-To-Date")


def _keys(record: Any, identifier: str, url: str, date: str) -> list[str]:
    get = record.rec_headers.get_header
    address = (get(url) or get("WARC-Target-URI") or "").strip("<>")
    # The digest of an answer that says "not modified" may be that of its own empty body.
    is_unchanged = record.http_headers and record.http_headers.get_statuscode() == "304"
    keys = (
        get(identifier),
        None if is_unchanged else get("WARC-Payload-Digest"),
        get(date) and f"{get(date)} {address}",
    )
    return [key for key in keys if key]


class Revisits:
    """Recent pages are kept, and of the others only a checksum of each key, which says what to read a second time."""

    def __init__(self) -> None:
        self._recent: OrderedDict[str, SourcePage] = OrderedDict()
        self._recent_bytes = 0
        self._checksums: dict[str, array[int]] = defaultdict(partial(array, "I"))
        self._waiting: dict[int, Revisit] = {}
        self._wanted: dict[str, list[int]] = defaultdict(list)

    def remember(self, source: str, keys: list[str], page: SourcePage) -> None:
        self._checksums[source].extend(map(_checksum, keys))
        for key in (key for key in keys if key not in self._recent):
            self._recent[key] = page
            self._recent_bytes += _size(page)
        while self._recent_bytes > RECENT_BYTES:
            self._recent_bytes -= _size(self._recent.popitem(last=False)[1])

    def resolved(self, keys: list[str], revisit: Revisit) -> SourcePage | None:
        """The page, if its original is a recent one. Otherwise it waits."""
        if original := next(filter(None, map(self._recent.get, keys)), None):
            return revisit.filled_from(original)
        self._waiting[number := len(self._waiting)] = revisit
        for key in keys:
            self._wanted[key].append(number)
        return None

    def from_recent(self) -> Iterator[SourcePage]:
        """The waiting pages whose originals came after them."""
        for key, page in self._recent.items():
            yield from self.answered_by([key], page)

    def sources_to_read(self) -> Iterator[str]:
        wanted = {_checksum(key): numbers for key, numbers in self._wanted.items()}
        for source, checksums in self._checksums.items() if wanted else ():
            if any(number in self._waiting for found in wanted.keys() & checksums for number in wanted[found]):
                yield source

    def is_wanted(self, keys: list[str]) -> bool:
        return any(key in self._wanted for key in keys)

    def answered_by(self, keys: list[str], original: SourcePage) -> Iterator[SourcePage]:
        for number in (number for key in keys for number in self._wanted.pop(key, ())):
            if revisit := self._waiting.pop(number, None):
                yield revisit.filled_from(original)

    @property
    def unanswered(self) -> list[Revisit]:
        return list(self._waiting.values())


def _checksum(key: str) -> int:
    return crc32(key.encode(errors="replace"))


def _size(page: SourcePage) -> int:
    return len(page.body or b"") + _ENTRY_BYTES
