"""The generic rules on a site that they were not fitted to, against the text of its `role="main"` element.

Usage: python benchmarks/content/unseen_site.py /usr/share/doc/python3/html      (needs trafilatura)
"""

import sys
import tempfile
from pathlib import Path

import labels
import numpy as np
import trafilatura
from labels import f1, overlap

from pml.document import read_html
from pml.html.node_text import seen_text
from registry import Registry


def main(site):
    registry, scores = Registry(tempfile.gettempdir()), {"icdl": [], "trafilatura": []}
    for path in sorted(site.glob("*/*.html"))[::3]:
        html = path.read_bytes()
        truth = labels.words(seen_text(read_html(html).tree.select_one("[role=main]")))
        ours = registry.parse(f"https://site.example/{path.relative_to(site)}", html).text()
        for name, text in zip(scores, (ours, trafilatura.extract(html) or ""), strict=True):
            pair = overlap(labels.words(text), truth)
            scores[name].append((*pair, f1(*pair)))
    for name, rows in scores.items():
        print(
            "{}: precision {:.3f}, recall {:.3f}, F1 {:.3f}".format(name, *np.mean(rows, axis=0)), f"over {len(rows)}"
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
