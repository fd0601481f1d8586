"""Lengths of time, from ISO 8601 or from words, as ISO 8601 in hours, minutes and seconds."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

from icdl.values.conventions import Conventions
from icdl.values.numbers import read_decimal
from icdl.values.units import SECONDS, UNITS, plain_words, unit_words
from icdl.values.words import LETTER, any_of

CLOCK_FORMATS = {"%H:%M": "hour", "%M:%S": "minute"}
_MAX_LENGTH = 200
_SIXTY = 60
_ISO_PARTS = {"Y": "year", "M": "month", "W": "week", "D": "day"}, {"H": "hour", "M": "minute", "S": "second"}
_ISO = re.compile(
    "P{}(?:T{})?".format(*("".join(rf"(?:(?P<{u}>\d+(?:[.,]\d+)?){c})?" for c, u in p.items()) for p in _ISO_PARTS)),
    re.IGNORECASE,
)
_CLOCK = re.compile(r"(?<![\d:.,])(\d+):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?(?![\d:])")
_FRACTIONS = "¼½¾⅓⅔⅛"
_COUNT = rf"(?:\d+ ?)?[{_FRACTIONS}]|(?:\d+ )?\d[/⁄][1-9]|\d+(?:[.,]\d+)*|(?<!\w)\.\d+"
_JOINER = re.compile(r"[ ,.&+]*(?:and|und|et|y|e|en|och|og|i|a|и|ja|ve|és|și|και|و|零)? ?")
_IN_WORDS = {"half an hour": "30 min", "an hour and a half": "90 min", "an hour": "1 h", "a minute": "1 min"}
# Beside a duration, these make it a bound, a sum, a part or a point in time.
_CHANGING = re.compile(
    r"[-+<>≤≥] ?\||\| ?\+|"
    + any_of(
        """half quarter plus overnight ago or to under over less more least halbe halb viertel bis oder unter über vor
        zzgl demi demie quart ou moins media medio menos más meia mezza mezzo 半 以上 以内 以下 前""".split()  # noqa: SIM905
    )
)


def read_duration(text: str, conventions: Conventions, format: str | None = None) -> str:
    """A day is 24 hours. Months and years have no fixed length, and are refused. `format` settles `1:30`."""
    if len(text) > _MAX_LENGTH:
        raise ValueError("it is too long to be a duration; a regex can pick one out of other text")
    if (iso := _ISO.fullmatch(text.strip())) and any(iso.groups()):
        counts = {unit: Fraction(count.replace(",", ".")) for unit, count in iso.groupdict().items() if count}
    else:
        counts = _counts_in(plain_words(text), conventions, CLOCK_FORMATS.get(format or ""))
    if any(count and unit not in SECONDS for unit, count in counts.items()):
        raise ValueError("months and years have no fixed length")
    return _written(sum((count * SECONDS.get(unit, 0) for unit, count in counts.items()), Fraction()))


def _written(total: Fraction) -> str:
    minutes, seconds = divmod(total, _SIXTY)
    hours, minutes = divmod(minutes, _SIXTY)
    exact = round(Decimal(seconds.numerator) / seconds.denominator, 9).normalize()
    parts = {"H": hours, "M": minutes, "S": f"{exact:f}" if exact else 0}
    return "PT" + ("".join(f"{count}{letter}" for letter, count in parts.items() if count) or "0S")


@lru_cache(maxsize=64)
def _patterns(tag: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """For a count with its unit, and for a unit's word alone."""
    words = unit_words(tag)
    half = "(?P<half> and a half| et demie?| y medi[ao]| e mezz[ao]| e meia|半)?"
    counted = rf"(?P<count>{_COUNT})[ -]?(?P<unit>{any_of(words)})(?:\(\w{{1,2}}\))?{half}"
    return re.compile(counted), re.compile(any_of(word for word in words if len(word) > len("hr")))


def _counts_in(text: str, conventions: Conventions, clock_unit: str | None) -> dict[str, Fraction]:
    for words, figures in _IN_WORDS.items():
        text = re.sub(rf"\b{words}\b", figures, text)
    text = re.sub(r"(\d) and a half\b", r"\1½", text)
    counted, unit_word = _patterns(conventions.tag)
    if clock := _CLOCK.search(text):
        text = _spelt_out(clock, conventions, clock_unit)
    # In 1h30, the minutes need no unit.
    text = re.sub(rf"(\d ?(?:h|hr|heures?) ?[0-5]\d)(?![\d.,]| ?(?:{LETTER}|[{_FRACTIONS}]))", r"\1 min", text)
    if not (parts := list(counted.finditer(text))):
        raise ValueError("expected a number with a unit of time, such as 1 h 30 min or PT90M")
    units = [unit_words(conventions.tag)[part["unit"]] for part in parts]
    gaps = (text[first.end() : second.start()] for first, second in pairwise(parts))
    rest = f"{text[: parts[0].start()]}|{text[parts[-1].end() :]}"
    is_descending = units == sorted(set(units), key=UNITS.index, reverse=True)
    if not is_descending or not all(map(_JOINER.fullmatch, gaps)) or any(c.isnumeric() for c in rest if c < "\u3000"):
        raise ValueError("it holds a range, or several numbers; a regex can pick one")
    if word := _CHANGING.search(rest) or unit_word.search(rest.rpartition(":")[2]):
        raise ValueError(f"with '{word[0].strip('| ')}' it is no exact length of time; a regex can leave that out")
    return {
        unit: _count(part["count"], conventions) + Fraction(bool(part["half"]), 2)
        for unit, part in zip(units, parts, strict=True)
    }


def _spelt_out(clock: re.Match[str], conventions: Conventions, clock_unit: str | None) -> str:
    """The text with units in place of a clock's colons. In `1:30`, a word after it or `clock_unit` is the first's."""
    text, words = clock.string, unit_words(conventions.tag)
    named = re.compile(rf" ?({any_of(words)})").match(text, clock.end())
    first = "hour" if clock[3] else words[named[1]] if named else clock_unit
    if first not in CLOCK_FORMATS.values():
        raise ValueError(f"{clock[0]} could be hours and minutes, or minutes and seconds; a tag's format can say which")
    units = ("hours", "minutes", "seconds")[first == "minute" :]
    spelt = " ".join(f"{count} {unit}" for count, unit in zip(clock.groups(), units, strict=False) if count)
    return text[: clock.start()] + spelt + text[(named or clock).end() :]


def _count(written: str, conventions: Conventions) -> Fraction:
    if written[-1] in _FRACTIONS:
        return int(written[:-1] or 0) + Fraction(unicodedata.numeric(written[-1])).limit_denominator()
    if re.search("[/⁄]", written):
        return sum(map(Fraction, written.replace("⁄", "/").split()), Fraction())
    return Fraction(read_decimal(written, conventions))
