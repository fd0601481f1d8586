"""A date and time out of a text that holds more, such as `Posted by Ann, 3 May 2024 at 10:15`."""

import re
from contextlib import suppress
from datetime import UTC, datetime

from turbohtml import Element

from icdl.values import Conventions, read_value
from pml.document import Document
from pml.html.dates import dates_in

_CLOCK = re.compile(r"(?i)\D{0,6}(\d\d?:\d\d(?::\d\d)?(?: ?[ap]\.?m\b)?)")
_SECONDS = re.compile(r"(\d{10})(?:\d{3})?")
_MAX_TEXT = 120
_YEARS = range(1971, 2100)  # 1970 and 0001 are what programs print for no date


def moment_in(document: Document, text: str) -> str:
    """ISO 8601, or nothing if the text has no whole date, or one that can be read in two ways."""
    conventions, text = Conventions(document.language or "en"), text[:_MAX_TEXT]
    if seconds := _SECONDS.fullmatch(text):
        return datetime.fromtimestamp(int(seconds[1]), UTC).isoformat()
    candidates = [text]
    for written in dates_in(text, document.language)[:1]:
        if len(written.readings) == 1:
            clock = _CLOCK.match(text, written.end)
            candidates.append(f"{written.readings[0].isoformat()} {clock[1] if clock else ''}".strip())
    for candidate in candidates:
        with suppress(ValueError):
            if int((moment := str(read_value(candidate, "datetime", conventions)))[:4]) in _YEARS:
                return moment
    return ""


def read_moment(document: Document, element: Element, shown: str) -> str:
    """What the element says to machines comes before what it shows."""
    given = (element.attr(name) for name in ("datetime", "content", "data-timestamp", "data-time", "title"))
    return next(filter(None, (moment_in(document, text.strip()) for text in (*given, shown) if text)), "")
