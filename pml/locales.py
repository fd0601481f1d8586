"""What CLDR says of a language: its names for months and days, and the order in which it writes a date."""

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from babel import Locale

_MAX_SUBTAGS = 3  # language, script and country
_ENGLISH_NAMES = "january february march april may june july august september october november december"
ENGLISH_MONTHS = {"sept": 9} | {
    spelling: number for number, name in enumerate(_ENGLISH_NAMES.split(), start=1) for spelling in (name[:3], name)
}
# Tried for a month's name where the page's own language doesn't have it.
_WIDESPREAD = "de de-AT fr es it pt nl sv da nb fi pl cs sk hr sl hu ro tr el ru uk bg id"
_PREPOSITION = re.compile("^(?:de |d’)")


@lru_cache(maxsize=512)
def find_locale(tag: str) -> "Locale | None":
    """CLDR's data for a language tag, or for its language alone; None if it has neither."""
    from babel import Locale, UnknownLocaleError

    parts = re.findall("[A-Za-z0-9]+", tag)[:_MAX_SUBTAGS]
    for length in range(len(parts), 0, -1):
        try:
            return Locale.parse("_".join(parts[:length]))
        except (ValueError, UnknownLocaleError):
            continue
    return None


def language_of(tag: str) -> str:
    """`de` for `de-AT`."""
    return re.split("[-_]", tag, maxsplit=1)[0].lower()


def name_key(name: str) -> str:
    """A month's or day's name as the tables hold it."""
    return name.casefold().replace("i̇", "i").rstrip(".")


@lru_cache(maxsize=256)
def calendar_names(tag: str, kind: Literal["months", "days"]) -> dict[str, int]:
    """A language's months (January is 1) or days of the week (Monday is 0), by `name_key`."""
    locale = find_locale(tag)
    return {
        _PREPOSITION.sub("", name_key(" ".join(name.split()))): number
        for context in ("format", "stand-alone")
        for width in ("abbreviated", "wide")
        for number, name in (getattr(locale, kind)[context][width].items() if locale else ())
        if not name[0].isdigit()
    }


@cache
def widespread_months() -> dict[str, int]:
    """The month names of many languages, without those that they disagree on: `listopad` is October or November."""
    meanings: dict[str, set[int]] = {}
    for tag in _WIDESPREAD.split():
        for name, number in calendar_names(tag, "months").items():
            meanings.setdefault(name, set()).add(number)
    return {name: min(numbers) for name, numbers in meanings.items() if len(numbers) == 1}


@lru_cache(maxsize=256)
def date_order(tag: str) -> str | None:
    """`dMy`, `Mdy` or `yMd`; None where the language doesn't say, as English with no country doesn't."""
    if not (locale := find_locale(tag)) or (locale.language == "en" and not locale.territory):
        return None
    return "".join(dict.fromkeys(re.findall("[dMy]", locale.date_formats["short"].pattern)))
