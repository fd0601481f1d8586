"""Dates that count from now: `3 days ago`, `in 2 hours`, `yesterday`."""

import calendar
import re
from datetime import datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

from icdl.values.conventions import Conventions
from icdl.values.units import SAMPLE_COUNTS, SECONDS, UNITS, plain_words, unit_words
from icdl.values.words import any_of, cut

_MONTHS = {"month": 1, "year": 12}
_SAMPLE_SECONDS = SECONDS | {"month": 30 * SECONDS["day"], "year": 365 * SECONDS["day"]}
# The day before yesterday, yesterday, today and tomorrow. A dash stands where a word has another meaning too.
_DAYS = {
    "en": "day before yesterday, yesterday, today, tomorrow", "de": "vorgestern, gestern, heute, -",
    "fr": "avant-hier, hier, aujourd'hui, demain", "es": "anteayer, ayer, hoy, -",
    "it": "l'altro ieri, ieri, oggi, domani", "pt": "anteontem, ontem, hoje, amanhã",
    "nl": "eergisteren, gisteren, vandaag, -", "sv": "i förrgår, igår, idag, imorgon",
    "da": "i forgårs, i går, i dag, i morgen", "nb": "i forgårs, i går, i dag, i morgen",
    "fi": "toissapäivänä, eilen, tänään, huomenna", "pl": "przedwczoraj, wczoraj, dzisiaj, jutro",
    "cs": "předevčírem, včera, dnes, zítra", "ru": "позавчера, вчера, сегодня, завтра",
    "uk": "позавчора, вчора, сьогодні, завтра", "tr": "evvelsi gün, dün, bugün, yarın",
    "id": "kemarin dulu, kemarin, hari ini, besok", "zh": "前天, 昨天, 今天, 明天",
    "ja": "一昨日, 昨日, 今日, 明日", "ko": "그저께, 어제, 오늘, 내일",
}  # fmt: skip
_FIRST_DAY = -2
_NOW = (
    "just now",
    "moments ago",
    "gerade eben",
    "soeben",
    "à l'instant",
    "ahora mismo",
    "только что",
    "刚刚",
    "たった今",
)
_ONE = "a an one einem einer un une una um uma een"
# Words that leave the day open, or move it in a way that isn't read.
_VAGUE = re.compile(
    any_of(
        """over more less almost nearly half before after from ago week weeks über fast mehr plus moins más casi mais
        più oltre более больше 半 多 以上""".split()  # noqa: SIM905
    )
)


class Shift(NamedTuple):
    """A count of units from now. One that is negative is in the past."""

    amount: int
    unit: str

    def applied(self, now: datetime) -> datetime:
        if self.unit in SECONDS:
            return now + timedelta(seconds=self.amount * SECONDS[self.unit])
        year, month = divmod(
            now.year * _MONTHS["year"] + now.month - 1 + self.amount * _MONTHS[self.unit], _MONTHS["year"]
        )
        day = min(now.day, calendar.monthrange(year, month + 1)[1])
        return now.replace(year=year, month=month + 1, day=day)


class _Phrase(NamedTuple):
    """A pattern is compiled only for a text that has its `clue`. With no `unit`, the pattern has a group for one."""

    clue: str
    factor: int
    unit: str | None


def take_shift(text: str, conventions: Conventions) -> tuple[Shift | None, str]:
    """How far from now a text says that it is, and the text without those words."""
    lowered = plain_words(text)
    for pattern, (clue, direction, unit) in _phrases(conventions.tag).items():
        if not (found := clue in lowered and re.search(pattern, lowered)):
            continue
        parts = found.groupdict()
        count = int(parts["count"]) if parts.get("count", "").isdigit() else 1
        unit = unit or unit_words(conventions.tag)[parts["unit"]]
        if parts.get("unit") == "m":
            raise ValueError("'m' could be minutes or months")
        if vague := _VAGUE.search(cut(lowered, *found.span())):
            raise ValueError(f"with '{vague[0]}' it is no exact time")
        return Shift(count * direction, unit), cut(text if len(text) == len(lowered) else lowered, *found.span())
    return None, text


@lru_cache(maxsize=64)
def _phrases(tag: str) -> dict[str, _Phrase]:
    """By their patterns."""
    from babel.dates import format_timedelta

    count = rf"(?P<count>(?<![\d.,])\d{{1,4}}|{any_of(_ONE.split())}) ?"
    english = rf"{count}(?P<unit>{any_of(unit_words(tag))})\.? ago\b"
    phrases: dict[str, _Phrase] = {english: _Phrase("ago", -1, None)}
    for conventions in (Conventions(tag), Conventions()):
        for unit, direction, length, sample in (
            (u, d, f, n) for u in UNITS for d in (-1, 1) for f in ("long", "short") for n in SAMPLE_COUNTS
        ):
            span = timedelta(seconds=direction * sample * _SAMPLE_SECONDS[unit])
            written = format_timedelta(span, unit, float("inf"), True, length, conventions.locale)  # type: ignore[arg-type]
            before, number, after = plain_words(written).rstrip(".").partition(str(sample))
            if not number:  # as in Arabic, which has a word for two days
                phrases.setdefault(any_of([before]), _Phrase(before, direction * sample, unit))
            elif before not in ("-", "+"):
                start, end = (any_of([part.strip()]) if part.strip() else "" for part in (before, after))
                phrases.setdefault(f"{start} ?{count}{end}", _Phrase(after.strip(), direction, unit))
    for conventions in (Conventions(tag), Conventions()):
        for days, word in enumerate(_DAYS.get(conventions.language, "-").split(", "), start=_FIRST_DAY):
            phrases |= {any_of([word]): _Phrase(word, days, "day")} if word != "-" else {}
    return phrases | {any_of([words]): _Phrase(words, 0, "second") for words in _NOW}
