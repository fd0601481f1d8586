"""One page of a batch: where it was listed, where its bytes are, and when it was saved."""

import re
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple, Self

from pml.errors import InputError
from pml.limits import Limits, read_file
from registry.net.access import Access
from registry.net.raw_page import RawPage


class SourcePage(NamedTuple):
    """It has a `body`, or a `path` to read, or else is fetched. `time` is when it was retrieved, if that is known.

    With `guessed`, the URL was made up from a file's name, and gives way to one that the page states.
    `error` says why it can't be read at all. `file_time` is too unsure to date `3 days ago` by, as a copy changes it.
    """

    url: str | None
    place: str
    path: str | None = None
    body: bytes | None = None
    encoding: str | None = None
    time: datetime | None = None
    guessed: bool = False
    error: str | None = None
    media_type: str | None = None
    file_time: datetime | None = None

    @property
    def is_unfetched(self) -> bool:
        return self.body is None and self.path is None and self.error is None

    def loaded(self, limits: Limits, access: Access | None = None) -> Self:
        """The page with its body, if that is in a file."""
        if self.path is None or self.error:
            return self
        try:
            is_remote, is_zipped = "://" in self.path, self.path.lower().endswith(".gz")
            body = (
                _read(self.path, limits, access)
                if is_remote or is_zipped
                else read_file(Path(self.path), limits.page_bytes)
            )
            saved = datetime.now(UTC) if is_remote else datetime.fromtimestamp(Path(self.path).stat().st_mtime, UTC)
        except InputError as error:
            return self._replace(error=str(error) if self.place == self.path else f"{self.place}: {error}")
        return self._replace(path=None, body=body, file_time=saved)

    def raw(self) -> RawPage:
        """The page, once it has its URL and its body."""
        assert self.url is not None and self.body is not None
        return RawPage(self.url, self.body, self.encoding, self.time, self.media_type)


def _read(path: str, limits: Limits, access: Access | None) -> bytes:
    from registry.sources.filesystems import opened

    with opened(path, access) as file:
        return file.read(limits.max_bytes + 1)


_EXAMPLE = "write it as 2026-03-31 or 2026-03-31T09:00:00Z"


def moment(text: str) -> datetime:
    """A time with no zone is in UTC. Raises ValueError with the cause."""
    time = _parsed_time(text.strip())
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def _parsed_time(text: str) -> datetime:
    if re.fullmatch(r"\d{14}", text):  # as web archives write it
        return datetime.strptime(text, "%Y%m%d%H%M%S")
    if re.fullmatch(r"\d{9,10}(\.\d+)?|\d{12,13}", text):  # Unix time, in seconds or milliseconds
        return datetime.fromtimestamp(int(text) / 1000 if text.isdecimal() and len(text) > 10 else float(text), UTC)
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        from icdl.values import Conventions, read_value

    # Where dots part a date's numbers, the day comes first in every country.
    conventions = Conventions("de") if re.match(r"\d\d?\.\d\d?\.\d\d", text) else Conventions()
    try:
        return datetime.fromisoformat(str(read_value(text, "datetime", conventions)))
    except ValueError as error:
        raise ValueError(f"{str(error).partition(';')[0]}; {_EXAMPLE}") from None
