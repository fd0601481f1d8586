"""A store on a server, written through the Graph Store protocol or SPARQL Update."""

import re
from contextlib import AbstractContextManager, suppress
from functools import cached_property, partial
from hashlib import sha256

import httpx
from pyoxigraph import QueryResultsFormat, QuerySolutions, RdfFormat, Triple, parse, parse_query_results

from pml.errors import InputError
from registry.errors import RefusedError, StoreGoneError
from registry.files import data_home
from registry.locks import sole_writer
from registry.progress import Reporter
from registry.stores.answers import RawAnswer
from registry.stores.client import PASSWORD, USER, Client
from registry.stores.endpoints import WritePath, known_write_path, query_paths, write_path
from registry.stores.server_query import server_answer
from registry.stores.sparql import form_of, with_prefixes

# Virtuoso fails on an INSERT DATA of about 1,400 triples.
TRIPLES_PER_INSERT = 500
_RESULTS = "application/sparql-results+xml, application/sparql-results+json;q=0.9"
_NO_ENDPOINT = (301, 302, 303, 307, 308, 400, 404, 405, 406, 415, 501)
_LITERAL = re.compile(rb"(<literal[^<>]*(?<!/)>)([^<]+)")
_OUTER_SPACE = re.compile(rb"\A\s|\s\Z")
_MOST_ROWS, _TIMED_OUT = "x-sparql-maxrows", "S1TAT"


def _checked_url(address: str, flag: str) -> httpx.URL:
    if re.match(r"(?i)https?://[^/]*@", address):
        raise InputError(f"{flag}: keep the password out of the address, and set {USER} and {PASSWORD}")
    try:
        url = httpx.URL(address)
    except httpx.InvalidURL as error:
        raise InputError(f"{flag}: not an address: {error}") from None
    if url.scheme not in ("http", "https"):
        raise InputError(f"{flag}: a server's address starts with http:// or https://")
    return url.copy_with(fragment=None)


def _product(headers: httpx.Headers) -> str:
    stated = headers.get("server", "").lower() + "fuseki" * ("fuseki-request-id" in headers)
    return next((name for name in ("virtuoso", "oxigraph", "fuseki") if name in stated), "")


class ServerStore:
    def __init__(
        self, address: str, protocol: str | None, query_url: str | None, patience: float, reporter: Reporter
    ) -> None:
        self.url, self.address, self._protocol = _checked_url(address, "--store"), address, protocol
        self.name = str(self.url.copy_with(query=None))
        self._given_query_url = _checked_url(query_url, "--query-url") if query_url else None
        self.client, self._reporter = Client(patience, reporter), reporter
        self.product = ""

    @cached_property
    def _found(self) -> tuple[httpx.URL, str]:
        """The first address that answers a query, and the product that it says it is."""
        guesses = [self.url.copy_with(path=path) for path in query_paths(self.url.path)]
        for url in [self._given_query_url] if self._given_query_url else guesses:
            response = self.client.request(
                "POST", url, _NO_ENDPOINT, data={"query": "ASK {}"}, headers={"Accept": _RESULTS}
            )
            with suppress(SyntaxError):
                if response.is_success:
                    _results(response)
                    return url, _product(response.headers)
        tried = self._given_query_url.path if self._given_query_url else ", ".join(url.path for url in guesses)
        raise InputError(f"{self.name}: no SPARQL query was answered at {tried}; give the address with --query-url")

    @cached_property
    def _query_url(self) -> httpx.URL:
        only, *others = query_paths(self.url.path)
        return self._given_query_url or (self._found[0] if others else self.url.copy_with(path=only))

    @cached_property
    def _writing(self) -> WritePath:
        if known := known_write_path(self.url.path, self._protocol):
            return known
        is_endpoint = self.url.path.rstrip("/").endswith("/sparql")
        as_given = WritePath(self.url.path, self._protocol == "update" if self._protocol else is_endpoint)
        try:
            url, product = self._found
        except StoreGoneError:
            raise
        except InputError:  # it may take data all the same
            return as_given
        if self._given_query_url and (url.netloc != self.url.netloc or url.path not in query_paths(self.url.path)):
            return as_given._replace(is_virtuoso=product == "virtuoso")
        return write_path(self.url.path, self._protocol, url.path, product, self.client.has_user)

    def locked(self) -> AbstractContextManager[None]:
        lock = data_home() / "runs" / f"{sha256(self.name.encode()).hexdigest()[:32]}.lock"
        return sole_writer(lock, self.name, self.client.patience, partial(self._reporter.warn, "waiting"))

    def open(self, resumed_run: int = 0) -> int:
        return 1

    def _update(self, operations: list[str]) -> None:
        url, text = self.url.copy_with(path=self._writing.path), " ;\n".join(operations)
        if self._writing.is_virtuoso:
            self.client.request("POST", url, data={"update": text})
        else:  # servers limit a form's size, and some misread its text
            headers = {"Content-Type": "application/sparql-update; charset=utf-8"}
            self.client.request("POST", url, content=text.encode(), headers=headers)

    def _graph_url(self, graph: str) -> httpx.URL:
        return self.url.copy_with(path=self._writing.path).copy_add_param("graph", graph)

    def replace(self, graph: str, triples: str) -> None:
        if not self._writing.by_update:
            # N-Triples is Turtle, which every server takes.
            headers = {"Content-Type": "text/turtle; charset=utf-8"}
            self.client.request("PUT", self._graph_url(graph), content=triples.encode(), headers=headers)
            return
        lines = triples.split("\n")[:-1]
        parts = ("\n".join(lines[n : n + TRIPLES_PER_INSERT]) for n in range(0, len(lines), TRIPLES_PER_INSERT))
        self._update([f"DROP SILENT GRAPH <{graph}>", *(f"INSERT DATA {{ GRAPH <{graph}> {{ {p} }} }}" for p in parts)])

    def drop(self, graph: str) -> None:
        if self._writing.by_update:
            self._update([f"DROP SILENT GRAPH <{graph}>"])
        else:
            self.client.request("DELETE", self._graph_url(graph), accepted=(404,))

    def triples_of(self, graph: str) -> list[Triple]:
        answer = self._ask(f"CONSTRUCT {{ ?s ?p ?o }} WHERE {{ GRAPH <{graph}> {{ ?s ?p ?o }} }}")
        assert isinstance(answer, list)
        return answer

    def query(self, sparql: str) -> RawAnswer:
        return self._ask(sparql)

    def answer(self, sparql: str, history: bool) -> RawAnswer:
        return server_answer(self, sparql, history)

    def first_rows(self, sparql: str) -> RawAnswer:
        return self._ask(sparql, whole=False)

    def _ask(self, sparql: str, whole: bool = True) -> RawAnswer:
        form, url, text = form_of(sparql), self._query_url, with_prefixes(sparql)
        gives_triples = form in ("CONSTRUCT", "DESCRIBE")
        headers = {
            "Accept": "text/turtle" if gives_triples else _RESULTS,
            "Content-Type": "application/x-www-form-urlencoded" + "; charset=utf-8" * (not text.isascii()),
        }
        response = self.client.request("POST", url, data={"query": text}, headers=headers)
        self.product = _product(response.headers)
        if whole and (most := response.headers.get(_MOST_ROWS)):
            cause = f"the server stops at {most} rows; raise its limit (ResultSetMaxRows), or ask for less"
            raise RefusedError(f"{self.name}: {cause}")
        if response.headers.get("x-sql-state") == _TIMED_OUT:
            raise RefusedError(f"{self.name}: the server ran out of time, and gave only a part of its answer")
        try:
            if gives_triples:
                return [quad.triple for quad in parse(response.content, RdfFormat.TURTLE, base_iri=str(url))]
            answer = _results(response)
        except SyntaxError as error:
            raise InputError(f"{self.name}: this is no SPARQL endpoint's answer: {error}") from None
        if form == "ASK" and isinstance(answer, QuerySolutions):  # as Virtuoso answers
            return any(getattr(solution[0], "value", "0") != "0" for solution in answer)
        return answer

    def finish(self) -> None:
        pass

    def close(self) -> None:
        self.client.close()


def _results(response: httpx.Response) -> RawAnswer:
    if response.content.lstrip().startswith(b"{"):
        return parse_query_results(response.content, QueryResultsFormat.JSON)
    return parse_query_results(_LITERAL.sub(_with_its_spaces, response.content), QueryResultsFormat.XML)


def _with_its_spaces(literal: re.Match[bytes]) -> bytes:
    """The reader of XML results trims a text, unless its outer spaces are written as references."""
    return literal[1] + _OUTER_SPACE.sub(lambda space: b"&#%d;" % space[0][0], literal[2])
