"""A SPARQL answer as a table, CSV, JSON or RDF."""

import json
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal, InvalidOperation
from typing import TypeAlias

from pyoxigraph import Literal, NamedNode, QueryBoolean, QueryResultsFormat, QuerySolutions, QueryTriples, Triple

from pml.errors import InputError
from registry.page.tables import aligned, csv_lines
from registry.rdf.syntaxes import SYNTAXES, write_rdf
from registry.rdf.terms import RANGES

Answer: TypeAlias = QuerySolutions | QueryBoolean | bool | QueryTriples | list[Triple]
ROW_FORMATS = ("table", "csv", "json")
_NUMBERS = {RANGES["integer"], RANGES["decimal"], NamedNode("http://www.w3.org/2001/XMLSchema#double")}


def write_answer(answer: Answer, format: str | None) -> str:
    """With no `format`, rows are a table and triples are Turtle."""
    if isinstance(answer, (QueryTriples, list)):
        if format in ROW_FORMATS:
            raise InputError(f"this query gives triples, so --to is one of {', '.join(SYNTAXES)}")
        return write_rdf(answer, format or "turtle")
    if format in SYNTAXES:
        raise InputError(f"--to {format} needs a CONSTRUCT or DESCRIBE query; for this one: {', '.join(ROW_FORMATS)}")
    if isinstance(answer, (QueryBoolean, bool)):
        return json.dumps({"head": {}, "boolean": bool(answer)} if format == "json" else bool(answer))
    if format == "json":
        return (answer.serialize(format=QueryResultsFormat.JSON) or b"").decode()
    header = [variable.value for variable in answer.variables]
    lines: list[Sequence[object]] = [header, *([_cell(term) for term in solution] for solution in answer)]
    return csv_lines(lines) if format == "csv" else aligned(lines, ruled=True)


def _cell(term: object) -> object:
    if isinstance(term, Literal) and term.datatype in _NUMBERS:
        with suppress(InvalidOperation):
            return Decimal(term.value)  # not text, so that a negative one isn't guarded as a formula
    return term.value if isinstance(term, (Literal, NamedNode)) else "" if term is None else str(term)
