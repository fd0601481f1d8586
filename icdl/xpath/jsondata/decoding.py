"""JSON text as values."""

import json
import re
from typing import Any

from icdl.messages import quoted
from pml.errors import InputError
from pml.json_node import WrittenNumber

# Pages wrap a script's text for old browsers, and APIs start theirs with a guard against being run as a script.
_OPENING = re.compile(r"(?:[\s\ufeff]|(?://|/\*)?\s*+(?:<!--|<!\[CDATA\[)(?:\s*+\*/)?|\)\]\}',?)*+")
_CLOSING = re.compile(r"(?:[\s;]|//|/\*|\*/|-->|\]\]>)*+")
DECODER = json.JSONDecoder(strict=False, parse_float=WrittenNumber, parse_constant=lambda _: None)
TOO_DEEP = "it nests too deep"
COMPUTED = object()
"""Stands for a value that only running a script would give."""


class JsonError(InputError):
    """A page's JSON can't be read, or a path can't be followed in it."""

    code = "bad-json"


def end_of(pattern: re.Pattern[str], text: str, start: int) -> int:
    return found.end() if (found := pattern.match(text, start)) else start


def decoded(text: str) -> Any:
    """The value of a JSON text, or None if it is empty. ValueError has the cause and the place."""
    if (start := end_of(_OPENING, text, 0)) == len(text):
        return None
    try:
        value, end = DECODER.raw_decode(text, start)
        if (end := end_of(_CLOSING, text, end)) < len(text):
            raise json.JSONDecodeError("more follows its end", text, end)
    except json.JSONDecodeError as error:
        raise ValueError(described(error)) from None
    except RecursionError:
        raise ValueError(TOO_DEEP) from None
    except ValueError:
        raise ValueError("a number has thousands of digits") from None
    return value


def described(error: json.JSONDecodeError) -> str:
    rest, cause = error.doc[error.pos :].strip(), error.msg.removesuffix(" at")
    found = f"at {quoted(rest.splitlines()[0])}" if rest else "where the text ends"
    return f"{cause[0].lower()}{cause[1:]} {found} (line {error.lineno}, column {error.colno})"
