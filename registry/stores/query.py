"""A user's SPARQL query of a store: the answer, warnings of likely mistakes, and plain words for errors."""

import os
import re
from collections.abc import Iterator
from contextlib import closing
from difflib import get_close_matches
from pathlib import Path

from icdl.model.prefixes import PREFIXES
from pml.errors import InputError
from pml.limits import Limit
from pml.text import decode_text
from registry.arguments import StrPath
from registry.files import read_input
from registry.progress import Reporter
from registry.rdf.embedded_terms import SCHEMA, SCHEMA_SPELLING
from registry.stores.answers import QueryAnswer, solutions
from registry.stores.sparql import form_of, is_iri, resolved, tokens_of, undeclared_prefixes
from registry.stores.target import TripleStore, target_for

QUERY_BYTES = Limit(2**20)
_COMPLAINT = re.compile(r"(?s)(error at \d+:\d+): expected .*")
_SITE_TERM = re.compile(r"(?:https?://[^/]+/icdl|urn:icdl:platform)#.+")
_MOST_SUGGESTED = 3


def query(
    sparql: StrPath, store: StrPath | None, reporter: Reporter, query_url: str | None = None, history: bool = False
) -> QueryAnswer:
    """`sparql` is a query, or the path of a file that holds one."""
    if isinstance(sparql, os.PathLike):
        sparql = decode_text(read_input(Path(sparql), QUERY_BYTES))
    form_of(sparql)
    with closing(target_for(store or query_url, None, 0, reporter, query_url)) as target:
        try:
            answer = target.answer(sparql, history)
        except InputError as error:
            if (plain := _plain_complaint(str(error), sparql)) == str(error):
                raise
            raise InputError(plain) from None
        for code, message in _warnings(target, sparql):
            reporter.warn(code, message)
        return QueryAnswer(answer, reporter.problems)


def _warnings(store: TripleStore, sparql: str) -> Iterator[tuple[str, str]]:
    tokens = tokens_of(sparql)
    spellings = (SCHEMA_SPELLING.match(token[1:-1]) for token in tokens if token.startswith("<"))
    if other := next((found[0] for found in spellings if found and found[0] != SCHEMA), None):
        yield "other-spelling", f"the query has <{other}>, which icdl always writes as <{SCHEMA}>"
    if form_of(sparql) == "CONSTRUCT" and (template := _template_end(tokens)):  # its new terms are the user's
        tokens = tokens[template:]
    named = filter(_SITE_TERM.fullmatch, resolved(sparql, filter(is_iri, tokens)).values())
    if missing := sorted({iri for iri in named if not _has_term(store, iri)}):
        known = _site_terms(store)
        for iri in missing:
            nearest = " or ".join(f"<{term}>" for term in _nearest(iri, known))
            yield "unknown-term", f"the store has no <{iri}>" + f"; did you mean {nearest}?" * bool(nearest)


def _template_end(tokens: list[str]) -> int:
    start = [token.upper() for token in tokens].index("CONSTRUCT") + 1
    return tokens.index("}", start) if tokens[start] == "{" else 0


def _has_term(store: TripleStore, iri: str) -> bool:
    patterns = (f"?s <{iri}> ?o", f"?s ?p <{iri}>", f"<{iri}> ?p ?o")
    return any(bool(store.query(f"ASK {{ GRAPH ?g {{ {pattern} }} }}")) for pattern in patterns)


def _site_terms(store: TripleStore) -> list[str]:
    ours = 'FILTER(CONTAINS(STR(?t), "icdl#") || CONTAINS(STR(?t), "icdl:platform#"))'
    asked = (
        f"SELECT ?t {{ {{ SELECT DISTINCT ?t {{ GRAPH ?g {{ {p} }} }} }} {ours} }}" for p in ("?s ?t ?o", "?s a ?t")
    )
    return sorted(term.value for sparql in asked for (term,) in solutions(store.query(f"{sparql} LIMIT 9000")))


def _nearest(iri: str, known: list[str]) -> list[str]:
    """An inherited field is named after the concept that declares it, so the same field's name comes first."""
    space, _, name = iri.partition("#")
    own = [term.partition("#")[2] for term in known if term.startswith(f"{space}#")]
    if not own:
        return get_close_matches(iri, known, 1, 0.8)
    same = [term for term in own if "." in term and term.rpartition(".")[2] == name.rpartition(".")[2]]
    return [f"{space}#{term}" for term in same[:_MOST_SUGGESTED] or get_close_matches(name, own, 1, 0)]


def _plain_complaint(complaint: str, sparql: str) -> str:
    """Oxigraph's complaint about a query names no unknown prefix, and lists every letter that could come next."""
    unknown = sorted(undeclared_prefixes(sparql) - PREFIXES.keys())
    if unknown and _COMPLAINT.search(complaint):
        advice = f"start the query with PREFIX {unknown[0]}: <…>. Built in are {', '.join(PREFIXES)}"
        return f"not a valid SPARQL query: the prefix '{unknown[0]}:' isn't declared; {advice}"
    is_noise = "\\u{" in complaint or "<unreported>" in complaint
    return _COMPLAINT.sub(r"\1, or just before it", complaint) if is_noise else complaint
