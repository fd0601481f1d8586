"""One page of a batch: where it was listed, and where its bytes are."""

from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple, Self

from pml.errors import InputError
from pml.limits import Limits, read_file
from registry.page.raw import RawPage


class ListedPage(NamedTuple):
    """It has a `body`, or a `path` to read, or else is fetched. `time` is when it was retrieved, if that is known.

    With `guessed`, the URL was made up from a file's name, and gives way to one that the page states.
    `error` says why it can't be read at all.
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

    def loaded(self, limits: Limits) -> Self:
        """The page with its body, if that is in a file."""
        if self.path is None or self.error:
            return self
        try:
            if "://" in self.path:
                body, time = _read_remote(self.path, limits), datetime.now(UTC)
            else:
                body = read_file(Path(self.path), limits.page_bytes)
                time = datetime.fromtimestamp(Path(self.path).stat().st_mtime, UTC)
        except InputError as error:
            return self._replace(error=str(error) if self.place == self.path else f"{self.place}: {error}")
        return self._replace(path=None, body=body, time=self.time or time)

    def raw(self) -> RawPage:
        """The page, once it has its URL and its body."""
        assert self.url is not None and self.body is not None
        return RawPage(self.url, self.body, self.encoding, self.time, self.media_type)


def _read_remote(path: str, limits: Limits) -> bytes:
    from registry.batch.filesystems import opened

    with opened(path) as file:
        return file.read(limits.max_bytes + 1)


def moment(text: str) -> datetime:
    """An ISO 8601 time. One with no zone is in UTC."""
    time = datetime.fromisoformat(text.strip())
    return time if time.tzinfo else time.replace(tzinfo=UTC)
