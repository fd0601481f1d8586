"""The time zone that a text names, as an offset, an abbreviation or in words."""

import re
from datetime import UTC, timedelta, timezone, tzinfo
from functools import lru_cache
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from icdl.values.conventions import Conventions
from icdl.values.words import any_of, cut

_OFFSET = r"(?P<sign>[-+]) ?(?P<hours>\d\d?)(?::?(?P<minutes>[0-5]\d))?(?![\d:])"
_UNIVERSAL = re.compile(rf"(?i)(?<![a-z/])(?:UTC?|GMT|Z)(?![a-z])(?: ?{_OFFSET})?")
_BARE_OFFSET = re.compile(r"(?<![\w:])(?P<sign>[-+])(?P<hours>[01]\d):?(?P<minutes>00|30|45)(?!\d)")
_HOURS_AHEAD = {
    name: hours
    for hours, names in {
        -10: "HST", -9: "AKST", -8: "AKDT", -7: "PDT MST", -6: "MDT", -5: "EST", -4: "EDT", -3.5: "NST",
        -3: "ADT BRT ART", -2.5: "NDT", 0: "WET WEZ", 1: "WEST CET MEZ WAT", 2: "CEST MESZ EET OEZ SAST CAT",
        3: "EEST OESZ MSK МСК мск EAT TRT TSİ", 5: "PKT", 5.75: "NPT", 7: "WIB ICT", 8: "HKT SGT AWST PHT MYT WITA",
        9: "JST KST WIT", 9.5: "ACST", 10: "AEST", 10.5: "ACDT", 11: "AEDT", 12: "NZST", 13: "NZDT",
    }.items()
    for name in names.split()
}  # fmt: skip
# What several zones share means one of them in each of these countries, and under "" in any other.
_BY_COUNTRY: dict[str, dict[str, float]] = {
    "CST": {"US": -6, "CA": -6, "MX": -6, "CN": 8, "TW": 8, "CU": -5},
    "CDT": {"": -5, "CU": -4},
    "PST": {"": -8, "PH": 8},
    "BST": {"": 1, "BD": 6},
    "IST": {"IN": 5.5, "IE": 1, "IL": 2},
    "AST": {"CA": -4, "PR": -4, "SA": 3, "QA": 3, "KW": 3, "BH": 3, "IQ": 3},
    "GST": {"AE": 4, "OM": 4},
}
# Names whose offset depends on the day.
_REGIONS = {
    name: region
    for region, names in {
        "America/New_York": "ET, Eastern",
        "America/Chicago": "CT, Central",
        "America/Denver": "MT, Mountain",
        "America/Los_Angeles": "PT, Pacific",
        "Australia/Sydney": "AET",
        "Asia/Shanghai": "北京时间, 北京時間, Beijing",
        "Asia/Tokyo": "日本時間",
    }.items()
    for name in names.split(", ")
}
# CLDR's zones that keep one place's time. Their names are known in English and in the page's language.
_METAZONES = {
    "America_Eastern": ("America/New_York", -5), "America_Central": ("America/Chicago", -6),
    "America_Mountain": ("America/Denver", -7), "America_Pacific": ("America/Los_Angeles", -8),
    "Europe_Western": ("Europe/Lisbon", 0), "Europe_Central": ("Europe/Paris", 1), "GMT": ("UTC", 0),
    "Europe_Eastern": ("Europe/Athens", 2), "Moscow": ("Europe/Moscow", 3), "India": ("Asia/Kolkata", 5.5),
    "China": ("Asia/Shanghai", 8), "Japan": ("Asia/Tokyo", 9), "Korea": ("Asia/Seoul", 9),
    "Australia_Eastern": ("Australia/Sydney", 10), "Brasilia": ("America/Sao_Paulo", -3),
}  # fmt: skip
_NAMES = [*_HOURS_AHEAD, *_BY_COUNTRY, *_REGIONS]
_NAME = re.compile(rf"{any_of(_NAMES)}(?<![a-z])|{any_of(_NAMES)}(?: [Tt]ime|(?![ -][A-Z]))")
# Right after a time, English also has these in lower case or with points.
_LOOSE_NAME = re.compile(r"(?i)(?<=\|)[ (]*([ecmp]\.?[sd]?\.?t|ces?t|[bij]st|ae[sd]t)\b")
_PLACE = re.compile(r"\b(?:Africa|America|Asia|Atlantic|Australia|Europe|Indian|Pacific|US|Etc)(?:/[\w+-]+){1,2}")
_UNKNOWN = re.compile(
    r"\b[A-Z]{1,4}[TZ]\b|\b[A-Z]\w+(?<!Local) [Tt]ime\b|(?i:\b(?:hora(?:rio)?|horário|heure|ora) (?!local)\w+"
    r"|\b(?!orts|lese|uhr)\w*zeit\b|\bвремени\b)|\w(?<![当當]地)(?<!現地)(?:时间|時間)(?![:：])"
)
_NOT_ZONES = frozenset({"AT", "POST", "LAST", "FIRST", "NEXT", "START", "EDIT", "SAT", "NIGHT", "EVENT"})


def fixed_zone(hours: float) -> tzinfo:
    return timezone(timedelta(hours=hours))


def offset_zone(found: re.Match[str]) -> tzinfo:
    """The zone of a match that has the groups `sign`, `hours` and `minutes`."""
    offset = timedelta(hours=int(found["hours"]), minutes=int(found["minutes"] or 0))
    if offset > timedelta(hours=14):
        raise ValueError(f"no time zone has the offset {found['sign']}{found['hours']}")
    return timezone(-offset if found["sign"] == "-" else offset)


def take_zone(text: str, conventions: Conventions) -> tuple[tzinfo | None, str]:
    """The zone that a text names, and the text without it. A name that isn't understood is an error."""
    if found := _UNIVERSAL.search(text) or _BARE_OFFSET.search(text):
        return offset_zone(found) if found["sign"] else UTC, cut(text, *found.span())
    if not any(map(str.isalpha, text)):
        return None, text
    if found := _PLACE.search(text):
        return _region(found[0]), cut(text, *found.span())
    zones, long_name = _long_names(conventions.tag)
    if found := long_name.search(text.lower()):
        zone = zones[found[0]]
        return _region(zone) if isinstance(zone, str) else fixed_zone(zone), cut(text, *found.span())
    if found := _NAME.search(text):
        return _named(found[0].partition(" ")[0], conventions), cut(text, *found.span())
    if conventions.language == "en" and (found := _LOOSE_NAME.search(text)):
        return _named(found[1].upper().replace(".", ""), conventions), cut(text, *found.span())
    for found in _UNKNOWN.finditer(text):
        if found[0] not in _NOT_ZONES:
            raise ValueError(f"'{found[0]}' may name a time zone, which is not known; a regex can leave it out")
    return None, text


def _named(name: str, conventions: Conventions) -> tzinfo:
    if name in _REGIONS:
        return _region(_REGIONS[name])
    if name in _HOURS_AHEAD:
        return fixed_zone(_HOURS_AHEAD[name])
    meanings = _BY_COUNTRY[name]
    if (hours := meanings.get(conventions.likely_territory, meanings.get(""))) is None:
        example = f"en-{next(iter(meanings))}"
        raise ValueError(f"several time zones are called {name}; set a locale with a country, such as {example}")
    return fixed_zone(hours)


def _region(name: str) -> tzinfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, OSError, ValueError):
        raise ValueError(f"the time zone '{name}' is not known") from None


@lru_cache(maxsize=64)
def _long_names(tag: str) -> tuple[dict[str, str | float], re.Pattern[str]]:
    """Names such as `central european summer time`, each with its region or its hours ahead, and their pattern."""
    zones: dict[str, str | float] = {"coordinated universal time": 0, "british summer time": 1}
    for locale in (Conventions().locale, Conventions(tag).locale):
        for metazone, (region, hours) in _METAZONES.items():
            meanings: dict[str, str | float] = {"generic": region, "standard": hours, "daylight": hours + 1}
            for variant, name in locale.meta_zones.get(metazone, {}).get("long", {}).items():
                zones[" ".join(name.lower().split())] = meanings[variant]
    return zones, re.compile(any_of(zones))
