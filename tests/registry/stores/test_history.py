import csv
import json
import os
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyoxigraph import RdfFormat, parse
from servers import serving
from shop import TEMPLATE, item, url, write_shop
from stand_in_stores import stand_in

from icdl import Registry
from pml.errors import InputError
from registry.stores.target import target_for
from registry.stores.versions import Version, linked, with_sighting

REGISTRY = Registry.from_templates(TEMPLATE)
ITEM = "<urn:icdl:shop.example:item:7>"
PRICES = f"SELECT ?price {{ {ITEM} ?p [ schema:price ?price ] }}"
BY_A_PATH = f"SELECT ?price {{ {ITEM} <https://shop.example/icdl#item.price>+ ?offer. ?offer schema:price ?price }}"
VERSIONS = f"""SELECT ?from ?until ?price {{
  GRAPH ?g {{ {ITEM} ?p [ schema:price ?price ] . ?v prov:generatedAtTime ?from
    OPTIONAL {{ ?v prov:invalidatedAtTime ?until }} }}
}} ORDER BY ?from"""


@pytest.fixture
def manifest(tmp_path):
    def write(*sightings):
        lines = []
        for month, price in sightings:
            (tmp_path / f"{month}.html").write_text(item(7).replace("€7.50", f"€{price}.50"))
            lines.append(json.dumps({"url": url(7), "path": f"{month}.html", "time": f"2026-{month:02}-01"}))
        (tmp_path / "pages.jsonl").write_text("\n".join(lines))
        return tmp_path / "pages.jsonl"

    return write


def prices(store, sparql=PRICES, **options):
    return sorted(int(row["price"]) for row in REGISTRY.query(sparql, store=store, **options))


def versions(store):
    rows = REGISTRY.query(VERSIONS, store=store, history=True)
    return [(row["from"].month, row["until"] and row["until"].month, int(row["price"])) for row in rows]


def keeps_time(store, manifest):
    def export(*sightings, **options):
        summary = REGISTRY.export(manifest(*sightings), store=store, workers=1, **options)
        assert summary.ok, summary.problems
        return [problem.code for problem in summary.problems]

    assert (export((2, 20), (1, 10)), prices(store)) == (["older"], [20])
    assert export((3, 20), (6, 30), (8, 30), (1, 10), (7, 40), history=True) == []
    expected = [(1, 2, 10), (2, 6, 20), (6, 7, 30), (7, 8, 40), (8, None, 30)]
    assert versions(store) == expected
    assert (export((1, 10), (7, 40), (9, 30), history=True), versions(store)) == ([], expected)
    assert prices(store) == prices(store, BY_A_PATH) == [30]
    assert set(prices(store, history=True)) == {10, 20, 30, 40}
    revised = "SELECT (COUNT(*) AS ?price) { ?newer prov:wasRevisionOf ?older. ?older prov:generatedAtTime ?time }"
    assert prices(store, revised, history=True) == [4]
    assert (export((8, 50)), prices(store)) == (["older"], [30])
    assert (export((8, 50), overwrite=True), prices(store)) == ([], [50])
    assert (export((10, 60)), versions(store)[-3:]) == ([], [(8, 9, 30), (9, 10, 50), (10, None, 60)])


@pytest.mark.parametrize("store", ["folder", "out.trig"])
def test_local_stores(tmp_path, manifest, store):
    keeps_time(tmp_path / store, manifest)
    assert "60.5" in REGISTRY.query(f"DESCRIBE {ITEM[:-1]}/price>", store=tmp_path / store).convert()
    assert "40.5" not in REGISTRY.query(f"DESCRIBE {ITEM[:-1]}/price>", store=tmp_path / store).convert()


def test_servers_from_their_bare_address(server, manifest, monkeypatch):
    for name, value in server.environment.items():
        monkeypatch.setenv(name, value)
    keeps_time(server.url, manifest)
    ours = f"SELECT ?g {{ GRAPH ?g {{ ?v prov:hadPrimarySource <{url(7)}> }} }}"
    for row in list(REGISTRY.query(ours, store=server.url, history=True)):
        target_for(server.url).drop(row["g"])


def test_a_store_whose_default_graph_is_its_own(manifest):
    with stand_in("fuseki") as (address, _):
        keeps_time(f"{address}/ds", manifest)


def test_an_unchanged_page_adds_nothing_and_a_new_template_no_version(tmp_path, manifest):
    def quads(registry, *sightings):
        registry.export(manifest(*sightings), store=tmp_path / "out.nq", history=True, workers=1)
        return list(parse(path=tmp_path / "out.nq", format=RdfFormat.N_QUADS))

    assert len(quads(REGISTRY, (1, 10))) == len(quads(REGISTRY, (2, 10)))
    (tmp_path / "new.yaml").write_text(TEMPLATE.read_text().replace("schema.org/Product", "schema.org/Thing"))
    corrected = quads(Registry.from_templates(tmp_path / "new.yaml"), (1, 10), (2, 10))
    assert ({quad.graph_name.value for quad in corrected}, "/Thing" in str(corrected)) == ({url(7)}, True)


def test_a_mistake_is_shown_in_the_query_as_it_was_written(manifest):
    REGISTRY.export(manifest((1, 10), (2, 20)), history=True, workers=1)
    for sparql in ("SELECT * {\n?s ?p ?o FILTER(1 +) }", "SELECT * {\n?s ?p", "CONSTRUCT {\n?s"):
        with pytest.raises(InputError, match="not a valid SPARQL query: error at 2:"):
            REGISTRY.query(sparql)


def test_older_pages_that_lack_a_field_are_no_redesign(tmp_path):
    REGISTRY.export(write_shop(tmp_path / "s", 12), workers=1)
    old = write_shop(tmp_path / "s", 12, **{f"p{n}": item(n).replace("class=price", "") for n in range(12)})
    old.write_text(old.read_text().replace("2026", "2020"))
    assert REGISTRY.export(old, history=True, workers=1).alarms == []


def test_a_files_own_time_is_warned_of_where_it_decides(icdl, tmp_path):
    def export(day):
        (page := tmp_path / "7").with_suffix(".html").write_text(f'<link rel=canonical href="{url(7)}">' + item(day))
        os.utime(page.with_suffix(".html"), (day * 86400,) * 2)
        return icdl("export", "7.html", "--template", TEMPLATE, "-j", 1)

    assert "warning:" not in export(2).err
    done = export(1)
    assert (done.code, "0 pages" in done.out, "1 left out" in done.out) == (0, True, True)
    assert "is newer (1970-01-03" in done.err and "copying a file changes that" in done.err


@given(st.lists(st.tuples(st.integers(1, 9), st.sampled_from("abc")), unique_by=lambda pair: pair[0], min_size=1))
def test_in_any_order_the_versions_tell_no_lie(sightings):
    def time(month):
        return datetime(2026, month, 1, tzinfo=UTC)

    def after(timeline):
        for month, content in sightings:
            timeline = linked(with_sighting(timeline, Version(content, time(month), time(month))), "page")
        return timeline

    timeline = after([])
    assert (timeline[-1].digest, timeline[-1].until) == (max(sightings)[1], None)
    assert [one.until for one in timeline[:-1]] == [one.first for one in timeline[1:]]
    assert all({(one.first.month, one.digest), (one.last.month, one.digest)} <= {*sightings} for one in timeline)
    for month, content in sightings:  # a second pass places the sightings that fell inside a version
        assert [one.digest for one in after(timeline) if one.first <= time(month)][-1] == content


def test_a_crawls_history_goes_on_in_refresh_and_outlives_the_page(tmp_path):
    pages = {f"/item/{number}": item(number) for number in range(1, 13)}
    with serving(lambda request: (200, {}, pages[request.path]) if request.path in pages else (404, {}, "")) as site:
        (tmp_path / "t.yaml").write_text(
            TEMPLATE.read_text().replace("https://shop.example", site).replace("shop.example", site[7:])
        )
        registry, store = Registry.from_templates(tmp_path / "t.yaml"), tmp_path / "store"
        sparql = f"SELECT ?price {{ GRAPH ?g {{ <{site}/item/7> a ?kind. ?offer schema:price ?price }} }}"
        assert registry.crawl(*(site + path for path in pages), store=store, history=True).ok
        pages["/item/7"] = item(70)
        assert registry.refresh().counts["changed"] == 1
        assert (prices(store, sparql), prices(store, sparql, history=True)) == ([70], [7, 70])
        del pages["/item/7"]
        assert registry.refresh(accept=True).counts["gone"] == 1  # a start URL that is gone is doubtful
        assert (prices(store, sparql), prices(store, sparql, history=True)) == ([], [7, 70])


def test_the_time_in_json_csv_and_arrow(tmp_path, manifest):
    def batch():
        return REGISTRY.batch(manifest((2, 20)), include="time", workers=1)

    assert next(batch()).to_dict()["time"] == "2026-02-01T00:00:00Z"
    batch().write(tmp_path / "tables", "csv")
    with (tmp_path / "tables" / "review.csv").open(encoding="utf-8-sig") as file:
        assert next(csv.DictReader(file))["_time"] == "2026-02-01T00:00:00Z"
    assert batch().to_arrow("item")["_time"].to_pylist() == [datetime(2026, 2, 1, tzinfo=UTC)]
    assert REGISTRY.parse(url(7), item(7)).to_dict("time")["time"] is None
