"""`--auto` on each command, and in each format."""

import csv
import json
import subprocess
from pathlib import Path

import httpx
import pyarrow.parquet
import pytest
from made_up_pages import OF_KIND, listing, product
from rdflib import OWL, RDF, Literal, Namespace, URIRef
from servers import program, serving

from registry import Limits, Registry

SCHEMA = Namespace("https://schema.org/")
URL = "https://shop.example/a"
FIXTURES = Path(__file__).parents[2] / "templates/@any/fixtures"
PRICE = {"amount": 24.5, "currency": "GBP"}


@pytest.fixture
def manifest(tmp_path):
    for kind, html in OF_KIND.items():
        (tmp_path / f"{kind}.html").write_text("\ufeff" + html, "utf-8")
    rows = (json.dumps({"url": f"https://shop.example/{kind}s/a", "path": f"{kind}.html"}) for kind in OF_KIND)
    (tmp_path / "pages.jsonl").write_text("\n".join(rows))
    return "pages.jsonl"


def test_the_flag_only_adds_entities():
    plain, typed = (Registry().parse(URL, OF_KIND["product"], auto=auto).to_dict() for auto in (False, True))
    assert (plain["entities"], typed["entities"][0]["price"]) == ([], PRICE)
    assert typed | {"entities": []} == plain


def test_a_sites_own_template_comes_first_and_a_platforms_does_not(tmp_path):
    template = {"host": "shop.example", "templates": {"Own": {"urls": "/a", "tags": [{"Content": "h1"}]}}}
    (tmp_path / "t.yaml").write_text(json.dumps(template))
    assert Registry.from_templates(tmp_path / "t.yaml").parse(URL, product(), auto=True).template == "Own"
    shop = Registry().parse(URL, FIXTURES / "woocommerce-product/page.html", auto=True)
    assert (shop.template, shop.entities[0]["old_price"]["amount"]) == (None, 12)
    assert Registry().parse(URL, FIXTURES / "rss/page.html", auto=True).entities[0]["@type"] == "feed"


def test_in_a_worker_with_a_time_limit():
    with Registry(limits=Limits(timeout=120)) as registry:
        result = registry.parse(URL, OF_KIND["product"], auto=True)
        assert (result.entities[0]["price"], "schema:Offer" in result.rdf()) == (PRICE, True)
        assert registry.parse(URL, OF_KIND["product"]).entities == []


def test_tables(icdl, manifest, tmp_path):
    for to in ("csv", "parquet"):
        assert icdl("batch", manifest, "--auto", "--to", to, "-o", to, "--workers", "1").code == 0
    with (tmp_path / "csv/product.csv").open(encoding="utf-8-sig") as file:
        assert [(row["price"], row["price.currency"]) for row in csv.DictReader(file)] == [("24.5", "GBP")]
    tables = {path.stem: pyarrow.parquet.read_table(path) for path in (tmp_path / "parquet").iterdir()}
    assert tables.keys() == {*OF_KIND, "record", "comment"}
    assert tables["recipe"]["ingredients"][0].as_py()[0] == "200 g oats"
    assert tables["article"]["text"][0].as_py().count("north side") == 18


def test_export(icdl, manifest):
    assert icdl("export", manifest, "--auto", "--store", "store", "--workers", "1").code == 0
    query = "SELECT ?price { ?it a schema:Product ; schema:offers [ a schema:Offer ; schema:price ?price ] }"
    assert icdl("query", query, "--store", "store", "--to", "csv").out.split() == ["price", "24.5"]


def test_a_graph_keeps_to_the_ranges_of_schema_org():
    graph, kettle = Registry().parse(URL, OF_KIND["product"], auto=True).graph(), URIRef(URL + "#auto-product")
    offer, brand, rating = (graph.value(kettle, SCHEMA[name]) for name in ("offers", "brand", "aggregateRating"))
    assert graph.value(offer, SCHEMA.availability) == SCHEMA.InStock
    assert (graph.value(brand, RDF.type), graph.value(brand, SCHEMA["name"])) == (SCHEMA.Brand, Literal("Hob"))
    assert graph.value(rating, SCHEMA.ratingCount) == Literal(12)
    assert not {SCHEMA.availability, SCHEMA.ratingValue} & set(graph.predicates(kettle))


@pytest.mark.parametrize(
    ("others", "is_linked"),
    [([], True), ([{"@type": "Product", "name": "Lid"}], True), ([{"@type": "Product", "name": "blue kettle"}], False)],
)
def test_an_entity_stays_apart_from_the_pages_own_thing_and_links_to_it(others, is_linked):
    stated = {"@type": "Product", "@id": "#product", "name": "Blue kettle", "offers": {"price": "24.50"}}
    data = json.dumps({"@context": "https://schema.org", "@graph": [stated, *others]})
    html = f"<h1>Blue kettle</h1><p>£24.50<button>Add to cart</button><script type=application/ld+json>{data}</script>"
    result = Registry().parse(URL, html, auto=True)
    graph, ours, theirs = result.graph(), URIRef(result.entities[0]["@id"]), URIRef(URL + "#product")
    assert [len(list(graph.objects(thing, SCHEMA.offers))) for thing in (ours, theirs)] == [1, 1]
    assert list(graph.objects(ours, OWL.sameAs)) == [theirs] * is_linked


def test_bundled_templates_keep_their_triples_and_gain_offers_and_people():
    graph = Registry().parse(URL, FIXTURES / "woocommerce-product/page.html").graph()
    offer = graph.value(URIRef(URL + "#product"), SCHEMA.offers)
    assert set(graph.objects(offer, RDF.type)) == {SCHEMA.Offer, SCHEMA.PriceSpecification}
    graph = Registry().parse(URL, FIXTURES / "wordpress/page.html").graph()
    person = graph.value(predicate=RDF.type, object=SCHEMA.Person)
    assert set(graph.objects(URIRef(URL + "#post"), SCHEMA.author)) == {Literal("mossfan"), person}
    assert graph.value(person, SCHEMA["name"]) == Literal("mossfan")


def test_explain_says_where_a_value_came_from():
    decisions = Registry().explain(URL, OF_KIND["product"], auto=True).decisions
    (price,) = (one for one in decisions if one.name == "product.price")
    conditions = " ".join(rule.condition for rule in price.rules)
    assert (price.text, price.kept, price.node) == ("24.5", True, "/html/head/script")
    assert "$json-ld" in conditions and "$shown" in conditions


def test_the_http_route(serve):
    answer = httpx.post(
        f"{serve()}/api/parse", params={"url": URL, "auto": "true"}, content=OF_KIND["product"].encode()
    )
    assert answer.json()["entities"][0]["price"] == PRICE


def test_a_crawl_follows_records_and_next_pages_and_a_refresh_remembers(tmp_path):
    pages = {"/pots": listing(range(1, 7)), "/pots?page=2": listing(range(7, 13), "")}
    pages |= {f"/products/pot-{n}": product(name=f"Clay pot no. {n}") for n in range(1, 13)}

    def answer(request):
        found = pages.get(request.path)
        return (200, {"Content-Type": "text/html; charset=utf-8"}, found) if found else (404, {}, "")

    def run(*arguments):
        return subprocess.run([program("icdl"), *arguments], capture_output=True, encoding="utf-8", cwd=tmp_path).stdout

    with serving(answer) as site:
        results = list(map(json.loads, run("crawl", f"{site}/pots", "--auto").splitlines()))
        assert sorted(result["entities"][0]["@type"] for result in results) == ["listing"] * 2 + ["product"] * 12
        assert not any("continues" in result for result in results)
        pages["/products/pot-3"] = pages["/products/pot-3"].replace("24.50", "19.00")
        (change,) = map(json.loads, run("refresh", "--to", "jsonl").splitlines())
    assert change["url"].endswith("pot-3") and "product.price" in change["fields"]
