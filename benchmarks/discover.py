"""How fast `discover` is, and how well its templates carry over to a site's other pages.

    python benchmarks/discover.py CORPUS

CORPUS is a folder with a cases.jsonl whose lines are {"url", "path", "site", "records": [[cell, …], …]}.
"""

import argparse
import json
import re
from collections import defaultdict
from pathlib import Path
from statistics import mean, median, quantiles
from time import process_time

from icdl.learn.listings import differences, list_template
from icdl.learn.selectors.trial import trial
from icdl.records.discovery import discover
from pml.document import read_html


def speed(cases):
    """CPU time from a page's bytes to its named and typed records."""
    times = defaultdict(list)
    for case in cases[:1] + cases:
        for method in ("default", "stavies"):
            start = process_time()
            discover(read_html(case["html"], case["url"]), method)
            times[method].append(process_time() - start)
    for method, own in times.items():
        ratio = median(own) / median(times["stavies"])
        slow = quantiles(own, n=10)[-1]
        print(f"{method}: median {median(own):.3f} s, 90th percentile {slow:.3f} s, {ratio:.1f} x stavies")


def squeezed(value):
    return re.sub(r"[^a-z0-9]", "", str(value).lower())


def label_score(entities, records):
    """F1, where an entity stands for a labelled record if one of its texts is a cell of that record."""
    unused, hits = [set(map(squeezed, record)) - {""} for record in records], 0
    for entity in entities:
        texts = {squeezed(value) for name, value in entity.items() if value and name[0] != "@"}
        shared = [sum(len(t) for t in texts for c in cells if t == c or (len(c) > 8 and c in t)) for cells in unused]
        if any(shared):
            unused.pop(shared.index(max(shared)))
            hits += 1
    return 2 * hits / (len(entities) + len(records))


def templates(cases, verbose):
    """Write a template from each site's first page, and run it on all of the site's pages."""
    sites, results = defaultdict(list), defaultdict(list)
    for case in cases:
        sites[case["site"]].append(case)
    for site, (first, *others) in sites.items():
        found = discover(read_html(first["html"], first["url"]))
        model = found.fields and list_template(found)
        warnings = differences(model, found) if model else ["no list"]
        results["own page: every value is the same"].append(not warnings)
        for case in (first, *others):
            extraction = model and trial(model, read_html(case["html"], case["url"]))
            entities = extraction.entities if model else []
            score = label_score(entities, case["records"])
            results[f"{'own page' if case is first else 'other pages'}: F1 against the labels"].append(score)
            if model and case is not first:
                errors = [problem for problem in extraction.problems if problem.level == "error"]
                results["other pages: no error"].append(not errors)
                full = [field.name for field in found.fields if all(field.nodes)]
                results["other pages: fill of the fields that every record had"] += [
                    mean(entity[name] not in (None, []) for entity in entities) if entities else 0 for name in full
                ]
                warnings += errors[:1] + [f"F1 {score:.2f}, {len(entities)} of {len(case['records'])}"] * (score < 0.9)
        if verbose and warnings:
            print(site, *warnings, sep="\n  ")
    for name, values in sorted(results.items()):
        print(f"{name}: {mean(map(float, values)):.3f} over {len(values)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("-v", "--verbose", action="store_true", help="say what goes wrong on each site")
    options = parser.parse_args()
    cases = [json.loads(line) for line in (options.corpus / "cases.jsonl").read_bytes().splitlines()]
    cases = [case | {"html": (options.corpus / case["path"]).read_bytes()} for case in cases]
    speed(cases)
    templates(cases, options.verbose)


if __name__ == "__main__":
    main()
