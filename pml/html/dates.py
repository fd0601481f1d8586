"""Dates as people write them, found in running text. Nothing is guessed: no relative date, no missing year."""

import re
from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from pml.locales import ENGLISH_MONTHS, calendar_names, date_order, language_of, name_key, widespread_months

_YEAR = r"(?P<year>\d{4})"
_SHORT_YEAR = r"['’]?(?P<year>\d\d)(?![\d:]|\.\d)"
_DAY = r"(?P<day>\d\d?)"
_ORDINAL = r"(?:st|nd|rd|th|er|\.?[º°]|-?го|\.)?"
_ONE_WORD = r"[^\s\d.,/()|:'’\-]{2,20}"
_OF = r"(?:(?:day )?of |de |d['’])?"
_OF_YEAR = r"(?:del? |năm |[คพ]\.ศ\. ?)?"
# The year before each era's first, in Japan and Taiwan.
_ERAS = {"令和": 2018, "平成": 1988, "昭和": 1925, "大正": 1911, "明治": 1867, "民國": 1911, "民国": 1911}
_YEAR_OF_ERA = rf"(?P<era>{'|'.join(_ERAS)}) ?(?P<reign>\d{{1,3}}|元)"
_BUDDHIST_LANGUAGES, BUDDHIST_YEARS, _BUDDHIST_LEAD = ("th", "lo"), range(2400, 2700), 543
_FIRST_SHORT_YEAR = 1969  # as in POSIX: 69 is 1969, and 68 is 2068
_CENTURY = 100
PAGE_YEARS = range(1971, 2100)
"""The years in which a page may be dated. 1970 and 0001 are what programs print for no date."""

# `{month}` stands for a month's name.
_FORMS = (
    rf"(?<![\d.]){_YEAR}(?P<mark>[-/.]) ?(?P<month>\d\d?)(?P=mark) ?{_DAY}(?!\d|\.\d)",
    rf"(?:{_YEAR_OF_ERA}|(?<!\d){_YEAR}) ?[年년] ?(?P<month>\d\d?) ?[月월] ?{_DAY}(?!\d)",
    rf"(?<![\d:]){_DAY}{_ORDINAL}[ \-/]?{_OF}{{month}}[.,]{{0,2}}[ \-/]?{_OF_YEAR}{_YEAR}(?!\d)",
    rf"(?<![^\W\d]){{month}}\.?[ \-/]?{_DAY}{_ORDINAL}(?: ?, ?|[ \-/]){_YEAR}(?!\d)",
    rf"(?<!\d){_YEAR}[.,]?[ \-](?:m\. |gada )?{{month}}\.?[ \-]{_DAY}(?![\d:])",
    rf"(?<![\d.])(?P<first>\d\d?)(?P<mark>[-/.]) ?(?P<second>\d\d?)(?P=mark) ?{_YEAR}(?!\d)",
    r"(?<![\w./-])(?P<first>\d\d)(?P<mark>[/.])(?P<second>\d\d)(?P=mark)(?P<year>\d\d)(?!\w|[./-]\d)",
)
# In running text, these are as likely to be a version, a score or a telephone number.
_LOOSE_FORMS = (
    r"(?<![\d.])(?P<first>\d\d?) ?[-/.年년] ?(?P<second>\d\d?) ?[-/.月월] ?(?P<year>\d{4}|\d\d?)(?![\d:]|\.\d)",
    rf"(?<![\d.]){_YEAR} ?[-/.] ?(?P<month>\d\d?) ?[-/.] ?{_DAY}(?!\d)",
    rf"(?<![\d:]){_DAY}{_ORDINAL}[ \-/]?{_OF}{{month}}[.,]{{0,2}}[ \-/]?{_OF_YEAR}{_SHORT_YEAR}",
    rf"(?<![^\W\d]){{month}}\.?[ \-/]?(?:the )?{_DAY}{_ORDINAL}\W{{1,3}}(?P<year>\d{{4}}|\d\d)(?![\d:])",
    rf"(?<![\d:]){_DAY}{_ORDINAL}\W{{0,3}}{{month}}\W{{0,3}}{_YEAR}(?!\d)",
    rf"(?<!\d){_YEAR}\W{{1,3}}(?:gada )?{_DAY}\W{{1,3}}{{month}}",
    rf"(?<!\d){_YEAR}\W{{0,3}}{{month}}\W{{0,3}}{_DAY}(?![\d:])",
    rf"(?<!\d)(?P<month>\d\d?) ?[月월] ?{_DAY} ?[日일]?\W{{1,3}}{_YEAR}(?!\d)",
)
_HAS_YEAR = re.compile(r"\d{4}|\d[/.]\d\d[/.]\d|年")


class WrittenDate(NamedTuple):
    """`readings` holds several dates where day and month can't be told apart, and otherwise one."""

    readings: tuple[date, ...]
    start: int
    end: int


def dates_in(text: str, language: str | None = None, *, loose: bool = False) -> list[WrittenDate]:
    """The whole dates in a text whose white space is collapsed, in order. English month names are always known.

    `loose` is for a text that is known to hold a date. If it has none in a usual form, rarer forms are tried, and the
    month names of other languages.
    """
    language = language or "en"
    found = _search(text, language, loose=False) if _HAS_YEAR.search(text) else []
    return _search(text, language, loose=True) if loose and not found else found


def _search(text: str, language: str, *, loose: bool) -> list[WrittenDate]:
    found = [
        WrittenDate(readings, *match.span())
        for form in _patterns(_compound_months(language), loose)
        for match in form.finditer(text)
        if (readings := _readings(match.groupdict(), language, loose))
    ]
    apart: list[WrittenDate] = []
    for written in sorted(found, key=lambda written: written.start):
        if not apart or written.start >= apart[-1].end:
            apart.append(written)
    return apart


@lru_cache(maxsize=256)
def _compound_months(language: str) -> tuple[str, ...]:
    """The names that aren't one plain word, such as `ม.ค.` and `tháng 3`, longest first."""
    names = (name for name in _own_months(language) if not re.fullmatch(_ONE_WORD, name))
    return tuple(sorted(names, key=len, reverse=True))


@lru_cache(maxsize=64)
def _patterns(compound_months: tuple[str, ...], loose: bool) -> list[re.Pattern[str]]:
    names = [re.escape(name) + r"(?!\d)" * name[-1].isdigit() for name in compound_months]
    month = f"(?P<word>{'|'.join([*names, _ONE_WORD])})"
    return [re.compile(form.replace("{month}", month), re.IGNORECASE) for form in _FORMS + _LOOSE_FORMS * loose]


def _readings(parts: dict[str, str], language: str, loose: bool) -> tuple[date, ...]:
    if "first" in parts:
        by_order = dict(_numeric_readings(parts["first"], parts["second"], parts["year"], language))
        own = by_order.get(date_order(language) or "") if len(set(by_order.values())) > 1 else None
        return (own,) if own else tuple(dict.fromkeys(by_order.values()))
    month = int(parts["month"]) if "month" in parts else _month(parts["word"], language, loose)
    year = parts["year"] or str(_ERAS[parts["era"]] + int(parts["reign"].replace("元", "1")))
    day = _day(year, month, int(parts["day"]), language)
    return (day,) if day else ()


def _numeric_readings(first: str, second: str, third: str, language: str) -> Iterator[tuple[str, date]]:
    """What three numbers mean in each order that makes a day of them."""
    orders = {"Mdy": (third, first, second), "dMy": (third, second, first)}
    if len(third) < len("yyyy") and date_order(language) == "yMd":
        orders["yMd"] = (first, second, third)
    for order, (year, month, day) in orders.items():
        if found := _day(year, int(month), int(day), language):
            yield order, found


def _day(written_year: str, month: int, day: int, language: str) -> date | None:
    year, is_buddhist = int(written_year), language_of(language) in _BUDDHIST_LANGUAGES
    if len(written_year) < len("yyyy"):
        if is_buddhist or len(written_year) != len("yy"):
            return None  # in Thai, 67 is 2024 or 2067
        year = _FIRST_SHORT_YEAR + (year - _FIRST_SHORT_YEAR) % _CENTURY
    try:
        return date(year - _BUDDHIST_LEAD if is_buddhist and year in BUDDHIST_YEARS else year, month, day)
    except ValueError:
        return None


def _own_months(language: str) -> dict[str, int]:
    """English needs no CLDR data, which is slow to load."""
    return {} if language_of(language) == "en" else calendar_names(language, "months")


def _month(word: str, language: str, loose: bool) -> int:
    """The month's number, or 0. Hebrew joins `ב`, for "of", to the name."""
    key, own = name_key(word), _own_months(language)
    if number := own.get(key) or ENGLISH_MONTHS.get(key) or own.get(key.removeprefix("ב")):
        return number
    return widespread_months().get(key, 0) if loose else 0
