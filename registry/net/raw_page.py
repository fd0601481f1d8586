"""A page before it is parsed."""

from datetime import UTC, datetime
from typing import NamedTuple


def utc_text(time: datetime) -> str:
    """The time of a page's retrieval as results and graphs give it."""
    return time.astimezone(UTC).isoformat(timespec="seconds").replace("+00:00", "Z")


class RawPage(NamedTuple):
    """`encoding` and `media_type` are the HTTP header's, and `retrieved` the time of the download, if known."""

    url: str
    body: bytes | str
    encoding: str | None = None
    retrieved: datetime | None = None
    media_type: str | None = None

    def encoded(self) -> tuple[bytes, str | None]:
        """The body as bytes to store, and the charset to read them with."""
        if isinstance(self.body, str):
            return self.body.encode(errors="replace"), "utf-8"
        return self.body, self.encoding
