"""The literals that a script assigns to a name. Nothing is run."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from json import JSONDecodeError
from typing import Any

from pml.errors import InputError
from pml.json_node import COMPUTED, WrittenNumber
from pml.json_text import DECODER, TOO_DEEP, decode_json, described, end_of

MAX_NESTING = 200
_MAX_JSON_ATTEMPTS = 10  # one that fails counts the lines of the whole script

# Every closing mark is optional, so that text which lacks one is still passed once.
_STRING = r"""(?:"(?:[^"\\\n]++|\\\r?.)*+"?|'(?:[^'\\\n]++|\\\r?.)*+'?|`(?:[^`\\]++|\\.)*+`?)"""
_COMMENT = r"//[^\n]*+|/\*.*?(?:\*/|\Z)"
_BEFORE_A_VALUE = r"(?:(?<=[(,=:\[!&|?{;])|(?<=\breturn))"  # elsewhere, a slash divides
_REGEX = _BEFORE_A_VALUE + r"[ \t]*+/(?![/*])(?:[^/\\\[\n]++|\\.|\[(?:[^\]\\\n]++|\\.)*+\]?)*+/?"
_NOT_CODE = re.compile(f"{_STRING}|{_COMMENT}|{_REGEX}", re.DOTALL)
_STRUCTURE = re.compile(_NOT_CODE.pattern + r"|[{}\[\](),;]", re.DOTALL)
_SPACE = re.compile(rf"(?:\s++|{_COMMENT})*+", re.DOTALL)
_WORD = re.compile(r"[\w$]++")
_SCALAR = re.compile(
    rf"""(?P<string>{_STRING}) | (?P<hex>0[xX][0-9a-fA-F]{{1,32}}\b)
    | (?P<whole>-?(?:0|[1-9][0-9]{{0,400}}+)(?![.\w]))
    | (?P<number>-?(?:(?:0|[1-9][0-9]*+)(?:\.[0-9]*+)?+|\.[0-9]++)(?:[eE][-+]?[0-9]++)?+(?!\w))
    | (?P<word>!0|!1|true|false|null|undefined|NaN|-?Infinity|void\ 0)\b""",
    re.DOTALL | re.VERBOSE,
)
_WORDS = {"true": True, "!0": True, "false": False, "!1": False}
_PARSE_CALL = re.compile(r"(?:JSON\.parse|(?:[\w$]++\.){1,3}(?:parseJSON|fromJson))\s*+\(")
_GOES_ON = re.compile(r"[-+*%.?&=<>^|]|/(?!/)|[(\[`]")
_HEX = "[0-9a-fA-F]"
_ESCAPE = re.compile(rf"\\(?:x({_HEX}{{2}})|u({_HEX}{{4}})|u\{{(10{_HEX}{{4}}|{_HEX}{{1,5}})\}}|(\r\n|.))", re.DOTALL)
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f", "v": "\v", "0": "\0", "\n": "", "\r\n": ""}
_GLOBAL = r"(?:window|self|globalThis)"
_NAME = re.compile(rf"(?:{_GLOBAL}\.)?((?!\d)[\w$]+(?:\.[\w$]+)*)")


@lru_cache(maxsize=256)
def assignment_pattern(name: str) -> tuple[str, re.Pattern[str]]:
    """A word that any assignment to the name holds, and the pattern of one. `window.a` and `a` are one name."""
    if not (found := _NAME.fullmatch(name.strip())):
        raise InputError(f"'{name}' is no variable's name; expected one such as product or window.app.state")
    first, *rest = map(re.escape, words := found[1].split("."))

    def member(word: str) -> str:
        return rf"""(?:\.{word}|\[["']{word}["']\])"""

    target = f"(?:{first}|{_GLOBAL}{member(first)}){''.join(map(member, rest))}"
    return words[-1], re.compile(rf"(?<![\w$.]){target}\s*+=(?![=>])(?:\s*+{target}\s*+(?:\|\||\?\?))?")


def assigned(script: str, name: str) -> Iterator[Any]:
    """What each assignment gives: a value, COMPUTED, or the ValueError that says why its literal is broken."""
    word, pattern = assignment_pattern(name)
    has_word = word in script
    position, skipped, reader = 0, None, _LiteralReader(script)
    while has_word and (found := pattern.search(script, position)):
        # Pass the strings and comments before it, to see whether it stands in one.
        if skipped is None or skipped.start() < position:
            skipped = _next_not_code(script, position)
        while skipped.end() <= found.start():
            skipped = _next_not_code(script, skipped.end())
        if skipped.start() < found.start():
            position = skipped.end()
            continue
        reader.position = found.end()
        try:
            yield reader.value(0)
        except ValueError as error:
            yield ValueError(described(error) if isinstance(error, JSONDecodeError) else str(error))
            return
        position = reader.position


def _next_not_code(script: str, start: int) -> re.Match[str]:
    found = _NOT_CODE.search(script, start) or re.compile("").match(script, len(script))
    assert found is not None
    return found


def _unescaped(literal: str) -> str:
    def character(escape: re.Match[str]) -> str:
        code = escape[1] or escape[2] or escape[3]
        return chr(int(code, 16)) if code else _ESCAPED.get(escape[4], escape[4])

    text = _ESCAPE.sub(character, literal[1:-1])
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


class _LiteralReader:
    """Reads one JavaScript literal. The parts of it that are code become COMPUTED."""

    def __init__(self, text: str) -> None:
        self.text, self.position = text, 0
        self._json_attempts = _MAX_JSON_ATTEMPTS

    def _next(self) -> str:
        self.position = end_of(_SPACE, self.text, self.position)
        return self.text[self.position : self.position + 1]

    def _error(self, cause: str) -> JSONDecodeError:
        return JSONDecodeError(cause, self.text, self.position)

    def value(self, depth: int) -> Any:
        if depth > MAX_NESTING:
            raise ValueError(TOO_DEEP)
        value, end = self._literal(depth), self.position
        following = self._next()
        on_a_new_line = "\n" in self.text[end : self.position]
        if not depth:  # a statement may end with no semicolon
            starts_another = on_a_new_line and following in "([`"
            return COMPUTED if _GOES_ON.match(self.text, self.position) and not starts_another else value
        if following in (",", "}", "]", ")"):
            return value
        if value is not COMPUTED and not _GOES_ON.match(self.text, self.position):
            raise self._error("Expecting ','")
        self._skip_code()
        return COMPUTED

    def _literal(self, depth: int) -> Any:
        if (first := self._next()) in ("{", "["):
            if not depth and self._json_attempts:
                with suppress(ValueError, RecursionError):  # most are plain JSON, which is read far quicker
                    value, self.position = DECODER.raw_decode(self.text, self.position)
                    return value
                self._json_attempts -= 1
            return self._object(depth + 1) if first == "{" else self._array(depth + 1)
        if call := _PARSE_CALL.match(self.text, self.position):
            self.position = call.end()
            argument = self.value(depth + 1)
            self._take(")")
            return decode_json(argument) if isinstance(argument, str) else COMPUTED
        if not (found := _SCALAR.match(self.text, self.position)):
            return COMPUTED
        if (text := found["string"]) and (len(text) == 1 or text[0] != text[-1]):
            raise self._error("Unterminated string")
        self.position = found.end()
        if text:
            return COMPUTED if text[0] == "`" and "${" in text else _unescaped(text)
        if found["hex"] or found["whole"]:
            return int(found[0], 16 if found["hex"] else 10)
        return WrittenNumber(found[0]) if found["number"] else _WORDS.get(found[0])

    def _take(self, mark: str) -> None:
        if self._next() != mark:
            raise self._error(f"Expecting '{mark}'")
        self.position += 1

    def _members(self, closer: str) -> Iterator[None]:
        self.position += 1
        while self._next() != closer:
            yield
            if self._next() != closer:
                self._take(",")
        self.position += 1

    def _array(self, depth: int) -> list[Any]:
        items = []
        for _ in self._members("]"):
            items.append(None if self._next() == "," else self.value(depth))
        return items

    def _object(self, depth: int) -> dict[str, Any]:
        members = {}
        for _ in self._members("}"):
            key = self._key()
            if key is not None and self._next() == ":":
                self.position += 1
                members[key] = self.value(depth)
            else:  # a method, a spread or a shorthand
                self._skip_code()
                members |= {} if key is None else {key: COMPUTED}
        return members

    def _key(self) -> str | None:
        if word := _WORD.match(self.text, self.position):
            self.position = word.end()
            return word[0]
        return self._literal(MAX_NESTING) if self._next() in ('"', "'") else None

    def _skip_code(self) -> None:
        """Go on to the comma or the bracket that ends this member."""
        depth = 0
        for token in _STRUCTURE.finditer(self.text, self.position):
            if not depth and token[0] in (",", ";", "}", "]", ")"):
                self.position = token.start()
                return
            depth += (token[0] in ("{", "[", "(")) - (token[0] in ("}", "]", ")"))
        self.position = len(self.text)
        raise self._error("Expecting a closing bracket")
