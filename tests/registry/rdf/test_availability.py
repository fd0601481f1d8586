import pyshacl
import pytest
import rdflib

from icdl import Registry

SCHEMA = rdflib.Namespace("https://schema.org/")
TEMPLATE = """host: shop.example
concepts: {offer: {has: {stock: {iri: "schema:availability"}}}}
templates: {Offer: {urls: /offer, tags: [{offer.stock: p}]}}"""


@pytest.mark.parametrize(
    ("words", "value"),
    [
        ("InStock", SCHEMA.InStock),
        ("Out of stock", SCHEMA.OutOfStock),
        ("http://schema.org/PreOrder", SCHEMA.PreOrder),
        ("0 in stock", rdflib.Literal("0 in stock")),
        ("Not in stock", rdflib.Literal("Not in stock")),
    ],
)
def test_a_template_and_a_pages_own_data_give_the_same_term(icdl, tmp_path, words, value):
    def graph(*arguments):
        return rdflib.Graph().parse(data=icdl(*arguments).out, format="turtle")

    (tmp_path / "t.yaml").write_text(TEMPLATE)
    (tmp_path / "p.html").write_text(
        f"<div itemscope itemtype=https://schema.org/Offer><p itemprop=availability>{words}"
    )
    Registry().register(tmp_path / "t.yaml")
    own, generic = (
        graph("parse", url, "--html", tmp_path / "p.html", "--to", "turtle")
        for url in ("https://shop.example/offer", "https://other.example/")
    )
    assert list(own.objects(None, SCHEMA.availability)) == list(generic.objects(None, SCHEMA.availability)) == [value]
    assert pyshacl.validate(own, shacl_graph=graph("show", "shop.example", "--to", "shacl"))[0]
