"""Run the bundled docs.python.org template on the whole library reference, and compare with the site's own index.

Usage: python benchmarks/python_docs.py /usr/share/doc/python3/html
"""

import csv
import json
import subprocess
import sys
import tempfile
import zlib
from collections import defaultdict
from pathlib import Path

KINDS = ("module", "function", "class", "exception")
QUERY = """PREFIX py: <https://docs.python.org/icdl#>
SELECT DISTINCT ?id { [] a py:function; py:definition.namespace "itertools"; py:function.id ?id }"""


def icdl(*arguments):
    return subprocess.run(
        [Path(sys.executable).with_name("icdl"), *arguments], stdout=subprocess.PIPE, text=True
    ).stdout


def inventory(site):
    """Sphinx's objects.inv is four lines of header, then a compressed line for each object."""
    listed = defaultdict(set)
    for line in zlib.decompress((site / "objects.inv").read_bytes().split(b"\n", 4)[4]).decode().splitlines():
        name, role, priority, place = line.split()[:4]
        # An alias has priority -1, and no entry on a page.
        if role.startswith("py:") and place.startswith("library/") and priority != "-1":
            listed[role[3:]].add(name)
    return listed


def main(site):
    with tempfile.TemporaryDirectory() as scratch:
        manifest, store = Path(scratch, "pages.jsonl"), f"{scratch}/store"
        pages = sorted((site / "library").glob("*.html"))
        lines = ({"url": f"https://docs.python.org/3/library/{page.name}", "path": str(page)} for page in pages)
        manifest.write_text("".join(json.dumps(line) + "\n" for line in lines))
        results = [json.loads(line) for line in icdl("batch", manifest, "--to", "jsonl").splitlines()]
        icdl("export", manifest, "--store", store)
        answer = icdl("query", QUERY, "--store", store, "--to", "csv")
    listed, entities = inventory(site), [entity for result in results for entity in result["entities"]]
    print(len(results), "pages,", sum(len(result["problems"]) for result in results), "problems")
    for kind in KINDS:
        own = [entity for entity in entities if entity["@type"] == kind]
        found, text = {entity["id"] for entity in own}, "synopsis" if kind == "module" else "description"
        print(
            f"{kind}: {len(found)} found, {len(listed[kind])} listed, {sum(bool(e[text]) for e in own)} with a {text}"
        )
        print("  missing", sorted(listed[kind] - found), "extra", sorted(found - listed[kind]))
    asked = {row["id"] for row in csv.DictReader(answer.splitlines())}
    expected = {name for name in listed["function"] if name.startswith("itertools.")}
    print(f"SPARQL: {len(asked)} functions of itertools, {len(expected)} listed, the same: {asked == expected}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
