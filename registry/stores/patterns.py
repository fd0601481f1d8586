"""Reading SPARQL's triple patterns from tokens, with their short forms written out."""

from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from icdl.model.prefixes import PREFIXES
from registry.stores.sparql import is_iri, is_variable

HELPER = "?icdl_"
"""How the variables start that stand for blank nodes and graphs."""
_FIRST, _REST, _NIL = (f"<{PREFIXES['rdf']}{name}>" for name in ("first", "rest", "nil"))
_REPEATS = ("*", "+", "?")
_PATH_STARTS = ("a", "^", "!", "(")


class UnreadQueryError(Exception):
    """The query is wrong, or uses syntax beyond SPARQL 1.1."""


class TriplePattern(NamedTuple):
    """`path` is a variable, or the tokens of one step of a property path."""

    subject: str
    path: tuple[str, ...]
    object: str

    def __str__(self) -> str:
        return " ".join([self.subject, *self.path, self.object])

    @property
    def variables(self) -> list[str]:
        return [f"?{term[1:]}" for term in (self.subject, self.path[0], self.object) if is_variable(term)]

    @property
    def is_one_triple(self) -> bool:
        """Whether each of its matches is one triple, and so lies in one graph."""
        return self.path[:-1] in ((), ("^",))

    @property
    def may_be_empty(self) -> bool:
        """Whether it may match with no step."""
        return "*" in self.path or "?" in self.path


class PatternReader:
    def __init__(self, tokens: Iterable[str]) -> None:
        self._tokens, self._numbers, self.place = list(tokens), count(1), 0
        self._labelled: dict[str, str] = {}

    def peek(self) -> str:
        return self._tokens[self.place] if self.place < len(self._tokens) else ""

    def take(self, expected: str | None = None) -> str:
        if not (token := self.peek()) or expected not in (None, token):
            raise UnreadQueryError(f"found '{token}'" if token else "it ends too soon")
        self.place += 1
        return token

    def since(self, place: int) -> list[str]:
        return self._tokens[place : self.place]

    def skips(self, token: str) -> bool:
        return self.peek() == token and bool(self.take())

    def enclosed(self, opening: str, closing: str) -> list[str]:
        """The tokens from a bracket to its partner."""
        tokens, depth = [self.take(opening)], 1
        while depth:
            tokens.append(token := self.take())
            depth += (token == opening) - (token == closing)
        return tokens

    def helper(self) -> str:
        return f"{HELPER}{next(self._numbers)}"

    def statement(self) -> list[TriplePattern]:
        """The patterns of one subject."""
        found: list[TriplePattern] = []
        self._properties(self._node(found), found)
        if not found:
            raise UnreadQueryError(f"found '{self.peek()}'")
        return found

    def _properties(self, subject: str, found: list[TriplePattern]) -> None:
        while is_variable(token := self.peek()) or is_iri(token) or token in _PATH_STARTS:
            *steps, last = [(self.take(),)] if is_variable(token) else self._steps()
            while True:
                start = subject
                for step in steps:
                    found.append(TriplePattern(start, step, start := self.helper()))
                position, value = len(found), self._node(found)
                found.insert(position, TriplePattern(start, last, value))
                if not self.skips(","):
                    break
            if self.peek() != ";":
                return
            while self.skips(";"):
                pass

    def _steps(self) -> list[tuple[str, ...]]:
        """A sequence is split, since its steps can be in different graphs."""
        tokens: list[str] = []
        starts, has_choice = [0], False
        while True:
            while self.peek() in ("^", "!"):
                tokens.append(self.take())
            tokens += self.enclosed("(", ")") if self.peek() == "(" else [self.take()]
            tokens += [self.take()] if self.peek() in _REPEATS else []
            if self.peek() not in ("/", "|"):
                break
            has_choice |= self.peek() == "|"
            tokens.append(self.take())
            starts.append(len(tokens))
        spans = zip(starts, [*starts[1:], len(tokens) + 1], strict=True)
        return [tuple(tokens)] if has_choice else [tuple(tokens[start : end - 1]) for start, end in spans]

    def _node(self, found: list[TriplePattern]) -> str:
        token = self.take()
        if token == "[":
            self._properties(node := self.helper(), found)
            self.take("]")
            return node
        if token == "(":
            return self._collection(found)
        if token.startswith("_:"):
            return self._labelled.setdefault(token, self.helper())
        if token[0] in "\"'" and self.peek().startswith(("@", "^^")):
            return token + (self.take() + self.take() if self.peek() == "^^" else self.take())
        is_term = is_variable(token) or is_iri(token) or token[0] in "\"'" or token[-1].isdigit()
        if not is_term and token.lower() not in ("true", "false"):
            raise UnreadQueryError(f"found '{token}'")
        return token

    def _collection(self, found: list[TriplePattern]) -> str:
        head = cell = _NIL if self.skips(")") else self.helper()
        while cell != _NIL:
            member = self._node(found)
            rest = _NIL if self.skips(")") else self.helper()
            found += [TriplePattern(cell, (_FIRST,), member), TriplePattern(cell, (_REST,), rest)]
            cell = rest
        return head
