"""Stand-ins for the stores that can't be installed: each takes only the requests that its docs describe."""

from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

from pyoxigraph import NamedNode, QueryResultsFormat, QueryTriples, RdfFormat, Store
from servers import serving


class Manual(NamedTuple):
    """The paths for each service. With `union`, the default graph is all the others together."""

    queries: tuple[str, ...]
    updates: tuple[str, ...]
    graphs: tuple[str, ...]
    union: bool
    headers: dict = {}  # noqa: RUF012


def repository(path):
    return Manual((path,), (f"{path}/statements",), (f"{path}/rdf-graphs/service",), True)


BLAZEGRAPH = ("/blazegraph/sparql", "/blazegraph/namespace/kb/sparql")
MANUALS = {
    "fuseki": Manual(
        ("/ds", "/ds/query", "/ds/sparql"), ("/ds", "/ds/update"), ("/ds", "/ds/data"), False, {"Fuseki-Request-Id": 1}
    ),
    "stardog": Manual(("/db/query",), ("/db/update",), ("/db",), False),
    "rdf4j": repository("/rdf4j-server/repositories/shop"),
    "graphdb": repository("/repositories/shop"),
    "neptune": Manual(("/sparql",), ("/sparql",), ("/sparql/gsp/",), True),
    "blazegraph": Manual(BLAZEGRAPH, BLAZEGRAPH, (), True),
    "other": Manual(("/read",), (), ("/write",), False),
}


@contextmanager
def stand_in(name):
    """Gives its address, and the store behind it."""
    manual, store = MANUALS[name], Store()

    def respond(request):
        url, kind = urlsplit(request.path), request.headers.get("Content-Type", "")
        given = {key: values[0] for key, values in parse_qs(url.query).items()}
        form = parse_qs(request.body.decode()) if "urlencoded" in kind else {}
        if "query" in form and url.path in manual.queries:
            return query(form["query"][0])
        if kind == "application/sparql-update; charset=utf-8" and url.path in manual.updates:
            store.update(request.body.decode())
        elif "graph" in given and url.path in manual.graphs and request.command in ("PUT", "DELETE"):
            store.remove_graph(graph := NamedNode(given["graph"]))
            store.load(request.body, RdfFormat.TURTLE, to_graph=graph)
        else:
            return 404, {}, ""
        return 204, {}, ""

    def query(sparql):
        try:
            found = store.query(sparql, use_default_graph_as_union=manual.union and "FROM" not in sparql)
        except SyntaxError as error:
            return 400, {}, str(error)
        syntax = RdfFormat.TURTLE if isinstance(found, QueryTriples) else QueryResultsFormat.XML
        return 200, manual.headers, found.serialize(format=syntax)

    with serving(respond) as address:
        yield address, store
