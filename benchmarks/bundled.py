"""The bundled templates on real pages: what each recognises, how often its fields are filled, and what they cost.

Usage: python benchmarks/bundled.py CORPUS [-v]      (a folder with cases.jsonl: url, path and kind on each line)
"""

import json
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from time import process_time

from icdl.urls.page_url import page_url
from pml.document import read_html
from registry import Registry
from registry.catalog.catalog import Catalog
from registry.page.pipeline import passes
from registry.runs.batch.outcome import count_fields

# A page is recognised wrongly if the corpus's label for it is none of these.
KINDS = {
    "product": {"product"},
    "game": {"product"},
    "collection": {"collection", "listing"},
    "thread": {"forum"},
    "question": {"forum"},
    "post": {"article", "documentation"},
    "article": {"article", "documentation"},
    "page": {"documentation"},
}


def main(corpus, verbose):
    bundled, plain = Registry(Path(__file__).parents[1] / "templates"), Registry(tempfile.mkdtemp())
    catalog = Catalog.in_directory(bundled.directory, bundled.limits)
    rows, times = defaultdict(lambda: [Counter(), Counter(), Counter()]), Counter()
    for case in map(json.loads, (corpus / "cases.jsonl").read_bytes().splitlines()):
        html, started = (corpus / case["path"]).read_bytes(), process_time()
        without = plain.parse(case["url"], html).to_dict()
        times["page"] += process_time() - started
        document, result = read_html(html, case["url"]), bundled.parse(case["url"], html)
        started = process_time()
        tried = [match.match for match in catalog.candidates(page_url(case["url"]), True) if passes(match, document)]
        times["fingerprints"] += process_time() - started
        if tried and tried[0].host != "docs.python.org":
            counts, slots, filled = rows[name := tried[0].template]
            is_wrong = bool(result.template) and case["kind"] not in KINDS[name.split()[-1]]
            counts.update(recognised=1, wrongly=is_wrong, found_nothing=not result.template)
            counts.update(warned=bool(result.problems), other_text=result.text() != without["text"])
            for total, own in zip((slots, filled), count_fields(result.entities), strict=True):
                total.update(own)
            if verbose:
                print(name, case["id"], case["kind"], json.dumps(result.entities)[:300], *result.problems[:2])
    for name, (counts, slots, filled) in sorted(rows.items()):
        rates = ", ".join(f"{field} {filled[field] / slots[field]:.0%}" for field in slots)
        print(f"{name}: {', '.join(f'{n} {what}' for what, n in (+counts).items())}\n  {rates}")
    print(f"trying every fingerprint adds {times['fingerprints'] / times['page']:.1%} to a page's time")


if __name__ == "__main__":
    main(Path(sys.argv[1]), "-v" in sys.argv)
