"""Export made-up pages into the three stores, killing each server half way, and compare what they hold.

Usage: python benchmarks/stores.py [PAGES]      (needs the test extra, and Virtuoso)
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))

from servers import Server, program, wait_until
from shop import TEMPLATE, url, write_shop

from registry.stores.target import target_for

GRAPHS_A_QUERY = 200  # Virtuoso stops at 10,000 rows


def export(manifest, store, pages, server=None):
    started, command = time.perf_counter(), [program("icdl"), "export", manifest, "--template", TEMPLATE]
    command.append("--overwrite")
    with subprocess.Popen([*command, "--store", store], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as run:
        if server:
            with closing(target_for(store)) as target:
                wait_until(
                    lambda: time.sleep(1) or target.query(f"ASK {{ GRAPH <{url(pages // 2)}> {{ ?s ?p ?o }} }}"), 900
                )
            server.restart()
    seconds, held = time.perf_counter() - started, set()
    with closing(target_for(store)) as target:
        for start in range(0, pages, GRAPHS_A_QUERY):
            graphs = " ".join(f"<{url(number)}>" for number in range(start, start + GRAPHS_A_QUERY))
            rows = target.query(f"SELECT ?g ?s ?p ?o {{ VALUES ?g {{ {graphs} }} GRAPH ?g {{ ?s ?p ?o }} }}")
            held |= {tuple(term.value for term in row) for row in rows}
    return held, f"exit {run.returncode}, {len(held):,} triples, {pages / seconds:,.0f} pages a second"


def main(pages):
    with tempfile.TemporaryDirectory() as scratch:
        manifest = write_shop(Path(scratch, "shop"), pages)
        reference, report = export(manifest, f"{scratch}/store", pages)
        print("embedded:", report, flush=True)
        for kind in ("oxigraph", "virtuoso"):
            (folder := Path(scratch, kind)).mkdir()
            with Server(kind, folder) as server:
                os.environ.update(server.environment)
                held, report = export(manifest, server.url + server.paths["graph-store"], pages, server)
            print(f"{kind}: {report}; the same triples: {held == reference}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10_000)
