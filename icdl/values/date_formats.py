"""Dates in a strptime format that a tag gives."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from typing import Literal

from icdl.values.conventions import Conventions
from icdl.values.words import any_of
from icdl.values.zones import take_zone
from pml.locales import ENGLISH_MONTHS, calendar_names, name_key

_MILLISECOND_DIGITS = 12  # as seconds, so many digits would be past the year 5000
_NAME_CODES: dict[Literal["days", "months"], tuple[str, str]] = {"days": ("%A", "%a"), "months": ("%B", "%b")}


def read_formatted(text: str, conventions: Conventions, format: str) -> datetime:
    """As strptime, with the locale's names, `%Z` for any known zone, and `%s` alone for Unix time."""
    if format == "%s" and re.fullmatch(r"-?\d{1,13}(\.\d+)?", text):
        in_milliseconds = len(text.lstrip("-").partition(".")[0]) >= _MILLISECOND_DIGITS
        return datetime.fromtimestamp(float(text) / (1000 if in_milliseconds else 1), UTC)
    if not re.search("%[YyGcxs]", format):
        raise ValueError(f"the format '{format}' has no year")
    # strptime drops a zone's name, and ignores %p beside %H.
    pattern, zone = format.replace("%H", "%I") if "%p" in format else format, None
    if "%Z" in format:
        zone, text = take_zone(text, conventions)
        pattern = pattern.replace("%Z", " | ") if zone else pattern
        text, pattern = (re.sub(r" *\| *", "|", part) for part in (text, pattern))
    for candidate in _in_english(text, conventions, format):
        for tried in dict.fromkeys((pattern, pattern.replace("%I", "%H"))):
            with suppress(ValueError, re.error):
                moment = datetime.strptime(candidate, tried)
                return moment.replace(tzinfo=moment.tzinfo or zone)
    raise ValueError(f"it doesn't fit the format '{format}'")


def _in_english(text: str, conventions: Conventions, format: str) -> list[str]:
    """The text as it is, then with its day's name in English, then its month's too. strptime knows no others."""
    candidates = [text]
    for kind, (wide, short) in _NAME_CODES.items():
        if wide in format or short in format:
            english = getattr(Conventions().locale, kind)["format"]["wide" if wide in format else "abbreviated"]
            known = ENGLISH_MONTHS if kind == "months" else calendar_names("en", kind)
            names = {name: english[n] for name, n in (known | calendar_names(conventions.tag, kind)).items()}
            candidates.append(_translated(candidates[-1], names))
    return candidates


def _translated(text: str, names: dict[str, str]) -> str:
    return re.sub(f"(?i){any_of(names)}", lambda word: names.get(name_key(word[0]), word[0]), text)
