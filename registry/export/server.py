"""A store on a server, written through the Graph Store protocol or SPARQL Update."""

import re
from contextlib import AbstractContextManager
from functools import partial
from hashlib import sha256

import httpx
from pyoxigraph import QueryResultsFormat, QuerySolutions, RdfFormat, parse, parse_query_results

from icdl.prefixes import PREFIXES
from pml.errors import InputError
from registry.export.answers import RawAnswer
from registry.export.client import PASSWORD, USER, Client
from registry.files import data_home
from registry.locks import sole_writer
from registry.progress import Reporter

# Virtuoso fails on an INSERT DATA of about 1,400 triples.
TRIPLES_PER_INSERT = 500
_UPDATE_PATH = re.compile(r"/(?:update|sparql|sparql-auth|statements)/?$")
# Where Oxigraph, Fuseki, Virtuoso and RDF4J answer queries, by the end of the path that takes data.
_QUERY_PATHS = {
    r"/(?:store|data|update)/?$": "/query",
    r"/sparql-graph-crud(-auth|)/?$": r"/sparql\1",
    r"/(?:statements|rdf-graphs/service)/?$": "",
}


class ServerStore:
    def __init__(self, address: str, protocol: str | None, patience: float, reporter: Reporter) -> None:
        if re.match(r"(?i)https?://[^/]*@", address):
            raise InputError(f"--store: keep the password out of the address, and set {USER} and {PASSWORD}")
        try:
            self.url = httpx.URL(address)
        except httpx.InvalidURL as error:
            raise InputError(f"--store: not an address: {error}") from None
        self.address = address
        self.name = str(self.url.copy_with(query=None))
        self.by_update = protocol == "update" if protocol else bool(_UPDATE_PATH.search(self.url.path))
        self.client, self._reporter = Client(patience, reporter), reporter

    def locked(self) -> AbstractContextManager[None]:
        lock = data_home() / "runs" / f"{sha256(self.name.encode()).hexdigest()[:32]}.lock"
        return sole_writer(lock, self.name, self.client.patience, partial(self._reporter.warn, "waiting"))

    def open(self, resumed_run: int = 0) -> int:
        return 1

    def _update(self, operations: list[str]) -> None:
        self.client.request("POST", self.url, data={"update": " ;\n".join(operations)})

    def replace(self, graph: str, triples: str) -> None:
        if not self.by_update:
            # N-Triples is Turtle, which every server takes.
            url, headers = self.url.copy_add_param("graph", graph), {"Content-Type": "text/turtle; charset=utf-8"}
            self.client.request("PUT", url, content=triples.encode(), headers=headers)
            return
        lines = triples.split("\n")[:-1]
        parts = ("\n".join(lines[n : n + TRIPLES_PER_INSERT]) for n in range(0, len(lines), TRIPLES_PER_INSERT))
        self._update([f"DROP SILENT GRAPH <{graph}>", *(f"INSERT DATA {{ GRAPH <{graph}> {{ {p} }} }}" for p in parts)])

    def drop(self, graph: str) -> None:
        if self.by_update:
            self._update([f"DROP SILENT GRAPH <{graph}>"])
        else:
            self.client.request("DELETE", self.url.copy_add_param("graph", graph), accepted=(404,))

    def query(self, sparql: str) -> RawAnswer:
        path = self.url.path
        for pattern, replacement in _QUERY_PATHS.items():
            path = re.sub(pattern, replacement, path)
        url = self.url.copy_with(path=path)
        if path.endswith("/query"):  # Oxigraph's default graph is otherwise empty
            url = url.copy_add_param("union-default-graph", "")
        missing = (
            name for name in PREFIXES if f"{name}:" in sparql and not re.search(rf"(?i)PREFIX\s+{name}:", sparql)
        )
        query = "".join(f"PREFIX {name}: <{PREFIXES[name]}> " for name in missing) + sparql
        bare = re.sub(r"<[^\s>]*>|#.*", "", sparql)
        form = re.search(r"(?i)(?<![\w:?$])(SELECT|ASK|CONSTRUCT|DESCRIBE)(?![\w:])", bare)
        if form is None or re.search(r"(?i)(?<![\w:?$])(INSERT|DELETE)\b", bare[: form.start()]):
            raise InputError("not a SPARQL query: expected SELECT, ASK, CONSTRUCT or DESCRIBE")
        gives_triples = form[1].upper() in ("CONSTRUCT", "DESCRIBE")
        accept = "text/turtle" if gives_triples else "application/sparql-results+xml"
        response = self.client.request("POST", url, data={"query": query}, headers={"Accept": accept})
        if most := response.headers.get("x-sparql-maxrows"):
            cause = f"the server stopped at {most} rows; page with LIMIT and OFFSET"
            self._reporter.warn("cut-short", f"{self.name}: {cause}")
        try:
            if gives_triples:
                return [quad.triple for quad in parse(response.content, RdfFormat.TURTLE, base_iri=str(url))]
            answer = parse_query_results(response.content, QueryResultsFormat.XML)
        except SyntaxError as error:
            raise InputError(f"{self.name}: this is no SPARQL endpoint's answer: {error}") from None
        if form[1].upper() == "ASK" and isinstance(answer, QuerySolutions):  # as Virtuoso answers
            return any(getattr(solution[0], "value", "0") != "0" for solution in answer)
        return answer

    def finish(self) -> None:
        pass

    def close(self) -> None:
        self.client.close()
