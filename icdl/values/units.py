"""The words for units of time, from CLDR."""

import re
from functools import lru_cache

from icdl.values.conventions import Conventions
from icdl.values.numbers import plain_digits

UNITS = ("second", "minute", "hour", "day", "week", "month", "year")
SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400, "week": 604_800}
# Between them, these counts take every plural form of every language.
SAMPLE_COUNTS = (1, 2, 3, 5, 11, 21, 100)
# Spellings that people use and CLDR lacks, by language. The English ones are known everywhere.
_INFORMAL = {
    "en": {"second": "secs", "minute": "mins mn mnts", "hour": "hrs", "week": "wks", "month": "mo mos", "year": "yrs"},
    "de": {"hour": "st stdn", "day": "tagen", "month": "monaten", "year": "jahren"},
    "es": {"hour": "hs"},
    "nl": {"hour": "uren"},
    "sv": {"hour": "t"},
    "ru": {"second": "секунду", "minute": "минуту", "week": "неделю"},
    "tr": {"minute": "dak"},
    "zh": {"minute": "分 分鐘 分钟", "hour": "小時 小时 个小时 個小時 时"},
}


def plain_words(text: str) -> str:
    """The text as the tables hold it: in lower case, with plain digits, spaces and apostrophes."""
    return " ".join(plain_digits(text).lower().split())


@lru_cache(maxsize=64)
def unit_words(tag: str) -> dict[str, str]:
    """The unit that each word means, in a language and in English. Of two meanings, the shorter unit is taken."""
    from babel.units import format_unit

    words: dict[str, str] = {}
    for conventions in (Conventions(), Conventions(tag)):
        for unit in reversed(UNITS):
            for length in ("long", "short", "narrow"):
                for count in SAMPLE_COUNTS:
                    written = plain_words(format_unit(count, f"duration-{unit}", length, locale=conventions.locale))
                    if found := re.fullmatch(r"\d+ ?([^\W\d].*?)\.?", written):
                        words[found[1]] = unit
            words |= dict.fromkeys(_INFORMAL.get(conventions.language, {}).get(unit, "").split(), unit)
    return words
