import pyshacl
import pytest
import rdflib
from rdflib import OWL, RDF, RDFS, Literal, URIRef

from icdl import Registry

SITE = rdflib.Namespace("https://cook.example/icdl#")
TEMPLATE = """
host: cook.example
prefixes: {food: "http://food.example/terms#"}
concepts:
  recipe:
    iri: schema:Recipe
    has:
      name: {language: true}
      dish: {iri: "food:dish", language: it}
      level: {language: true}
      steps: {ordered: true, language: true}
      costs: {ordered: true, type: price}
      note: {ordered: true}
      cook: {type: url, entity: person}
  note: {has: [text]}
  person: {has: [name]}
  chef: {inherit: person, has: {id: integer}}
templates:
  Recipe:
    urls: /(?:fr/)?recipe/(recipe.id[0-9]+)
    tags:
      - recipe.name: {css: h1, many: true}
      - recipe.dish: h2
      - recipe.level: {css: h3, map: {facile: easy}}
      - recipe.steps: {css: li, many: true}
      - recipe.costs: {css: b, many: true}
      - recipe.cook: {css: a, many: true}
      - block: aside
        tags: [note.text: .]
  Chef:
    urls: /chef/(chef.id[0-9]+)
    tags: [chef.name: h1]
  Guest:
    urls: /guest/.*
    tags: [person.name: h1, person.id: i]
  Anonymous:
    urls: /anonymous
    tags: [person.name: h1]
"""
PAGE = """<html lang=fr><h1>Risotto</h1><h1 lang=en_GB>Risotto</h1><h2>Risotto</h2><h3>Facile</h3>
<li>Remuer<li>Verser<li>Remuer</li><b>2 €</b><b>1 €</b><aside>Un</aside><aside>Deux</aside>
<a href="/chef/007#bio">A</a><a href=/guest/b>B</a><a href=/anonymous>C</a>"""
RECIPE = URIRef("urn:icdl:cook.example:recipe:1")


@pytest.fixture
def registry(tmp_path):
    (tmp_path / "cook.yaml").write_text(TEMPLATE)
    return Registry.from_templates(tmp_path / "cook.yaml")


def graph_of(registry, html=PAGE, path="recipe/1"):
    return registry.parse(f"https://cook.example/{path}", html).graph()


def shown(registry, to):
    return rdflib.Graph().parse(data=registry.show("cook.example", to)[0].content, format="turtle")


@pytest.mark.parametrize(
    ("html", "language"),
    [
        ("<html lang=de><h1>x", "de"),
        ("<html lang=de><div lang=fr-CA><h1>x", "fr-ca"),
        ("<html lang=de><h1> <span lang=fr>x</span> </h1>", "fr"),
        ("<html lang=de><h1>x <span lang=fr>y</span></h1>", "de"),
        ("<html lang=de><h1 lang=''>x", None),
        ("<html lang='{{ locale }}'><h1>x", None),
        ("<meta http-equiv=Content-Language content=nl><h1>x", "nl"),
        ("<h1>x", None),
    ],
)
def test_text_has_its_nodes_language(registry, html, language):
    assert graph_of(registry, html).value(RECIPE, SITE["recipe.name"]).language == language


def test_languages_and_prefixes_reach_the_graph_and_leave_the_json_alone(registry):
    result = registry.parse("https://cook.example/recipe/1", PAGE)
    graph = result.graph()
    assert set(graph.objects(RECIPE, SITE["recipe.name"])) == {Literal("Risotto", "fr"), Literal("Risotto", "en-gb")}
    assert graph.value(RECIPE, URIRef("http://food.example/terms#dish")) == Literal("Risotto", "it")
    assert graph.value(RECIPE, SITE["recipe.level"]) == Literal("easy")
    assert graph.value(RECIPE, RDF.type) == URIRef("https://schema.org/Recipe")
    assert "food:dish " in result.rdf()
    assert [(type(name), name) for name in result.entities[0]["name"]] == [(str, "Risotto")] * 2


def test_an_ordered_field_is_a_list_that_another_pages_does_not_run_into(registry):
    graph = graph_of(registry) + graph_of(registry, "<html lang=fr><li>Remuer<li>Servir", "fr/recipe/1")
    lists = {tuple(map(str, graph.items(head))) for head in graph.objects(RECIPE, SITE["recipe.steps"])}
    assert lists == {("Remuer", "Verser", "Remuer"), ("Remuer", "Servir")}
    notes = graph.items(graph.value(RECIPE, SITE["recipe.note"]))
    assert [str(graph.value(note, SITE["note.text"])) for note in notes] == ["Un", "Deux"]


def test_a_link_reaches_the_other_pages_entity(registry):
    graph = graph_of(registry)
    assert (RECIPE, SITE["recipe.cook"], URIRef("urn:icdl:cook.example:chef:7")) in graph
    for path, html in {"chef/007": "<h1>Ann", "guest/b": "<h1>Bo</h1><i>b2</i>", "anonymous": "<h1>Cy"}.items():
        graph += graph_of(registry, html, path)
    cooks = graph.objects(RECIPE, SITE["recipe.cook"] / (OWL.sameAs * "?") / SITE["person.name"])
    assert sorted(map(str, cooks)) == ["Ann", "Bo", "Cy"]
    assert len(list(graph.subject_objects(OWL.sameAs))) == 1


@pytest.mark.parametrize(
    "wrong",
    [
        lambda graph: (RECIPE, SITE["recipe.steps"], Literal("loose")),
        lambda graph: (graph.value(RECIPE, SITE["recipe.steps"]), RDF.first, Literal(3)),
        lambda graph: (RECIPE, URIRef("http://food.example/terms#dish"), Literal("Reis", "de")),
        lambda graph: (RECIPE, SITE["recipe.cook"], Literal("Ann")),
    ],
)
def test_the_shapes_pass_the_graph_and_no_other(registry, wrong):
    graph, shapes = graph_of(registry) + graph_of(registry, "<h1>x<li>y", "recipe/2"), shown(registry, "shacl")
    assert pyshacl.validate(graph, shacl_graph=shapes)[0]
    assert not pyshacl.validate(graph.add(wrong(graph)), shacl_graph=shapes)[0]


def test_the_ontology_gives_the_ranges(registry):
    owl = shown(registry, "owl")
    described = {
        name: (owl.value(SITE[f"recipe.{name}"], RDF.type), owl.value(SITE[f"recipe.{name}"], RDFS.range))
        for name in ("name", "steps", "cook")
    }
    assert described == {
        "name": (OWL.DatatypeProperty, RDFS.Literal),
        "steps": (OWL.ObjectProperty, RDF.List),
        "cook": (OWL.ObjectProperty, SITE["person"]),
    }


@pytest.mark.parametrize("form", ["xml", "rdf"])
def test_converting_loses_nothing(registry, tmp_path, form):
    registry.convert(tmp_path / "cook.yaml", form, output=tmp_path / "cook.xml")
    back = registry.convert(tmp_path / "cook.xml", "yaml").text
    assert back == registry.convert(tmp_path / "cook.yaml", "yaml").text
    assert "food: http://food.example/terms#" in back
    assert "entity: person" in back


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("schema:Recipe", "shema:Recipe", "6: 'shema:Recipe': there is no prefix 'shema'"),
        ('"http://food.example/terms#"', "terms", "3: the prefix 'food' is 'terms'"),
        ("{food:", "{https: 'urn:x:', food:", "3: 'https' can't be a prefix"),
        ("entity: person", "entity: persn", "14: entity: there is no concept 'persn'"),
        ("type: url, entity", "entity", "14: entity is for a field of the type url"),
        ("ordered: true, type: price", "language: true, type: price", "12: a language is for text"),
        ("language: it", "language: it-aa-bb", "9: language is 'it-aa-bb'"),
    ],
)
def test_check_names_the_line(icdl, tmp_path, old, new, message):
    (tmp_path / "cook.yaml").write_text(TEMPLATE.replace(old, new))
    done = icdl("check", "cook.yaml")
    assert (done.code, f"cook.yaml:{message}" in done.out + done.err) == (2, True)
