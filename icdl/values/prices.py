"""An amount of money, and its currency where the text and the locale settle it."""

import re
from functools import cache

from babel import Locale
from babel.core import get_global
from babel.numbers import get_territory_currencies, list_currencies

from icdl.values.locales import Conventions
from icdl.values.numbers import as_json_number, plain_digits, read_decimal

_AMOUNT = re.compile(r"\d{1,3}(?:[ ']\d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,]\d+)*|(?<![^\W\d])[.,]\d+")
_SCALED = re.compile(
    r"(?i) ?(?:(?:k|m|mn|mm|b|bn|mio|mrd|mil|[mb]illi\w+|thousand|lakhs?|crores?|тыс|млн)\b|[万億亿千만])| \d"
)
# Marks that several currencies share. A dollar is the locale's own only where the locale names a country.
_SHARED = {
    "$": "USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP UYU DOP CUP BSD BBD BZD FJD JMD TTD XCD NAD",
    "¥": "JPY CNY",
    "kr": "SEK NOK DKK ISK",
    "Rs": "INR PKR LKR NPR MUR",
    "R": "ZAR",
    "元": "CNY TWD",
}
_LOCAL = {
    **{"US$": "USD", "US $": "USD", "C$": "CAD", "AU$": "AUD", "S$": "SGD", "zł": "PLN", "Kč": "CZK", "Ft": "HUF"},
    **{
        "₽": "RUB",
        "руб": "RUB",
        "₴": "UAH",
        "грн": "UAH",
        "₺": "TRY",
        "TL": "TRY",
        "円": "JPY",
        "원": "KRW",
        "฿": "THB",
    },
    **{"lei": "RON", "лв": "BGN", "Rp": "IDR", "RM": "MYR", "₦": "NGN", "Euro": "EUR", "euro": "EUR", "euros": "EUR"},
}


@cache
def _currencies() -> tuple[dict[str, str], re.Pattern[str], re.Pattern[str]]:
    """The marks that mean one currency, and the patterns for any mark before and after an amount."""
    known = {symbol: code for code, symbol in Locale("en").currency_symbols.items() if symbol not in _SHARED}
    known |= {code: code for code in list_currencies()} | _LOCAL | {"eur": "EUR", "usd": "USD", "gbp": "GBP"}
    marks = "|".join(map(re.escape, sorted([*known, *_SHARED], key=len, reverse=True)))
    return (
        known,
        re.compile(rf"(-)?(?<![A-Za-z])({marks})\.? ?(-)?$"),
        re.compile(rf"(?:[.,]-+)? ?({marks})(?![A-Za-z])"),
    )


def _currency(marks: list[str], conventions: Conventions) -> str | None:
    known = _currencies()[0]
    if codes := {known[mark] for mark in marks if mark in known}:
        return codes.pop() if len(codes) == 1 else None
    if not marks:
        return None
    likely = get_global("likely_subtags").get(conventions.locale.language, "").rpartition("_")[2]
    territory = conventions.territory or (None if marks[0] == "$" else likely)
    local = get_territory_currencies(territory) if territory else []
    return next((code for code in local if code in _SHARED[marks[0]].split()), None)


def read_price(text: str, conventions: Conventions) -> tuple[int | float, str | None]:
    text, (_, leading, trailing) = plain_digits(text), _currencies()
    amounts: list[tuple[re.Match[str], list[str], bool]] = []
    for found in _AMOUNT.finditer(text):
        start = text[max(found.start() - 12, 0) : found.start()]
        before, after = leading.search(start), trailing.match(text, found.end())
        marks = [before[2]] if before else []
        marks += [after[1]] if after else []
        if before and (code := leading.search(start[: before.start(2)])):  # as in "CAD $5"
            marks.append(code[2])
        negative = bool(before and (before[1] or before[3])) or (not before and re.search(r"(?<![\w.,])-$", start))
        if not text[found.end() :].lstrip().startswith("%"):
            amounts.append((found, marks, bool(negative)))
    is_range = re.search(r"\d ?(?:-|to|bis|à) ?\d", text)
    chosen = amounts if is_range else [amount for amount in amounts if amount[1]] or amounts
    values = {read_decimal(found[0], conventions) * (-1 if negative else 1) for found, _, negative in chosen}
    if len(values) != 1:
        raise ValueError("it holds several amounts; a regex can pick one" if values else "it holds no amount")
    if _SCALED.match(text, chosen[0][0].end()):
        raise ValueError("the amount is abbreviated or split")
    return as_json_number(values.pop()), _currency(chosen[0][1], conventions)
