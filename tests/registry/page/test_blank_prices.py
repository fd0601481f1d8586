"""A table's columns don't depend on whether the page has a price."""

import json
from pathlib import Path

from registry import Registry

URL = "https://shop.example/a"
TEMPLATE = """
host: shop.example
concepts: {item: {has: {name: text, price: price, size: text}}, size: {has: {name: text, extra: price}}}
templates:
  Item:
    urls: /a
    tags: [{item.name: h1}, {item.price: .price}, {block: li, tags: [{size.name: .}, {size.extra: b}]}]
"""


def test_a_null_price_keeps_its_currency_column(icdl):
    Path("t.yaml").write_text(TEMPLATE)
    Path("a.html").write_text("<h1>Kettle</h1><li>1 l")
    Path("pages.jsonl").write_text(json.dumps({"url": URL, "path": "a.html"}))
    registry = Registry.from_templates("t.yaml")
    for result in (registry.parse(URL, Path("a.html")), *registry.batch("pages.jsonl")):
        assert {"price.currency", "extra.currency"} <= set(result.csv().splitlines()[0].split(","))
        assert result.to_dict()["entities"][0]["price"] is None
    assert "price,price.currency" in icdl("parse", URL, "--html", "a.html", "--template", "t.yaml", "--to", "csv").out
    assert "price.currency" in registry.batch("pages.jsonl").to_arrow("item").column_names
    registry.batch("pages.jsonl").write("tables", "csv")
    assert "extra,extra.currency" in Path("tables/size.csv").read_text("utf-8-sig")
