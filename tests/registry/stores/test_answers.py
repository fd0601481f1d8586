"""Every kind of store answers as plain pyoxigraph does on the merge of the pages."""

import os
import random
from contextlib import closing

import pytest
from pyoxigraph import Literal, NamedNode, Quad, QueryBoolean, QuerySolutions, RdfFormat, Store, parse
from random_queries import random_graph, random_query
from stand_in_stores import stand_in

from icdl.model.prefixes import PREFIXES
from pml.errors import InputError
from registry.rdf.syntaxes import n_triples
from registry.stores.sparql import dataset_of, form_of, with_prefixes
from registry.stores.target import target_for

ROUNDS = int(os.environ.get("ICDL_QUERY_ROUNDS", "3"))
HEAD = "PREFIX : <http://t.example/> "
PAGES = [f"http://t.example/g{number}" for number in range(1, 5)]
VERSIONS = ["urn:icdl:version:1", "urn:icdl:version:2"]
CURRENT = """
:g1 { :a a :T; :name "A"@en, "Ä # }"@de; :knows :b; :n 1; :steps :c1. :c1 rdf:first "x"; rdf:rest :c2.
       :c2 rdf:first "y"; rdf:rest rdf:nil }
:g2 { :b a :T; :name "B"; :knows :c; :n -2.5; :ok true; :a.b "2026-01-01"^^xsd:date. :a a :T }
:g3 { :c :name "C"; :knows :a }"""
OLD = '<urn:icdl:version:1> { :v a icdl:Version. :a a :T; :name "Old"; :n 9; :knows :z. :z :name "Z". :c :n 3 }'
QUERIES = [
    "SELECT * { ?s ?p ?o }",
    "select (count(*) as ?n) where { ?s a :T }",
    "SELECT * { ?s :knows [ :name ?n ; a :T ; ] , ?k . }",
    "SELECT ?n { _:x :knows _:y . _:y :name ?n }",
    "SELECT * { $s :knows/:knows/^:knows ?o. ?s :name|:n ?v }",
    "SELECT * { ?s !(a|:name) ?o }",
    'SELECT * { ?s :name "Ä # }"@de; :n 1. ?t :n -2.5; :ok true; :a.b "2026-01-01"^^xsd:date. } # :a {',
    "SELECT * { ?s :name ?n OPTIONAL { ?s :n ?v FILTER(?v<5) } }",
    "SELECT * { { ?s :n ?v } UNION { ?s :name ?v } MINUS { ?s :ok ?any } }",
    "SELECT * { ?s :name ?n FILTER NOT EXISTS { ?s :n ?v } }",
    "SELECT ?s (EXISTS { ?s :n [] } AS ?has) { ?s :name ?n . FILTER regex(?n, '[BC]') BIND(1 AS ?x) ?s ?p ?o }",
    "SELECT * { VALUES (?s ?x) { (:a 1) (:z UNDEF) } ?s :name ?n } VALUES ?x { 1 }",
    "SELECT * { { SELECT ?s (COUNT(?n) AS ?c) { ?s :name ?n } GROUP BY ?s HAVING(COUNT(?n) > 1) } ?s :n ?v }",
    "SELECT * { GRAPH ?g { ?s :knows ?o } ?o :name ?n }",
    "SELECT DISTINCT ?g { GRAPH ?g { ?s ?p ?o } }",
    "SELECT * { ?s :steps ( ?first 'y' ) }",
    "SELECT ?step { :a :steps/rdf:rest*/rdf:first ?step }",
    "SELECT (COUNT(*) AS ?n) { :a a :T }",
    "SELECT (CONCAT(?n, '!') AS ?loud) { ?s :name ?n FILTER(isBlank(BNODE()) && COALESCE(?no, 1) IN (1, 2)) }",
    "SELECT ?s { ?s a ( ) } ORDER BY DESC(?s)",
    "ASK { :a :n 9 }",
    "ASK { :a :knows :b. :b :knows :c }",
    "CONSTRUCT { ?s :called ?n } WHERE { ?s :name ?n }",
    "CONSTRUCT WHERE { ?s :n ?v }",
    "SELECT (SUM(?v) AS ?sum) { ?s a :T; :n ?v }",
    "SELECT DISTINCT (COUNT(*) AS ?n) { ?s a :T; :name [] }",
    "SELECT ?s { ?s a :T; :name [] }",
    "SELECT (COUNT(*) AS ?n) { ?s a :T. ?t a :T. :a a :T. ?s :name [] }",
    "SELECT ?o { ?s a :T; :knows+ ?o }",
    "SELECT ?s { { ?s a :T } UNION { ?s a :T } }",
    "SELECT ?s { VALUES ?s { :a :a } ?s a :T }",
    "SELECT ?s (EXISTS { ?t :n ?w FILTER(?w < ?v) } AS ?more) { ?s a :T; :n ?v }",
    "ASK { { SELECT (COUNT(*) AS ?n) { ?s a :T } } FILTER(?n = 2) }",
    "SELECT (SUM(?n) AS ?sum) { :c (:knows/:n) ?n }",
    "SELECT * { [] a :T }",
    "SELECT * { GRAPH ?g { [] :knows ?icdl_1 } ?icdl_1 a [] }",
    "SELECT (COUNT(*) AS ?n) FROM :g1 FROM :g2 { ?s a :T }",
    "SELECT (COUNT(*) AS ?n) FROM :g1 FROM :g1 { ?s a :T }",
    "CONSTRUCT FROM :g1 FROM :g2 WHERE { ?s a :T }",
    "SELECT * { ?s :knows* ?o }",
    "SELECT * { GRAPH ?g { } }",
    "DESCRIBE :a",
    "DESCRIBE :c ?s { ?s :ok true }",
    "DESCRIBE * FROM :g2 { ?s a :T }",
]


def triples(turtle):
    prefixes = "".join(f"PREFIX {name}: <{iri}> " for name, iri in PREFIXES.items())
    return list(parse(HEAD + prefixes + turtle, RdfFormat.TRIG))


def spelled(term):
    """As a store spells it, since a server may write true as 1."""
    if not isinstance(term, Literal):
        return str(term)
    (store := Store()).add(Quad(NamedNode("urn:s"), NamedNode("urn:p"), term))
    return str(next(iter(store)).object)


def plain(found):
    if isinstance(found, QuerySolutions):
        names = sorted(variable.value for variable in found.variables)
        return names, sorted([spelled(row[name]) for name in names] for row in found)
    return bool(found) if isinstance(found, (QueryBoolean, bool)) else {tuple(map(spelled, one)) for one in found}


def expected(graphs, sparql, history):
    """With its FROM clauses carried out here, by the standard."""
    words = sparql.split()
    named = [words[place + 2] for place, word in enumerate(words) if word == "FROM" and words[place + 1] == "NAMED"]
    default = [words[place + 1] for place, word in enumerate(words) if word == "FROM" and words[place + 1] != "NAMED"]
    for clause in [*(f"FROM NAMED {name} " for name in named), *(f"FROM {name} " for name in default)]:
        sparql = sparql.replace(clause, "")
    store = Store()
    for name, held in graphs.items():
        short, is_seen = f":{name[-2:]}", history or name in PAGES
        if short in default if default or named else is_seen:
            store.extend(Quad(*triple) for triple in held)
        if short in named if default or named else is_seen:
            store.extend(Quad(*triple, NamedNode(name)) for triple in held)
    return plain(store.query(sparql, prefixes=PREFIXES))


@pytest.fixture(params=["folder", "out.nq"])
def local(request, tmp_path):
    return tmp_path / request.param


@pytest.fixture
def remote(server, monkeypatch):
    for name, value in server.environment.items():
        monkeypatch.setenv(name, value)
    yield server.url
    write(server.url, dict.fromkeys(PAGES + VERSIONS, ()))


def write(store, graphs):
    with closing(target_for(store)) as target:
        target.open()
        for name, held in graphs.items():
            target.replace(name, n_triples(held)) if held else target.drop(name)
        target.finish()


def compare(store, graphs, queries):
    with closing(target_for(store)) as target:
        for sparql, history in queries:
            found = plain(target.answer(HEAD + sparql, history))
            assert found == expected(graphs, HEAD + sparql, history), (sparql, history)


def listed_queries(store):
    graphs = {}
    for quad in triples(CURRENT + OLD):
        graphs.setdefault(quad.graph_name.value, []).append(quad.triple)
    write(store, graphs)
    compare(store, graphs, [(sparql, history) for sparql in QUERIES for history in (False, True)])
    return graphs


def random_queries(store, count):
    """Pages are replaced and dropped between the rounds, and from the second there are versions."""
    chance, graphs = random.Random(26), {}
    for number in range(ROUNDS):
        names = chance.sample(PAGES + VERSIONS, 4) if number else PAGES
        texts = {name: random_graph(chance) + ":v a icdl:Version." * (name in VERSIONS) for name in names}
        changes = {name: [quad.triple for quad in triples(text)] for name, text in texts.items()}
        changes |= {chance.choice(PAGES): []} if number else {}
        write(store, changes)
        graphs |= changes
        compare(store, graphs, [(random_query(chance), chance.random() < 0.3) for _ in range(count)])


def test_listed_queries(local):
    listed_queries(local)


def test_random_queries(local):
    random_queries(local, 150)


def test_listed_queries_on_a_server(remote):
    listed_queries(remote)


def test_random_queries_on_a_server(remote):
    random_queries(remote, 40)


def test_listed_queries_where_the_default_graph_is_a_union():
    with stand_in("graphdb") as (address, _):
        listed_queries(f"{address}/repositories/shop")


def test_past_the_limit_a_server_answers_joins_and_refuses_what_it_would_get_wrong(remote, monkeypatch):
    graphs = listed_queries(remote)
    monkeypatch.setattr("registry.stores.server_query.MAX_FETCHED", 0)
    joins = ["SELECT (SUM(?v) AS ?sum) { ?s a :T; :n ?v }", "SELECT * { GRAPH ?g { ?s :knows ?o } ?o :knows/:name ?n }"]
    compare(remote, graphs, [(sparql, history) for sparql in joins for history in (False, True)])
    with pytest.raises(InputError, match="would have to fetch 3 triples"):
        compare(remote, graphs, [("SELECT * { :a :knows+ ?o }", False)])


def test_past_the_limit_a_random_query_is_right_or_refused(remote, monkeypatch):
    monkeypatch.setattr("registry.stores.server_query.MAX_FETCHED", 0)
    chance, answered = random.Random(7), 0
    graphs = {name: [quad.triple for quad in triples(random_graph(chance))] for name in PAGES}
    write(remote, graphs)
    for _ in range(20 * ROUNDS):
        try:
            compare(remote, graphs, [(random_query(chance), False)])
            answered += 1
        except InputError as error:
            assert "would have to fetch" in str(error)
    assert answered > ROUNDS


def test_more_rows_than_a_server_gives_at_once(remote):
    graphs = {PAGES[0]: [quad.triple for quad in triples("".join(f":s{n} :p :s{n + 1}. " for n in range(10_500)))]}
    write(remote, graphs)
    compare(remote, graphs, [("SELECT * { ?s :p|:q ?o }", False), ("SELECT * { ?s :p ?o }", False)])


def test_blank_nodes_leave_the_merge_with_their_graph(tmp_path):
    first, second = ([quad.triple for quad in triples(text)] for text in (":a :p [ :n 1 ], :b.", ":a :p :b."))
    write(tmp_path, {PAGES[0]: first, PAGES[1]: second})
    write(tmp_path, {PAGES[0]: []})
    compare(tmp_path, {PAGES[1]: second}, [("SELECT * { ?s ?p ?o }", False), ("SELECT * { GRAPH ?g {} }", False)])


def test_words_in_text_and_comments_are_not_keywords():
    sparql = '# SELECT foaf:name\nASK { ?from schema:from "FROM owl:x" }'
    assert (form_of(sparql), dataset_of(sparql)) == ("ASK", None)
    assert with_prefixes(sparql) == f"PREFIX schema: <https://schema.org/> {sparql}"
