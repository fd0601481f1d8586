"""Products read from what a page shows alone: its embedded data is taken out of it, and is the label.

Usage: python benchmarks/auto/hidden_data.py CORPORA [--without-set-aside] [-v]

The label is what JSON-LD, microdata, RDFa or Open Graph states for the page's product, for any of its variants. The
page loses all four, and its scripts too. Only the pages that have a label for a field count for it.
"""

import sys
from pathlib import Path

from corpora import cases, document_of, is_set_aside

from icdl.auto.entities import auto_extraction
from icdl.auto.page.subject import PRODUCT_TYPES, subject
from icdl.auto.products.codes import clean_code
from icdl.auto.products.offers import availability, offers, stated_amount
from pml.document import read_html
from pml.html.structured_data.view import SYNTAXES

GONE = ("OutOfStock", "SoldOut", "Discontinued")
ATTRIBUTES = ("itemscope", "itemtype", "itemprop", "typeof", "property", "content")


def labels(document):
    stated = [offer for syntax in SYNTAXES for offer in offers(document, syntax)]
    products = filter(None, (subject(document, syntax, PRODUCT_TYPES) for syntax in SYNTAXES))
    shared = (meta.attr("content") for meta in document.tree.select("meta[property$='price:amount']"))
    prices = [offer.price for offer in stated] + [stated_amount(document, text) for text in shared]
    codes = [offer.sku for offer in stated] + [product.text("sku") for product in products]
    return {
        "price": {float(price) for price in prices if price},
        "sku": set(filter(None, map(clean_code, codes))),
        "in stock": {name not in GONE for syntax in SYNTAXES if (name := availability(document, syntax))},
    }


def without_data(document):
    for element in document.tree.select("script, meta[property], meta[itemprop], link[itemprop]"):
        element.decompose()
    for element in document.tree.select(", ".join(f"[{name}]:not(meta)" for name in ATTRIBUTES)):
        for name in ATTRIBUTES:
            element.attrs.pop(name, None)
    return read_html(document.tree.serialize(), document.url)


def answers(document):
    entity = auto_extraction(document).entities[0]
    if entity["@type"] != "product":
        return {}
    price = entity["price"] and entity["price"]["amount"]
    return {"price": price, "sku": entity["sku"], "in stock": entity["availability"] not in GONE}


def report(title, rows):
    print(f"{title}: {len(rows)} pages, {sum(bool(found) for _, _, found in rows)} taken for products")
    for field in ("price", "sku", "in stock"):
        pairs = [(found.get(field), true[field]) for _, true, found in rows if true[field]]
        right, given = sum(value in true for value, true in pairs), sum(value is not None for value, _ in pairs)
        score = 2 * right / max(given + len(pairs), 1)
        print(f"  {field:9} F1 {score:.3f}: {right} right of {given} given, on {len(pairs)} pages with a label")


def main(corpora, without_set_aside, verbose):
    rows = []
    for case in cases(corpora, "pages"):
        if case["kind"] == "product" and not (without_set_aside and is_set_aside(case)):
            true = labels(document := document_of(case))
            rows.append((case, true, found := answers(without_data(document))))
            wrong = {field: (found.get(field), true[field]) for field in true if found.get(field) not in true[field]}
            if verbose and (wrong := {field: pair for field, pair in wrong.items() if pair[1]}):
                print(case["id"], case["url"][:60], str(wrong)[:150])
    report("all sites", rows)
    if not without_set_aside:
        report("the sites set aside", [row for row in rows if is_set_aside(row[0])])


if __name__ == "__main__":
    main(Path(sys.argv[1]), "--without-set-aside" in sys.argv, "-v" in sys.argv)
