import pytest
from pyoxigraph import DefaultGraph, NamedNode, Quad, QueryBoolean, QuerySolutions, RdfFormat, Store, parse

from icdl.model.prefixes import PREFIXES
from registry.stores.counting import counted_once
from registry.stores.rewriting import AcrossGraphs, inside_graph, with_dataset
from registry.stores.sparql import form_of, names_its_graphs, with_prefixes

HEAD = "PREFIX : <http://t.example/> "
ALL = NamedNode("urn:all")
CURRENT = """
:one { :a a :T; :name "A"@en, "Ä # }"@de; :knows :b; :n 1; :steps :c1. :c1 rdf:first "x"; rdf:rest :c2.
       :c2 rdf:first "y"; rdf:rest rdf:nil }
:two { :b a :T; :name "B"; :knows :c; :n -2.5; :ok true; :a.b "2026-01-01"^^xsd:date. :a a :T }
:three { :c :name "C"; :knows :a }"""
HIDDEN = '<urn:old:1> { :a a :T; :name "Old"; :n 9; :knows :z. :z a :T; :name "Z". :c :n 3 }'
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
]


def store_of(trig):
    prefixes = "".join(f"PREFIX {name}: <{iri}> " for name, iri in PREFIXES.items())
    (store := Store()).extend(parse(HEAD + prefixes + trig, RdfFormat.TRIG))
    return store


def answer(store, sparql, as_union=False):
    found = store.query(with_prefixes(sparql), use_default_graph_as_union=as_union)
    if isinstance(found, QuerySolutions):
        names = sorted(variable.value for variable in found.variables)
        return names, sorted(str([row[name] for name in names]) for row in found)
    return bool(found) if isinstance(found, QueryBoolean) else sorted(map(str, found))


@pytest.fixture(scope="module")
def merged():
    """The current graphs, with each of their triples once in the default graph."""
    store = store_of(CURRENT)
    store.extend([Quad(*quad.triple) for quad in store])
    return store


@pytest.mark.parametrize("sparql", QUERIES)
def test_a_rewritten_query_sees_the_merged_current_graphs(merged, sparql):
    rewritten = AcrossGraphs(HEAD + sparql, "urn:old:").text
    assert answer(store_of(CURRENT + HIDDEN), rewritten) == answer(merged, HEAD + sparql)


@pytest.mark.parametrize("sparql", [q for q in QUERIES if "?g" not in q] + ["SELECT * { :a :knows+ ?o }"])
def test_one_graph_can_stand_for_the_default_one(merged, sparql):
    store = store_of(HIDDEN)
    store.load(merged.dump(format=RdfFormat.N_TRIPLES, from_graph=DefaultGraph()), RdfFormat.N_TRIPLES, to_graph=ALL)
    expected = answer(merged, HEAD + sparql)
    assert answer(store, inside_graph(HEAD + sparql, ALL.value)) == expected
    assert answer(store, with_dataset(HEAD + sparql, [ALL.value])) == expected


REPEATS = [
    "SELECT (SUM(?v) AS ?sum) { ?s a :T; :n ?v }",
    "SELECT DISTINCT (COUNT(*) AS ?n) { ?s a :T; :name [] }",
    "SELECT ?s { ?s a :T; :name [] }",
    "SELECT (COUNT(*) AS ?n) { ?s a :T. ?t a :T. :a a :T. ?s :name [] }",
    "SELECT ?o { ?s a :T; :knows+ ?o }",
    "SELECT ?s { { ?s a :T } UNION { ?s a :T } }",
    "SELECT ?s { VALUES ?s { :a :a } ?s a :T }",
    "SELECT ?s (EXISTS { ?t :n ?w FILTER(?w < ?v) } AS ?more) { ?s a :T; :n ?v }",
    "ASK { { SELECT (COUNT(*) AS ?n) { ?s a :T } } FILTER(?n = 2) }",
]


WHOLE_STORE = "SELECT * { ?s ?p ?o }"


def test_a_listing_of_the_whole_store_is_left_to_stream():
    assert counted_once(WHOLE_STORE) == WHOLE_STORE


@pytest.mark.parametrize("sparql", [sparql for sparql in QUERIES + REPEATS if sparql != WHOLE_STORE])
def test_a_triple_in_several_graphs_counts_once(merged, sparql):
    assert answer(store_of(CURRENT), counted_once(HEAD + sparql), as_union=True) == answer(merged, HEAD + sparql)


def test_unrelated_patterns_are_made_distinct_apart():
    assert counted_once("SELECT (COUNT(*) AS ?n) { ?a ?b ?c. ?d ?e ?f. ?c ?g ?h }").count("DISTINCT") == 2


def test_words_in_text_and_comments_are_not_keywords():
    sparql = '# SELECT foaf:name\nASK { ?from schema:from "FROM owl:x" }'
    assert (form_of(sparql), names_its_graphs(sparql)) == ("ASK", False)
    assert with_prefixes(sparql) == f"PREFIX schema: <https://schema.org/> {sparql}"
