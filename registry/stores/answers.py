"""A SPARQL answer as Python values, a table, CSV, JSON or RDF."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime
from decimal import Decimal, InvalidOperation
from functools import partial
from typing import Any, TypeAlias, get_args

from pyoxigraph import (
    Literal,
    NamedNode,
    QueryBoolean,
    QueryResultsFormat,
    QuerySolutions,
    QueryTriples,
    Triple,
    parse_query_results,
)

from pml.errors import InputError, Problem
from registry.arguments import choice
from registry.display import aligned
from registry.page.format_names import AnswerFormat
from registry.page.tables import csv_lines
from registry.rdf.syntaxes import SYNTAXES, write_rdf
from registry.rdf.terms import RANGES, term

RawAnswer: TypeAlias = QuerySolutions | QueryBoolean | bool | QueryTriples | list[Triple]
ROW_FORMATS = ("table", "csv", "json")
_NUMBERS = {RANGES["integer"], RANGES["decimal"], term("xsd:double")}
_READERS: dict[NamedNode, Callable[[str], object]] = {
    RANGES["integer"]: int,
    RANGES["decimal"]: Decimal,
    term("xsd:double"): float,
    term("xsd:float"): float,
    RANGES["boolean"]: {"true": True, "1": True, "false": False, "0": False}.__getitem__,
    RANGES["date"]: date.fromisoformat,
    RANGES["datetime"]: datetime.fromisoformat,
}
_TRIPLE = ("subject", "predicate", "object")


def solutions(answer: RawAnswer) -> list[tuple[Any, ...]]:
    """The rows of a SELECT, as terms."""
    if not isinstance(answer, QuerySolutions):
        raise InputError("the store answered a SELECT with no rows")
    try:
        return list(map(tuple, answer))
    except SyntaxError as error:
        raise InputError(f"the store's answer can't be read: {error}") from None


class QueryAnswer:
    """It streams, so it can be iterated or converted once, and holds an embedded store open until then.

    A SELECT gives a dictionary for each row, and a CONSTRUCT or DESCRIBE one for each triple. An ASK is true or false.
    """

    def __init__(self, raw: RawAnswer, problems: list[Problem]) -> None:
        self.problems = problems
        self.has_triples = isinstance(raw, (QueryTriples, list))
        self.variables = [variable.value for variable in raw.variables] if isinstance(raw, QuerySolutions) else []
        self._truth = bool(raw) if isinstance(raw, (QueryBoolean, bool)) else None
        self._raw = None if isinstance(raw, (QueryBoolean, bool)) else raw

    def __bool__(self) -> bool:
        if self._truth is None:
            raise TypeError("only the answer to an ASK query is true or false; list(answer) gives this one's rows")
        return self._truth

    def _take(self) -> QuerySolutions | QueryTriples | list[Triple]:
        raw, self._raw = self._raw, None
        if raw is None:
            raise InputError("this answer has been read already" if self._truth is None else "an ASK query has no rows")
        return raw

    def for_another_thread(self) -> Callable[[], "QueryAnswer"]:
        """It is read now, since the store's own answer may not leave its thread. The function makes it anew."""
        problems = self.problems
        if self._truth is not None:
            return partial(QueryAnswer, self._truth, problems)
        if not isinstance(raw := self._take(), QuerySolutions):
            return partial(QueryAnswer, list(raw), problems)
        rows = raw.serialize(format=QueryResultsFormat.TSV)
        return lambda: QueryAnswer(parse_query_results(rows, QueryResultsFormat.TSV), problems)

    def __iter__(self) -> Iterator[dict[str, Any]]:
        names = _TRIPLE if self.has_triples else self.variables
        return (dict(zip(names, map(_value, row), strict=True)) for row in self._take())

    def convert(self, to: AnswerFormat | None = None) -> str:
        """As table, csv, json or an RDF syntax. By default, rows are a table and triples are Turtle."""
        to = to and choice("--to", to, get_args(AnswerFormat))
        if self.has_triples and to in ROW_FORMATS:
            raise InputError(f"this query gives triples, so --to is one of {', '.join(SYNTAXES)}")
        if not self.has_triples and to in SYNTAXES:
            raise InputError(f"--to {to} needs a CONSTRUCT or DESCRIBE query; for this one: {', '.join(ROW_FORMATS)}")
        if self._truth is not None:
            return json.dumps({"head": {}, "boolean": self._truth} if to == "json" else self._truth)
        if not isinstance(raw := self._take(), QuerySolutions):
            return write_rdf(dict.fromkeys(raw), to or "turtle")
        if to == "json":
            return (raw.serialize(format=QueryResultsFormat.JSON) or b"").decode()
        lines: list[Sequence[object]] = [self.variables, *([_cell(node) for node in solution] for solution in raw)]
        return csv_lines(lines) if to == "csv" else aligned(lines, ruled=True)


def _value(node: object) -> object:
    """A literal that isn't valid for its type stays text."""
    if isinstance(node, Literal) and node.datatype in _READERS:
        with suppress(ValueError, KeyError, InvalidOperation):
            return _READERS[node.datatype](node.value)
    return node.value if isinstance(node, (Literal, NamedNode)) else None if node is None else str(node)


def _cell(node: object) -> object:
    if isinstance(node, Literal) and node.datatype in _NUMBERS:
        with suppress(InvalidOperation):
            return Decimal(node.value)  # not text, so that a negative one isn't guarded as a formula
    return node.value if isinstance(node, (Literal, NamedNode)) else "" if node is None else str(node)
