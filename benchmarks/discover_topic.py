"""Fit the model by which `discover` tells a listing from an article that has a list, and validate it by site.

    python benchmarks/discover_topic.py CORPUS...

Each CORPUS is a folder with a cases.jsonl whose lines are {"url", "path", "kind"}. Where there is no kind, the folder's
name is the kind. It prints the pages that get a list, by kind, and the weights for icdl/records/topic.py.
"""

import argparse
import json
import zlib
from collections import Counter
from pathlib import Path

import numpy as np

from icdl.records.box_tree import box_tree
from icdl.records.main_list import first_list, ranked
from icdl.records.topic import TopicSigns, topic_signs
from icdl.urls.page_url import page_url
from pml.document import read_html

LISTINGS = {"lists", "listing", "collection", "forum"}
TEXTS = {"articles", "article", "news", "documentation"}
FOLDS, SHRINKAGE, STEPS = 5, 0.3, 20
MISSED_LISTING_COST = 1.5


def measured(folders):
    """Each page's kind and site, and the signs of its first list if it has one."""
    for folder in folders:
        for case in map(json.loads, (folder / "cases.jsonl").read_bytes().splitlines()):
            if (kind := case.get("kind", folder.name)) in LISTINGS | TEXTS:
                page = box_tree(read_html((folder / case["path"]).read_bytes(), case["url"]))
                best = first_list(page, ranked(page))
                yield kind, page_url(case["url"]).host, best and topic_signs(page, best.spans, best.traits)


def fitted(signs, labels, counts):
    """Logistic regression by Newton's method."""
    weights = np.zeros(signs.shape[1])
    penalty = SHRINKAGE * np.diag(np.arange(len(weights)) > 0)
    for _ in range(STEPS):
        chance = 1 / (1 + np.exp(-signs @ weights))
        curve = (signs.T * counts * chance * (1 - chance)) @ signs + penalty
        weights -= np.linalg.solve(curve, signs.T @ (counts * (chance - labels)) + penalty @ weights)
    return weights


def report(pages):
    kinds, sites, signs = zip(*(page for page in pages if page[2]), strict=True)
    signs, labels, sizes = np.array(signs, float), np.isin(kinds, list(LISTINGS)), Counter(sites)
    counts = np.array([sizes[site] ** -0.5 for site in sites]) * np.where(labels, MISSED_LISTING_COST, 1)
    folds, kept = np.array([zlib.crc32(site.encode()) % FOLDS for site in sites]), np.zeros(len(sites), bool)
    for held_out in (folds == fold for fold in range(FOLDS)):
        kept[held_out] = signs[held_out] @ fitted(signs[~held_out], labels[~held_out], counts[~held_out]) > 0
    for kind, total in sorted(Counter(page[0] for page in pages).items()):
        own = np.equal(kinds, kind)
        print(f"{kind}: {kept[own].sum()} of {total} on unseen sites, and {own.sum()} without the model")
    print(TopicSigns(*fitted(signs, labels, counts).round(2).tolist()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpora", type=Path, nargs="+")
    report(list(measured(parser.parse_args().corpora)))
