"""Comparisons and arithmetic. Where XPath 2.0 has a type error and XPath 1.0 a meaning, they take the meaning."""

import math
import operator
from collections.abc import Callable
from decimal import Decimal

from pml.errors import InputError
from pml.nodes import is_true
from pml.xpath import typed
from pml.xpath.atoms import Value, Values, at_most_one, atoms, double, is_number, is_plain, number, promoted

GENERAL = {"eq": "=", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
COMPARISONS: dict[str, Callable[[Value, Value], bool]] = {
    symbol: getattr(operator, word) for word, symbol in GENERAL.items()
}
_EXACT: dict[str, Callable[[Value, Value], Value]] = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_DECIMAL_PLACES = 18
_MOST_WITH_ALL_PLACES = 10**9  # Python's decimals have 28 digits


def holds(symbol: str, left: Value, right: Value, version_1: bool = False) -> bool:
    """One atom against another."""
    if not (is_plain(left) and is_plain(right)):
        return bool(typed.evaluate(f"$a0 {symbol} $a1", [left], [right])[0])
    if isinstance(left, str) and isinstance(right, str):
        if version_1 and symbol not in ("=", "!="):
            left, right = double(left, True), double(right, True)
    elif is_number(left) and is_number(right):
        left, right = promoted([left, right])
    elif isinstance(left, bool) or isinstance(right, bool):
        left, right = (side.strip() in ("true", "1") if isinstance(side, str) else side for side in (left, right))
    else:
        left, right = double(left, version_1), double(right, version_1)
    return COMPARISONS[symbol](left, right)


def general_comparison(symbol: str, left: Values, right: Values, version_1: bool) -> bool:
    if version_1 and any(len(side) == 1 and isinstance(side[0], bool) for side in (left, right)):
        return COMPARISONS[symbol](is_true(left), is_true(right))
    left, right = atoms(left), atoms(right)
    if symbol == "=" and all(isinstance(atom, str) for atom in (*left, *right)):
        return not set(left).isdisjoint(right)
    return any(holds(symbol, first, second, version_1) for first in left for second in right)


def value_comparison(word: str, left: Values, right: Values) -> Values:
    left, right = (atoms(at_most_one(side, f"'{word}'")) for side in (left, right))
    return [holds(GENERAL[word], left[0], right[0])] if left and right else []


def operand(values: Values, version_1: bool) -> Values:
    """The number, date or duration that a sequence stands for in arithmetic, or nothing."""
    if version_1:
        return [double(values[0], True) if values else math.nan]
    return list(map(number, atoms(values[:1])))


def arithmetic(symbol: str, left: Value, right: Value) -> Value:
    if not (is_number(left) and is_number(right)):
        return typed.evaluate(f"$a0 {symbol} $a1", [left], [right])[0]
    left, right = promoted([left, right])
    if symbol in _EXACT:
        return _EXACT[symbol](left, right)
    if isinstance(left, float) and symbol == "mod":
        return math.fmod(left, right) if right and math.isfinite(left) else math.nan
    if isinstance(left, float) and symbol == "div":
        return left / right if right else left * math.copysign(math.inf, right)
    if not right:
        raise InputError("division by zero")
    if isinstance(left, float):
        return int(left / right)
    if symbol == "div":
        quotient = Decimal(left) / right
        return round(quotient, _DECIMAL_PLACES) if abs(quotient) < _MOST_WITH_ALL_PLACES else quotient
    whole = int(abs(left) // abs(right)) * (1 if (left < 0) == (right < 0) else -1)
    return whole if symbol == "idiv" else left - whole * right
