"""Stand-ins for the stores that can't be installed: each takes only the requests that its docs describe."""

from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

from pyoxigraph import NamedNode, QueryResultsFormat, QueryTriples, RdfFormat, Store
from servers import serving


class Manual(NamedTuple):
    """The paths for each service. `union` is how a query gets all the graphs as its default one, if it can."""

    queries: tuple[str, ...]
    updates: tuple[str, ...]
    graphs: tuple[str, ...]
    union: str | None
    headers: dict = {}  # noqa: RUF012


def repository(path):
    return Manual((path,), (f"{path}/statements",), (f"{path}/rdf-graphs/service",), "always")


BLAZEGRAPH = ("/blazegraph/sparql", "/blazegraph/namespace/kb/sparql")
MANUALS = {
    "fuseki": Manual(
        ("/ds", "/ds/query", "/ds/sparql"), ("/ds", "/ds/update"), ("/ds", "/ds/data"), "jena", {"Fuseki-Request-Id": 1}
    ),
    "stardog": Manual(("/db/query",), ("/db/update",), ("/db",), "stardog"),
    "rdf4j": repository("/rdf4j-server/repositories/shop"),
    "graphdb": repository("/repositories/shop"),
    "neptune": Manual(("/sparql",), ("/sparql",), ("/sparql/gsp/",), "always"),
    "blazegraph": Manual(BLAZEGRAPH, BLAZEGRAPH, (), "always"),
    "other": Manual(("/read",), (), ("/write",), None),
}
JENA_UNION = "GRAPH <urn:x-arq:UnionGraph>"


@contextmanager
def stand_in(name):
    """Gives its address, and the store behind it."""
    manual, store = MANUALS[name], Store()

    def respond(request):
        url, kind = urlsplit(request.path), request.headers.get("Content-Type", "")
        given = {key: values[0] for key, values in parse_qs(url.query).items()}
        form = parse_qs(request.body.decode()) if "urlencoded" in kind else {}
        if "query" in form and url.path in manual.queries:
            return query(form["query"][0], given)
        if kind == "application/sparql-update; charset=utf-8" and url.path in manual.updates:
            store.update(request.body.decode())
        elif "graph" in given and url.path in manual.graphs and request.command in ("PUT", "DELETE"):
            store.remove_graph(graph := NamedNode(given["graph"]))
            store.load(request.body, RdfFormat.TURTLE, to_graph=graph)
        else:
            return 404, {}, ""
        return 204, {}, ""

    def query(sparql, given):
        is_union = {
            "always": "FROM" not in sparql,
            "jena": JENA_UNION in sparql,
            "stardog": given.get("default-graph-uri") == "tag:stardog:api:context:all",
        }.get(manual.union, False)
        try:
            sparql = sparql.replace(JENA_UNION, "") if manual.union == "jena" else sparql
            found = store.query(sparql, use_default_graph_as_union=is_union)
        except SyntaxError as error:
            return 400, {}, str(error)
        syntax = RdfFormat.TURTLE if isinstance(found, QueryTriples) else QueryResultsFormat.XML
        return 200, manual.headers, found.serialize(format=syntax)

    with serving(respond) as address:
        yield address, store
