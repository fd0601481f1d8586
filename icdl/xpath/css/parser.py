"""A selector's structure: its lists, combinators and the pseudo-classes that hold selectors.

cssselect reads each simple selector. Its own parser refuses much that browsers take, such as `:not(a, b)`.
"""

import re
from typing import NamedTuple, TypeAlias

from cssselect.parser import unescape_ident

from pml.errors import InputError

MAX_NESTING = 8
MAX_PARTS = 2000

_IDENT = r"(?:[\w-]|[^\x00-\x7f]|\\[0-9a-fA-F]{1,6}[ \t\n]?|\\[^\n])++"
_STRING = r""""(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+'"""
_COMMENT = r"/\*.*?\*/"
_SPACE = re.compile(rf"(?:[ \t\r\n\f]|{_COMMENT})*+", re.S)
_COMMENTS = re.compile(rf"(?:{_COMMENT})*+", re.S)
_TYPE = re.compile(rf"(?:(?P<prefix>{_IDENT}|\*)?\|)?(?P<name>{_IDENT}|\*)")
_SIMPLE = re.compile(rf"""[.#]{_IDENT}|\[(?:{_STRING}|\\.|[^\]"'\\])*+\]""", re.S)
_PSEUDO = re.compile(rf"(?P<colons>::?)(?P<name>{_IDENT})(?P<opens>\()?")
_PLAIN_ARGUMENT = re.compile(rf"""(?:{_STRING}|\\.|[^()"'\\])*+(?=\))""", re.S)
_SERIES = re.compile(
    r"(?i)(?P<odd>odd)|(?P<even>even)"
    r"|(?P<step>[-+]?\d{0,9})n(?:\s*(?P<offset>[-+]\s*\d{1,9}))?|(?P<only>[-+]?\d{1,9})"
)
_OF = re.compile(r"(?i)of\b")
_NTH = re.compile(r"nth(?P<last>-last)?-(?P<among>child|of-type)")
_ENDS_OF_TYPE = {"first-of-type": (False,), "last-of-type": (True,), "only-of-type": (False, True)}
_HOLD_SELECTORS = {"is": "is", "where": "is", "matches": "is", "not": "not", "has": "has"}


class SelectorCondition(NamedTuple):
    """`:is()`, `:not()` or `:has()`."""

    name: str
    chains: tuple["Chain", ...]


class Nth(NamedTuple):
    """The places `step * n + offset` among the siblings of one type, or those that match `among`, or all."""

    step: int
    offset: int
    from_end: bool
    of_type: bool = False
    among: tuple["Chain", ...] = ()


# A string is a simple selector as it is written, such as `.price`, `[href]` or `:checked`.
Condition: TypeAlias = str | SelectorCondition | Nth


class Compound(NamedTuple):
    """What one element must be, and the combinator before it: a space, `>`, `+` or `~`. `name` may be `*`."""

    combinator: str
    name: str
    conditions: tuple[Condition, ...]


class Chain(NamedTuple):
    """One selector of a list. `::text` sets `wants_text`, and `::attr()` sets `attribute`."""

    compounds: tuple[Compound, ...]
    wants_text: bool = False
    attribute: str | None = None


def parse_selectors(text: str) -> tuple[Chain, ...]:
    return _SelectorParser(text).whole()


class _SelectorParser:
    def __init__(self, text: str) -> None:
        self.text, self.at, self.parts = text, 0, 0

    def whole(self) -> tuple[Chain, ...]:
        chains = self._list(depth=0, is_relative=True)
        if self.at < len(self.text):
            raise self._unexpected("a selector or the end")
        return chains

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.at):
            self.at = found.end()
        return found

    def _accept(self, marks: str) -> str:
        """The next character past any space, if it is one of `marks`."""
        self._take(_SPACE)
        mark = self.text[self.at : self.at + 1]
        if not mark or mark not in marks:
            return ""
        self.at += 1
        self._take(_SPACE)
        return mark

    def _close(self) -> None:
        self._take(_SPACE)
        if not self.text.startswith(")", self.at):
            raise self._unexpected("')'")
        self.at += 1

    def _unexpected(self, wanted: str) -> InputError:
        found = f"'{self.text[self.at]}' at character {self.at + 1}" if self.at < len(self.text) else "the end"
        return InputError(f"found {found}, expected {wanted}")

    def _list(self, depth: int, is_relative: bool = False) -> tuple[Chain, ...]:
        if depth > MAX_NESTING:
            raise InputError(f"it nests more than {MAX_NESTING} deep")
        chains = [self._chain(depth, is_relative)]
        while self._accept(","):
            chains.append(self._chain(depth, is_relative))
        return tuple(chains)

    def _chain(self, depth: int, is_relative: bool) -> Chain:
        compounds = [self._compound(self._accept(">+~" * is_relative) or " ", depth)]
        while not self.text.startswith("::", self.at):
            end = self.at
            combinator = self._accept(">+~")
            if not combinator and (self.at == end or self.text[self.at : self.at + 1] in ",)"):
                return Chain(tuple(compounds))
            compounds.append(self._compound(combinator or " ", depth))
        found = self._take(_PSEUDO)
        name = found["name"].lower() + (found["opens"] or "") if found and not depth else None
        if name == "text":
            return Chain(tuple(compounds), wants_text=True)
        if name == "attr(" and (attribute := unescape_ident(self._plain_argument().strip().strip("'\""))):
            return Chain(tuple(compounds), attribute=attribute)
        raise InputError("the only pseudo-elements are ::text and ::attr(name), at the end of a selector")

    def _plain_argument(self) -> str:
        found = self._take(_PLAIN_ARGUMENT)
        self._close()
        return found[0] if found else ""

    def _compound(self, combinator: str, depth: int) -> Compound:
        start, name = self.at, "*"
        if found := self._take(_TYPE):
            name = f"{found['prefix']}:{found['name']}" if found["prefix"] else found["name"]
        conditions: list[Condition] = []
        while self._take(_COMMENTS) and not self.text.startswith("::", self.at):
            if simple := self._take(_SIMPLE):
                conditions.append(simple[0])
            elif pseudo := self._take(_PSEUDO):
                conditions += self._pseudo_class(pseudo, depth)
            else:
                break
        if self.at == start and not self.text.startswith("::", self.at):
            raise self._unexpected("a selector")
        self.parts += 1 + len(conditions)
        if self.parts > MAX_PARTS:
            raise InputError(f"it has more than {MAX_PARTS:,} parts")
        return Compound(combinator, unescape_ident(name).replace("*:*", "*"), tuple(conditions))

    def _pseudo_class(self, found: re.Match[str], depth: int) -> list[Condition]:
        name = found["name"].lower()
        if not found["opens"]:
            return [Nth(0, 1, from_end, of_type=True) for from_end in _ENDS_OF_TYPE.get(name, ())] or [f":{name}"]
        if name in _HOLD_SELECTORS:
            condition: Condition = SelectorCondition(
                _HOLD_SELECTORS[name], self._list(depth + 1, is_relative=name == "has")
            )
        elif nth := _NTH.fullmatch(name):
            condition = self._nth(bool(nth["last"]), nth["among"] == "of-type", depth)
        else:
            return [f":{name}({self._plain_argument()})"]
        self._close()
        return [condition]

    def _nth(self, from_end: bool, of_type: bool, depth: int) -> Nth:
        self._take(_SPACE)
        if not (series := self._take(_SERIES)):
            raise self._unexpected("a place such as 2, odd or 3n+1")
        if series["odd"] or series["even"]:
            step, offset = 2, int(bool(series["odd"]))
        elif series["only"]:
            step, offset = 0, int(series["only"])
        else:
            step = int(series["step"] if series["step"].strip("+-") else series["step"] + "1")
            offset = int("".join((series["offset"] or "0").split()))
        self._take(_SPACE)
        return Nth(step, offset, from_end, of_type, self._list(depth + 1) if not of_type and self._take(_OF) else ())
