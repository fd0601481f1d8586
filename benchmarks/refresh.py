"""The CPU time of a refresh into a store, on real pages served from loopback with no ETag.

Usage: python benchmarks/refresh.py CORPUS ICDL [ICDL…]      (CORPUS is `sites`; each ICDL is a program to compare)
"""

import re
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))

PAGES, ROUNDS = 400, 2
TEMPLATE = """host: "%s"
concepts: {book: {has: {title: text, author: text, isbn: text, price: price}}}
templates:
  All: {urls: /, tags: [{css: a, reference: Book}]}
  Book:
    urls: /book/(book.id[0-9]+)
    tags: [book.title: .details h2, book.author: h3.author a, book.isbn: {after: ISBN-13},
           book.price: {css: td.our-price, regex: 'Online Price: (.*)'}]"""
# For each day: whether every page's markup differs, and one in how many prices.
DAYS = {"same bytes": (False, 0), "a tenth of the prices": (True, 10), "every price": (True, 1)}


def cpu_time(*command):
    def spent():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    started = spent()
    subprocess.run(command, check=True, capture_output=True)
    return spent() - started


def main(corpus, *programs):
    from servers import serving

    bodies = [path.read_text("latin-1") for path in sorted(Path(corpus, "html").glob("book-booksamillion-*"))]
    bodies, prices, stamp = [body for body in bodies if "Online Price: $" in body], list(range(10, 10 + PAGES)), 0

    def answer(request):
        if not (found := re.fullmatch(r"/book/(\d+)", request.path)):
            return 200 if request.path == "/" else 404, {}, "".join(f"<a href=/book/{n}>{n}</a>" for n in range(PAGES))
        body = bodies[(number := int(found[1])) % len(bodies)]
        return 200, {}, re.sub(r"(?<=Online Price: \$)\d+", str(prices[number]), body) + f"<!-- {stamp} -->"

    with tempfile.TemporaryDirectory() as scratch, serving(answer) as url:
        (template := Path(scratch, "t.yaml")).write_text(TEMPLATE % url.removeprefix("http://"))
        runs = [(program, "--state", f"{scratch}/{number}") for number, program in enumerate(programs)]
        for program, *state in runs:
            cpu_time(program, "crawl", url + "/", "--template", template, "--store", f"{state[1]}.store", *state)
        for day, (is_stamped, step) in DAYS.items():
            rounds = []
            for _ in range(ROUNDS):
                stamp += is_stamped
                prices[:] = (price + bool(step and n % step == 0) for n, price in enumerate(prices))
                rounds.append([cpu_time(program, "refresh", *state) for program, *state in runs])
            print(f"{day}:", *(f"{min(times):.2f} s" for times in zip(*rounds, strict=True)), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
