"""Changing which graphs a query sees, in SPARQL that every store reads."""

from collections.abc import Callable, Iterable, Sequence

from registry.stores.sparql import form_of, joined, tokens_of
from registry.stores.triple_patterns import HELPER, PatternReader, TriplePattern, is_variable

_BEFORE_A_GROUP = ("OPTIONAL", "MINUS", "UNION", "LATERAL")
_NOT_PATTERNS = (*_BEFORE_A_GROUP, "GRAPH", "SERVICE", "FILTER", "BIND", "VALUES", "{", "}")


def _outer_parts(reader: PatternReader, group: Callable[[bool], list[str]]) -> list[str]:
    """A query or subquery up to its end, with each group as `group` writes it, which is told if it follows EXISTS."""
    written: list[str] = []
    while reader.peek() not in ("", "}"):
        if reader.peek() == "{":
            written += group(bool(written) and written[-1].upper() == "EXISTS")
            continue
        written.append(token := reader.take())
        if token.upper() == "VALUES":
            written += _up_to_and_with_braces(reader)
        elif token.upper() == "CONSTRUCT":
            written += reader.enclosed("{", "}")
    return written


def _up_to_and_with_braces(reader: PatternReader) -> list[str]:
    head = []
    while reader.peek() != "{":
        head.append(reader.take())
    return head + reader.enclosed("{", "}")


def _reader(sparql: str) -> PatternReader:
    """`CONSTRUCT WHERE { … }` gets its template, since it allows nothing but triples."""
    tokens = tokens_of(sparql)
    start = [token.upper() for token in tokens].index(form := form_of(sparql)) + 1
    if form == "CONSTRUCT" and [token.upper() for token in tokens[start : start + 1]] == ["WHERE"]:
        tokens[start:start] = PatternReader(tokens[start + 1 :]).enclosed("{", "}")
    return PatternReader(tokens)


def _whole(reader: PatternReader, group: Callable[[bool], list[str]]) -> str:
    written = _outer_parts(reader, group)
    if reader.peek():
        reader.take("")
    return joined(written)


def inside_graph(sparql: str, graph: str) -> str:
    """The query with `graph` as its default graph. Unlike FROM, this leaves it the named graphs."""
    reader = _reader(sparql)
    return _whole(reader, lambda _: ["{", "GRAPH", f"<{graph}>", *reader.enclosed("{", "}"), "}"])


def with_dataset(sparql: str, graphs: Sequence[str]) -> str:
    """The query over just these graphs. A store looks in each in turn, so it is for a few."""
    reader, written, depth = _reader(sparql), list[str](), 0
    ends = ("WHERE", "{", "GROUP", "HAVING", "ORDER", "LIMIT", "OFFSET", "VALUES")
    while reader.peek() and (depth or reader.peek().upper() not in ends):
        written.append(token := reader.take())
        written += reader.enclosed("{", "}") if token.upper() == "CONSTRUCT" else []
        depth += (token == "(") - (token == ")")
    written += (f"FROM <{graph}> FROM NAMED <{graph}>" for graph in graphs)
    while reader.peek():
        written.append(reader.take())
    return joined(written)


class AcrossGraphs:
    """`text` is the query with each triple sought in any named graph whose name doesn't start with `hidden`.

    `patterns` are those that it moved out of the default graph. Making one raises UnreadQueryError.
    """

    def __init__(self, sparql: str, hidden: str | None) -> None:
        self._reader, self._hidden = _reader(sparql), hidden
        self.patterns: list[TriplePattern] = []
        self.text = _whole(self._reader, self._outer_group)

    def _outer_group(self, is_test: bool) -> list[str]:
        return self._group(False, is_test)

    def _group(self, in_graph: bool, is_test: bool) -> list[str]:
        reader = self._reader
        written, filters = [reader.take("{")], list[str]()
        if reader.peek().upper() == "SELECT":
            written += _outer_parts(reader, lambda is_test: self._group(in_graph, is_test))
        while (word := reader.peek().upper()) != "}":
            if word == "{":
                written += self._group(in_graph, is_test)
            elif word in (*_BEFORE_A_GROUP, "."):
                written.append(reader.take())
            elif word in ("SERVICE", "VALUES"):
                written += _up_to_and_with_braces(reader)
            elif word in ("FILTER", "BIND"):
                written += self._expression(in_graph)
            elif word == "GRAPH":
                written += [reader.take(), name := reader.take(), *self._group(True, is_test)]
                filters += self._hiding([name] if is_variable(name) else [])
            else:
                patterns = self._patterns()
                written += [f"{one} ." for one in patterns] if in_graph else self._anywhere(patterns, is_test)
        return [*written, *filters, reader.take("}")]

    def _expression(self, in_graph: bool) -> list[str]:
        written, depth = list[str](), 0
        while depth or written[-1:] not in ([")"], ["}"]):
            if self._reader.peek() == "{":
                written += self._group(in_graph, is_test=True)
            else:
                written.append(token := self._reader.take())
                depth += (token == "(") - (token == ")")
        return written

    def _patterns(self) -> list[TriplePattern]:
        patterns = self._reader.statement()
        while self._reader.skips(".") and self._reader.peek().upper() not in _NOT_PATTERNS:
            patterns += self._reader.statement()
        if self._reader.peek().upper() not in _NOT_PATTERNS:
            self._reader.take(".")
        return patterns

    def _hiding(self, graphs: Iterable[str]) -> list[str]:
        """Virtuoso binds no graph for a path of no steps."""
        hidden = self._hidden
        return [f'FILTER(!STRSTARTS(COALESCE(STR({graph}), ""), "{hidden}"))' for graph in graphs if hidden]

    def _sought(self, patterns: list[TriplePattern]) -> list[str]:
        graphs = [self._reader.helper() for _ in patterns]
        sought = [f"GRAPH {graph} {{ {pattern} }}" for graph, pattern in zip(graphs, patterns, strict=True)]
        return [*sought, *self._hiding(graphs)]

    def _anywhere(self, patterns: list[TriplePattern], is_test: bool) -> list[str]:
        """A triple that several graphs have counts once, and the helper variables stay out of `SELECT *`."""
        self.patterns += patterns
        group = " ".join(["{", *self._sought(patterns), "}"])
        terms = (term for pattern in patterns for term in (pattern.subject, pattern.path[0], pattern.object))
        variables = list(dict.fromkeys(f"?{term[1:]}" for term in terms if is_variable(term)))
        if is_test:
            return [group]
        if not variables:
            return ["{", f"FILTER EXISTS {group}", "}"]
        distinct = f"{{ SELECT DISTINCT {' '.join(variables)} WHERE {group} }}"
        shown = [variable for variable in variables if not variable.startswith(HELPER)]
        return [distinct if shown in ([], variables) else f"{{ SELECT {' '.join(shown)} WHERE {distinct} }}"]
