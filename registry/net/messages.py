"""Requests and answers as icdl sees them, and what their headers mean."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime
from email.message import Message
from email.utils import parsedate_to_datetime
from typing import NamedTuple

from pml.errors import PageError
from pml.limits import Limit

HTML_TYPES = ("text/html", "application/xhtml+xml")


class Request(NamedTuple):
    """With `page_only`, the body is read only if the answer is a page with a status of success.

    `limit` takes the place of the limit on a page's size.
    """

    url: str
    headers: Mapping[str, str] = {}
    method: str = "GET"
    body: bytes | None = None
    page_only: bool = True
    limit: Limit | None = None


class Answer(NamedTuple):
    """`url` has no password. A redirect has the request that follows it in `onward`.

    `redirects` has the statuses of those that led here.
    """

    url: str
    status: int
    reason: str
    headers: Mapping[str, str]
    body: bytes = b""
    onward: Request | None = None
    redirects: tuple[int, ...] = ()

    @property
    def is_success(self) -> bool:
        return 200 <= self.status < 300

    @property
    def is_lasting(self) -> bool:
        """Whether no redirect on the way was a passing one."""
        return all(status in (301, 308) for status in self.redirects)

    def check_status(self) -> None:
        if not self.is_success:
            raise PageError(f"{self.url}: the server answered {self.status} {self.reason}".rstrip())

    @property
    def media_type(self) -> str:
        return content_type(self.headers.get("content-type"))[0]

    @property
    def stated_type(self) -> str | None:
        return self.media_type if self.headers.get("content-type") else None

    @property
    def is_page(self) -> bool:
        return is_page_type(self.media_type)

    @property
    def encoding(self) -> str | None:
        return content_type(self.headers.get("content-type"))[1]


def without_secrets(text: str) -> str:
    """With no password or query in its web addresses, since a query may be a signature."""
    text = re.sub(r"(?i)(https?://)[^/\s?]*@", r"\1", text)
    return re.sub(r"(?i)(\b\w+://[^\s?]*)\?\S*?(?=[:']?,?(?:\s|$))", r"\1", text)


def is_page_type(media_type: str) -> bool:
    """Whether it is HTML, JSON or XML."""
    from pml.pages import syntax_of_type

    return syntax_of_type(media_type) is not None


def content_type(header: str | None) -> tuple[str, str | None]:
    """The media type, which is HTML where none is stated, and the charset."""
    message = Message()
    message["content-type"] = header or HTML_TYPES[0]
    return message.get_content_type(), message.get_content_charset()


def user_agent() -> str:
    from importlib.metadata import version

    return f"icdl/{version('icdl')} (web data extraction)"


def retry_after(header: str | None) -> float | None:
    """The seconds that a Retry-After header asks for, as a number or as a date."""
    if (text := (header or "").strip()).isdecimal():
        return float(text)
    try:
        moment = parsedate_to_datetime(text)
    except ValueError:
        return None
    # HTTP's dates are in UTC, and the asctime form doesn't say so.
    return (moment.replace(tzinfo=moment.tzinfo or UTC) - datetime.now(UTC)).total_seconds()
