"""How the fields of a template that is learned from one page do on the site's other pages.

Usage: python benchmarks/auto/learned_fields.py CORPORA values|auto [--faults]

Each of a site's first pages is the example in turn. With `values`, the fields are the corpus's labels: all those of
`sites`, and elsewhere those that the pages have as a whole text. With `auto`, they are what --auto gives on each page.
`--faults` lists what went wrong, but for the sites that are set aside.
"""

import sys
from collections import Counter, defaultdict
from pathlib import Path

from corpora import cases, document_of, is_set_aside, site_of

from icdl.auto.entities import auto_extraction
from icdl.learn.examples import Example, learn
from icdl.learn.from_auto import learn_from_auto
from icdl.learn.selectors.places import leaves_of
from icdl.learn.selectors.trial import trial

PAGES, EXAMPLES = 10, 5
LABELS = ("title", "author", "brand", "sku", "gtin")
AUTO_FIELDS = ("name", "price", "sku", "brand", "availability", "image", "rating", "title", "author", "published")


def labels(case, document):
    if "fields" in case:
        return case["fields"]
    given = {name: [value] if isinstance(value := case.get(name), str) else value or [] for name in LABELS}
    shown = set(leaves_of(document).texts)
    return {name: own for name, values in given.items() if (own := [value for value in values if value in shown])}


def auto_values(document):
    entity = auto_extraction(document).entities[0]
    return {name: [entity[name]] for name in AUTO_FIELDS if entity.get(name)}


def outcomes(pages, mode):
    """For each example, other page and field: the field, the value given, the true ones, and the template."""
    documents = list(map(document_of, pages))
    truths = list(map(labels, pages, documents) if mode == "values" else map(auto_values, documents))
    for example, truth in list(zip(documents, truths, strict=True))[:EXAMPLES]:
        values = {name: own[0] for name, own in truth.items() if own and sum(name in one for one in truths) > 1}
        if not values:
            continue
        given = Example(example, example.url, {f"item.{name}": value for name, value in values.items()})
        model = (learn([given]) if mode == "values" else learn_from_auto([example])).model
        for page, true in zip(documents, truths, strict=True):
            if page is not example:
                entity = next(iter(trial(model, page).entities), {}) if model else {}
                yield from ((name, entity.get(name), true[name], model) for name in values if true.get(name))


def main(corpora, mode, *flags):
    names = ("sites", "world", "pages", "products") if mode == "values" else ("products", "world", "pages")
    groups, counts = defaultdict(list), defaultdict(Counter)
    for case in (case for name in names for case in cases(Path(corpora), name)):
        if case.get("kind") not in ("forum", "listing", "collection"):
            groups[case["corpus"], site_of(case), case.get("kind")].append(case)
    for (corpus, site, _), pages in groups.items():
        is_aside, seen = is_set_aside(pages[0]), set()
        for name, value, true, model in outcomes(pages[:PAGES], mode) if len(pages) > 1 else ():
            verdict = "right" if value in true else "missing" if value is None else "wrong"
            counts[corpus, "set aside" if is_aside else "tuned on"][verdict] += 1
            tags = next(iter(model.templates.values())).tags if model else []
            named = (tag for tag in tags if (getattr(tag, "content", None) or "").endswith(f".{name}"))
            own = str([tag.to_data("content", "required") for tag in named])
            if flags and verdict != "right" and not is_aside and (name, own) not in seen:
                seen.add((name, own))
                print(f"{site} {name}: {value!r:.40}, want {true[0]!r:.40}: {own:.170}")
    for key, count in sorted(counts.items()):
        shares = (f"{count[verdict] / count.total():.1%} {verdict}" for verdict in ("right", "missing", "wrong"))
        print(f"{', '.join(key)}: {', '.join(shares)}, of {count.total()}")


if __name__ == "__main__":
    main(*sys.argv[1:])
