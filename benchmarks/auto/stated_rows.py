"""How often a field of a shown record or post differs from what its page states of it for machines.

Usage: python benchmarks/auto/stated_rows.py CORPORA [-v]

The label is the page's JSON-LD or microdata, and the page is read without either. A record is matched by its address,
and a post by the start of its text. A name is right if one of the two has four fifths of the other's words.
"""

import argparse
import re
from collections import Counter, defaultdict
from pathlib import Path

from corpora import cases, document_of, is_set_aside

from icdl.auto.entities import auto_extraction
from icdl.auto.listings.records import stated_records
from icdl.auto.page.headline import squeezed
from icdl.auto.rows import read_row
from icdl.auto.threads.posts import stated_posts
from pml.document import read_html

SYNTAXES = ("json-ld", "microdata")
DATA = re.compile(rb"<script[^>]*ld\+json.*?</script>|\sitem(?:prop|type)=(?:\"[^\"]*\"|'[^']*')", re.S | re.I)
OPENING = 40


def words(text):
    return set(re.findall(r"\w+", text.lower()))


def is_like(found, wanted):
    return len(words(found) & words(wanted)) >= 0.8 * min(len(words(found)), len(words(wanted)))


def is_same_day(found, wanted):
    """A page shows a time in its reader's zone, so the day may be the next."""
    return found[:7] == wanted[:7] and abs(int(found[8:10]) - int(wanted[8:10])) <= 1


TESTS = {
    "name": is_like,
    "price": lambda found, wanted: found["amount"] == float(wanted),
    "author": is_like,
    "published": is_same_day,
}


def place(address):
    return (address or "").partition("?")[0].partition("#")[0].rstrip("/").rpartition("/")[2]


def pairs(document, entity):
    """Each row that was found, with what the page states of it."""
    if entity["@type"] == "listing":
        rows = map(read_row, max((stated_records(document, syntax) for syntax in SYNTAXES), key=len))
        stated = [{name: own[0] for name, own in row.items()} for row in rows]
        counts = Counter(place(one.get("url")) for one in stated)
        labels = {place(one["url"]): one for one in stated if "url" in one and counts[place(one["url"])] == 1}
        yield from ((row, labels[key]) for row in entity["records"] if (key := place(row["url"])) in labels)
    elif entity["@type"] == "thread":
        for post in max((stated_posts(document, syntax) for syntax in SYNTAXES), key=len):
            opening = squeezed(post.text)[:OPENING]
            own = [row for row in entity["comment"] if squeezed(row["text"] or "").startswith(opening)]
            if len(own) == 1 and len(opening) == OPENING:
                yield own[0], vars(post)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("-v", "--verbose", action="store_true", help="list the wrong values of the sites tuned on")
    options, counts = parser.parse_args(), defaultdict(Counter)
    for case in (case for name in ("pages", "world") for case in cases(options.corpora, name)):
        if case["kind"] not in ("collection", "listing", "forum"):
            continue
        document = document_of(case)
        entity = auto_extraction(read_html(DATA.sub(b"", case["path"].read_bytes()), document.url)).entities[0]
        for row, label in pairs(document, entity):
            for name in (name for name in TESTS if label.get(name) and name in row):
                verdict = "null" if row[name] is None else "right" if TESTS[name](row[name], label[name]) else "wrong"
                counts[row["@type"], name, "set aside" if is_set_aside(case) else "tuned on"][verdict] += 1
                if options.verbose and verdict == "wrong" and not is_set_aside(case):
                    print(case["id"], name, row[name], "for", label[name])
    for key, own in sorted(counts.items()):
        print(
            *key, f"right {own['right']}, null {own['null']}, wrong {own['wrong']} ({own['wrong'] / own.total():.1%})"
        )


if __name__ == "__main__":
    main()
