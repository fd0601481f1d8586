import pytest

from registry import Registry

TEMPLATE = """<icdl host="https://shop.example" xmlns:x="urn:icdl:extensions">
  <ontology name="shop" language="icdl:ontology"><concept name="item"><has object="name"/></concept></ontology>
  <template name="Item" language="icdl:template"><html_tag x:css="h1" content="item.name"/></template>
  <urls name="Items" template="Item"><url url="https://shop.example/item"/></urls>
</icdl>"""
PAGE = """<script type="application/ld+json">{"@context": "http://schema.org", "sku": "K7"}</script>
<script type="application/ld+json">{"sku": </script><h1>Kettle</h1><p>It boils water."""


@pytest.fixture
def registry(tmp_path):
    (tmp_path / "shop.icdl").write_text(TEMPLATE)
    return Registry.from_templates(tmp_path / "shop.icdl")


@pytest.mark.parametrize(("path", "template"), [("item", "Item"), ("other", None)])
def test_embedded_data_is_included_on_request(registry, path, template):
    result = registry.parse(f"https://shop.example/{path}", PAGE)
    assert "embedded" not in result.to_dict()
    assert result.to_dict()["problems"] == []
    found = result.to_dict("embedded")
    assert found["template"] == template
    assert found["embedded"]["json-ld"] == [{"@context": "http://schema.org", "sku": "K7"}]
    assert [(problem["level"], problem["code"]) for problem in found["problems"]] == [("warning", "bad-embedded-data")]


def test_only_a_page_with_no_template_has_it_in_its_graph(registry):
    assert '<https://schema.org/sku> "K7"' in registry.parse("https://shop.example/other", PAGE).rdf("nquads")
    assert "K7" not in registry.parse("https://shop.example/item", PAGE).rdf("nquads")


def test_the_graph_has_the_day_of_change_the_image_and_the_canonical_address(registry):
    page = """<meta property=article:modified_time content=2022-05-09><meta name=twitter:image content="/a b.png">
    <link rel=canonical href=/k><h1>Kettle</h1>"""
    graph = registry.parse("https://shop.example/other", page).rdf("nquads")
    assert '<http://purl.org/dc/terms/modified> "2022-05-09"^^<http://www.w3.org/2001/XMLSchema#date>' in graph
    assert "<https://schema.org/image> <https://shop.example/a%20b.png>" in graph
    assert "<https://schema.org/url> <https://shop.example/k>" in graph
