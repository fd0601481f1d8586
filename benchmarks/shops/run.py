"""Prices, stock, variants and images from the JSON of six real shop pages, by the templates beside this file.

Usage: python benchmarks/shops/run.py CORPUS [-v]      (a folder with cases.jsonl: id, url and path on each line)

It fails on a problem, an empty field, a regex in a template, or a first price that the page does not show.
"""

import json
import sys
from pathlib import Path

from icdl import Registry

TEMPLATES = Path(__file__).parent
FIRST_PRICES = {"0592": 2.98, "0606": 130, "0608": 149, "0615": 179, "2955": 549, "2990": 179}


def measure(case, corpus, verbose):
    template = TEMPLATES / f"{case['id']}.yaml"
    result = Registry.from_templates(template).parse(case["url"], (corpus / case["path"]).read_bytes())
    variants = [variant for entity in result.entities for variant in entity.get("variant", [])]
    things = [*result.entities, *variants]
    prices = [thing["price"] for thing in things if thing.get("price")]
    images = [thing["image"] for thing in things if thing.get("image")]
    print(
        f"{case['id']}: {len(result.entities)} products, {len(variants)} variants, {len(prices)} prices,",
        f"{sum(len(one) if isinstance(one, list) else 1 for one in images)} images; the first price is {prices[:1]},",
        f"and stock is {sorted({thing['stock'] for thing in things if thing.get('stock')})}",
    )
    if verbose:
        print(json.dumps(result.entities, ensure_ascii=False, indent=2))
    faults = [*map(str, result.problems)]
    faults += sorted({f"{key} is empty" for thing in things for key, value in thing.items() if value in (None, [])})
    faults += ["it has a regex"] * ("regex" in template.read_text("utf-8"))
    if [price["amount"] for price in prices[:1]] != [FIRST_PRICES[case["id"]]]:
        faults.append(f"the page shows {FIRST_PRICES[case['id']]}")
    return [f"{case['id']}: {fault}" for fault in faults]


def main(corpus, verbose):
    cases = {case["id"]: case for case in map(json.loads, (corpus / "cases.jsonl").read_bytes().splitlines())}
    faults = [fault for name in FIRST_PRICES for fault in measure(cases[name], corpus, verbose)]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main(Path(sys.argv[1]), "-v" in sys.argv)
