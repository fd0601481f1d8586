"""Dates as people write them, found in running text. Nothing is guessed: no relative date, no missing year."""

import re
from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from babel import Locale

_ENGLISH_NAMES = "january february march april may june july august september october november december"
_ENGLISH = {"sept": 9} | {
    name[:length]: number for number, name in enumerate(_ENGLISH_NAMES.split(), start=1) for length in (3, None)
}
_YEAR = r"(?P<year>\d{4})"
_WORD = r"(?P<word>[^\s\d.,/()|:'’\-]{2,20})"
_ORDINAL = r"(?:st|nd|rd|th|er|º|°|\.)?"
_FORMS = tuple(
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"(?<![\d.]){_YEAR}(?P<mark>[-/.]) ?(?P<month>\d\d?)(?P=mark) ?(?P<day>\d\d?)(?!\d|\.\d)",
        rf"(?<!\d){_YEAR} ?[年년] ?(?P<month>\d\d?) ?[月월] ?(?P<day>\d\d?)(?!\d)",
        rf"(?<![\d:])(?P<day>\d\d?){_ORDINAL}[ \-/]?(?:(?:of|de) )?{_WORD}[.,]{{0,2}}[ \-/]?(?:del? )?{_YEAR}(?!\d)",
        rf"(?<![^\W\d]){_WORD}\.?[ \-/]?(?P<day>\d\d?){_ORDINAL}(?: ?, ?|[ \-/]){_YEAR}(?!\d)",
        rf"(?<!\d){_YEAR}[.,]?[ \-]{_WORD}\.?[ \-](?P<day>\d\d?)(?![\d:])",
        rf"(?<![\d.])(?P<first>\d\d?)(?P<mark>[-/.]) ?(?P<second>\d\d?)(?P=mark) ?{_YEAR}(?!\d)",
    )
)
_HAS_YEAR = re.compile(r"\d{4}")


class WrittenDate(NamedTuple):
    """`readings` holds two dates where day and month can't be told apart, and otherwise one."""

    readings: tuple[date, ...]
    start: int
    end: int


def dates_in(text: str, language: str | None = None) -> list[WrittenDate]:
    """The whole dates in a text whose white space is collapsed, in order. English month names are always known."""
    if not _HAS_YEAR.search(text):
        return []
    found = [
        WrittenDate(readings, *match.span())
        for form in _FORMS
        for match in form.finditer(text)
        if (readings := tuple(dict.fromkeys(_readings(match.groupdict(), language or "en"))))
    ]
    apart: list[WrittenDate] = []
    for written in sorted(found, key=lambda written: written.start):
        if not apart or written.start >= apart[-1].end:
            apart.append(written)
    return apart


def _readings(parts: dict[str, str], language: str) -> Iterator[date]:
    if "first" in parts:
        first, second = int(parts["first"]), int(parts["second"])
        pairs = [(first, second), (second, first)]
        if max(first, second) <= 12 and (month_first := _month_comes_first(language)) is not None:
            pairs = pairs[:1] if month_first else pairs[1:]
    else:
        month = int(parts["month"]) if "month" in parts else _month(parts["word"].casefold(), language)
        pairs = [(month, int(parts["day"]))]
    for month, day in pairs:
        try:
            yield date(int(parts["year"]), month, day)
        except ValueError:
            continue  # not a day of the calendar, so not a date


def _month(word: str, language: str) -> int:
    english = language.lower().partition("-")[0] == "en"
    return (0 if english else _month_names(language).get(word)) or _ENGLISH.get(word, 0)


@lru_cache(maxsize=256)
def _locale(language: str) -> "Locale | None":
    from babel import Locale, UnknownLocaleError

    for name in (language, language.partition("-")[0]):
        try:
            return Locale.parse(name, sep="-")
        except (UnknownLocaleError, ValueError):
            continue
    return None


@lru_cache(maxsize=256)
def _month_names(language: str) -> dict[str, int]:
    locale = _locale(language)
    return {
        name.casefold().rstrip(".").split()[-1]: number
        for context in ("format", "stand-alone")
        for width in ("abbreviated", "wide")
        for number, name in (locale.months[context][width].items() if locale else ())
    }


@lru_cache(maxsize=256)
def _month_comes_first(language: str) -> bool | None:
    """None where the language doesn't say, as English with no country doesn't."""
    if not (locale := _locale(language)) or (locale.language == "en" and not locale.territory):
        return None
    pattern = locale.date_formats["short"].pattern
    return None if pattern.startswith("y") else bool(pattern.index("M") < pattern.index("d"))
