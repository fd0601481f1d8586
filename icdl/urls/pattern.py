"""URL patterns: regular expressions over a URL's path and parameters, with captures for fields."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import takewhile
from urllib.parse import quote, unquote_plus

from icdl.urls.page_url import PageUrl, covering_keys, host_key, readable, unescaped
from pml.errors import InputError
from pml.regex import compile_regex

_START = re.compile(
    r"(?i)\^?(?:(?:(?:https?\??|\(https?\|https?\)):)?\\?/\\?/)?(?:\((?:\?:)?www\\?\.\)\?)?(?P<host>[^/?#]*?)(?=\\?/|\\?\?|#|\$?$)"
)
_TOKEN = re.compile(
    r"""(?sx) \([^\W\d][\w\ -]*\.\w+ | \(\?[a-zA-Z]*: | \\[pP]\{\w+\} | \\. | \{\d+,?\d*\}
    | \[\^?\]?(?:\[:\w+:\]|\\.|[^\]\\])*\] | \?(?=(?:[\w.%-]|\\?\[\w*\\?\])+=) | ."""
)
_RANGE = re.compile(r"(?s)\\.|.-.|.")
_PARAMETER = re.compile(r"(?:[\w.%-]|\\?\[\w*\\?\]|\\\.)+(?==)")
_LONG_ESCAPE = re.compile(r"\\[xQpP0-9]")  # the characters after these don't stand for themselves
_MAX_EXAMPLE_REPEATS = 100
_QUANTIFIERS = ("*", "+", "?", "{")


def _is_capture(token: str) -> bool:
    return len(token) > 1 and token[0] == "(" and token[1] != "?"


def _literal(token: str) -> str | None:
    if len(token) == 2 and token[0] == "\\" and not token[1].isalnum():
        return token[1]
    return token if len(token) == 1 and token not in "\\.()[|^$*+?{" else None


def _bracket(token: str) -> str:
    """`[A-Z,a-z,-,0-9]` is a list of ranges, and holds no comma."""
    start = "[^" if token.startswith("[^") else "["
    ranges = token[len(start) : -1].split(",")
    if len(ranges) == 1 or not all(map(_RANGE.fullmatch, ranges)):
        return token
    return start + "".join(re.escape(part) if len(part) == 1 else part for part in ranges) + "]"


def _spellings(text: str) -> list[str]:
    """Decoded, as written and encoded, so that a pattern may use any of them."""
    if text.isascii() and "%" not in text and " " not in text:
        return [text]
    text = text.encode(errors="replace").decode()
    decoded = readable(text)
    return list(dict.fromkeys([decoded, text, quote(decoded, safe="%/:@!$&'()*+,;=~")]))


def searched_texts(url: PageUrl) -> list[str]:
    """The texts in which a pattern that matches the URL finds its `fixed_texts`."""
    values = (pair.partition("=")[2] for pair in url.query.split("&") if pair)
    return [*(path + "/" for path in _spellings(url.path)), *(text for value in values for text in _spellings(value))]


class _UrlPart:
    """The path, or one parameter's value."""

    def __init__(self, tokens: list[str]) -> None:
        self.tokens = tokens
        self.captures = [token[1:] for token in tokens if _is_capture(token)]

    @cached_property
    def regex(self) -> re.Pattern[str]:
        pieces, number = [], 0
        for token, following in zip(self.tokens, [*self.tokens[1:], ""], strict=False):
            if _is_capture(token):
                token, number = f"(?P<c{number}>" + "[^/]+" * (following == ")"), number + 1
            pieces.append(_bracket(token) if len(token) > 1 and token[0] == "[" else token)
        return compile_regex("".join(pieces))

    @cached_property
    def _open_start(self) -> str | None:
        """The fixed text of a pattern such as `/news/.*`, which needs no regular expression."""
        start = list(self.fixed())[:-2]
        return "".join(filter(None, start)) if self.tokens[-2:] == [".", "*"] and all(start) else None

    def match(self, texts: list[str]) -> list[tuple[str, str]] | None:
        for text in texts:
            if self._open_start is not None and "\n" not in text:
                if text.startswith(self._open_start):
                    return []
            elif found := self.regex.fullmatch(text):
                return [(name, value) for n, name in enumerate(self.captures) if (value := found.group(f"c{n}"))]
        return None

    def fixed(self) -> Iterator[str | None]:
        """For each token, the character that every match has there, or None."""
        open_ended = "|" in (token for token, level in _with_depth(self.tokens) if level == 0)
        for (token, depth), following in zip(_with_depth(self.tokens), [*self.tokens[1:], ""], strict=False):
            yield None if depth or open_ended or following.startswith(_QUANTIFIERS) else _literal(token)

    def example(self) -> str:
        groups: list[list[str]] = [[]]
        for token in self.tokens:
            if token[0] == "(":
                groups.append([])
            elif token == ")":
                inner = "".join(takewhile(lambda piece: piece != "|", groups.pop()))
                groups[-1].append(inner or "1")
            elif token[0] == "{" and len(token) > 1 and groups[-1]:
                groups[-1][-1] *= min(int(token[1:-1].partition(",")[0]), _MAX_EXAMPLE_REPEATS)
            elif token not in "*+?^$":
                is_whole = len(token) > 1 and not _LONG_ESCAPE.fullmatch(token)
                single = compile_regex(_bracket(token)) if is_whole else None
                fitting = (char for char in "1aA-_./" if single and single.fullmatch(char))
                groups[-1].append(_literal(token) or next(fitting, token))
        return "".join(takewhile(lambda piece: piece != "|", groups[0]))


def _with_depth(tokens: list[str]) -> Iterator[tuple[str, int]]:
    depth = 0
    for token in tokens:
        depth += token[0] == "("
        yield token, depth
        depth -= token == ")"


class UrlPattern:
    """One pattern of a file whose host key is `host`. A pattern that starts with `/` is for that host."""

    def __init__(self, text: str, host: str) -> None:
        self.text = text = text.strip()
        start = _START.match(text)
        assert start is not None
        try:
            self.host = host_key(start["host"].replace("\\", "")) if start["host"] else host
        except InputError as error:
            raise self._error(f"its host is literal, and {error}") from None
        if host not in covering_keys(self.host):
            raise self._error(f"it is for {self.host}, but the file is for {host}")
        path, *parameters = self._split(start.end())
        self.path = _UrlPart(path)
        self.parameters = [self._parameter(tokens) for tokens in parameters if "".join(tokens) not in ("", ".*")]
        self._parts = [self.path, *(part for _, part in self.parameters)]
        self.captures = [name for part in self._parts for name in part.captures]
        self.prefix = "".join(char or "" for char in takewhile(bool, self.path.fixed())).rstrip("/")

    def _error(self, cause: str) -> InputError:
        return InputError(
            f"bad URL pattern '{self.text}': {cause}. A valid one: https://shop.example/item/(item.id[0-9]+)"
        )

    def _split(self, start: int) -> list[list[str]]:
        """The tokens of the path, and of each parameter."""
        parts: list[list[str]] = [[]]
        depth = 0
        for found in _TOKEN.finditer(self.text, start):
            token = found[0]
            depth += (token[0] == "(") - (token == ")")
            named = token in ("?", "\\?") and _PARAMETER.match(self.text, found.end())
            if depth < 0 or token == "[":
                raise self._error(f"the '{token}' at character {found.start() + 1} has no partner")
            if named and depth and len(parts) == 1:
                raise self._error("the query can't start inside brackets; give a pattern with it and one without")
            if token == "#" and not depth:
                break
            if not depth and (token == "&" if len(parts) > 1 else named or token == "\\?"):
                parts.append([])
            elif token != "$":
                parts[-1].append(token)
        if depth:
            raise self._error("a '(' is never closed")
        return parts

    def _parameter(self, tokens: list[str]) -> tuple[str, _UrlPart]:
        split = tokens.index("=") if "=" in tokens else len(tokens)
        name = "".join(tokens[:split])
        if not _PARAMETER.match(name + "="):
            raise self._error(f"found '{name}' in the query, expected name=value")
        return unquote_plus(name.replace("\\", "")), _UrlPart(tokens[split + 1 :])

    def check(self) -> None:
        for part in self._parts:
            try:
                _ = part.regex
            except InputError as error:
                raise self._error(str(error).rpartition("': ")[2]) from None

    @cached_property
    def specificity(self) -> tuple[int, int, int]:
        """Greater is more specific: more fixed characters, then fewer `.*` and `.+`, then fewer `[^…]`."""
        fixed = sum(char is not None for part in self._parts for char in part.fixed())
        fixed += sum(len(name) + 2 for name, _ in self.parameters) - (self.path.tokens[-1:] == ["/"])
        pairs = [pair for part in self._parts for pair in zip(part.tokens, part.tokens[1:], strict=False)]
        wild = sum(pair in ((".", "*"), (".", "+")) for pair in pairs)
        loose = sum(first.startswith("[^") or (_is_capture(first) and second == ")") for first, second in pairs)
        return fixed, -wild, -loose

    def fixed_texts(self) -> list[str]:
        """Runs of characters that every match has, in its path or in a parameter's value."""
        if _LONG_ESCAPE.search(self.text):
            return []
        return [run for part in self._parts for run in "".join(char or "\0" for char in part.fixed()).split("\0")]

    def example(self) -> PageUrl:
        """A URL that the pattern is likely to match."""
        query = "&".join(f"{name}={part.example()}" for name, part in self.parameters)
        path, host = self.path.example(), self.host.removeprefix("*.")
        return PageUrl(f"https://{host}{path}{'?' * bool(query)}{query}", host, path, query)

    def match(self, url: PageUrl) -> dict[str, str] | None:
        """The captures, percent-decoded, if the URL matches."""
        if self.host != url.host and self.host not in covering_keys(url.host):
            return None
        paths = [path for path in _spellings(url.path.removesuffix("/")) if path.startswith(self.prefix)]
        if (found := self.path.match([*paths, *(path + "/" for path in paths)])) is None:
            return None
        captures = {name: unescaped(value) for name, value in reversed(found)}
        given = [pair.partition("=") for pair in url.query.split("&")] if self.parameters else []
        for name, part in self.parameters:
            values = [text for key, _, value in given if unquote_plus(key) == name for text in _spellings(value)]
            if (found := part.match(values)) is None:
                return None
            captures = {name: unescaped(value.replace("+", " ")) for name, value in found} | captures
        return captures
