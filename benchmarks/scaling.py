"""How time and memory grow at ten times the size. Usage: python benchmarks/scaling.py [CASE…]

Time is the best of five rounds, and the small size runs ten times a round, so that both meet the garbage collector.
Memory is the peak that Python's allocator reports, which the HTML parser uses too.
"""

import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

from icdl.induction.discover.discovery import discover
from pml.document import read_html
from registry import Registry

URL = "https://a.example/p0/1"
SENTENCE = "Kettles boil water, and this one is number {} of those that we have tried. "
RECORD = "<li><a href=/i/{0}>Kettle {0}</a><p>Price: <b>{0}.50</b></p><time>3 March 2026</time>"
BLOCK = "{block: li, tags: [c.name: a, c.price: {after: 'Price:'}, c.day: time]}"


def article(sections):
    section = "<h2>Part {0}</h2><div><p>{1}<b>Bold</b>, <a href=/{0}>linked</a>.<br><br>{1}<ul><li>{1}</ul></div>"
    return "<h1>Kettles</h1>" + "".join(section.format(n, SENTENCE.format(n)) for n in range(sections))


def records(count):
    return "<ul>" + "".join(map(RECORD.format, range(count)))


def template(folder, templates):
    concepts = "concepts: {c: {has: {name: text, price: decimal, day: date}}}"
    (file := folder / "t.yaml").write_text(f"host: a.example\n{concepts}\ntemplates:\n" + "".join(templates))
    return file


def generic(html, folder):
    return lambda: Registry(folder).parse(URL, html).to_dict("iml,markdown,nquads")


def listed(count, folder):
    registry = Registry.from_templates(template(folder, [f"  T: {{urls: /.*, tags: [{BLOCK}]}}"]))
    html = records(count)
    return lambda: registry.parse(URL, html).to_dict("nquads")


def discovered(count, _):
    html = records(count)
    return lambda: discover(read_html(html, URL))


def registered(file):
    def job():
        with tempfile.TemporaryDirectory() as scratch:
            (registry := Registry(scratch)).register(file)
            assert registry.parse(URL, records(1)).ok

    return job


def patterns(count, folder):
    urls = [f"/p{n}/(c.id[0-9]+)" for n in range(count)]
    return registered(template(folder, [f"  T: {{urls: {urls}, tags: [c.name: a]}}"]))


def templates(count, folder):
    return registered(template(folder, [f"  T{n}: {{urls: /p{n}/.*, tags: [{BLOCK}]}}\n" for n in range(count)]))


def nested(tag):
    return lambda depth, folder: generic("".join(tag + SENTENCE.format(n) for n in range(depth)), folder)


CASES = {
    "page": (200, lambda size, folder: generic(article(size), folder)),
    "records": (200, listed),
    "discover": (200, discovered),
    "nesting": (50, nested("<div>")),
    "nested-lists": (25, nested("<ul><li>")),
    "nested-tables": (12, nested("<table><tr><td>")),
    "patterns": (50, patterns),
    "templates": (20, templates),
}


def cost(job, runs):
    times = []
    for _ in range(6):
        started = time.process_time()
        for _ in range(runs):
            job()
        times.append((time.process_time() - started) / runs)
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(times[1:]), peak


if __name__ == "__main__":
    for name in sys.argv[1:] or CASES:
        size, prepare = CASES[name]
        with tempfile.TemporaryDirectory() as scratch:
            small, large = (cost(prepare(size * n, Path(scratch)), 10 // n) for n in (1, 10))
        print(f"{name}, {size} to {10 * size}: time {large[0] / small[0]:.1f} ({large[0]:.2f} s)", end=", ")
        print(f"memory {large[1] / small[1]:.1f} ({large[1] / 2**20:.0f} MiB)")
