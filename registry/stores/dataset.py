"""The layout that queries are asked of: a named graph for each page, and their merge as the default graph."""

from collections.abc import Iterable, Iterator

from pyoxigraph import BlankNode, DefaultGraph, NamedNode, Quad, Store, Triple

from icdl.model.prefixes import PREFIXES
from pml.errors import InputError
from registry.rdf.syntaxes import n_triples
from registry.stores.answers import RawAnswer
from registry.stores.sparql import dataset_of, graph_around_a_subquery
from registry.stores.versions import VERSIONS

_DEFAULT = DefaultGraph()


def graph_triples(store: Store, graph: str) -> Iterator[Triple]:
    return (quad.triple for quad in store.quads_for_pattern(None, None, None, NamedNode(graph)))


def version_graphs(store: Store) -> list[NamedNode]:
    return [name for name in store.named_graphs() if isinstance(name, NamedNode) and name.value.startswith(VERSIONS)]


def merge(store: Store) -> Store:
    """Fill the default graph of a store in memory."""
    store.update("INSERT { ?s ?p ?o } WHERE { GRAPH ?g { ?s ?p ?o } }")
    return store


def replace_graph(store: Store, graph: str, triples: Iterable[Triple]) -> None:
    """The graph and the merge change in one transaction. A graph with no triples is dropped."""
    name, new, old = NamedNode(graph), set(triples), set(graph_triples(store, graph))
    if new == old:
        return
    if not old:
        store.extend(Quad(s, p, o, place) for s, p, o in new for place in (name, _DEFAULT))
        return
    added, removed = n_triples(new - old), old - new
    if any(isinstance(term, BlankNode) for triple in (*old, *new) for term in triple):  # DELETE DATA can't name one
        elsewhere = f"GRAPH ?g {{ ?s ?p ?o }} FILTER(?g != {name})"
        steps = [
            f"DELETE {{ ?s ?p ?o }} WHERE {{ GRAPH {name} {{ ?s ?p ?o }} FILTER NOT EXISTS {{ {elsewhere} }} }}",
            f"CLEAR GRAPH {name}",
        ]
        added = n_triples(new)
    else:
        unshared = n_triples(triple for triple in removed if not _is_elsewhere(store, triple, name))
        steps = [f"DELETE DATA {{ {unshared} GRAPH {name} {{ {n_triples(removed)} }} }}"]
    steps.append(f"INSERT DATA {{ {added} GRAPH {name} {{ {added} }} }}" if new else f"DROP SILENT GRAPH {name}")
    store.update(";".join(steps))


def _is_elsewhere(store: Store, triple: Triple, graph: NamedNode) -> bool:
    holders = store.quads_for_pattern(triple.subject, triple.predicate, triple.object)
    return any(quad.graph_name not in (graph, _DEFAULT) for quad in holders)


def evaluate(store: Store, sparql: str) -> RawAnswer:
    """The query goes to the engine as it was written."""
    if graph := graph_around_a_subquery(sparql):
        cause = f"the query engine would leave {graph} empty around a subquery, and mix the graphs"
        raise InputError(f"{cause}; put GRAPH {graph} inside the subquery")
    try:
        if (dataset := dataset_of(sparql)) is None:
            return store.query(sparql, prefixes=PREFIXES)
        default, named = ([NamedNode(graph) for graph in dict.fromkeys(graphs)] for graphs in dataset)
        if len(default) < 2:
            return store.query(sparql, prefixes=PREFIXES, default_graph=[*default], named_graphs=[*named])
        # The engine would count a triple once for each FROM that has it.
        chosen = Store()
        chosen.extend(Quad(*triple) for graph in default for triple in graph_triples(store, graph.value))
        chosen.extend(quad for graph in named for quad in store.quads_for_pattern(None, None, None, graph))
        return chosen.query(sparql, prefixes=PREFIXES, default_graph=_DEFAULT, named_graphs=[*named])
    except SyntaxError as error:
        raise InputError(f"not a valid SPARQL query: {error}") from None
