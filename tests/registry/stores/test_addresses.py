import pytest
from shop import TEMPLATE, item, url, write_shop
from stand_in_stores import stand_in

from icdl import Registry
from pml.errors import InputError
from registry.stores.target import target_for

NAMES = "SELECT ?name { ?s a schema:Product; ?p ?name. GRAPH ?g { ?s ?p ?name } FILTER(STRENDS(STR(?p), 'm.name')) }"
ADDRESSES = {
    "fuseki": ["/ds", "/ds/", "/ds/data", "/ds/update", "/ds/query", "/ds/sparql"],
    "stardog": ["/db", "/db/query", "/db/update"],
    "rdf4j": ["/rdf4j-server/repositories/shop"],
    "graphdb": ["/repositories/shop", "/repositories/shop/statements", "/repositories/shop/rdf-graphs/service"],
    "neptune": ["", "/sparql", "/sparql/gsp", "/sparql/gsp/"],
    "blazegraph": ["", "/blazegraph/", "/blazegraph/sparql", "/blazegraph/namespace/kb", "/blazegraph/#query"],
}
REGISTRY = Registry.from_templates(TEMPLATE)
PRODUCT = '<urn:item> a <https://schema.org/Product> .\n<urn:item> <urn:item.name> "Théière" .\n'


def names(store, **options):
    return sorted(row["name"] for row in REGISTRY.query(NAMES, store=store, **options))


@pytest.mark.parametrize(("name", "path"), [(name, path) for name, paths in ADDRESSES.items() for path in paths])
def test_each_address_takes_graphs_and_answers_over_all_of_them(name, path):
    with stand_in(name) as (address, store):
        (target := target_for(address + path, patience=0)).replace(url(1), PRODUCT)
        assert names(address + path) == ["Théière"]
        target.drop(url(1))
        assert not len(store)


@pytest.mark.parametrize("protocol", ["graph-store", "update"])
@pytest.mark.parametrize("name", ["fuseki", "stardog", "graphdb", "neptune"])
def test_either_protocol_goes_to_its_own_path(name, protocol):
    with stand_in(name) as (address, store):
        target_for(address + ADDRESSES[name][0], protocol, 0).replace(url(1), PRODUCT)
        assert len(store) == 2


@pytest.mark.parametrize("name", ["fuseki", "stardog", "graphdb"])
def test_the_gate_reads_the_store(tmp_path, name):
    with stand_in(name) as (address, _):
        store = address + ADDRESSES[name][0]
        first = REGISTRY.export(write_shop(tmp_path / "s", 12), store=store, workers=1)
        redesigned = {f"p{number}": item(number).replace("class=price", "class=cost") for number in range(12)}
        second = REGISTRY.export(write_shop(tmp_path / "s", 12, **redesigned), store=store, workers=1)
    assert (first.ok, first.problems, "doubtful" in [alarm.code for alarm in second.alarms]) == (True, [], True)


def test_any_other_store_needs_its_query_url(tmp_path):
    with stand_in("other") as (address, _):
        summary = REGISTRY.export(write_shop(tmp_path / "s", 2), store=f"{address}/write", workers=1)
        assert (summary.ok, [problem.code for problem in summary.problems]) == (True, ["not-compared"])
        with pytest.raises(InputError, match="give the address with --query-url"):
            names(f"{address}/write")
        assert names(f"{address}/write", query_url=f"{address}/read") == ["Kettle 0", "Kettle 1"]
        assert names(None, query_url=f"{address}/read") == ["Kettle 0", "Kettle 1"]


@pytest.mark.parametrize("file", ["out.ttl", "out.nt"])
def test_a_file_of_triples_still_has_its_pages_replaced(tmp_path, file):
    def export(count, **pages):
        summary = REGISTRY.export(write_shop(tmp_path / "s", count, **pages), store=tmp_path / file, workers=1)
        return [problem.code for problem in summary.problems]

    assert export(2) == export(1, p0=item(0, "Renamed")) == ["no-graphs"]
    assert (names(tmp_path / file), len(list(tmp_path.glob(".*.nq")))) == (["Kettle 1", "Renamed"], 1)
    with (tmp_path / file).open("a") as written:
        written.write("<urn:mine> <urn:mine> <urn:mine> .\n")
    assert export(1) == ["not-replaced", "no-graphs"]
    assert "<urn:mine>" in (tmp_path / file).read_text()
    with pytest.raises(InputError, match="--history needs named graphs"):
        REGISTRY.export(tmp_path / "s", store=tmp_path / file, history=True)
