"""Regular expressions from templates and rules. RE2 runs them, so time is linear whoever wrote them."""

import re
from functools import lru_cache
from typing import Literal, TypeAlias, cast

import re2

from pml.errors import InputError

Dialect: TypeAlias = Literal["template", "xpath", "python"]

_OPTIONS = re2.Options()
_OPTIONS.log_errors = False
_TOKEN = re.compile(r"\\[pP]\{[\w^-]*\}|\\.|\[:\^?\w+:\]|.", re.S)
_WORD = r"\p{L}\p{M}\p{N}_"
_XPATH_WORD = r"\p{L}\p{M}\p{N}\p{S}"
_PYTHON_SPACE = r"\s\v\x1c-\x1f\x85\p{Z}"
# RE2's own \d, \w and \s know ASCII alone. Each pair is what a token means outside brackets and inside them.
_UNICODE = {
    r"\d": (r"\p{Nd}", r"\p{Nd}"),
    r"\D": (r"\P{Nd}", r"\P{Nd}"),
    r"\w": (f"[{_WORD}]", _WORD),
    r"\W": (f"[^{_WORD}]", r"\W"),
}
_MEANINGS: dict[Dialect, dict[str, tuple[str, str]]] = {
    "template": _UNICODE,
    "xpath": {
        **_UNICODE,
        r"\w": (f"[{_XPATH_WORD}]", _XPATH_WORD),
        r"\W": (f"[^{_XPATH_WORD}]", r"\p{P}\p{Z}\p{C}"),
        r"\s": (r"[ \t\n\r]", r" \t\n\r"),
        r"\S": (r"[^ \t\n\r]", r"\S"),
    },
    "python": {
        **_UNICODE,
        r"\s": (f"[{_PYTHON_SPACE}]", _PYTHON_SPACE),
        r"\S": (f"[^{_PYTHON_SPACE}]", r"\S"),
        r"\Z": (r"\z", r"\Z"),
    },
}
# What XML Schema has and RE2 lacks: subtraction, the characters of names, and Unicode's blocks.
_SCHEMA_ONLY = re.compile(r"-\[|\\[iIcC]|\\[pP]\{Is")
_REPLACEMENT_PART = re.compile(r"\\([\\$])|\$([0-9]+)|([\\$])")


@lru_cache(maxsize=4096)
def compile_regex(pattern: str, *, dialect: Dialect = "template") -> re.Pattern[str]:
    """RE2's twin of a `re.Pattern`. The dialect says what `\\w`, `\\s` and the like mean."""
    try:
        return cast("re.Pattern[str]", re2.compile(_for_re2(pattern, dialect), _OPTIONS))
    except (re2.error, ValueError) as error:
        cause = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else str(error)
        if re.search(r"\(\?<?[=!]|\\[1-9]", pattern):
            cause += " (look-around and back-references are not supported)"
        raise InputError(f"bad regular expression '{pattern}': {cause}") from None


def _for_re2(pattern: str, dialect: Dialect) -> str:
    meanings, written = _MEANINGS[dialect], []
    for is_bracketed, tokens in _atoms(pattern, nests=dialect == "xpath"):
        if dialect == "xpath" and any(
            map(_SCHEMA_ONLY.match, map("".join, zip(tokens, [*tokens[1:], ""], strict=True)))
        ):
            written.append(_spelt_out("".join(tokens)))
        elif dialect == "xpath" and tokens == ["."] and not re.match(r"\(\?\w*s", pattern):
            written.append(r"[^\n\r]")
        else:
            written += [meanings[token][is_bracketed] if token in meanings else token for token in tokens]
    return "".join(written)


def _atoms(pattern: str, nests: bool) -> list[tuple[bool, list[str]]]:
    """Each character, escape or whole class in brackets, as whether it is bracketed and its tokens."""
    atoms: list[tuple[bool, list[str]]] = []
    depth = 0
    for token in _TOKEN.findall(pattern):
        if not depth:
            atoms.append((token == "[", [token]))
            depth = int(token == "[")
            continue
        tokens = atoms[-1][1]
        is_first = tokens in (["["], ["[", "^"])
        depth += (nests and token == "[" and tokens[-1] == "-") - (token == "]" and not is_first)
        tokens.append(token)
    return atoms


def _spelt_out(character_class: str) -> str:
    """A class of XML Schema as a plain list of characters."""
    from elementpath.regex import RegexError, translate_pattern

    try:
        listed: str = translate_pattern(character_class)
    except RegexError as error:
        raise ValueError(str(error)) from None
    return re.sub("[\ud800-\udfff]", lambda found: rf"\x{{{ord(found[0]):x}}}", listed)


@lru_cache(maxsize=4096)
def _flagged(pattern: str, flags: str) -> re.Pattern[str]:
    if unknown := set(flags) - set("smix"):
        raise InputError(f"unknown regular expression flag '{unknown.pop()}'; expected s, m, i or x")
    if "x" in flags:
        pattern = "".join("".join(tokens) for _, tokens in _atoms(pattern, nests=True) if tokens[0] not in " \t\r\n")
    inline = flags.replace("x", "")
    return compile_regex(f"(?{inline}){pattern}" if inline else pattern, dialect="xpath")


def _consuming(pattern: str, flags: str) -> re.Pattern[str]:
    compiled = _flagged(pattern, flags)
    if compiled.search(""):
        raise InputError(f"the regular expression '{pattern}' matches the empty string")
    return compiled


def matches(text: str, pattern: str, flags: str = "") -> bool:
    """XPath's `matches()`."""
    return _flagged(pattern, flags).search(text) is not None


def replace(text: str, pattern: str, replacement: str, flags: str = "") -> str:
    """XPath's `replace()`. `$10` is the tenth group if there is one, and else the first group and a 0."""
    compiled = _consuming(pattern, flags)
    if stray := next((found[3] for found in _REPLACEMENT_PART.finditer(replacement) if found[3]), None):
        raise InputError(f"in the replacement '{replacement}', write \\{stray} for {stray}, or $1 for a group")

    def substitute(match: re.Match[str]) -> str:
        def part(token: re.Match[str]) -> str:
            if not (digits := token[2]):
                return token[1]
            length = 1
            while length < len(digits) and int(digits[: length + 1]) <= compiled.groups:
                length += 1
            number = int(digits[:length])
            return ((match.group(number) or "") if number <= compiled.groups else "") + digits[length:]

        return _REPLACEMENT_PART.sub(part, replacement)

    return compiled.sub(substitute, text)


def tokenize(text: str, pattern: str, flags: str = "") -> list[str]:
    """XPath's `tokenize()`."""
    tokens, start = [], 0
    for match in _consuming(pattern, flags).finditer(text):
        tokens.append(text[start : match.start()])
        start = match.end()
    return [*tokens, text[start:]] if text else []
