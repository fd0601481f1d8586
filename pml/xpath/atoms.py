"""XPath 2.0's values while an expression runs: an integer is an `int`, a decimal a `Decimal`, a double a `float`.

Dates and durations are elementpath's own objects.
"""

import math
import re
from decimal import MAX_PREC, Context, Decimal
from typing import Any, TypeAlias

from turbohtml import Node

from pml.errors import InputError
from pml.nodes import Attribute, ExactNumber, Item, string_value

Value: TypeAlias = Any
Values: TypeAlias = list[Value]
NODES = (Node, Attribute)
MAX_EXACT_FLOAT = 2**53
_PLAIN_DOUBLES = 1e-6, 1e6  # XPath 2.0 writes the others with an exponent
_ALL_DIGITS = Context(prec=MAX_PREC)
_DOUBLE = re.compile(r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?|-?INF")
_NUMBER_1 = re.compile(r"-?(?:[0-9]+\.?[0-9]*|\.[0-9]+)")


class Untyped(str):
    """A node's text, which takes the type of what it meets."""


def from_items(items: list[Item]) -> Values:
    def value(number: float) -> Value:
        if isinstance(number, ExactNumber):
            return number.exact
        return int(number) if number.is_integer() and abs(number) <= MAX_EXACT_FLOAT else number

    return [value(item) if isinstance(item, float) else item for item in items]


def to_items(values: Values) -> list[Item]:
    def item(value: Value) -> Item:
        if isinstance(value, (*NODES, bool, str)):
            return str(value) if isinstance(value, Untyped) else value
        if not is_number(value):
            return str(value)
        return float(value) if isinstance(value, float) or fits_a_float(value) else ExactNumber.of(value)

    return list(map(item, values))


def fits_a_float(number: int | Decimal) -> bool:
    """Whether the nearest float is written with the same digits, and stands for no other whole number."""
    is_small = -MAX_EXACT_FLOAT < number < MAX_EXACT_FLOAT
    return is_small and (isinstance(number, int) or Decimal(repr(float(number))) == number)


def is_number(value: Value) -> bool:
    return isinstance(value, (int, float, Decimal)) and not isinstance(value, bool)


def is_plain(value: Value) -> bool:
    """Whether an atom is a string, number or boolean."""
    return isinstance(value, (str, int, float, Decimal))


def atoms(values: Values) -> Values:
    return [Untyped(string_value(value)) if isinstance(value, NODES) else value for value in values]


def nodes(values: Values) -> Values:
    if not all(isinstance(value, NODES) for value in values):
        raise InputError("found a string, number or boolean where nodes are needed")
    return values


def at_most_one(values: Values, user: str) -> Values:
    if len(values) > 1:
        raise InputError(f"{user} takes one value, not a sequence of {len(values)}")
    return values


def text(value: Value, version_1: bool = False) -> str:
    if isinstance(value, (*NODES, bool, str)):
        return str(string_value(value))
    if not is_number(value) or isinstance(value, int):
        return str(value)
    if value != value:
        return "NaN"
    if abs(value) == math.inf:
        return "-" * bool(value < 0) + ("Infinity" if version_1 else "INF")
    if not value:
        return "-0" if isinstance(value, float) and not version_1 and math.copysign(1, value) < 0 else "0"
    exact = Decimal(str(value)).normalize(_ALL_DIGITS)
    if version_1 or isinstance(value, Decimal) or _PLAIN_DOUBLES[0] <= abs(value) < _PLAIN_DOUBLES[1]:
        return f"{exact:f}"
    mantissa, _, exponent = f"{exact:E}".partition("E")
    return f"{mantissa}{'.0' * ('.' not in mantissa)}E{int(exponent)}"


def double(value: Value, version_1: bool = False) -> float:
    """What `number()` gives."""
    if isinstance(value, (int, float, Decimal)):
        return float(value)
    written = text(value).strip(" \t\r\n")
    return float(written) if (_NUMBER_1 if version_1 else _DOUBLE).fullmatch(written) else math.nan


def number(value: Value) -> Value:
    """An atom as an operand of arithmetic."""
    return double(value) if isinstance(value, (str, bool)) else value


def promoted(numbers: Values) -> Values:
    """One double makes them all doubles."""
    return list(map(float, numbers)) if any(isinstance(value, float) for value in numbers) else numbers


def rounded(value: Value) -> Value:
    """What `round()` gives: halves go up."""
    if isinstance(value, float):
        return math.copysign(math.floor(value + 0.5), value) if math.isfinite(value) else value
    return value if isinstance(value, int) else math.floor(value + Decimal("0.5"))


def substring(whole: str, start: float, length: float | None = None) -> str:
    first = rounded(start)
    end = math.inf if length is None else first + rounded(length)
    if not first < end:  # NaN too
        return ""
    begin, stop = (int(min(max(bound - 1, 0), len(whole))) for bound in (first, end))
    return whole[begin:stop]
