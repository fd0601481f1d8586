"""Regular expressions from templates and rules. RE2 runs them, so time is linear whoever wrote them."""

import re
from functools import lru_cache
from typing import cast

import re2

from pml.errors import InputError

_OPTIONS = re2.Options()
_OPTIONS.log_errors = False
# RE2's own \d, \w and \s know ASCII alone. Each pair is the class outside brackets and inside them.
_WORD = r"\p{L}\p{M}\p{N}_"
_UNICODE = {
    r"\d": (r"\p{Nd}",) * 2,
    r"\D": (r"\P{Nd}",) * 2,
    r"\w": (f"[{_WORD}]", _WORD),
    r"\W": (f"[^{_WORD}]", r"\W"),
}
_SCHEMA_WORD = r"\p{L}\p{M}\p{N}\p{S}"
_SCHEMA = _UNICODE | {r"\w": (f"[{_SCHEMA_WORD}]", _SCHEMA_WORD), r"\W": (f"[^{_SCHEMA_WORD}]", r"\p{P}\p{Z}\p{C}")}


@lru_cache(maxsize=4096)
def compile_regex(pattern: str, *, schema: bool = False) -> re.Pattern[str]:
    """Compile a pattern; `schema` gives \\w its XPath meaning. The result is RE2's twin of a `re.Pattern`."""
    classes, parts, bracketed = _SCHEMA if schema else _UNICODE, [], False
    for token in re.findall(r"(?s)\\.|\[:\w+:\]|.", pattern):
        bracketed = token == "[" or (bracketed and token != "]")
        parts.append(classes[token][bracketed] if token in classes else token)
    try:
        return cast("re.Pattern[str]", re2.compile("".join(parts), _OPTIONS))
    except (re2.error, UnicodeError) as error:
        cause = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else str(error)
        if re.search(r"\(\?<?[=!]|\\[1-9]", pattern):
            cause += " (look-around and back-references are not supported)"
        raise InputError(f"bad regular expression '{pattern}': {cause}") from None


def _flagged(pattern: str, flags: str) -> re.Pattern[str]:
    if unknown := set(flags) - set("smix"):
        raise InputError(f"unknown regular expression flag '{unknown.pop()}'; expected s, m, i or x")
    if "x" in flags:
        pattern = re.sub(r"(\\.|\[(?:\\.|[^\]])*\])|\s+", lambda found: found[1] or "", pattern)
    inline = flags.replace("x", "")
    return compile_regex(f"(?{inline}){pattern}" if inline else pattern, schema=True)


def _consuming(pattern: str, flags: str) -> re.Pattern[str]:
    compiled = _flagged(pattern, flags)
    if compiled.search(""):
        raise InputError(f"the regular expression '{pattern}' matches the empty string")
    return compiled


def matches(text: str, pattern: str, flags: str = "") -> bool:
    return _flagged(pattern, flags).search(text) is not None


def replace(text: str, pattern: str, replacement: str, flags: str = "") -> str:
    compiled = _consuming(pattern, flags)

    def substitute(match: re.Match[str]) -> str:
        def part(token: re.Match[str]) -> str:
            if token[1]:
                return token[1]
            return (match.group(int(token[2])) or "") if int(token[2]) <= compiled.groups else ""

        return re.sub(r"\\([\\$])|\$(\d)", part, replacement)

    return compiled.sub(substitute, text)


def tokenize(text: str, pattern: str, flags: str = "") -> list[str]:
    tokens, start = [], 0
    for match in _consuming(pattern, flags).finditer(text):
        tokens.append(text[start : match.start()])
        start = match.end()
    return [*tokens, text[start:]] if text else []
