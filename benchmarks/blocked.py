"""Lists the real pages that are taken for a challenge, a refusal or a maintenance notice.

Usage: python benchmarks/blocked.py CORPUS…      (folders with cases.jsonl and the pages)
"""

import json
import sys
from pathlib import Path

from pml.document import read_html
from pml.html.node_text import seen_text
from pml.html.notices import obstacle


def main(corpora):
    paths = {
        corpus / case["path"]
        for corpus in corpora
        for case in map(json.loads, (corpus / "cases.jsonl").read_bytes().splitlines())
    }
    taken = 0
    for path in sorted(paths):
        if found := obstacle(document := read_html(path.read_bytes())):
            taken += 1
            print(path, found, seen_text(document.root)[:300], sep="\n  ")
    print(f"{taken} of {len(paths):,} pages")


if __name__ == "__main__":
    main(list(map(Path, sys.argv[1:])))
