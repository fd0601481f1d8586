"""What is likely wrong with a query that runs, and plain words for one that doesn't."""

import re
from collections.abc import Iterator

from icdl.model.prefixes import PREFIXES
from registry.rdf.embedded_terms import SCHEMA, SCHEMA_SPELLING
from registry.stores.sparql import tokens_of, undeclared_prefixes
from registry.stores.triple_patterns import is_variable

_COMPLAINT = re.compile(r"(?s)(error at \d+:\d+): expected .*")


def pitfalls(sparql: str, on_oxigraph: bool) -> Iterator[tuple[str, str]]:
    """The code and message of each warning."""
    tokens = tokens_of(sparql)
    spellings = (SCHEMA_SPELLING.match(token[1:-1]) for token in tokens if token.startswith("<"))
    if other := next((found[0] for found in spellings if found and found[0] != SCHEMA), None):
        yield "other-spelling", f"the query has <{other}>, which icdl always writes as <{SCHEMA}>"
    if on_oxigraph and (graph := graph_around_a_subquery(sparql)):
        cause = f"this store leaves {graph} empty around a subquery, and mixes the graphs"
        yield "graph-around-subquery", f"{cause}; put GRAPH {graph} inside the subquery"


def graph_around_a_subquery(sparql: str) -> str:
    """The variable of the first such GRAPH, if there is one."""
    tokens = tokens_of(sparql)
    graphs = [""]  # for each open brace, what the nearest GRAPH names
    for place, token in enumerate(tokens):
        if token == "{":
            graphs.append(tokens[place - 1] if tokens[max(place - 2, 0)].upper() == "GRAPH" else graphs[-1])
        elif token == "}" and len(graphs) > 1:
            graphs.pop()
        elif token.upper() == "SELECT" and is_variable(graphs[-1]):
            return graphs[-1]
    return ""


def plainly(complaint: str, sparql: str) -> str:
    """Oxigraph's complaint about a query names no unknown prefix, and lists every letter that could come next."""
    unknown = sorted(undeclared_prefixes(sparql) - PREFIXES.keys())
    if unknown and _COMPLAINT.search(complaint):
        advice = f"start the query with PREFIX {unknown[0]}: <…>. Built in are {', '.join(PREFIXES)}"
        return f"not a valid SPARQL query: the prefix '{unknown[0]}:' isn't declared; {advice}"
    is_noise = "\\u{" in complaint or "<unreported>" in complaint
    return _COMPLAINT.sub(r"\1, or just before it", complaint) if is_noise else complaint
