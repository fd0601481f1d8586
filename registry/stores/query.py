"""A SPARQL query of a store, over all of its current graphs, or its earlier versions too."""

import os
from contextlib import closing
from pathlib import Path

from pml.errors import InputError
from pml.limits import Limit
from pml.text import decode_text
from registry.arguments import StrPath
from registry.files import read_input
from registry.progress import Reporter
from registry.stores.answers import QueryAnswer, RawAnswer, solutions
from registry.stores.counting import counted_once
from registry.stores.pitfalls import graph_around_a_subquery, pitfalls, plainly
from registry.stores.rewriting import AcrossGraphs, with_dataset
from registry.stores.sparql import form_of, names_its_graphs
from registry.stores.target import TripleStore, target_for
from registry.stores.triple_patterns import UnreadQueryError
from registry.stores.versions import VERSIONS

QUERY_BYTES = Limit(2**20)
MAX_LISTED_GRAPHS = 500
_NO_GRAPH = "urn:icdl:nothing"  # a query with no FROM at all would see everything


def query(
    sparql: StrPath, store: StrPath | None, reporter: Reporter, query_url: str | None = None, history: bool = False
) -> QueryAnswer:
    """`sparql` is a query, or the path of a file that holds one."""
    if isinstance(sparql, os.PathLike):
        sparql = decode_text(read_input(Path(sparql), QUERY_BYTES))
    form_of(sparql)
    with closing(target_for(store or query_url, None, 0, reporter, query_url)) as target:
        try:
            answer = _answer(target, sparql, history, reporter)
        except InputError as error:
            if (plain := plainly(str(error), sparql)) == str(error):
                raise
            raise InputError(plain) from None
        for code, message in pitfalls(sparql, target.is_oxigraph):
            reporter.warn(code, message)
        return QueryAnswer(answer, reporter.problems)


def _answer(store: TripleStore, sparql: str, history: bool, reporter: Reporter) -> RawAnswer:
    if names_its_graphs(sparql):
        return store.query(sparql)
    hides = bool(store.query("ASK { GRAPH ?g { ?version a icdl:Version } }")) and not history
    try:
        if not hides and (answer := store.query_union(_for_a_union(store, sparql))) is not None:
            return answer
        return store.query(_narrowed(store, sparql, VERSIONS if hides else None, reporter))
    except InputError:
        store.query(sparql)  # a complaint about the query as it was written names the right place
        raise


def _for_a_union(store: TripleStore, sparql: str) -> str:
    return counted_once(sparql) if store.is_oxigraph else sparql


def _narrowed(store: TripleStore, sparql: str, hidden: str | None, reporter: Reporter) -> str:
    """Rewriting suits any number of graphs, and listing them suits any query."""
    try:
        rewritten = None if form_of(sparql) == "DESCRIBE" else AcrossGraphs(sparql, hidden)
    except (UnreadQueryError, RecursionError):
        rewritten = None
    unfiltered = graph_around_a_subquery(sparql) if hidden and store.is_oxigraph else ""
    if rewritten and not unfiltered and all(pattern.is_plain for pattern in rewritten.patterns):
        return rewritten.text
    if len(graphs := _graphs(store, hidden)) <= MAX_LISTED_GRAPHS:
        try:
            return with_dataset(_for_a_union(store, sparql), graphs or [_NO_GRAPH])
        except UnreadQueryError as error:
            raise InputError(f"not a valid SPARQL query: {error}") from None
    if unfiltered:
        cause = f"earlier versions can't be hidden from a subquery inside GRAPH {unfiltered}"
        raise InputError(f"{store.name}: {cause}; put GRAPH {unfiltered} inside the subquery")
    advice = "--history follows it everywhere" if hidden else "make the store's default graph the union of the others"
    if rewritten is None:
        cause = f"over more than {MAX_LISTED_GRAPHS} graphs, this store needs a SELECT, ASK or CONSTRUCT of SPARQL 1.1"
        raise InputError(f"{store.name}: {cause}" + ", or --history" * bool(hidden))
    for pattern in (pattern for pattern in rewritten.patterns if not pattern.stays_in_a_graph):
        cause = f"the path {''.join(pattern.path)} was followed within each page's graph, and not across pages"
        reporter.warn("within-graphs", f"{store.name}: {cause}; {advice}")
    return rewritten.text


def _graphs(store: TripleStore, hidden: str | None) -> list[str]:
    hiding = f'FILTER(!STRSTARTS(STR(?g), "{hidden}"))' if hidden else ""
    sparql = (
        f"SELECT DISTINCT ?g {{ GRAPH ?g {{ ?s ?p ?o }} FILTER(isIRI(?g)) {hiding} }} LIMIT {MAX_LISTED_GRAPHS + 1}"
    )
    return [graph.value for (graph,) in solutions(store.query(sparql))]
