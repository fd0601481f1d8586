import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from icdl.compile.site import Site
from icdl.forms.draft_form import to_plain
from icdl.forms.patch.patches import patched_text
from icdl.forms.rdf_form import to_rdf
from icdl.forms.source import Source, TemplateError
from icdl.forms.writers import to_xml, to_yaml
from icdl.model.crawl import CrawlKey

REST = """
concepts: {item: {has: [name, price]}}  # kept
templates: {Item: {urls: /item, tags: [item.name: h1]}}
"""
WHOLE = """{start: ["https://www.shop.example/items", /new], only: /item.*, skip: ["/items?sort=.*"], delay: "0,5",
  follow-links: yes, sitemaps: true, render: true, auto: true, max-pages: 9, max-depth: 0, max-next: 3, concurrency: 2,
  timeout: 20, min-fill: {item.price: 90%, item.name: 1}}"""


def source(crawl, host="shop.example", file="t.yaml"):
    return Source(f"host: '{host}'\ncrawl: {crawl}{REST}".encode(), file)


@pytest.mark.parametrize("write", [to_yaml, to_xml, to_rdf])
def test_every_form_keeps_every_key(write):
    model = source(WHOLE).model
    assert model.crawl.given().keys() == CrawlKey.model_fields.keys() - {"line"}
    assert (model.crawl.delay, model.crawl.max_depth, model.crawl.min_fill["item.price"]) == (0.5, 0, 0.9)
    assert model.crawl.urls("shop.example") == ["https://www.shop.example/items", "https://shop.example/new"]
    assert Source(write(model).encode(), "again").model == model


def test_the_schema_takes_what_is_written_and_the_plain_form_says_what_it_drops():
    schema = json.loads((Path(__file__).parents[3] / "docs/template.schema.json").read_text())
    jsonschema.validate(yaml.safe_load(to_yaml(source(WHOLE).model)), schema)
    jsonschema.validate({"host": "a.example", "crawl": "/items"}, schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"host": "a.example", "crawl": {"start": "/", "db": "x"}}, schema)
    text, losses = to_plain(source("/items"))
    assert "crawl" not in text and "t.yaml:2: left out: the crawl key" in [loss.message for loss in losses]


@pytest.mark.parametrize(
    ("crawl", "cause"),
    [
        ("https://other.example/", "starts on other.example, but a file can only start one on its own host"),
        ("https://shop.example:8443/", "starts on shop.example:8443"),
        ("https://sub.shop.example/", "starts on sub.shop.example"),
        ("https://ann:secret@shop.example/", "can't hold a name or password"),
        ("//other.example/", "is no start URL"),
        ("file:///notes.html", "is no start URL"),
        ("{delay: 1}", "'start' is missing"),
        ("{start: []}", "needs a URL to start from"),
        ("{start: /, db: prices.sqlite}", "'db' can't stand in a crawl key"),
        ("{start: /, learn: true}", "--learn is for hosts with no file"),
        ("{start: /, headers: [a]}", "'headers' can't stand in a crawl key"),
        ("{start: /, max_pages: 3}", "max-pages"),
        ("{start: /, delay: soon}", "delay is 'soon'; expected a number"),
        ("{start: /, delay: .nan}", "expected a number"),
        ("{start: /, concurrency: 0}", "concurrency"),
        ("{start: /, min-fill: {item.price: 90}}", "'90' is no share"),
        ("{start: /, min-fill: {price: 1}}", "is for a concept.field"),
        ("{start: /, skip: '/a(b'}", "/a(b"),
    ],
)
def test_a_mistake_names_its_line(crawl, cause):
    with pytest.raises(TemplateError) as raised:
        Site([source(crawl)])
    assert str(raised.value).startswith("t.yaml:2: ") and cause in str(raised.value)
    assert "secret@" not in str(raised.value)


def test_the_key_beside_its_hosts_other_definitions():
    assert not Site([source("https://a.shop.example/", "*.shop.example")]).warnings
    for sources, cause in [
        ([source("/", "*.shop.example")], "needs a whole URL"),
        ([source("https://shop.example/", "*")], "a file for any host"),
        ([source("/"), Source(b"host: shop.example\ncrawl: /new", "u.yaml")], "u.yaml:2: t.yaml says otherwise"),
    ]:
        with pytest.raises(TemplateError, match=cause):
            Site(sources)
    [warning] = Site([source("{start: /, min-fill: {item.prize: 1}}")]).warnings
    assert "no field 'item.prize'" in warning.message


@pytest.mark.parametrize("form", ["yaml", "xml"])
@pytest.mark.parametrize("old", [None, "/items", "{start: /a, delay: 3, skip: /b}", WHOLE])
@pytest.mark.parametrize("new", [None, "{start: [/a, /c], delay: 2}", WHOLE])
def test_the_patcher_changes_the_key_and_keeps_comments(form, old, new):
    before = source(old) if old else Source(f"host: shop.example{REST}".encode(), "t.yaml")
    if form == "xml":
        before = Source(to_xml(before.model).replace("</icdl>", "<!-- # kept --></icdl>").encode(), "t.icdl")
    wanted = before.model.changed(crawl=new and source(new).model.crawl)
    text = patched_text(before, wanted)
    assert "# kept" in text and Source(text.encode(), "t").model == wanted
