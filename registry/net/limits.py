"""What counts as a page, and how long a server asks us to wait."""

from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

PAGE_TYPES = ("text/html", "application/xhtml+xml")


def retry_after(header: str | None) -> float | None:
    """The seconds that a Retry-After header asks for, as a number or as a date."""
    if (text := (header or "").strip()).isdecimal():
        return float(text)
    try:
        return (parsedate_to_datetime(text).astimezone(UTC) - datetime.now(UTC)).total_seconds()
    except ValueError:
        return None
