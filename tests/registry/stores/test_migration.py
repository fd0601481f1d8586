"""released.tar.gz has three items' pages as c84bc4c and b915adb exported them, each to a folder and to a .nq file.

b915adb-history has three months of them: item 1 changed once and item 2 twice.
"""

import shutil
import subprocess
import sys
import tarfile
from contextlib import closing
from pathlib import Path

import pytest
from pyoxigraph import NamedNode, Quad, Store
from shop import TEMPLATE, item, url, write_shop

from icdl import Registry
from registry.stores.target import target_for

REGISTRY = Registry.from_templates(TEMPLATE)
PRICES = "SELECT ?price { ?offer schema:price ?price } ORDER BY ?price"
# Copies the store, and is killed at one line after another of the work on it, until it gets through.
KILLED = """
import itertools, os, shutil, signal, sys
from registry.stores import embedded
source, copies, page = sys.argv[1:]
for last in itertools.count(1):
    shutil.copytree(source, copy := embedded.Path(copies, str(last)))
    if pid := os.fork():
        if (status := os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])) != -signal.SIGKILL:
            sys.exit(status)
        continue
    lines = itertools.count(1)
    def trace(frame, event, _):
        if frame.f_code.co_name in ("_migrate", "_start_history", "replace") and frame.f_globals is vars(embedded):
            if event == "line" and next(lines) == last:
                os.kill(os.getpid(), signal.SIGKILL)
            return trace
    sys.settrace(trace)
    store = embedded.EmbeddedStore(copy)
    store.drop(page) if page else store.open()
    os._exit(0)
"""


@pytest.fixture
def released(tmp_path):
    with tarfile.open(Path(__file__).with_name("released.tar.gz")) as archive:
        archive.extractall(tmp_path / "released")
    return tmp_path / "released"


def quads_in(file):
    (store := Store()).load(path=file)
    return set(store)


def assert_holds(store, quads):
    current = {quad for quad in quads if not quad.graph_name.value.startswith("urn:icdl:version:")}
    with closing(target_for(store)) as target:
        for history, wanted in ((False, current), (True, quads)):
            assert {
                Quad(*row) for row in target.answer("SELECT ?s ?p ?o ?g { GRAPH ?g { ?s ?p ?o } }", history)
            } == wanted
            merged = [tuple(row) for row in target.answer("SELECT ?s ?p ?o { ?s ?p ?o }", history)]
            assert sorted(merged, key=str) == sorted({tuple(quad.triple) for quad in wanted}, key=str)


def killed_copies(store, folder, page=""):
    subprocess.run([sys.executable, "-c", KILLED, store, folder, page], check=True)
    return list(folder.iterdir())


@pytest.mark.parametrize("suffix", ["", ".nq"])
@pytest.mark.parametrize("name", ["c84bc4c", "b915adb", "b915adb-history"])
def test_a_released_store_opens_whole_and_takes_pages(released, tmp_path, name, suffix):
    assert_holds(store := released / f"{name}{suffix}", quads_in(released / f"{name}.nq"))
    manifest = write_shop(tmp_path / "s", 4, p1=item(1).replace("€1.50", "€99"), p2=item(2).replace("€2.", "€21."))
    manifest.write_text(manifest.read_text().replace("2026", "2126"))
    assert REGISTRY.export(manifest, store=store, workers=1).ok
    prices = [[int(row["price"]) for row in REGISTRY.query(PRICES, store=store, history=h)] for h in (False, True)]
    assert prices == [[0, 3, 21, 99], [0, 1, 2, 3, 10, 20, 21, 99] if "history" in name else [0, 3, 21, 99]]
    if "history" in name:  # the unchanged pages made no version
        versions = "SELECT ?version { ?version a icdl:Version }"
        assert len(list(REGISTRY.query(versions, store=store, history=True))) == 4


def test_a_migration_that_is_killed_anywhere_loses_nothing(released, tmp_path):
    copies = killed_copies(released / "b915adb-history", tmp_path / "copies")
    assert len(copies) > 15
    for copy in copies:
        assert_holds(copy, quads_in(released / "b915adb-history.nq"))
        shutil.rmtree(copy)


def test_a_write_that_is_killed_anywhere_leaves_the_pages_and_the_history_agreeing(released, tmp_path):
    assert_holds(store := released / "b915adb-history", before := quads_in(released / "b915adb-history.nq"))
    outcomes = set()
    for copy in killed_copies(store, tmp_path / "copies", url(1)):
        with closing(target_for(copy)) as target:
            outcomes.add(is_kept := bool(target.triples_of(url(1))))
        assert_holds(copy, {quad for quad in before if is_kept or quad.graph_name.value != url(1)})
    assert outcomes == {True, False}


def test_another_programs_default_graph_is_kept(released):
    Store(released / "b915adb").add(Quad(*(own := [NamedNode("urn:own")] * 3)))
    assert_holds(released / "b915adb", quads_in(released / "b915adb.nq") | {Quad(*own, NamedNode("urn:icdl:unnamed"))})
