import subprocess
from hashlib import sha256

import pyshacl
import pytest
import rdflib
from servers import program, serving, wait_until
from shop import EXAMPLES, TEMPLATE, item, url, write_shop

from registry.stores.target import target_for

OURS = 'GRAPH ?g { ?s ?p ?o } FILTER(STRSTARTS(STR(?g), "https://shop.example/"))'
NAMES = "SELECT ?name { GRAPH ?g { ?s <https://shop.example/icdl#item.name> ?name } } ORDER BY ?g"


def address(server, protocol, monkeypatch):
    for name, value in server.environment.items():
        monkeypatch.setenv(name, value)
    return server.url + server.paths[protocol]


def contents(icdl, store):
    done = icdl("query", f"SELECT ?g ?s ?p (STR(?o) AS ?v) {{ {OURS} }}", "--store", store, "--to", "csv")
    assert (done.code, done.err) == (0, "")
    return sorted(done.out.splitlines())


def replaces_graphs(icdl, tmp_path, store):
    def export(target=store, **pages):
        return icdl("export", write_shop(tmp_path / "s", 3, **pages), "--template", TEMPLATE, "--store", target)

    pages = {"p0": item(0, 'A "} \\ &lt;b> 𝄞 $1', reviews=400)}
    assert export("reference", **pages).code == export(**pages).code == export(**pages).code == 0
    assert contents(icdl, store) == contents(icdl, "reference")
    done = export(p0=item(0, reviews=390), p1="<p>Redesigned", p2=item(2, "Renamed"))
    assert (done.code, f"error: {url(1)}: " in done.err) == (1, True)
    names = icdl("query", NAMES, "--store", store, "--to", "csv").out.splitlines()
    assert names == ["name", "Kettle 0", "Kettle 1", "Renamed"]
    assert icdl("query", "ASK { GRAPH ?g { ?s a schema:Product } }", "--store", store).out == "true\n"
    described = icdl("query", "CONSTRUCT { ?s a ?o } { GRAPH ?g { ?s a ?o } }", "--store", store, "--to", "ntriples")
    assert "<urn:icdl:shop.example:item:2> " in described.out
    assert icdl("query", "SELECT nonsense", "--store", store).code == 2


@pytest.mark.parametrize("store", ["folder", "out.nq", "out.trig"])
def test_local_stores(icdl, tmp_path, store):
    replaces_graphs(icdl, tmp_path, store)


@pytest.mark.parametrize("protocol", ["graph-store", "update"])
def test_servers(icdl, tmp_path, server, protocol, monkeypatch):
    replaces_graphs(icdl, tmp_path, store := address(server, protocol, monkeypatch))
    for number in (0, 1, 2, 99):
        target_for(store).drop(url(number))
    assert contents(icdl, store) == ["g,s,p,v"]


def test_a_restart_in_the_middle_loses_nothing(icdl, tmp_path, server, monkeypatch):
    store = address(server, "graph-store", monkeypatch)
    export = ["export", write_shop(tmp_path / "s", 300), "--template", TEMPLATE, "--store"]
    target = target_for(store)
    with subprocess.Popen([program("icdl"), *export, store]) as process:
        wait_until(lambda: target.query(f"ASK {{ GRAPH <{url(20)}> {{ ?s ?p ?o }} }}"))
        server.restart()
    assert (process.returncode, icdl(*export, "reference").code) == (0, 0)
    assert contents(icdl, store) == contents(icdl, "reference")
    for number in range(300):
        target.drop(url(number))


@pytest.mark.parametrize(
    ("environment", "header"),
    [({"TOKEN": "s3cret"}, "Bearer s3cret"), ({"USER": "u", "PASSWORD": "s3cret"}, "Basic dTpzM2NyZXQ=")],
)
def test_credentials_back_off_and_refusals(icdl, tmp_path, monkeypatch, environment, header):
    answers, pauses = [(429, {"Retry-After": "7"}, ""), (503, {}, ""), (204, {}, ""), (400, {}, "bad s3cret")], []
    monkeypatch.setattr("registry.stores.client.sleep", pauses.append)

    def answer(request):
        if not request.path.startswith("/store?"):
            return 404, {}, ""
        return (
            answers.pop(0) if request.headers["Authorization"] == header else (401, {"WWW-Authenticate": "Basic"}, "")
        )

    with serving(answer) as site:
        export = ["export", write_shop(tmp_path / "s", 2), "--template", TEMPLATE, "--store", f"{site}/store"]
        assert "ICDL_STORE_USER" in icdl(*export).err
        for name, value in environment.items():
            monkeypatch.setenv(f"ICDL_STORE_{name}", value)
        done = icdl(*export)
    assert (done.code, pauses, "Exported 1 page " in done.out, "bad ***" in done.err) == (1, [7, 0.5], True, True)


def test_a_password_in_the_address_is_refused_unprinted(icdl):
    done = icdl("query", "ASK {}", "--store", "http://u:s3cret@127.0.0.1/query")
    assert (done.code, "s3cret" in done.err) == (2, False)


def test_a_second_process_is_told_that_the_store_is_in_use(tmp_path):
    (target := target_for(str(tmp_path))).open()
    done = subprocess.run([program("icdl"), "query", "ASK {}", "--store", tmp_path], capture_output=True, text=True)
    target.close()
    assert (done.returncode, "another process is using" in done.stderr) == (2, True)


def test_each_graph_says_where_it_came_from(icdl, tmp_path):
    icdl("export", write_shop(tmp_path / "s", 1), "--template", TEMPLATE)
    query = "SELECT ?u ?t ?n ?h { [] prov:hadPrimarySource ?u; prov:generatedAtTime ?t; prov:wasInfluencedBy ?p."
    row = icdl("query", query + " ?p rdfs:label ?n; icdl:sha256 ?h }", "--to", "csv").out.split()[1]
    assert row == f"{url(0)},2026-03-01T00:00:00Z,Item,{sha256(TEMPLATE.read_bytes()).hexdigest()}"


def test_exported_data_passes_its_shapes_and_wrong_data_does_not(icdl):
    def graph(*arguments):
        return rdflib.Graph().parse(data=icdl(*arguments).out, format="turtle")

    icdl("register", TEMPLATE)
    icdl("export", EXAMPLES / "pages.jsonl")
    data, shapes = graph("query", "CONSTRUCT WHERE { ?s ?p ?o }"), graph("show", "shop.example", "--to", "shacl")
    assert pyshacl.validate(data, shacl_graph=shapes)[0]
    stars = rdflib.URIRef("https://shop.example/icdl#review.stars")
    review = next(data.subjects(stars))
    data.add((review, stars, rdflib.Literal(99)))
    assert "MaxCount" in pyshacl.validate(data, shacl_graph=shapes)[2]
    data.set((review, stars, rdflib.Literal("many")))
    assert "Datatype" in pyshacl.validate(data, shacl_graph=shapes)[2]
    assert (stars, rdflib.RDF.type, rdflib.OWL.DatatypeProperty) in graph("show", "shop.example", "--to", "owl")
