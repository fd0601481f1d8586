"""Seeded documents in which any element may hold any other."""

from html import escape
from random import Random

from turbohtml import Element, Text

from pml.declarations import DIMENSIONS, Declaration
from pml.document import read_html, read_xml
from pml.engine import Segmentation

URL = "https://site.example/a/page"
TAGS = """div div div p p p b b i a a span span ul ol li li table tr td th tbody thead caption h2 h3 pre
blockquote figure figcaption dl dt dd code del sub q strong section br br br hr img script meta select"""
EMPTY = ("br", "hr", "img", "meta")
WORDS = ["tide", "ebb ", " flow", " ", "\n", "high water", "é", "x", "\n  a\n"]
MARKS = [*"*_`[]()<>#|\\!&~-+=:.\"'$", "**", "1. ", "2) ", "- ", "&amp;", "<b>", "```", "---", "[a]: b", " ", "a"]
ATTRIBUTES = {
    "a": ['href="/one"', 'href="two_(2)"', 'href="https://other.example/?a=1&amp;b=|"'],
    "img": ['src="i.png" alt="a [b] *c"', 'data-src="/lazy.png"'],
    "td": ["", "", 'colspan="2"', 'rowspan="2"'],
    "ol": ["", 'start="3"'],
    "table": ["", "", "", 'role="presentation"'],
}
# Most real nesting is regular, and some faults show only there.
USUAL = {"ul": "li", "ol": "li", "table": "tr tr tbody", "tbody": "tr", "thead": "tr", "tr": "td td th", "dl": "dt dd"}


def markup(random, words, depth, parent=""):
    parts = []
    for _ in range(random.randint(1, 4)):
        parts += ["<!--note-->"] * (random.random() < 0.05)
        usual = parent in USUAL and random.random() < 0.9
        if not usual and (depth <= 0 or random.random() < 0.4):
            parts.append(escape("".join(random.choices(words, k=random.randint(1, 3)))))
            continue
        tag = random.choice((USUAL[parent] if usual else TAGS).split())
        start = f"{tag} {random.choice(ATTRIBUTES.get(tag, ['']))}"
        inner = "" if tag in EMPTY else "x" if tag in ("script", "select") else markup(random, words, depth - 1, tag)
        parts.append(f"<{start}/>" if tag in EMPTY else f"<{start}>{inner}</{tag}>")
    return "".join(parts)


def random_page(seed):
    """Even seeds keep their nesting, as XML. Odd ones get the tree that a browser would make of it."""
    random = Random(seed)
    page = f"<html><head/><body>{markup(random, MARKS if seed % 4 > 1 else WORDS, random.randint(2, 4))}</body></html>"
    return read_html(page, URL) if seed % 2 else read_xml(page.encode(), "random", URL)


def randomly_declared(seed, dimensions=DIMENSIONS):
    random, document = Random(seed), random_page(seed)
    body = document.tree.select_one("body")
    nodes = [body, *(node for node in body.descendants if isinstance(node, (Element, Text)))]
    chosen = random.sample(nodes, min(len(nodes), 6))
    return Segmentation(document, [Declaration(random.choice(dimensions), "Some", node, (node,)) for node in chosen])
