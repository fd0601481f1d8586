"""A SPARQL query as tokens, and what can be told of it without parsing it."""

import re
from itertools import pairwise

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


def names_its_graphs(sparql: str) -> bool:
    return "FROM" in map(str.upper, tokens_of(sparql))


def undeclared_prefixes(sparql: str) -> set[str]:
    tokens = tokens_of(sparql)
    declared = {name for word, name in pairwise(tokens) if word.upper() == "PREFIX"}
    used = {token.partition(":")[0] for token in tokens if ":" in token and token[0] not in "<\"'_"}
    return {name for name in used if f"{name}:" not in declared}


def with_prefixes(sparql: str) -> str:
    """With the built-in prefixes that it uses and doesn't declare, on its first line so that line numbers hold."""
    missing = filter(undeclared_prefixes(sparql).__contains__, PREFIXES)
    return "".join(f"PREFIX {name}: <{PREFIXES[name]}> " for name in missing) + sparql
