import json
from pathlib import Path

import pytest

from registry import Registry

BUNDLED = Path(__file__).parents[2] / "templates"
URL = "https://blog.example/moss"


def test_every_bundled_template_has_a_fixture_that_passes(icdl):
    tested = {json.loads(path.read_text("utf-8"))["template"] for path in BUNDLED.glob("*/fixtures/*/expected.json")}
    assert tested == {row["template"] for row in icdl("list", "--to", "json").json()}
    assert icdl("test", "--registry", BUNDLED).code == 0


def test_a_platform_adds_entities_and_takes_nothing_away(tmp_path):
    page = (BUNDLED / "@any/fixtures/shopify-product/page.html").read_bytes()
    ours, plain = (Registry(folder).parse("https://s.example/products/a", page) for folder in (None, tmp_path))
    assert (ours.template, Registry().lookup(ours.url)) == ("Shopify product", None)
    keys = ("text", "metadata", "embedded")
    assert [ours.to_dict("embedded")[key] for key in keys] == [plain.to_dict("embedded")[key] for key in keys]
    assert set(plain.graph()) < set(ours.graph())


def test_a_platform_that_finds_nothing_gives_way_without_a_problem():
    result = Registry().parse(URL, "<body id=phpbb class=section-viewtopic><p>Closed for the night.")
    assert (result.template, result.text(), result.ok) == (None, "Closed for the night.", True)
    assert not result.problems


@pytest.mark.parametrize(("html", "template"), [("<p class=sale>x", "Sale"), ("<p>x", "Plain")])
def test_a_test_chooses_among_a_sites_templates(icdl, tmp_path, html, template):
    templates = {"Plain": {}, "Sale": {"when": "//P[@class='sale']"}}
    templates = {name: own | {"urls": "/.*", "tags": [{"Content": "p"}]} for name, own in templates.items()}
    (tmp_path / "t.yaml").write_text(json.dumps({"host": "blog.example", "templates": templates}))
    assert Registry.from_templates("t.yaml").parse(URL, html).template == template
    assert icdl("lookup", URL, "--html", "-", "--template", "t.yaml", stdin=html.encode()).out.startswith(template)


@pytest.mark.parametrize("fixture", ["ifixit.com/fixtures/product", "@any/fixtures/shopify-product"])
def test_with_auto_a_product_has_the_same_fields_where_a_bundled_template_reads_it(fixture):
    url = json.loads((BUNDLED / fixture / "expected.json").read_text("utf-8"))["url"]
    result = Registry().parse(url, BUNDLED / fixture / "page.html", auto=True)
    assert (result.template, "old_price" in result.entities[0]) == (None, True)
