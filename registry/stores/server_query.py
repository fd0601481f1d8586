"""A right answer from a server: its own where that can be trusted, or else ours, from the triples that may match."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from pyoxigraph import BlankNode, NamedNode, Quad, Store

from pml.errors import InputError
from registry.stores.answers import RawAnswer, solutions
from registry.stores.dataset import evaluate, merge
from registry.stores.patterns import TriplePattern, UnreadQueryError
from registry.stores.rewriting import GraphFilter, ServerQuery
from registry.stores.sparql import dataset_of, described, form_of, is_iri, is_variable, resolved, tokens_of
from registry.stores.versions import VERSIONS

MAX_FETCHED = 1_000_000
_TERMS_A_QUERY = 200
# What Virtuoso keeps about itself.
_SYSTEM_GRAPHS = (
    "http://www.openlinksw.com/schemas/",
    "http://www.w3.org/ns/ldp#",
    "http://www.w3.org/2002/07/owl#",
    "urn:activitystreams-owl:",
    "urn:core:services:",
    "http://localuriqaserver/",
    "http://localhost:8890/sparql",
    "http://localhost:8890/DAV",
)
# Virtuoso's answers to queries with these differ from the standard's.
_BEYOND_JOINS = ("OPTIONAL", "MINUS", "EXISTS", "UNION", "VALUES", "BIND", "HAVING", "AVG", "NAMED")
_BEYOND_JOINS_TOGETHER = ({"ORDER", "LIMIT"}, {"ORDER", "OFFSET"}, {"FROM", "GRAPH"})


class Endpoint(Protocol):
    name: str

    @property
    def product(self) -> str: ...

    def query(self, sparql: str) -> RawAnswer: ...

    def first_rows(self, sparql: str) -> RawAnswer:
        """As many as the server will give."""


class _Match(NamedTuple):
    """The triples with these IRIs. An empty one stands for anything."""

    subject: str = ""
    predicate: str = ""
    object: str = ""


class _TooLargeError(InputError):
    pass


def server_answer(server: Endpoint, sparql: str, history: bool) -> RawAnswer:
    words, dataset = [token.upper() for token in tokens_of(sparql)], dataset_of(sparql)
    has_one_graph = dataset is not None and len(dataset.default) < 2 and len({*dataset.named}) == len(dataset.named)
    if "SERVICE" not in words:
        try:
            evaluate(Store(), sparql)  # so that a complaint names the place in the query as it was written
        except InputError as error:
            if not has_one_graph or "not a valid" not in str(error):
                raise
            return server.query(sparql)  # it may be in the server's own dialect
    has_versions = bool(server.query("ASK { GRAPH ?g { ?version a icdl:Version } }"))
    is_virtuoso = server.product == "virtuoso"
    hidden = (VERSIONS,) * (has_versions and not history) + _SYSTEM_GRAPHS * is_virtuoso
    graphs = GraphFilter(() if dataset else hidden)
    if form_of(sparql) == "DESCRIBE":
        return _description(_Fetch(server, graphs, sparql), history)
    try:
        query = ServerQuery(sparql, graphs)
    except (UnreadQueryError, RecursionError):
        query = None
    text = sparql if has_one_graph else query.text if query and query.is_exact and not dataset else None
    if text and (not is_virtuoso or "SERVICE" in words):
        return server.query(text)
    if "SERVICE" in words:
        raise InputError(f"{server.name}: a query with SERVICE can't have several FROM, or a path across pages")
    try:
        return evaluate(_Fetch(server, graphs, sparql).store(_matches(sparql, query)), sparql)
    except _TooLargeError:
        if text and query and _is_only_joins(sparql, query):
            return server.query(text)
        raise


def _is_only_joins(sparql: str, query: ServerQuery) -> bool:
    """With every variable bound. Virtuoso answers these as the standard says."""
    tokens, patterns = tokens_of(sparql), [pattern for block in query.blocks for pattern in block]
    words = [token.upper() for token in tokens]
    bound = {name[1:] for pattern in patterns for name in pattern.variables}
    bound.update(name[1:] for word, name in zip(words, tokens[1:], strict=False) if word in ("AS", "GRAPH"))
    is_flat = set(words).isdisjoint(_BEYOND_JOINS) and not any(map(set(words).issuperset, _BEYOND_JOINS_TOGETHER))
    is_flat &= words.count("SELECT") < 2 and not query.lists_graphs
    are_plain = all(pattern.is_one_triple and pattern.variables for pattern in patterns)
    return is_flat and are_plain and bound.issuperset(token[1:] for token in tokens if is_variable(token))


def _matches(sparql: str, query: ServerQuery | None) -> set[_Match]:
    """Between them they hold every triple that the answer depends on."""
    if query is None or query.lists_graphs:
        return {_Match()}
    matches = {match for block in query.blocks for pattern in block for match in _needed(pattern, block)}
    iris = resolved(sparql, {token for match in matches for token in match if token})
    return {_Match(*(iris.get(token, "") for token in match)) for match in matches}


def _needed(pattern: TriplePattern, block: Sequence[TriplePattern]) -> Iterator[_Match]:
    start, end = (token if is_iri(token) else "" for token in (pattern.subject, pattern.object))
    steps = ["" if is_variable(token) else token for token in pattern.path if token == "a" or is_iri(token)]
    if len(pattern.path) == 1:
        yield _Match(start, "".join(steps), end)
        return
    yield from [_Match()] if "!" in pattern.path else (_Match(predicate=step) for step in steps)
    bound = {name for other in block if not other.may_be_empty for name in other.variables}
    if pattern.may_be_empty and bound.isdisjoint(pattern.variables):  # it matches each node of the graph
        yield from (_Match(subject=start or end), _Match(object=start or end))


def _description(fetch: "_Fetch", history: bool) -> RawAnswer:
    things, select = described(fetch.sparql)
    rows = solutions(server_answer(fetch.server, select, history)) if select else []
    nodes = {node for row in rows for node in row if isinstance(node, (NamedNode, BlankNode))}
    if not any(isinstance(node, BlankNode) for node in nodes):
        things = sorted({*things, *(node.value for node in nodes)})
        store = fetch.subjects(things)
        if not any(isinstance(quad.object, BlankNode) for quad in store):
            graphs = dataset.default if (dataset := dataset_of(fetch.sparql)) else None
            return [q.triple for q in store if graphs is None or getattr(q.graph_name, "value", "") in graphs]
    return evaluate(fetch.store({_Match()}), fetch.sparql)


@dataclass
class _Fetch:
    server: Endpoint
    graphs: GraphFilter
    sparql: str

    def store(self, matches: set[_Match]) -> Store:
        def covers(wide: _Match, narrow: _Match) -> bool:
            return wide != narrow and all(term in ("", other) for term, other in zip(wide, narrow, strict=True))

        widest = (match for match in sorted(matches) if not any(covers(other, match) for other in matches))
        return merge(self._load((match, "") for match in widest))

    def subjects(self, iris: list[str]) -> Store:
        return self._load((_Match(), values) for values in _values("?s", iris))

    def _load(self, parts: Iterable[tuple[_Match, str]]) -> Store:
        dataset = dataset_of(self.sparql)
        scopes = list(_values("?g", sorted({*dataset.default, *dataset.named}))) if dataset else [""]
        groups = []
        for match, values in parts:
            terms = " ".join(f"<{iri}>" if iri else name for iri, name in zip(match, ("?s", "?p", "?o"), strict=True))
            groups += [(match, f"{{ {s} {values} GRAPH ?g {{ {terms} }} {self.graphs.on(['?g'])} }}") for s in scopes]
        counts = [self._count(group) for _, group in groups]
        if sum(counts) > MAX_FETCHED:
            cause = f"the server can't be trusted with this query, and icdl would have to fetch {sum(counts):,} triples"
            advice = "name the properties, and use only joins, GRAPH and FILTER"
            raise _TooLargeError(f"{self.server.name}: {cause} to answer it; the most is {MAX_FETCHED:,}, so {advice}")
        store = Store()
        for (match, group), count in zip(groups, counts, strict=True):
            store.extend(quads := self._quads(match, group, count))
            if len(groups) > 1 and not self.server.product and any(isinstance(t, BlankNode) for q in quads for t in q):
                return self._load([(_Match(), "")]) if len(scopes) == 1 else self._refuse("it has blank nodes")
        return store

    def _count(self, group: str) -> int:
        rows = solutions(self.server.query(f"SELECT (COUNT(*) AS ?n) WHERE {group}"))
        return int(rows[0][0].value) if rows else 0

    def _quads(self, match: _Match, group: str, count: int) -> set[Quad]:
        """A server that limits its answers is asked for the rest. The count shows whether any row was missed."""
        shown = " ".join(name for iri, name in zip(match, ("?s", "?p", "?o"), strict=True) if not iri)
        quads, offset, limit = set[Quad](), 0, count + 1
        while offset < count:
            sparql = f"SELECT ?g {shown} WHERE {group} LIMIT {limit} OFFSET {offset}"
            if not (rows := solutions(self.server.first_rows(sparql))):
                break
            for graph, *found in rows:
                terms: list[Any] = [NamedNode(iri) if iri else found.pop(0) for iri in match]
                quads.add(Quad(terms[0], terms[1], terms[2], graph))
            offset, limit = offset + len(rows), len(rows)
        if len(quads) != count:
            self._refuse(f"it counted {count:,} triples and gave {len(quads):,}, so it may have changed meanwhile")
        return quads

    def _refuse(self, cause: str) -> Store:
        raise InputError(f"{self.server.name}: the query can't be answered from this server's triples: {cause}")


def _values(variable: str, iris: list[str]) -> Iterator[str]:
    for start in range(0, len(iris), _TERMS_A_QUERY):
        yield f"VALUES {variable} {{ {' '.join(f'<{iri}>' for iri in iris[start : start + _TERMS_A_QUERY])} }}"
