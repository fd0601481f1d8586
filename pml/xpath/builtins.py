"""XPath's own functions, on sequences. One that wants a single value takes the first of several, as in XPath 1.0."""

import math
import re
from collections.abc import Callable, Hashable
from decimal import Decimal
from functools import partial, reduce
from typing import TypeAlias

from turbohtml import Element, Node, Text

from pml import regex
from pml.errors import InputError
from pml.nodes import ancestors_or_self, is_true
from pml.xpath import typed
from pml.xpath.atoms import (
    NODES,
    Untyped,
    Value,
    Values,
    atoms,
    double,
    fits_a_float,
    is_number,
    is_plain,
    nodes,
    number,
    promoted,
    rounded,
    substring,
    text,
)
from pml.xpath.axes import name_of
from pml.xpath.functions import BY_CODE_POINT, ON_STRINGS
from pml.xpath.operators import arithmetic, operand

Builtin: TypeAlias = Callable[..., Values]
_SPACE = re.compile(r"[ \t\r\n]+")
_ON_STRINGS: dict[str, Callable[..., Value]] = {name: entry[3] for name, entry in ON_STRINGS.items()} | {
    "string": str,
    "xs:string": str,
    "concat": lambda *parts: "".join(parts),
    "string-length": len,
    "normalize-space": lambda whole: _SPACE.sub(" ", whole).strip(" "),
    "contains": lambda whole, part: part in whole,
    "starts-with": str.startswith,
    "substring-before": lambda whole, part: whole[: max(whole.find(part), 0)],
    "substring-after": lambda whole, part: whole[whole.find(part) + len(part) :] if part in whole else "",
    "translate": lambda whole, old, new: whole.translate({ord(c): new[old.index(c) :][:1] for c in old}),
}


def _whole(how: Callable[[Value], int], value: Value) -> Value:
    if isinstance(value, float):
        return math.copysign(how(value), value) if math.isfinite(value) else value
    return how(value)


_ON_NUMBERS: dict[str, Callable[[Value], Value]] = {
    "floor": partial(_whole, math.floor),
    "ceiling": partial(_whole, math.ceil),
    "round": rounded,
    "abs": abs,
}


def _key(value: Value) -> Hashable:
    """Equal for values that `deep-equal` calls equal."""
    if isinstance(value, NODES):
        if not isinstance(value, Element) and value.parent is not None:
            return type(value).__name__, name_of(value), text(value)
        attributes = frozenset((n, value.attr(n)) for n in value.attrs) if isinstance(value, Element) else None
        children = value.children if isinstance(value, Node) else ()
        return name_of(value), attributes, tuple(_key(c) for c in children if isinstance(c, (Element, Text)))
    if is_number(value) and not isinstance(value, float) and not fits_a_float(value) and abs(value) >= 1:
        return Decimal, Decimal(value)  # long ids differ in digits that a float lacks
    if is_number(value):
        return float, repr(float(value) + 0) if value else "0"
    return isinstance(value, bool), value


def _extreme(name: str, values: Values) -> Values:
    given = [double(atom) if isinstance(atom, Untyped) else atom for atom in atoms(values)]
    if not all(map(is_number, given)) and not all(isinstance(atom, str) for atom in given):
        return typed.call(name, given)
    pick = max if name == "max" else min
    return [math.nan] if any(atom != atom for atom in given) else [pick(promoted(given))] if given else []


def _sum(values: Values, zero: Values | None = None) -> Values:
    return [reduce(partial(arithmetic, "+"), map(number, atoms(values)))] if values else [0] if zero is None else zero


def _place(values: Values) -> float:
    place: float = rounded(double(values[0])) if values else math.nan
    return place


def _subsequence(values: Values, start: Values, length: Values | None = None) -> Values:
    end = math.inf if length is None else _place(start) + _place(length)
    first = _place(start)
    return [value for place, value in enumerate(values, start=1) if first <= place < end]


def _insert_before(values: Values, place: Values, inserted: Values) -> Values:
    at = max(int(_place(place)) - 1, 0)
    return values[:at] + inserted + values[at:]


def _counted(name: str, least: int, most: float, values: Values) -> Values:
    if not least <= len(values) <= most:
        raise InputError(f"{name}() was given {len(values)} items")
    return values


def _distinct(values: Values) -> Values:
    first: dict[Hashable, Value] = {}
    for atom in atoms(values):
        first.setdefault(_key(atom), atom)
    return list(first.values())


def _index_of(values: Values, wanted: Values) -> Values:
    keys = [_key(atom) for atom in atoms(wanted[:1]) if atom == atom]
    return [place for place, atom in enumerate(atoms(values), start=1) if _key(atom) in keys]


def _error(*given: Values) -> Values:
    """The description, or else the code, is the message."""
    raise InputError(next((text(values[0]) for values in reversed(given[:2]) if values), "error() was called"))


_ON_SEQUENCES: dict[str, Builtin] = {
    "true": lambda: [True],
    "false": lambda: [False],
    "boolean": lambda values: [is_true(values)],
    "not": lambda values: [not is_true(values)],
    "exists": lambda values: [bool(values)],
    "empty": lambda values: [not values],
    "count": lambda values: [len(values)],
    "data": atoms,
    "unordered": list,
    "reverse": lambda values: values[::-1],
    "remove": lambda values, place: (
        _subsequence(values, [1], [_place(place) - 1]) + _subsequence(values, [_place(place) + 1])
    ),
    "subsequence": _subsequence,
    "insert-before": _insert_before,
    "distinct-values": _distinct,
    "index-of": _index_of,
    "deep-equal": lambda first, second: [list(map(_key, first)) == list(map(_key, second))],
    "zero-or-one": partial(_counted, "zero-or-one", 0, 1),
    "one-or-more": partial(_counted, "one-or-more", 1, math.inf),
    "exactly-one": partial(_counted, "exactly-one", 1, 1),
    "min": partial(_extreme, "min"),
    "max": partial(_extreme, "max"),
    "sum": _sum,
    "avg": lambda values: [arithmetic("div", _sum(values)[0], len(values))] if values else [],
    "name": lambda values: [name_of(nodes(values)[0]) if values else ""],
    "node-name": lambda values: [name for node in nodes(values[:1]) if (name := name_of(node))],
    "prefix-from-QName": lambda values: [prefix for name in values[:1] if (prefix := text(name).rpartition(":")[0])],
    "local-name-from-QName": lambda values: [text(name).rpartition(":")[2] for name in values[:1]],
    # With no schema or DTD, no element is nilled and no attribute refers to an id.
    "nilled": lambda values: [False for node in nodes(values[:1]) if isinstance(node, Element)],
    "idref": lambda *_: [],
    "trace": lambda values, _label: values,
    "error": _error,
    "default-collation": lambda: [BY_CODE_POINT],
    "root": lambda values: [list(ancestors_or_self(node))[-1] for node in nodes(values[:1])],
    "string-join": lambda values, mark: ["".join(map(text, mark[:1])).join(map(text, values))],
}


def builtin(name: str, version_1: bool) -> Builtin:
    """A function that needs neither the document nor the focus."""

    def string(values: Values) -> str:
        return text(values[0], version_1) if values else ""

    def as_double(values: Values) -> float:
        return double(values[0], version_1) if values else math.nan

    def on_number(values: Values) -> Values:
        given = operand(values, version_1)
        return list(map(_ON_NUMBERS[name], given)) if all(map(is_plain, given)) else typed.call(name, given)

    def tokens(*given: Values) -> Values:
        return [*regex.tokenize(*map(string, given))]

    def part(whole: Values, *bounds: Values) -> Values:
        return [substring(string(whole), *map(as_double, bounds))]

    if name in _ON_STRINGS:
        keeps_empty = name == "xs:string"
        return lambda *given: [] if keeps_empty and not given[0] else [_ON_STRINGS[name](*map(string, given))]
    own: dict[str, Builtin] = {
        "number": lambda values: [as_double(values)],
        "tokenize": tokens,
        "substring": part,
        **dict.fromkeys(_ON_NUMBERS, on_number),
    }
    return own.get(name) or _ON_SEQUENCES.get(name) or partial(typed.call, name)
