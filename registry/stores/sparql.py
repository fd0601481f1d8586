"""A SPARQL query as tokens, and what can be told of it without parsing it."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from pyoxigraph import NamedNode, QuerySolutions, Store

from icdl.model.prefixes import PREFIXES
from pml.errors import InputError

_NAME_PART = r"(?:[\w:%·\u0300-\u036f-]|\\.)"
_TOKEN = re.compile(
    rf"""(?sx) \#[^\n\r]* | (
      <(?:[^<>"{{}}|^`\\\x00-\x20]|\\[uU])*>
    | \"\"\"(?:[^"\\]|\\.|"(?!""))*\"\"\" | '''(?:[^'\\]|\\.|'(?!''))*''' | "(?:[^"\\\n]|\\.)*" | '(?:[^'\\\n]|\\.)*'
    | [?$][\w·\u0300-\u036f]+ | @[A-Za-z][A-Za-z0-9-]*
    | (?:[^\W\d](?:[\w-]|\.(?=[\w-]))*)?:(?:{_NAME_PART}|\.+(?={_NAME_PART}))*
    | [+-]?(?:\d+\.\d*(?=[eE])|\d*\.\d+|\d+)(?:[eE][+-]?\d+)?
    | \w+ | \^\^ | && | \|\| | [!<>]= | \S )"""
)
_FORMS = ("SELECT", "ASK", "CONSTRUCT", "DESCRIBE")
# The engine needs no space before a keyword, so the text is searched, not its tokens: the word, a term and a brace,
# unless the word is in a variable's name. Some servers read an escaped ASCII character anywhere as that character.
_GAP = r"(?:\s|#[^\n\r]*+)*+"
_SERVICE = re.compile(
    rf"(?i)[?$]\w++|(service{_GAP}(?:silent{_GAP})?(?:<[^>]*>|[^\s{{]*[?$:][^\s{{]*){_GAP}\{{|\\u(?:0000)?00[0-7])"
)


def tokens_of(sparql: str) -> list[str]:
    """Without comments. `joined` makes them the same query again."""
    return [token for token in _TOKEN.findall(sparql) if token]


def joined(tokens: list[str]) -> str:
    """Oxigraph refuses a space between some functions, such as CONCAT, and their bracket."""
    spaced = (token if token.isalpha() and after == "(" else f"{token} " for token, after in pairwise([*tokens, ""]))
    return "".join(spaced).rstrip()


def form_of(sparql: str) -> str:
    """SELECT, ASK, CONSTRUCT or DESCRIBE. An update is refused."""
    words = (token.upper() for token in tokens_of(sparql))
    form = next((word for word in words if word in (*_FORMS, "INSERT", "DELETE")), None)
    if form not in _FORMS:
        raise InputError("not a SPARQL query: expected SELECT, ASK, CONSTRUCT or DESCRIBE")
    return form


def refuse_service(sparql: str) -> None:
    """For a query from someone who may not choose what is fetched."""
    if any(_SERVICE.findall(sparql)):
        raise InputError("SERVICE is refused here, as it would make the server fetch an address")


def is_variable(token: str) -> bool:
    return len(token) > 1 and token[0] in "?$"


def is_iri(token: str) -> bool:
    return (token[:1] == "<" and token[-1] == ">") or (":" in token and token[0] not in "\"'_")


def _form_place(tokens: list[str]) -> int:
    return next(place for place, token in enumerate(tokens) if token.upper() in _FORMS)


def resolved(sparql: str, names: Iterable[str]) -> dict[str, str]:
    """The IRI that each of the query's tokens stands for. One that stands for none is left out."""
    tokens, engine, iris = tokens_of(sparql), Store(), {}
    prologue = joined(tokens[: _form_place(tokens)])
    for name in set(names):
        with suppress(SyntaxError):
            select = f"{prologue} SELECT ?iri {{ VALUES ?iri {{ {name} }} }}"
            rows = engine.query(select, prefixes=PREFIXES) if name != "a" else None
            iri = next(rows)[0] if isinstance(rows, QuerySolutions) else NamedNode(f"{PREFIXES['rdf']}type")
            if isinstance(iri, NamedNode):
                iris[name] = iri.value
    return iris


class Dataset(NamedTuple):
    """The graphs after FROM, and after FROM NAMED."""

    default: list[str]
    named: list[str]


def dataset_of(sparql: str) -> Dataset | None:
    if "FROM" not in sparql.upper():
        return None
    clauses = [(word.upper(), name) for word, name in pairwise(tokens_of(sparql)) if is_iri(name)]
    if not (clauses := [(word, name) for word, name in clauses if word in ("FROM", "NAMED")]):
        return None
    iris = resolved(sparql, (name for _, name in clauses))
    return Dataset(
        *([iris[name] for word, name in clauses if word == kind and name in iris] for kind in ("FROM", "NAMED"))
    )


def described(sparql: str) -> tuple[list[str], str | None]:
    """The IRIs that a DESCRIBE names, and the SELECT that gives its other things."""
    tokens = tokens_of(sparql)
    start = end = _form_place(tokens) + 1
    while end < len(tokens) and (is_iri(tokens[end]) or is_variable(tokens[end]) or tokens[end] == "*"):
        end += 1
    shown = dict.fromkeys(token for token in tokens[start:end] if not is_iri(token))
    select = joined([*tokens[: start - 1], "SELECT", *shown, *tokens[end:]]) if shown and "{" in tokens else None
    return list(resolved(sparql, filter(is_iri, tokens[start:end])).values()), select


def graph_around_a_subquery(sparql: str) -> str:
    """The variable of the first such GRAPH, if there is one."""
    if "SELECT" not in sparql.partition("{")[2].upper():
        return ""
    tokens = tokens_of(sparql)
    graphs = [""]  # for each open brace, what the nearest GRAPH names
    for place, token in enumerate(tokens):
        if token == "{":
            graphs.append(tokens[place - 1] if tokens[max(place - 2, 0)].upper() == "GRAPH" else graphs[-1])
        elif token == "}" and len(graphs) > 1:
            graphs.pop()
        elif token.upper() == "SELECT" and is_variable(graphs[-1]):
            return graphs[-1]
    return ""


def undeclared_prefixes(sparql: str) -> set[str]:
    tokens = tokens_of(sparql)
    declared = {name for word, name in pairwise(tokens) if word.upper() == "PREFIX"}
    used = {token.partition(":")[0] for token in tokens if ":" in token and token[0] not in "<\"'_"}
    return {name for name in used if f"{name}:" not in declared}


def with_prefixes(sparql: str) -> str:
    """With the built-in prefixes that it uses and doesn't declare, on its first line so that line numbers hold."""
    missing = filter(undeclared_prefixes(sparql).__contains__, PREFIXES)
    return "".join(f"PREFIX {name}: <{PREFIXES[name]}> " for name in missing) + sparql
