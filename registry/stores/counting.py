"""Making Oxigraph count a triple once, however many of the graphs in its default graph have it."""

from itertools import pairwise

from registry.stores.rewriting import AcrossGraphs
from registry.stores.sparql import form_of, tokens_of
from registry.stores.triple_patterns import HELPER, TriplePattern, UnreadQueryError, is_variable

_COUNTING = frozenset({"COUNT", "SUM", "AVG", "GROUP_CONCAT"})
# With these, a right answer can have a row twice, or a repeated row can look new.
_REPEATING = frozenset({"UNION", "UNDEF", "SERVICE", "RAND", "UUID", "STRUUID", "BNODE"})


def _connected(patterns: list[TriplePattern]) -> list[list[TriplePattern]]:
    """The groups that share no variable. DISTINCT over several would hold their whole product in memory."""
    groups: list[tuple[set[str], list[TriplePattern]]] = []
    for pattern in patterns:
        names = {term[1:] for term in (pattern.subject, pattern.path[0], pattern.object) if is_variable(term)}
        met = [group for group in groups if group[0] & names]
        groups = [group for group in groups if not group[0] & names]
        members = [member for _, earlier in met for member in earlier]
        groups.append((names.union(*(shared for shared, _ in met)), [*members, pattern]))
    return [members for _, members in groups]


class _DistinctPatterns(AcrossGraphs):
    """Each run of triple patterns is a subquery. That suits any query, but the store answers each one in full."""

    def _sought(self, patterns: list[TriplePattern]) -> list[str]:
        return [f"{pattern} ." for pattern in patterns]

    def _anywhere(self, patterns: list[TriplePattern], is_test: bool) -> list[str]:
        written = []
        for group in _connected(patterns):
            written += super()._anywhere(group, is_test)
        return written


class _DistinctWhere(_DistinctPatterns):
    """The WHERE clause is one subquery, in which the store can still start from the rarest pattern."""

    def _outer_group(self, is_test: bool) -> list[str]:
        group = super()._outer_group(is_test)
        return group if is_test else ["{ SELECT DISTINCT * WHERE", *group, "}"]

    def _anywhere(self, patterns: list[TriplePattern], is_test: bool) -> list[str]:
        self.patterns += patterns
        return self._sought(patterns)


def _repeats_a_value(words: list[str]) -> bool:
    for start in (words.index("{", place) for place, word in enumerate(words) if word == "VALUES"):
        values = [word for word in words[start + 1 : words.index("}", start)] if word not in ("(", ")")]
        if len(set(values)) < len(values):
            return True
    return False


def _is_whole_store(patterns: list[TriplePattern]) -> bool:
    """`?s ?p ?o` alone lists or counts what is stored. Dropping its repeats would hold the whole store in memory."""
    return len(patterns) == 1 and all(map(is_variable, (patterns[0].subject, patterns[0].path[0], patterns[0].object)))


def counted_once(sparql: str) -> str:
    """A query that can't be read, or whose answer doesn't depend on repeats, is given back as it is."""
    words = [token.upper() for token in tokens_of(sparql)]
    pairs = set(pairwise(words))
    has_subquery = ("{", "SELECT") in pairs
    shows_rows = form_of(sparql) == "SELECT" and ("SELECT", "DISTINCT") not in pairs
    if not (shows_rows or has_subquery or _COUNTING.intersection(words)):
        return sparql
    try:
        by_patterns = _DistinctPatterns(sparql, None)
        if _is_whole_store(by_patterns.patterns):
            return sparql
        if not has_subquery and _REPEATING.isdisjoint(words) and not _repeats_a_value(words):
            whole = _DistinctWhere(sparql, None)
            has_star = any((word, "*") in pairs for word in ("SELECT", "DISTINCT", "REDUCED"))
            if len(_connected(whole.patterns)) <= 1 and not (has_star and HELPER in whole.text):
                return whole.text
        return by_patterns.text
    except (UnreadQueryError, RecursionError, ValueError):
        return sparql
