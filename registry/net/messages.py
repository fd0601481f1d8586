"""Requests and answers as icdl sees them, and what their headers mean."""

from collections.abc import Mapping
from datetime import UTC, datetime
from email.message import Message
from email.utils import parsedate_to_datetime
from typing import NamedTuple

from pml.errors import PageError

PAGE_TYPES = ("text/html", "application/xhtml+xml")


class Request(NamedTuple):
    """With `page_only`, the body is read only if the answer is a page with a status of success."""

    url: str
    headers: Mapping[str, str] = {}
    method: str = "GET"
    body: bytes | None = None
    page_only: bool = True


class Answer(NamedTuple):
    """`url` has no password. A redirect has the request that follows it in `onward`."""

    url: str
    status: int
    reason: str
    headers: Mapping[str, str]
    body: bytes = b""
    onward: Request | None = None
    was_redirected: bool = False

    @property
    def is_success(self) -> bool:
        return 200 <= self.status < 300

    def check_status(self) -> None:
        if not self.is_success:
            raise PageError(f"{self.url}: the server answered {self.status} {self.reason}".rstrip())

    @property
    def media_type(self) -> str:
        return content_type(self.headers.get("content-type"))[0]

    @property
    def encoding(self) -> str | None:
        return content_type(self.headers.get("content-type"))[1]


def content_type(header: str | None) -> tuple[str, str | None]:
    """The media type, which is HTML where none is stated, and the charset."""
    message = Message()
    message["content-type"] = header or PAGE_TYPES[0]
    return message.get_content_type(), message.get_content_charset()


def user_agent() -> str:
    from importlib.metadata import version

    return f"icdl/{version('icdl')} (web data extraction)"


def retry_after(header: str | None) -> float | None:
    """The seconds that a Retry-After header asks for, as a number or as a date."""
    if (text := (header or "").strip()).isdecimal():
        return float(text)
    try:
        return (parsedate_to_datetime(text).astimezone(UTC) - datetime.now(UTC)).total_seconds()
    except ValueError:
        return None
