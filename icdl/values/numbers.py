"""Numbers, as any locale writes them."""

import re
import unicodedata
from decimal import Decimal

from icdl.values.conventions import Conventions
from icdl.values.words import any_of

_MARKS = str.maketrans(
    {"−": "-", "–": "-", "’": "'", "٫": ".", "٬": "'", "\u200e": None, "\u200f": None, "\u061c": None}
)
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:_\d{3})+|[1-9]\d?(?:_\d\d)+_\d{3}")  # the second is India's way
_MAX_DIGITS = 100
_NUMBER = re.compile(r"([-+]?) ?((?:\d[\d.,' ]*)?\d|[.,]\d+)([eE][-+]?\d{1,2})?")
_FOR_MACHINES = re.compile(r"\d+\.\d+")
_POWER_OF_TEN = re.compile(r"(?:(.*\d) ?[×x*·⋅] ?|([-+]?))10\^([-+]?\d{1,2})")
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+")
# In South and East Asia these are the usual way to write a large number, and no rounding.
_POWERS = {
    word: power
    for power, words in {
        4: "万 萬 만", 5: "lakh lakhs lac lacs लाख", 7: "crore crores करोड़", 8: "億 亿 억"
    }.items()
    for word in words.split()
}  # fmt: skip
SCALE_WORDS = any_of(_POWERS)
SCALE_WORD = re.compile(rf"(?i) ?({SCALE_WORDS})")


def plain_digits(text: str) -> str:
    """The text with ASCII digits, signs and spaces."""
    if text.isascii():
        return text
    narrow = (unicodedata.normalize("NFKC", c) if "\uff00" < c < "\uffef" else c for c in text.translate(_MARKS))
    return "".join(str(unicodedata.decimal(c)) if c.isdecimal() else " " if c.isspace() else c for c in narrow)


def with_carets(text: str) -> str:
    """The text with `10^6` in place of `10⁶`."""
    return re.sub(r"(?<=\d)[⁻⁺]?[⁰¹²³⁴-⁹]+", lambda raised: "^" + raised[0].translate(_RAISED), text)


def scaled(number: Decimal, word: str) -> Decimal:
    """A number times what a match of `SCALE_WORD` stands for."""
    return number.scaleb(_POWERS[word.lower()])


def _decimal_mark(digits: str, conventions: Conventions) -> str | None:
    if conventions.machine and _FOR_MACHINES.fullmatch(digits):
        return "."
    marks = re.findall(r"[.,' ]", digits)
    if not marks or marks[-1] not in ".," or marks.count(marks[-1]) > 1:
        return None
    mark: str = marks[-1]
    if not re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", digits):
        return mark
    # Only here do the digits leave it open: 1.299 is a fraction in English and a whole number in German.
    symbols = conventions.locale.number_symbols["latn"]
    if mark not in (symbols["decimal"], symbols["group"]):
        raise ValueError(
            f"in '{conventions.tag}' the '{mark}' could part thousands or decimals; set the template's locale"
        )
    return mark if mark == symbols["decimal"] else None


def read_decimal(text: str, conventions: Conventions) -> Decimal:
    """A number alone, in digits, as a power of ten, or with a word such as `lakh`."""
    text = plain_digits(text).strip()
    if _NUMBER.fullmatch(text) or len(text) > _MAX_DIGITS:
        return _read_digits(text, conventions)
    if power := _POWER_OF_TEN.fullmatch(with_carets(text)):
        return _read_digits(power[1] or f"{power[2]}1", conventions).scaleb(int(power[3]))
    if (word := SCALE_WORD.search(text)) and word.end() == len(text):
        return scaled(_read_digits(text[: word.start()], conventions), word[1])
    return _read_digits(text, conventions)


def _read_digits(text: str, conventions: Conventions) -> Decimal:
    found = _NUMBER.fullmatch(text)
    if not found or len(found[2]) > _MAX_DIGITS:
        raise ValueError("expected a number alone; a regex can pick one out of other text")
    sign, digits, exponent = found.groups("")
    mark = _decimal_mark(digits, conventions)
    whole, _, fraction = digits.partition(mark) if mark else (digits, "", "")
    separators = set(re.findall(r"\D", whole))
    if len(separators) > 1 or (separators and not _GROUPED.fullmatch(re.sub(r"\D", "_", whole))):
        raise ValueError("its digits are not grouped as a number's are")
    return Decimal(f"{sign}0{re.sub('[^0-9]', '', whole)}.{fraction}{exponent}")


def as_json_number(number: Decimal) -> int | float:
    return int(number) if number == number.to_integral_value() else float(number)


def read_number(text: str, conventions: Conventions) -> int | float:
    return as_json_number(read_decimal(text, conventions))


def read_integer(text: str, conventions: Conventions) -> int:
    if not isinstance(number := read_number(text, conventions), int):
        raise ValueError(f"in '{conventions.tag}' it is not a whole number")
    return number
