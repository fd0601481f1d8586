"""Reading a page's text as a typed value. A reader raises ValueError, with the cause, rather than guess."""

from datetime import datetime
from typing import TYPE_CHECKING, TypeAlias, TypedDict

from icdl.values.conventions import Conventions
from pml.addresses import resolve

if TYPE_CHECKING:
    from icdl.model.template import ValueType

__all__ = ["Conventions", "Price", "Value", "read_value"]


class Price(TypedDict):
    amount: int | float
    currency: str | None


Value: TypeAlias = str | int | float | bool | Price

_YES = ("true", "yes", "y", "1", "on", "ja", "oui", "sí", "si", "sì", "sim", "tak", "да", "是", "はい", "✓", "✔")
_NO = ("false", "no", "n", "0", "off", "nein", "nee", "nej", "non", "não", "nie", "нет", "否", "いいえ", "✗", "✘")


def read_value(
    text: str,
    kind: "ValueType",
    conventions: Conventions,
    base: str = "",
    format: str | None = None,
    *,
    now: datetime | None = None,
) -> Value:
    """`base` is what addresses are relative to, `format` the tag's own, and `now` dates `3 days ago`."""
    match kind:
        case "integer" | "decimal":
            from icdl.values.numbers import read_integer, read_number

            return (read_integer if kind == "integer" else read_number)(text, conventions)
        case "price":
            from icdl.values.prices import read_price

            amount, currency = read_price(text, conventions)
            return {"amount": amount, "currency": currency}
        case "date" | "datetime":
            from icdl.values.dates import read_date, read_moment

            return (read_date if kind == "date" else read_moment)(text, conventions, format, now).isoformat()
        case "duration":
            from icdl.values.durations import read_duration

            return read_duration(text, conventions, format)
        case "boolean":
            if (word := text.lower().rstrip(".!")) not in _YES + _NO:
                raise ValueError("expected yes, no, true, false, 1 or 0")
            return word in _YES
        case "url":
            address = resolve(base, text)
            if address is None or address.startswith(("javascript:", "vbscript:")):
                raise ValueError("it leads nowhere")
            return address
    return text
