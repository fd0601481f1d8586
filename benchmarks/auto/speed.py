"""CPU time for a page with --auto, as a share of the time that trafilatura takes for its text.

Usage: python benchmarks/auto/speed.py CORPORA [EVERY]      (EVERY takes each so-manyth page of `pages`)
"""

import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from time import process_time

import trafilatura
from corpora import cases

from registry import Registry

WARMING_PAGES = 12


def main(corpora, every):
    registry, pages = Registry(tempfile.mkdtemp()), cases(corpora, "pages")
    seconds, slower = defaultdict(Counter), 0
    for number, case in enumerate(pages[1 :: len(pages) // WARMING_PAGES][:WARMING_PAGES] + pages[::every]):
        html, started = case["path"].read_bytes(), process_time()
        kind = registry.parse(case["url"], html, auto=True).to_dict()["entities"][0]["@type"]
        between = process_time()
        trafilatura.extract(html)
        own, peer = between - started, process_time() - between
        registry.parse(case["url"], html).to_dict()
        plain = process_time() - between - peer
        if number >= WARMING_PAGES:
            slower += own > peer
            for key in (kind, "all"):
                seconds[key].update(pages=1, own=own, peer=peer, added=own - plain)
    for kind, sums in sorted(seconds.items()):
        whole, added = sums["own"] / sums["peer"], sums["added"] / sums["peer"]
        print(f"{kind:8} {sums['pages']:4} pages: the flag adds {added:.2f}, and the whole result takes {whole:.2f}")
    print(f"{slower} pages take longer than with trafilatura")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 1)
