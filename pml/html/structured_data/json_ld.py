"""A page's JSON-LD blocks as plain JSON."""

import json
import math
import re
from typing import Any, NoReturn

from turbohtml import Element

from pml.document import Document
from pml.errors import InputError

MAX_NESTING = 64
# Pages wrap a script's text for the sake of old browsers and XML parsers.
_OPENING = re.compile(r"(?:[\s\ufeff]|//|/\*|\*/|<!--|<!\[CDATA\[)*")
_CLOSING = re.compile(r"(?:[\s;,]|//|/\*|\*/|-->|\]\]>)*")
_STRING = r'(?P<string>"(?:[^"\\]++|\\.)*+"?)'
_STRING_OR_COMMENT = re.compile(
    _STRING + r"|//(?! ?<!)[^\n]*|/\*.*?(?:\*/|\Z)|<!--(?!\s*+[{\[]).*?(?:-->|\Z)", re.DOTALL
)
_STRING_OR_LAST_COMMA = re.compile(_STRING + r"|,(?=\s*+[}\]])", re.DOTALL)
_ESCAPE = re.compile(r"\\(?:(?P<needless>[^\w\"\\/])|.)", re.DOTALL)  # as in \' and \&
_SURROGATE = re.compile("[\ud800-\udfff]")
_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")


def _refuse(number: str) -> NoReturn:
    raise ValueError(f"{number[:20]} is not a JSON number")


def _finite(number: str) -> float:
    return value if math.isfinite(value := float(number)) else _refuse(number)


_DECODER = json.JSONDecoder(strict=False, parse_constant=_refuse, parse_float=_finite)


def read_block(document: Document, script: Element) -> list[dict[str, Any]]:
    """The objects at the top of one block. Don't change them."""
    return document.memo((read_block, script), lambda: _objects(script.text))


def _end_of(pattern: re.Pattern[str], text: str, start: int) -> int:
    return found.end() if (found := pattern.match(text, start)) else start


def _decoded(text: str) -> list[Any]:
    """The values in a block. Some pages write several, one after another."""
    values: list[Any] = []
    position = _end_of(_OPENING, text, 0)
    while position < len(text):
        value, end = _DECODER.raw_decode(text, position)
        values += as_list(value)
        position = _end_of(_CLOSING, text, end)
    return values


def _mended(text: str) -> str:
    """JSON from what JavaScript would accept. Comments and commas become blanks, so that an error keeps its place."""

    def mend(found: re.Match[str]) -> str:
        if found["string"]:
            return _ESCAPE.sub(lambda escape: escape["needless"] or escape[0], found[0])
        return re.sub(".", " ", found[0])

    return _STRING_OR_LAST_COMMA.sub(mend, _STRING_OR_COMMENT.sub(mend, text))


def _objects(text: str) -> list[dict[str, Any]]:
    try:
        try:
            value = _decoded(text)
        except json.JSONDecodeError:
            value = _decoded(_mended(text))
    except ValueError as error:
        raise InputError(f"it is not JSON: {error}") from None
    except RecursionError:
        raise InputError(f"it nests more than {MAX_NESTING} deep") from None
    if text.count("{") + text.count("[") > MAX_NESTING and _is_too_deep(value):
        raise InputError(f"it nests more than {MAX_NESTING} deep")
    if _ESCAPED_SURROGATE.search(text):  # half an emoji can't be written as UTF-8
        value = json.loads(_SURROGATE.sub("\ufffd", json.dumps(value, ensure_ascii=False)))
    objects = [item for item in value if item is not None]
    if not all(isinstance(item, dict) for item in objects):
        raise InputError("it is neither an object nor a list of objects")
    return objects


def _is_too_deep(value: Any) -> bool:
    level = [value] if isinstance(value, (dict, list)) else []
    for _ in range(MAX_NESTING):
        parts = (part for whole in level for part in (whole.values() if isinstance(whole, dict) else whole))
        if not (level := [part for part in parts if isinstance(part, (dict, list))]):
            return False
    return True


def as_list(value: Any) -> list[Any]:
    """JSON-LD writes one value, or none, without a list around it."""
    return value if isinstance(value, list) else [] if value is None else [value]
