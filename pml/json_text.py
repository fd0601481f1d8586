"""The JSON that pages hold, with the slips that a script would forgive: comments, trailing commas and `NaN`."""

import json
import math
import re
from collections.abc import Callable
from typing import Any

from pml.errors import InputError
from pml.json_node import WrittenNumber

TOO_DEEP = "it nests too deep"
# Pages wrap a script's text for old browsers, and APIs start theirs with a guard against being run as a script.
_OPENING = re.compile(r"(?:[\s\ufeff]|(?://|/\*)?\s*+(?:<!--|<!\[CDATA\[)(?:\s*+\*/)?|\)\]\}',?)*+")
_CLOSING = re.compile(r"(?:[\s;,]|//|/\*|\*/|-->|\]\]>)*+")
_STRING = r'(?P<string>"(?:[^"\\]++|\\.)*+"?)'
_STRING_OR_COMMENT = re.compile(
    _STRING + r"|//(?! ?<!)[^\n]*|/\*.*?(?:\*/|\Z)|<!--(?!\s*+[{\[]).*?(?:-->|\Z)", re.DOTALL
)
_STRING_OR_LAST_COMMA = re.compile(_STRING + r"|,(?=\s*+[}\]])", re.DOTALL)
_ESCAPE = re.compile(r"\\(?:(?P<needless>[^\w\"\\/])|.)", re.DOTALL)  # as in \' and \&
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_SURROGATES = re.compile(r"(?i)\\(?:\\|ud[89ab]\w\w\\ud[c-f]\w\w|(?P<half>ud[89a-f][\da-f]{2}))")
_MAX_QUOTED = 80


class JsonError(InputError):
    """A page's JSON can't be read, or a path can't be followed in it."""

    code = "bad-json"


def _number(text: str) -> float | None:
    return number if math.isfinite(number := WrittenNumber(text)) else None


def json_decoder(object_hook: Callable[[dict[str, Any]], Any] | None = None) -> json.JSONDecoder:
    """For a value in the midst of a script. A number that is not finite is null, as JavaScript writes it."""
    return json.JSONDecoder(object_hook=object_hook, strict=False, parse_float=_number, parse_constant=lambda _: None)


DECODER = json_decoder()


def decode_json(text: str) -> Any:
    """The value of a JSON text, or None if it is empty. ValueError has the cause and the place."""
    return next(iter(_decode(text, several=False)), None)


def decode_json_values(text: str) -> list[Any]:
    """The same for a text that may hold several values, one after another."""
    return _decode(text, several=True)


def _decode(text: str, *, several: bool) -> list[Any]:
    if _SURROGATE.search(text):  # half an emoji can't be written as UTF-8
        text = _SURROGATES.sub(lambda found: r"\ufffd" if found["half"] else found[0], text)
    try:
        try:
            return _values(text, several)
        except json.JSONDecodeError:
            return _values(_mended(text), several)
    except json.JSONDecodeError as error:
        raise ValueError(described(error)) from None
    except RecursionError:
        raise ValueError(TOO_DEEP) from None
    except ValueError:
        raise ValueError("a number has thousands of digits") from None


def _values(text: str, several: bool) -> list[Any]:
    values: list[Any] = []
    position = end_of(_OPENING, text, 0)
    while position < len(text):
        if values and not several:
            raise json.JSONDecodeError("more follows its end", text, position)
        value, end = DECODER.raw_decode(text, position)
        values.append(value)
        position = end_of(_CLOSING, text, end)
    return values


def _mended(text: str) -> str:
    """Comments and commas become blanks, so that an error keeps its place."""

    def mend(found: re.Match[str]) -> str:
        if found["string"]:
            return _ESCAPE.sub(lambda escape: escape["needless"] or escape[0], found[0])
        return re.sub(".", " ", found[0])

    return _STRING_OR_LAST_COMMA.sub(mend, _STRING_OR_COMMENT.sub(mend, text))


def end_of(pattern: re.Pattern[str], text: str, start: int) -> int:
    return found.end() if (found := pattern.match(text, start)) else start


def described(error: json.JSONDecodeError) -> str:
    """The cause and the place, in plain words."""
    rest, cause = error.doc[error.pos :].strip().partition("\n")[0].rstrip(), error.msg.removesuffix(" at")
    found = f"at '{rest[:_MAX_QUOTED]}{'…' * (len(rest) > _MAX_QUOTED)}'" if rest else "where the text ends"
    return f"{cause[0].lower()}{cause[1:]} {found} (line {error.lineno}, column {error.colno})"
