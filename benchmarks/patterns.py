"""Check the patterning properties of the tests on real pages.

Usage: python benchmarks/patterns.py CORPUS…      (each a folder with cases.jsonl: a url and a path on each line)
"""

import json
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))

from properties import body_faults, iml_faults, pmlp_faults

from pml.document import read_html
from pml.engine import generic
from pml.errors import InputError


def faults(page):
    path, url = page
    segmentation = generic().segment(read_html(path.read_bytes(), url))
    kinds = {"IML": iml_faults(segmentation), "body": body_faults(segmentation.document)}
    kinds["PMLp"] = pmlp_faults(segmentation)
    try:
        return [f"{kind} {fault}" for kind, found in kinds.items() for fault in found]
    except InputError as error:
        return [f"fails: {error}"]


def main(folders):
    cases = ((f, json.loads(line)) for f in folders for line in (f / "cases.jsonl").read_bytes().splitlines())
    pages, counts = [(folder / case["path"], case["url"]) for folder, case in cases], Counter()
    with ProcessPoolExecutor() as pool:
        for (path, _), found in zip(pages, pool.map(faults, pages), strict=True):
            counts.update(fault.partition(":")[0] for fault in found)
            for fault in found:
                print(f"{path}: {fault}", flush=True)
    print(f"{len(pages)} pages; faults: {dict(counts) or 'none'}")
    return bool(counts)


if __name__ == "__main__":
    sys.exit(main([Path(name) for name in sys.argv[1:]]))
