"""The time at which a page was saved, as a manifest or an archive gives it."""

import re
from datetime import UTC, datetime

_EXAMPLE = "write it as 2026-03-31 or 2026-03-31T09:00:00Z"


def moment(text: str) -> datetime:
    """A time with no zone is in UTC. Raises ValueError with the cause."""
    time = _read(text.strip())
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def _read(text: str) -> datetime:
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
