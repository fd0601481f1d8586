"""A result in each of its forms."""

import csv
import io
from decimal import Decimal
from pathlib import Path

import pyoxigraph
import pytest
import rdflib
from rdflib.namespace import DCTERMS, RDF, RDFS

from registry import Registry
from registry.rdf.syntaxes import SYNTAXES

EXAMPLES = Path(__file__).parents[3] / "examples"
URL = "https://shop.example/item/7"
PAGE = (EXAMPLES / "site/item-7.html").read_text(encoding="utf-8")
SDO = rdflib.Namespace("https://schema.org/")
SITE = rdflib.Namespace("https://shop.example/icdl#")


@pytest.fixture
def shop():
    return Registry.from_templates(EXAMPLES / "shop.yaml")


@pytest.fixture
def parse(icdl):
    def run(*options, page=PAGE, url=URL):
        return icdl("parse", url, "--html", "-", "--template", EXAMPLES / "shop.yaml", *options, stdin=page.encode())

    return run


def test_the_graph_is_named_typed_and_has_no_blank_nodes(shop):
    graph = shop.parse(URL + "#top", PAGE).graph()
    item = rdflib.URIRef("urn:icdl:shop.example:item:7")
    assert (graph.identifier, graph.value(item, RDF.type)) == (rdflib.URIRef(URL), SDO.Product)
    assert graph.value(graph.value(item, SITE["item.price"]), SDO.price).toPython() == Decimal("24.5")
    assert sorted(stars.toPython() for stars in graph.objects(None, SITE["review.stars"])) == [4, 5]
    assert not any(isinstance(node, rdflib.BNode) for node in graph.all_nodes())


@pytest.mark.parametrize("syntax", SYNTAXES)
def test_each_syntax_holds_the_same_triples(shop, parse, syntax):
    url, page = URL + "?a[]=100%", PAGE.replace("Blue kettle", 'A "b" &lt;c> \\ \x01 ]]>')

    def triples(text, syntax):
        return {quad.triple for quad in pyoxigraph.parse(text, SYNTAXES[syntax])}

    wanted = triples(shop.parse(url, page).rdf("nquads"), "nquads")
    assert len(wanted) > 10
    assert triples(parse("--to", syntax, page=page, url=url).out, syntax) == wanted


def test_the_ontology_comes_on_request(shop):
    triple = (SITE["review.stars"], RDFS.domain, SITE.review)
    result = shop.parse(URL, PAGE)
    assert (triple in result.graph(), triple in result.graph(ontology=True)) == (False, True)


def test_one_entity_has_one_iri_on_every_page(shop):
    listed = shop.parse("http://www.shop.example/items", (EXAMPLES / "site/items.html").read_bytes())
    assert listed.entities[0]["@id"] == shop.parse(URL, PAGE).entities[0]["@id"]


def test_a_page_with_no_template_gets_metadata_and_text(shop):
    result = shop.parse("https://shop.example/guide", (EXAMPLES / "site/descaling.html").read_bytes())
    given = result.to_dict()
    assert (given["template"], given["metadata"]["title"]) == (None, "How to descale a kettle")
    assert "citric acid" in given["text"]
    assert "Terms" not in given["text"]
    assert str(result.graph().value(result.graph().identifier, DCTERMS.issued)) == "2026-05-10"


def test_include_adds_keys(parse):
    assert list(parse("--include", "Text,iml", "--include", "nquads").json())[-3:] == ["text", "iml", "nquads"]


def test_csv_is_safe_in_a_spreadsheet(parse):
    rows = list(csv.DictReader(io.StringIO(parse("--to", "csv", page=PAGE.replace("Blue kettle", "=1+1")).out)))
    assert (rows[0]["name"], rows[0]["price"], rows[0]["price.currency"]) == ("'=1+1", "24.5", "EUR")
    assert [row["_parent"] for row in rows[1:]] == [rows[0]["_id"]] * 2


def test_a_page_with_an_error_is_still_printed(parse):
    done = parse(page=PAGE.replace("h1>", "h3>"))
    assert (done.code, done.json()["entities"][0]["capacity"]) == (1, "1.7 l")
    assert "shop.yaml:12: item.name is required" in done.err


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--to", "turtel"), "Did you mean 'turtle'"),
        (("--include", "txt"), "Did you mean 'text'"),
        (("--include", "text", "--to", "iml"), "can't go with"),
        (("--html", "missing.html"), "missing.html: can't be read"),
    ],
)
def test_bad_usage(parse, options, message):
    done = parse(*options)
    assert (done.code, done.out) == (2, "")
    assert message in done.err
