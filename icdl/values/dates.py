"""A text that is one date or moment. Whatever else in it could change the value is understood, or refused."""

import re
from contextlib import suppress
from datetime import date, datetime, time

from icdl.values.clock import Clock, since_midnight, take_clocks
from icdl.values.conventions import Conventions
from icdl.values.numbers import plain_digits
from icdl.values.words import cut
from pml.html.dates import BUDDHIST_YEARS, WrittenDate, dates_in
from pml.locales import date_order

_MAX_LENGTH = 200
_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:?\d\d\S*|T\d\d)?|\d{8}(?:T\S+)?")
_NUMERIC = re.compile(r"(\d\d?) ?[-/.] ?\d\d? ?[-/.] ?\d+")
_OTHER_ERA = re.compile(
    r"\b(?:B\.?C\.?E?|A\.?H|B\.?E|v\. ?Chr|av\. ?J|a\. ?C|до н)\b|هـ|ه\.ش|公元前|紀元前|农历|農曆|旧暦|음력"
)
_HIJRI_YEARS, _HEBREW_YEARS = range(1300, 1500), range(5600, 6000)
_ZONE_OFFSET = re.compile(r"(?i)(?:UTC?|GMT) ?[-+] ?\d\d?(?::?\d\d)?|(?<![\w:])[-+][01]\d:?\d\d")
# Such as "7 minutes read" or "12 comments", set apart from the date.
# Right after a whole date, and with nothing but a zone after it, `16.45` is a time.
_TIME_WITH_POINT = re.compile(r"^([ ,|–-]+(?:[01]?\d|2[0-3]))\.(?=[0-5]\d(?:\.[0-5]\d)?(?: [A-Z]{2,3}T| UTC)?$)")
_ASIDE = re.compile(r"[|·•—] ?\d+ (?:min\w*\.? (?:read|to read|de lectur[ae]|Lesezeit)|comments?|views?)\b", re.I)
_MOVED = re.compile(r"(?i)\b(?:day|week|month|year)s? (?:before|after|from)\b")
_RUN_ON_LABEL = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z]{2})")
_NO_DATE = "expected one day, month and year; a format or a regex can say where they are"


def read_date(text: str, conventions: Conventions, format: str | None = None, now: datetime | None = None) -> date:
    """The day as it is written, whatever the time and zone beside it. A relative date counts from `now`."""
    text = _prepared(text)
    if moment := _read_whole(text, conventions, format):
        return moment.date()
    day, _, rest = _take_day(text, conventions, now)
    _check_leftovers(_ZONE_OFFSET.sub("", rest))
    return day.date()


def read_moment(
    text: str, conventions: Conventions, format: str | None = None, now: datetime | None = None
) -> datetime:
    """A day with no time is at its midnight. There is an offset only if the text gives a zone, or counts from `now`."""
    from icdl.values.zones import take_zone

    text = _prepared(text)
    if moment := _read_whole(text, conventions, format):
        return moment
    if re.fullmatch(r"\d{4}-\d\d-\d\d-\d\d:\d\d", text):
        raise ValueError("what follows the day could be a time or a zone; a format can say which")
    day, clocks, rest = _take_day(text, conventions, now)
    if len(clocks) > 1:
        raise ValueError("it holds several times of day; a regex can pick one")
    clock = next(iter(clocks), None)
    has_zone = clock or _ZONE_OFFSET.search(rest) or rest.strip("| ") in ("Z", "UTC", "GMT")
    zone, rest = take_zone(rest, conventions) if has_zone else (None, rest)
    elapsed, rest = since_midnight(clock, rest, conventions)
    _check_leftovers(rest)
    if elapsed is None:
        return day.replace(tzinfo=day.tzinfo or zone)
    try:
        return datetime.combine(day, time(), (clock and clock.zone) or zone) + elapsed
    except OverflowError:
        raise ValueError("there is no such day") from None


def _prepared(text: str) -> str:
    if len(text) > _MAX_LENGTH:
        raise ValueError("it is too long to be a date; a regex can pick one out of other text")
    return " ".join(plain_digits(text).split())


def _read_whole(text: str, conventions: Conventions, format: str | None) -> datetime | None:
    """A text that has a format, or is ISO 8601."""
    moment = None
    if format:
        from icdl.values.date_formats import read_formatted

        moment = read_formatted(text, conventions, format)
    elif _ISO.fullmatch(text):
        with suppress(ValueError):
            moment = datetime.fromisoformat(text)
    if moment is None or not _is_of_another_calendar(moment.year, text):
        return moment
    if format and moment.year in _HIJRI_YEARS and conventions.locale.character_order == "left-to-right":
        return moment  # the template says that it is the Middle Ages
    # The parser of running text knows which languages count years from the Buddha.
    written = dates_in(moment.date().isoformat(), conventions.tag)
    return datetime.combine(_checked(written[0].readings[0], text), moment.timetz()) if written else None


def _take_day(text: str, conventions: Conventions, now: datetime | None) -> tuple[datetime, list[Clock], str]:
    """The day that a text gives, its times of day, and the text without them."""
    text = _ASIDE.sub("|", text)
    if usual := dates_in(text, conventions.tag):
        day = _only_day(usual, text, conventions)
        end = usual[-1].end
        clocks, rest = take_clocks(_without(usual, text[:end] + _TIME_WITH_POINT.sub(r"\1:", text[end:])))
        return day, clocks, rest
    clocks, rest = take_clocks(text)
    rest = _RUN_ON_LABEL.sub(" ", rest)
    spliced = re.sub(r"(?<=\d) +\| +(?:[A-Z]{3,4} )?(?=\d{4}$)", " ", rest)  # as in "Mar 5 15:20:00 2024"
    if rarer := dates_in(spliced, conventions.tag, loose=True):
        zone = "".join(re.findall(r" [A-Z]{3,4}(?= \d{4}$)", rest)) if spliced != rest else ""
        return _only_day(rarer, spliced, conventions), clocks, _without(rarer, spliced) + zone
    return _relative_day(text, conventions, now)


def _relative_day(text: str, conventions: Conventions, now: datetime | None) -> tuple[datetime, list[Clock], str]:
    from icdl.values.relative import take_shift

    shift, rest = take_shift(text, conventions)
    if shift is None:
        is_near_miss = re.search(r"\d+[-/.]\d+[-/.]\d+", text) or dates_in(re.sub(r"\b(29|3\d)\b", "1", text))
        raise ValueError("there is no such day" if is_near_miss else _NO_DATE)
    if now is None:
        raise ValueError("it counts from the time at which the page was retrieved, which is not known")
    clocks, rest = take_clocks(rest)
    try:
        return shift.applied(now.replace(microsecond=0)), clocks, rest
    except (OverflowError, ValueError):
        raise ValueError("there is no such day") from None


def _without(dates: list[WrittenDate], text: str) -> str:
    for written in reversed(dates):
        text = cut(text, written.start, written.end)
    return text


def _only_day(dates: list[WrittenDate], text: str, conventions: Conventions) -> datetime:
    if len({written.readings for written in dates}) > 1:
        raise ValueError("it holds several dates; a regex can pick one")
    readings, spelling = dates[0].readings, text[dates[0].start : dates[0].end]
    if conventions.stated and (numbers := _NUMERIC.fullmatch(spelling)):
        own_first = {"dMy": readings[0].day, "Mdy": readings[0].month}.get(date_order(conventions.tag) or "")
        if own_first not in (None, int(numbers[1])):
            raise ValueError(f"in '{conventions.tag}' there is no such day")
    if len(readings) > 1:
        choices = " or ".join(map(str, sorted(readings)))
        raise ValueError(f"it is ambiguous ({choices}); set the template's locale, such as en-GB, or the tag's format")
    return datetime.combine(_checked(readings[0], text), time())


def _is_of_another_calendar(year: int, text: str) -> bool:
    is_hijri = year in _HIJRI_YEARS and not re.search("[A-Za-z]{3}", text)
    return is_hijri or year in BUDDHIST_YEARS or year in _HEBREW_YEARS


def _checked(day: date, text: str) -> date:
    if _is_of_another_calendar(day.year, text) or _OTHER_ERA.search(text):
        raise ValueError("its year is of another calendar or era, which is not read")
    return day


def _check_leftovers(rest: str) -> None:
    """A number that is left over may begin a range, or be a time in an unknown form. Some words move the day."""
    if moved := _MOVED.search(rest):
        raise ValueError(f"with '{moved[0]}' it is another day; a regex can leave that out")
    if number := re.search(r"\d+", rest):
        raise ValueError(f"the {number[0]} in it is no part of one day, month and year; a regex can leave it out")
