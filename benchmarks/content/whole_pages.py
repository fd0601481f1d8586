"""The share of a manual's pages whose main text is whole, by the generic rules and with `--learn`.

Usage: python benchmarks/content/whole_pages.py FOLDER SELECTOR [FOLDER SELECTOR …]

SELECTOR is the CSS of the element that holds a page's text. A text is whole if it has all of that element's headings
and terms and 99% of its words, and under 1% of other words. Titles, menus, contents and buttons may be kept or not.
"""

import json
import sys
import tempfile
import zlib
from collections import Counter
from itertools import islice
from pathlib import Path
from statistics import mean

from labels import words

from pml.document import read_html
from pml.html.node_text import seen_text
from registry import Registry

PAGES, LEAST_WORDS, MAX_BYTES = 40, 120, 200_000
TITLES = "title, h1, div.title"
OPTIONAL = "h1, nav, button, form, .nav, .navigation, .headerlink, .toc, #toc, #synopsis, div.header:has(a[rel])"


def labelled(folder, selector):
    """Each page's path, its words, its headings and terms, and the words that it may have besides."""
    paths = (path for path in folder.rglob("*.html") if path.is_file() and path.stat().st_size < MAX_BYTES)
    for path in sorted(paths, key=lambda path: zlib.crc32(path.relative_to(folder).as_posix().encode())):
        tree = read_html(path.read_bytes()).tree
        if (main := tree.select_one(selector)) is None:
            continue
        spare = [element.text for element in tree.select(TITLES)]
        for element in main.select(OPTIONAL):
            spare.append(seen_text(element, with_hidden=True))
            element.extract()
        if len(wanted := words(seen_text(main))) >= LEAST_WORDS:
            headings = ["".join(words(seen_text(heading))) for heading in main.select("h2, h3, h4, dt")]
            yield path, Counter(wanted), headings, Counter(words(" ".join(spare)))


def is_whole(text, wanted, headings, spare):
    found, joined = Counter(words(text)), "".join(words(text))
    is_clean = (found - wanted - spare).total() < 0.01 * found.total()
    return is_clean and (found & wanted).total() >= 0.99 * wanted.total() and all(one in joined for one in headings)


def shares(folder, selector, scratch):
    pages = list(islice(labelled(folder, selector), PAGES))
    rows = ({"url": f"https://manual.example/{n}/{page[0].name}", "path": str(page[0])} for n, page in enumerate(pages))
    (manifest := scratch / "pages.jsonl").write_text("\n".join(map(json.dumps, rows)))
    for learn in (False, True):
        results = Registry(scratch).batch(manifest, include="text", learn=learn, workers=1)
        yield mean(is_whole(result.text(), *page[1:]) for result, page in zip(results, pages, strict=True))


def main(arguments):
    rows = []
    with tempfile.TemporaryDirectory() as scratch:
        for folder, selector in zip(arguments[::2], arguments[1::2], strict=True):
            rows.append(list(shares(Path(folder).absolute(), selector, Path(scratch))))
            print("{}: generic {:.3f}, learned {:.3f}".format(folder, *rows[-1]))
    print("mean: generic {:.3f}, learned {:.3f}".format(*map(mean, zip(*rows, strict=True))))


if __name__ == "__main__":
    main(sys.argv[1:])
