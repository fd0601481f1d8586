"""How many broken readings the judge misses on real markup, and how many sound ones it doubts.

Usage: python benchmarks/doubt.py CORPUS [tuning|held-out] [copied|learned]

CORPUS is as for redesigns.py. Every other site, by name, is held out: the judge wasn't tuned on it. Each site's first
ten pages are its profile. On each of six days, one value really changes on half of them, and on five of those days the
site is redesigned as well. A reading is broken if it differs from that of the same page without the redesign.
The template is learned from three pages, or has the selectors that a browser would copy, which break more often.
"""

import json
import re
import sys
from collections import Counter, defaultdict
from functools import partial
from pathlib import Path
from random import Random

from redesigns import REDESIGNS, learned_model, page
from turbohtml import Text

from icdl.forms.source import Source
from pml.limits import BUILT_IN
from pml.text import collapse
from registry.catalog.catalog import Catalog
from registry.net.raw_page import RawPage
from registry.page.doubt.case import PageCase
from registry.page.doubt.judge import judge
from registry.page.doubt.profile import Profile
from registry.page.doubt.second_look import SecondLook
from registry.page.doubt.trace import PageReading, trace_of
from registry.page.pipeline import parse

PAGES, HOST = 10, "site.example"
DAYS = ((), *([one] for one in REDESIGNS), REDESIGNS[::-1])


def texts(root):
    return [node for node in root.descendants if isinstance(node, Text)]


def learned(cases):
    return Source.of(learned_model(cases), "learned")


def copied(cases):
    case, tags = cases[0], {}
    shown = [node for node in texts(page(case).tree.select_one("body")) if node.parent.tag not in ("script", "style")]
    for name, values in case["fields"].items():
        if found := next((node for node in shown if collapse(node.data) in values), None):
            tags[name] = {"content": f"{case['concept']}.{name}", "css": found.parent.css_path()}
    has = {name: "price" if name == "price" else "text" for name in tags}
    templates = {"Page": {"urls": "/page/[0-9]+", "tags": list(tags.values())}}
    text = json.dumps({"host": HOST, "concepts": {case["concept"]: {"has": has}}, "templates": templates})
    return Source(text.encode(), "copied.yaml")


def really_changed(case, chance):
    """One value is another wherever the page shows it."""
    old = chance.choice([values[0] for values in case["fields"].values() if values])
    new = re.sub(r"(?<=\d)\d(?!.*\d\d)", lambda digit: str((int(digit[0]) + 1) % 10), old, count=1)
    new, document = new if new != old else f"{old} {chance.choice(['II', 'North', 'Plus', 'Jr'])}", page(case)
    for node in (node for node in texts(document.tree) if old in collapse(node.data)):
        node.replace_with(Text(re.sub(r"\s+", " ", node.data).replace(old, new)))
    return case | {"html": document.tree.serialize()}


def run_site(cases, source, counts):
    catalog, chance = Catalog.of_sources([source], BUILT_IN), Random(cases[0]["site"])

    def read(case, changes=()):
        raw = RawPage(case["url"], page(case, changes, cases[0]["site"]).tree.serialize())
        parsed = parse(catalog, raw)
        return PageReading.of(parsed.core(), trace_of(parsed)), partial(parse, catalog, raw), parsed.errors

    good = [(case, *read(case)) for case in cases]
    good = [(case, before, again) for case, before, again, errors in good if before.template and not errors]
    profile = Profile(before for _, before, _ in good)
    today = [really_changed(case, chance) if n % 2 else case for n, (case, _, _) in enumerate(good)]
    truths = [read(case)[0] for case in today]
    for changes in DAYS:
        found = [read(case, changes) for case in today]
        judged = [
            PageCase(now, SecondLook(parse_now), before, SecondLook(parse_before))
            for (now, parse_now, errors), (_, before, parse_before) in zip(found, good, strict=True)
            if not errors
        ]
        doubts = judge(judged, profile)
        for (now, _, errors), truth in zip(found, truths, strict=True):
            doubt, is_broken = doubts.get(now.url) or errors, errors or now.values != truth.values
            verdict = ("caught" if doubt else "missed") if is_broken else "false alarm" if doubt else "applied"
            counts[verdict] += 1
            if verdict in ("missed", "false alarm"):
                wrong = {k: (v[0].text, now.values.get(k)) for k, v in truth.values.items() if now.values.get(k) != v}
                print(
                    f"  {cases[0]['site']}, {'+'.join(c.__name__ for c in changes)[:28]}, {verdict}: {doubt or wrong}"
                )


def main(corpus, part="held-out", style="copied"):
    sites, counts = defaultdict(list), Counter()
    for case in map(json.loads, (corpus / "cases.jsonl").read_bytes().splitlines()):
        if len(own := sites[case["site"]]) < PAGES:
            url = f"http://{HOST}/page/{len(own)}"
            own.append(case | {"url": url, "html": (corpus / case["path"]).read_bytes()})
    for name in sorted(sites)[part == "held-out" :: 2]:
        run_site(sites[name], {"learned": learned, "copied": copied}[style](sites[name]), counts)
        print(name, "is done", flush=True)
    print(f"broken readings: {counts['caught']} caught, {counts['missed']} missed")
    print(f"sound readings: {counts['applied']} applied, {counts['false alarm']} doubted")


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
