"""What becomes of learned templates when their sites are redesigned, and how many broken fields are repaired.

Usage: python benchmarks/redesigns.py CORPUS [SEED…]

CORPUS has a cases.jsonl whose lines are {"url", "path", "site", "concept", "fields": {name: [value, …]}}.
A template is learned from three pages of each site, and the first is its fixture. It is repaired twice: on that page
redesigned, and on another page, whose values are new. A field is repaired if it is then right on eight
other pages, and a repair is wrong if it gives another value on over a quarter of them. Then each value is taken out of
two pages, where any repair that gives something else is wrong.

Scrapling's adaptive selectors (`pip install scrapling`) get the same fixture and the same page. They have to be right
on that page alone, and any element that has the value in its text counts. Last, both mend a small shop whose price has
lost its class.
"""

import json
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from zlib import crc32

from turbohtml import Element, Text

from icdl.compile.site import Site
from icdl.forms.source import Source
from icdl.learn.examples import Example, learn
from icdl.learn.repair.repairer import Repairer
from icdl.learn.repair.repairs import repaired, usable
from icdl.learn.selectors.trial import run, texts, trial
from pml.document import read_html
from pml.text import collapse

EXAMPLES, TESTED, EMPTIED = 3, 8, 2
SHOP = """<title>{0}</title><main><h1>{0}</h1><p><span class="price">£{1:.2f}</span>
<p>Or 4 payments of <span class="instalment">£{2:.2f}</span><p>Delivery: <span class="fee">£3.50</span></main>"""
SHOP_TEMPLATE = b"""{host: shop.example, concepts: {item: {has: {price: price}}},
templates: {Item: {urls: /.+, tags: [item.price: .price]}}}"""


def picked(seed, element, share):
    """A redesign treats an element the same on each of a site's pages."""
    line = [element, *(node for node in element.ancestors if isinstance(node, Element))][:3]
    key = [(e.tag, re.sub(r"\d", "", f"{e.attr('class')} {e.attr('id')}")) for e in line]
    return crc32(f"{seed}{key}".encode()) % 1000 < 1000 * share


def rename_classes(body, seed):
    for element in body.select("[class], [id]"):
        for name in ("class", "id"):
            hashes = {word: crc32(f"{seed}{word}".encode()) for word in (element.attr(name) or "").split()}
            new = [
                "".join("bcdfgklmnprstvz"[n // 15**i % 15] for i in range(6)) if n % 3 else w for w, n in hashes.items()
            ]
            element.attrs.update({name: " ".join(new)} if new else {})


def add_wrappers(body, seed):
    for element in [
        e for e in body.select("div, table, ul, h1, h2, p, dl") if e.parent.tag != "p" and picked(seed, e, 0.4)
    ]:
        element.insert_before(wrapper := Element("div"))
        wrapper.append(element)


def insert_rows(body, seed):
    parents = {row.parent: row for row in reversed(body.select("tr, li, p, dt"))}
    for row in [row for row in parents.values() if picked(seed, row, 0.7)]:
        row.insert_before(new := Element(row.tag))
        for text in ("Reference:", "AB-1234"):
            new.append(cell := Element("td" if row.tag == "tr" else "span"))
            cell.append(Text(text))


def move_blocks(body, seed):
    for parent in [e for e in body.select("div, td") if picked(seed, e, 0.35)]:
        blocks = [child for child in parent.children if getattr(child, "tag", "") in ("div", "table", "ul")]
        if len(blocks) > 1:
            blocks[0].insert_before(blocks[-1])


REDESIGNS = (rename_classes, add_wrappers, insert_rows, move_blocks)


def page(case, changes=(), seed=0):
    document = read_html(case["html"], case["url"])
    for change in changes:
        change(document.tree.select_one("body"), seed)
    return read_html(document.tree.serialize(), case["url"])


def tags_of(model, case, name):
    return [tag for tag in next(iter(model.templates.values())).tags if tag.content == f"{case['concept']}.{name}"]


def sure_repairs(source, old, new):
    site = Site([source])
    return list(usable(Repairer(site, old, new).repairs(next(iter(site.templates))), with_guesses=False))


def relocated(model, case, name, document):
    """The text of the element that Scrapling takes for the one which has the field on the fixture's page."""
    from scrapling import Selector

    fixture = page(case)
    node = next(getattr(item, "node", item) for tag in tags_of(model, case, name) for item in run(tag, fixture))
    (node if isinstance(node, Element) else node.parent).attrs.update({"data-wanted": "1"})
    # Scrapling has no public way to an element's node, and the mark must not count as one of its attributes.
    element = Selector(fixture.tree.serialize()).css("[data-wanted]")[0]._root  # noqa: SLF001
    del element.attrib["data-wanted"]
    found = Selector(document.tree.serialize()).relocate(element)
    return collapse(" ".join([*found[0].itertext(), *found[0].attrib.values()])) if found else None


def peer_verdict(text, wanted):
    return "still broken" if text is None else "repaired" if any(value in text for value in wanted) else "wrong repair"


def without(model, case, name):
    """The page with a field's value taken out wherever the template reads it. None if that leaves a value."""
    document = page(case)
    tags = tags_of(model, case, name)
    for item in [item for tag in tags for item in run(tag, document)[:1]]:
        if isinstance(node := getattr(item, "node", item), Element | Text) and node.parent:
            node.extract()
    document = read_html(document.tree.serialize(), case["url"])
    return None if any(run(tag, document) for tag in tags) else document


def verdicts(model, case, document):
    extraction = trial(model, document)
    for name, value in extraction.entities[0].items():
        if wanted := case["fields"].get(name):
            loud = any(f"{case['concept']}.{name} " in problem.message for problem in extraction.problems)
            yield name, "right" if value in wanted else "fails loudly" if loud else "silently wrong"


def learned_model(cases):
    values = [{f"{c['concept']}.{k}": v[0] for k, v in c["fields"].items() if v} for c in cases[:EXAMPLES]]
    return learn([Example(page(case), case["url"], own) for case, own in zip(cases, values, strict=False)]).model


def run_emptied(cases, model, counts):
    """A value that the page has elsewhere too may be taken from there."""
    source = Source.of(model, "learned")
    for case in cases[-EMPTIED:]:
        for name in [name for name, verdict in verdicts(model, case, page(case)) if verdict == "right"]:
            if (document := without(model, case, name)) is None:
                continue
            mended = repaired(source.model, sure_repairs(source, page(cases[0]), document))
            ours = next((text for tag in tags_of(mended, case, name) for text in texts(tag, document)), None)
            for who, text in (("", ours), ("Scrapling, ", relocated(model, cases[0], name, document))):
                counts[f"{who}where the value is gone"][peer_verdict(text, case["fields"][name])] += 1


def run_shop():
    from scrapling import Selector

    old, source = SHOP.format("Blue kettle", 24, 6), Source(SHOP_TEMPLATE, "shop.yaml")
    for taker in ("nothing", "fee", "instalment"):
        new = SHOP.format("Blue kettle", 28, 7).replace('"price"', '"cost"').replace(f'"{taker}"', '"price"')
        pages = [read_html(text, "https://shop.example/7") for text in (old, new)]
        ours = trial(repaired(source.model, sure_repairs(source, *pages)), pages[1]).entities[0]["price"]
        with TemporaryDirectory() as folder:
            options = {"adaptive": True, "storage_args": {"storage_file": f"{folder}/elements.db"}}
            Selector(old, **options).css(".price", auto_save=True)
            theirs = Selector(new, **options).css(".price", adaptive=True)[0].text
        print(f"£28.00 loses its class to {taker}: icdl gives {ours and ours['amount']}, and Scrapling {theirs}")


def run_site(cases, model, seed, counts):
    source, tested = Source.of(model, "learned"), cases[EXAMPLES + 1 : EXAMPLES + 1 + TESTED]
    good = [{name for name, verdict in verdicts(model, case, page(case)) if verdict == "right"} for case in tested]
    for changes in (*([one] for one in REDESIGNS), REDESIGNS[::-1]):
        pages = [page(case, changes, seed) for case in tested]

        def judged(model, pages=pages):
            found = (verdicts(model, case, document) for case, document in zip(tested, pages, strict=True))
            return [
                (name, verdict)
                for own, pairs in zip(good, found, strict=True)
                for name, verdict in pairs
                if name in own
            ]

        before = judged(model)
        counts["values"].update(verdict for _, verdict in before)
        broken = failing(before)
        if silent := {name for name, verdict in before if verdict == "silently wrong"}:
            print(
                f"  {cases[0]['site']}, {'+'.join(c.__name__ for c in changes)[:28]}, silently wrong: {sorted(silent)}"
            )
        for kind, case in (("on the fixture's page", cases[0]), ("on another page", cases[EXAMPLES])):
            repairs = sure_repairs(source, page(cases[0]), new := page(case, changes, seed))
            now = judged(repaired(source.model, repairs)) if repairs else before
            after, changed = failing(now), {repair.name.partition(".")[2] for repair in repairs}
            wrong = failing(now, "fails loudly") & changed
            for name in broken:
                counts[kind]["wrong repair" if name in wrong else "still broken" if name in after else "repaired"] += 1
                if wanted := case["fields"].get(name):
                    counts[f"Scrapling, {kind}"][peer_verdict(relocated(model, cases[0], name, new), wanted)] += 1
            counts[kind].update("broken by the repair" for _ in after - broken)
            if after:
                print(f"  {case['site']}, {'+'.join(c.__name__ for c in changes)[:28]}, {kind}: {sorted(after)}")


def failing(judged, *excused):
    """The fields that are wrong on over a quarter of the pages."""
    wrong = Counter(name for name, verdict in judged if verdict not in ("right", *excused))
    every = Counter(name for name, _ in judged)
    return {name for name in wrong if wrong[name] > every[name] / 4}


def main(corpus, seeds):
    sites, counts = defaultdict(list), defaultdict(Counter)
    for case in map(json.loads, (corpus / "cases.jsonl").read_bytes().splitlines()):
        sites[case["site"]].append(case | {"html": (corpus / case["path"]).read_bytes()})
    for name, cases in sites.items():
        model = learned_model(cases)
        for seed in seeds:
            run_site(cases, model, Random(f"{seed}{name}").random(), counts)
        run_emptied(cases, model, counts)
    run_shop()
    for kind, own in counts.items():
        print(f"{kind}:", ", ".join(f"{n} {what} ({n / own.total():.1%})" for what, n in own.most_common()))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:] or ["1", "2", "3"])
