"""What a tag's `map` and `scale` do to a value."""

import re
from collections.abc import Mapping
from decimal import Context, Decimal

from icdl.messages import quoted
from pml.errors import InputError, expected

ANY_OTHER = "*"
_FACTOR = re.compile(r"[-+]?(?:[0-9]{1,30}(?:\.[0-9]{0,30})?|\.[0-9]{1,30})(?:[eE][-+]?[0-9]{1,2})?")
_EXACT = Context(prec=400)  # more digits than a number and a factor can have together


def map_key(text: str) -> str:
    return "".join(text.casefold().split())


def mapped(text: str, table: Mapping[str, str]) -> str:
    """The value for a text, or "" for none. ValueError means that the map lacks the text."""
    wanted = map_key(text)
    value = next((value for key, value in table.items() if map_key(key) == wanted), table.get(ANY_OTHER))
    if value is None:
        raise ValueError(f"its map has no {quoted(text)}; {expected(text, table)}")
    return value


def scale_factor(text: str) -> Decimal:
    if not _FACTOR.fullmatch(text.strip()) or not (factor := Decimal(text)):
        raise InputError(f"the scale is '{text}'; expected a number other than 0, such as 0.01 or 1000")
    return factor


def scaled(number: int | float, scale: str) -> int | float:
    """The product in decimal arithmetic, so that 1999 by 0.01 is 19.99."""
    product = _EXACT.multiply(Decimal(repr(number)), scale_factor(scale))
    return int(product) if product == product.to_integral_value() else float(product)
