"""The time of day in a text, with the words that say which half of the day it is in."""

import re
from datetime import timedelta, tzinfo
from functools import lru_cache
from typing import NamedTuple

from icdl.values.conventions import Conventions
from icdl.values.words import any_of, cut
from icdl.values.zones import offset_zone

_HALF_DAY, _WHOLE_DAY, _SIXTY = 12, 24, 60
_MERIDIEM = r"[ap]\.? ?m\b"
_OCLOCK = r"(?:uhr|uur|o['’]clock|h|hs|hrs?|horas|heures|ч|น)\b"
_LEAD = r"(?:\b(?:kl|klo|ore|godz|pukul|at|um|om)\.? )"
_TIME = re.compile(
    rf"""(?ix) (?P<lead>{_LEAD.replace(" ", "[ ]")})? (?<![\d:+])(?<!\d\.)(?<!(?:UTC|GMT)[-+]) (?P<hour>\d{{1,2}})
    (?: (?::|[ ]?[h時时시点點][ ]?|\.(?(lead)|(?=\d\d(?:\.\d\d)?[ ]?(?:{_MERIDIEM.replace(" ", "[ ]")}|{_OCLOCK}))))
        (?P<minute>\d\d|\d(?=[分분])) (?!\d) (?:[ ]?[分분])?
        (?:(?:[:.]|(?<=[分분])[ ]?(?=\d\d?[秒초])) (?P<second>\d\d?)(?!\d) (?:[.,]\d+)? [秒초]?)?
      | (?=[ ]?(?:{_MERIDIEM.replace(" ", "[ ]")}|{_OCLOCK})) | [ ]?[時时시点點](?P<half>半|[ ]반)? )
    (?:[ ]?{_OCLOCK}\.?)?
    (?:[ ]?(?P<meridiem>[ap])(?:\.?[ ]?m\b\.?|(?<=\d[ap])\b))?
    (?:[ ]?(?P<sign>[-+])(?P<hours>\d\d):?(?P<minutes>[0-5]\d)?(?![\d:/.-]))?"""
)
# Each word for a part of the day has the hour at which that part begins. It is known whatever the page's language.
_COMMON_PERIODS = {
    word: start
    for start, words in {
        0: "上午, 早上, 凌晨, 午前, 오전, 새벽, de la mañana, de la madrugada, du matin, da manhã, del mattino, früh",
        11: "中午",
        12: "下午, 午後, nachm, 오후, afternoon, de la tarde, da tarde, de l'après-midi, del pomeriggio",
        13: "傍晚, 저녁, evening, du soir, di sera, abend",
        18: "晚上, 晚间, 夜, 밤, night, tonight, de la noche, da noite",
    }.items()
    for word in words.split(", ")
}
_STARTS = {"am": 0, "pm": 12, "morning": 1, "noon": 11, "afternoon": 11, "evening": 13, "night": 18, "midnight": 18}
_PART_OF_AN_HOUR = re.compile(
    r"(?i)\b(?:half|halb|halv|quarter|(?:drei)?viertel|kwart|demie|quart|y media|cuarto|past)\b"
)
_NOON = re.compile(r"(?i)\b(?:noon|midday|midi|mediodía|mezzogiorno|meio-dia)\b|正午")
_MIDNIGHT = re.compile(r"(?i)\b(?:midnight|minuit|mitternacht|medianoche|mezzanotte|meia-noite)\b")


class Clock(NamedTuple):
    """A time of day as it is written. `zone` is an offset that follows it directly."""

    hour: int
    rest: timedelta
    meridiem: str | None
    zone: tzinfo | None


def take_clocks(text: str) -> tuple[list[Clock], str]:
    """The times of day in a text, and the text without them."""
    clocks = []

    def take(found: re.Match[str]) -> str:
        hour, minute, second = (int(found[part] or 0) for part in ("hour", "minute", "second"))
        if hour > _WHOLE_DAY or minute >= _SIXTY or second > _SIXTY:
            return found[0]
        rest = timedelta(minutes=_SIXTY // 2 if found["half"] else minute, seconds=second)
        # In 10:00-12:00, the second time ends a range. No zone that people live in is so far behind.
        is_range = found["sign"] == "-" and int(found["hours"]) >= min(hour, _HALF_DAY) and not found["second"]
        if is_range and (":" in text[found.start("sign") : found.end()] or not found["minutes"]):
            clocks.extend([Clock(hour, rest, None, None)] * 2)
        else:
            clocks.append(Clock(hour, rest, found["meridiem"], offset_zone(found) if found["sign"] else None))
        return " | "

    return clocks, _TIME.sub(take, text)


def since_midnight(clock: Clock | None, text: str, conventions: Conventions) -> tuple[timedelta | None, str]:
    """The time that a clock and the words around it give, and the text without those words."""
    if _MIDNIGHT.search(text) and (clock is None or clock.hour == _HALF_DAY):
        raise ValueError("midnight could be the day's start or its end")
    if clock and (part := _PART_OF_AN_HOUR.search(text)):
        raise ValueError(f"'{part[0]}' in a time of day is not read")
    starts, period = _periods(conventions.tag)
    found = period.search(text.lower())
    if clock is None:
        if noon := _NOON.search(text):
            return timedelta(hours=_HALF_DAY), cut(text, *noon.span())
        if found and len(found[0]) > len("am"):
            raise ValueError(f"'{found[0]}' is no exact time; the type date leaves it out")
        return None, text
    hour = clock.hour
    if hour <= _HALF_DAY and (clock.meridiem or found):
        start = starts[found[0]] if found and not clock.meridiem else _STARTS[f"{clock.meridiem}m".lower()]
        if start >= _STARTS["night"] and hour == _HALF_DAY:
            raise ValueError("12 at night could be the day's start or its end")
        hour = next(h % _WHOLE_DAY for h in range(start, start + _HALF_DAY) if h % _HALF_DAY == hour % _HALF_DAY)
    return timedelta(hours=hour) + clock.rest, cut(text, *found.span()) if found else text


@lru_cache(maxsize=64)
def _periods(tag: str) -> tuple[dict[str, int], re.Pattern[str]]:
    """The words for parts of the day, each with the hour from which its twelve hours are counted, and their pattern."""
    starts: dict[str, int] = {}
    for locale in (Conventions().locale, Conventions(tag).locale):
        for context in ("stand-alone", "format"):
            for width in ("abbreviated", "wide"):
                for period, word in locale.day_periods[context][width].items():
                    starts[" ".join(word.lower().split())] = _STARTS[period.rstrip("12")]
    starts |= _COMMON_PERIODS
    for word in ("am", "pm"):  # German has the word "am"; right after a time, the clock has read them
        starts.pop(word, None)
    return starts, re.compile(any_of(starts))
