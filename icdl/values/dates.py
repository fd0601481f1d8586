"""Dates and times, from ISO 8601, a given format, month names in any language, or the locale's order."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import lru_cache

from icdl.values.locales import Conventions
from icdl.values.numbers import plain_digits

_TIME = re.compile(
    r"""(?ix) (?<![\d.]) (?P<hour>\d{1,2})
    (?: (?::|\ ?[h時时시]\ ?|\.(?=\d\d\ ?(?:[ap]\.?m|uhr))) (?P<minute>\d\d)(?!\d) (?::(?P<second>\d\d)(?:\.\d+)?)?
      | (?=\ ?[ap]\.?m\b) )
    (?:\ ?(?P<half>[ap])\.?m\b\.?)?
    (?:\ ?(?P<utc>Z|UTC|GMT)(?![a-z]))?
    (?:\ ?(?P<sign>[-+])(?P<hours>(?(utc)\d\d?|\d\d(?=:?\d\d))):?(?P<minutes>\d\d)?)?"""
)
_WORD = re.compile(r"[^\s\d.,/()'-]+")
_AFTERNOON = re.compile("下午|午後|오후")
_MAX_LENGTH = 200


@lru_cache(maxsize=64)
def _names(conventions: Conventions, kind: str) -> dict[str, int]:
    """The months or days by name, in the locale's language and in English."""
    names = {"sept": 9} if kind == "months" else {}
    for locale in (Conventions().locale, conventions.locale):
        for context in ("format", "stand-alone"):
            for width in ("abbreviated", "wide"):
                for number, name in getattr(locale, kind)[context][width].items():
                    if not re.search(r"\d", name):
                        names[_WORD.findall(name.lower())[-1]] = number
    return names


def read_moment(text: str, conventions: Conventions, format: str | None = None) -> datetime:
    """A date with no time of day is at midnight. An offset is kept if the text gives one."""
    text = plain_digits(text)
    if len(text) > _MAX_LENGTH:
        raise ValueError("it is too long to be a date; a regex can pick one out of other text")
    if format:
        return _by_format(text, conventions, format)
    if re.match(r"\d{4}-\d\d-\d\d|\d{8}(T|$)", text):
        with suppress(ValueError):
            return datetime.fromisoformat(text)
    time = _TIME.search(text)
    day = _day(text.replace(time[0], " ", 1) if time else text, conventions)
    if not time:
        return day
    hour, half = int(time["hour"]), (time["half"] or "p" * bool(_AFTERNOON.search(text))).lower()
    hour = hour % 12 + 12 * (half == "p") if half and hour <= 12 else hour
    return day.replace(hour=hour, minute=int(time["minute"] or 0), second=int(time["second"] or 0), tzinfo=_zone(time))


def _zone(time: re.Match[str]) -> tzinfo | None:
    if not time["sign"]:
        return UTC if time["utc"] else None
    return timezone(timedelta(hours=int(time["hours"]), minutes=int(time["minutes"] or 0)) * int(time["sign"] + "1"))


def _by_format(text: str, conventions: Conventions, format: str) -> datetime:
    """strptime knows English names alone, so the locale's are put into English first."""
    english = Conventions().locale

    def translated(kind: str, width: str) -> str:
        names, own = _names(conventions, kind), getattr(english, kind)["format"][width]
        return _WORD.sub(lambda word: own[names[key]] if (key := word[0].lower()) in names else word[0], spelt)

    spelt, candidates = text, [text]
    for kind, codes in (("days", ("%A", "%a")), ("months", ("%B", "%b"))):
        if any(code in format for code in codes):
            candidates.append(spelt := translated(kind, "wide" if codes[0] in format else "abbreviated"))
    for candidate in candidates:
        with suppress(ValueError, re.error):
            return datetime.strptime(candidate, format)
    raise ValueError(f"it doesn't fit the format '{format}'")


def _day(text: str, conventions: Conventions) -> datetime:
    numbers = re.findall(r"\d+", text)
    if len(numbers) == 3 and re.search(r"\d+ ?[-./年년] ?\d+ ?[-./月월] ?\d+", text):
        return _numeric(numbers, conventions)
    months, days = _names(conventions, "months"), _names(conventions, "days")
    words = [word for word in _WORD.findall(text.lower()) if word in months]
    named = {months[word] for word in words if word not in days} or {months[word] for word in words}
    if len(named) != 1 or len(numbers) != 2:
        raise ValueError("expected one day, month and year; a format or a regex can say where they are")
    day, year = reversed(numbers) if len(numbers[0]) == 4 else numbers
    if not (found := _date(year, str(named.pop()), day)):
        raise ValueError("there is no such day")
    return found


def _date(year: str, month: str, day: str) -> datetime | None:
    if len(year) not in (2, 4) or len(month) > 2 or len(day) > 2:
        return None
    with suppress(ValueError):
        return datetime.strptime(f"{year}-{month}-{day}", "%Y-%m-%d" if len(year) == 4 else "%y-%m-%d")
    return None


def _numeric(numbers: list[str], conventions: Conventions) -> datetime:
    first, second, third = numbers
    readings = {"dMy": _date(third, second, first), "Mdy": _date(third, first, second)}
    pattern = conventions.locale.date_formats["short"].pattern
    order = "".join(dict.fromkeys(re.findall("[dMy]", pattern)))
    if len(first) == 4 or order == "yMd":
        readings["yMd"] = _date(first, second, third)
    # English is written both ways, so only a country settles it.
    settled = conventions.locale.territory or conventions.locale.language != "en"
    if settled and (own := readings.get(order)):
        return own
    possible = sorted({reading for reading in readings.values() if reading})
    if len(possible) > 1:
        choices = " or ".join(f"{reading:%Y-%m-%d}" for reading in possible)
        raise ValueError(f"it is ambiguous ({choices}); set the template's locale, such as en-GB, or the tag's format")
    if not possible or (settled and conventions.stated and len(first) < 4 and order != "yMd"):
        raise ValueError(f"in '{conventions.tag}' there is no such day")
    return possible[0]
