"""A query for a server, which has the pages' graphs and their versions, and no merge of them."""

from collections.abc import Iterable
from dataclasses import dataclass

from registry.stores.patterns import HELPER, PatternReader, TriplePattern
from registry.stores.sparql import form_of, is_variable, joined, tokens_of

_BEFORE_A_GROUP = ("OPTIONAL", "MINUS", "UNION")
_NOT_PATTERNS = (*_BEFORE_A_GROUP, "GRAPH", "SERVICE", "FILTER", "BIND", "VALUES", "{", "}")


@dataclass(frozen=True)
class GraphFilter:
    """The graphs that a query doesn't see: those whose names start with one of `hidden`."""

    hidden: tuple[str, ...] = ()

    def on(self, variables: Iterable[str]) -> str:
        return " ".join(f'FILTER(!STRSTARTS(STR({name}), "{start}"))' for name in variables for start in self.hidden)


class ServerQuery:
    """`text` seeks each triple in any graph that is seen, and counts it once. It is right if `is_exact`.

    `blocks` are the query's runs of triple patterns. Making one raises UnreadQueryError.
    """

    def __init__(self, sparql: str, graphs: GraphFilter) -> None:
        tokens = tokens_of(sparql)
        start = [token.upper() for token in tokens].index(form := form_of(sparql)) + 1
        if form == "CONSTRUCT" and "{" in tokens and tokens[start : start + 1] != ["{"]:  # its pattern is its template
            tokens[start:start] = PatternReader(tokens[tokens.index("{") :]).enclosed("{", "}")
        self._reader, self._graphs = PatternReader(tokens), graphs
        self.blocks: list[list[TriplePattern]] = []
        self.lists_graphs = False
        self.is_exact = HELPER[1:] not in sparql
        self.text = joined(self._select(in_graph=False))

    def _select(self, in_graph: bool) -> list[str]:
        """A query or subquery, up to its end."""
        reader, written = self._reader, list[str]()
        while reader.peek() not in ("", "}"):
            if reader.peek() == "{":
                written += self._group(in_graph, is_test="".join(written[-1:]).upper() == "EXISTS")
                continue
            written.append(token := reader.take())
            if token.upper() in ("VALUES", "CONSTRUCT"):
                written += self._through_braces()
        return written

    def _through_braces(self) -> list[str]:
        head = []
        while self._reader.peek() != "{":
            head.append(self._reader.take())
        return head + self._reader.enclosed("{", "}")

    def _group(self, in_graph: bool, is_test: bool, is_graph: bool = False) -> list[str]:
        reader = self._reader
        written = [reader.take("{")]
        self.lists_graphs |= is_graph and reader.peek().upper() in (*_NOT_PATTERNS, "SELECT")
        if reader.peek().upper() == "SELECT":
            written += self._select(in_graph)
        while (word := reader.peek().upper()) != "}":
            if word == "{":
                written += self._group(in_graph, is_test)
            elif word in (*_BEFORE_A_GROUP, "."):
                written.append(reader.take())
            elif word in ("SERVICE", "VALUES"):
                written += self._through_braces()
            elif word in ("FILTER", "BIND"):
                written += self._expression(in_graph)
            elif word == "GRAPH":
                graph = [reader.take(), name := reader.take(), *self._group(True, is_test, is_graph=True)]
                written += ["{", *graph, self._graphs.on([name] if is_variable(name) else []), "}"]
            else:
                written += self._block(in_graph, is_test)
        return [*written, reader.take("}")]

    def _expression(self, in_graph: bool) -> list[str]:
        written, depth = list[str](), 0
        while depth or written[-1:] not in ([")"], ["}"]):
            if self._reader.peek() == "{":
                written += self._group(in_graph, is_test=True)
            else:
                written.append(token := self._reader.take())
                depth += (token == "(") - (token == ")")
        return written

    def _block(self, in_graph: bool, is_test: bool) -> list[str]:
        reader, start = self._reader, self._reader.place
        patterns = reader.statement()
        while reader.skips(".") and reader.peek().upper() not in _NOT_PATTERNS:
            patterns += reader.statement()
        if reader.peek().upper() not in _NOT_PATTERNS:
            reader.take(".")
        self.blocks.append(patterns)
        if in_graph:
            return reader.since(start)
        self.is_exact &= all(pattern.is_one_triple for pattern in patterns)
        graphs = [reader.helper() for _ in patterns]
        sought = " ".join(f"GRAPH {graph} {{ {pattern} }}" for graph, pattern in zip(graphs, patterns, strict=True))
        group = f"{{ {sought} {self._graphs.on(graphs)} }}"
        variables = list(dict.fromkeys(variable for pattern in patterns for variable in pattern.variables))
        shown = [variable for variable in variables if not variable.startswith(HELPER)]
        if is_test:
            return [group]
        self.is_exact &= bool(shown)  # a subquery must show a variable
        distinct = f"{{ SELECT DISTINCT {' '.join(variables)} WHERE {group} }}"
        return [distinct if shown == variables else f"{{ SELECT {' '.join(shown)} WHERE {distinct} }}"]
