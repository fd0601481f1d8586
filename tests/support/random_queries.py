"""Random SPARQL queries, and small graphs that share many triples."""

NODES, VARIABLES = [":a", ":b", ":c", ":d"], ["?x", "?y", "?z"]
GRAPHS = [":g1", ":g2", ":g3", ":g4"]


def random_graph(chance):
    links = (f"{chance.choice(NODES)} {chance.choice([':p', ':q'])} {chance.choice(NODES)}. " for _ in range(6))
    return "".join([*links, *(f"{chance.choice(NODES)} :n {chance.choice(['1', '2', '2.50'])}. " for _ in range(3))])


def _path(chance, depth):
    if not depth or chance.random() < 0.45:
        return chance.choice([":p", ":q"])
    form = chance.choice(["{}/{}", "({}/{})", "({}|{})", "^({})", "({})*", "({})+", "({})?", "!(:p|:n)"])
    return form.format(_path(chance, depth - 1), _path(chance, depth - 1))


def _triple(chance):
    subject, value = (chance.choice([*VARIABLES * 3, *NODES[:2], "[]"]) for _ in range(2))
    if (kind := chance.random()) < 0.25:
        return f"{subject} {chance.choice([':n', ':n', ':p/:n', '(:p/:n)'])} ?n."
    return f"{subject} {'?v' if kind < 0.35 else _path(chance, 2 * (kind > 0.7))} {value}."


def _group(chance, depth, in_graph=False):
    def inner(in_graph=in_graph):
        return _group(chance, depth - 1, in_graph)

    parts = [
        lambda: _triple(chance),
        lambda: f"OPTIONAL {inner()}",
        lambda: f"MINUS {inner()}",
        lambda: f"{inner()} UNION {inner()}",
        lambda: f"FILTER {chance.choice(['', 'NOT '])}EXISTS {inner()}",
        lambda: f"FILTER({chance.choice(['?x != ?y', '?n > 1', '!BOUND(?z)'])})",
        lambda: f"VALUES ?x {{ :a {chance.choice(NODES)} }}",
        lambda: f"GRAPH {chance.choice(['?g', '?g', *GRAPHS[:2]])} {inner(True)}",
        lambda: _triple(chance) if in_graph else f"{{ {_select(chance, inner())} }}",
    ]
    chosen = [chance.choice(parts)() for _ in range(chance.randint(0, 2) if depth else 0)]
    chosen.insert(0 if chance.random() < 0.8 else len(chosen), _triple(chance))
    return f"{{ {' '.join(chosen)} }}"


def _select(chance, where):
    shown, end = chance.choice(
        [
            ("*", ""),
            ("*", ""),
            ("?x ?n", ""),
            ("DISTINCT ?x ?y", ""),
            ("(COUNT(*) AS ?count)", ""),
            ("(SUM(?n) AS ?sum) (AVG(?n) AS ?mean)", ""),
            ("?x (COUNT(?y) AS ?count)", "GROUP BY ?x"),
            ("?x", "ORDER BY ?x LIMIT 3"),
        ]
    )
    return f"SELECT {shown} {where} {end}"


def random_query(chance):
    clauses = [f"FROM {chance.choice(['', '', 'NAMED '])}{chance.choice(GRAPHS)} " for _ in range(chance.randint(1, 3))]
    where = "".join(clauses) * (chance.random() < 0.2) + f"WHERE {_group(chance, 2)}"
    return chance.choice([f"ASK {where}", f"CONSTRUCT {{ ?x :r ?y }} {where}", *[_select(chance, where)] * 8])
