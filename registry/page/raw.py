"""A page before it is parsed."""

from datetime import datetime
from typing import NamedTuple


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
