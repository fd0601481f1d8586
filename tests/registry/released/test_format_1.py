"""What the first release stored opens, whole."""

import tarfile
from pathlib import Path

import pytest
from shop import shop_proxy

from icdl import Registry
from registry import Access


@pytest.fixture
def stored(tmp_path):
    with tarfile.open(Path(__file__).with_name("format-1.tar.gz")) as archive:
        archive.extractall(tmp_path, filter="data")
    return tmp_path


def test_the_registry_and_its_fixture(stored):
    registry = Registry(stored / "registry")
    assert [entry.template for entry in registry.list().templates] == ["Item", "Catalogue"]
    (report,) = registry.test().reports
    assert (str(report.fixture), report.ok, len(report.checks)) == ("shop.example/item-7", True, 10)


def test_the_store(stored):
    def ask(sparql):
        return list(Registry().query(sparql, store=stored / "store"))

    quads = ask("SELECT * { GRAPH ?g { ?s ?p ?o } }")
    assert len(quads) == 119
    assert ask("SELECT (COUNT(*) AS ?n) { ?s ?p ?o }") == [
        {"n": len({(quad["s"], quad["p"], quad["o"]) for quad in quads})}
    ]
    prices = ask("SELECT DISTINCT ?price { ?offer schema:price ?price } ORDER BY ?price")
    assert [float(row["price"]) for row in prices] == [12.9, 24.5, 31]


def test_the_crawl_resumes_and_refreshes(stored):
    with shop_proxy() as (proxy, asked):
        registry = Registry(stored / "registry", access=Access(proxy=proxy))
        crawl = registry.crawl("http://shop.example/items", state=stored / "crawl.sqlite", resume=True)
        assert (asked, crawl.statuses) == ([], {"done": 4})
        assert [record["name"] for record in crawl.records()] == ["Blue kettle", "Glass teapot", "Iron trivet"]
        assert registry.refresh(state=stored / "crawl.sqlite").counts == {"unchanged": 4}
