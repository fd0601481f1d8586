"""How time and memory grow at ten times the size. Usage: python benchmarks/scaling.py [CASE…]

Time is the best of five rounds in which the sizes take turns. The small one runs ten times a round, so that both meet
the garbage collector.
Memory is the peak that Python's allocator reports, which the HTML parser uses too.
"""

import json
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

from icdl.records.discovery import discover
from pml.document import read_html
from registry import Registry
from registry.runs.crawl.records import records as joined_records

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


def tagged(tags, page):
    def prepare(count, folder):
        registry, body = Registry.from_templates(template(folder, [f"  T: {{urls: /.*, tags: [{tags}]}}"])), page(count)
        assert len(registry.parse(URL, body).entities) == count
        return lambda: registry.parse(URL, body).to_dict("nquads")

    return prepare


def json_page(count):
    return json.dumps({"items": [{"name": f"Kettle {n}", "price": n + 0.5} for n in range(count)]})


def table(count):
    pair = "<tr><td>Kettle {0}<td rowspan=2>{0}.50<tr><td>Teapot {0}"
    return "<table><tr><th>Name<th>Price" + "".join(map(pair.format, range(count // 2)))


def automatic(count, folder):
    registry, html = Registry(folder), "<h1>Kettles</h1>" + records(count)
    return lambda: registry.parse(URL, html, auto=True).to_dict()


def learned_site(count, folder):
    (site := folder / "site").mkdir()
    for n in range(count):
        facts = f"<h1>Kettle {n}</h1><p>Price: <b>{n}.50</b></p><p>{SENTENCE.format(n)}</p>"
        (site / f"item-{n}.html").write_text(f"<nav><a href=/>Shop</a></nav><main>{facts}</main>")
    return lambda: Registry(folder / "r").learn_site(site, base_url="https://a.example/", sample=count, register=False)


def joined(count, _):
    def result(page):
        reviews = [{"@type": "review", "@id": f"{URL}?p={page}#review/{n}", "text": SENTENCE} for n in range(20)]
        return {"url": f"{URL}?p={page}", "entities": [{"@type": "c", "@id": "urn:c:1", "review": reviews}]}

    return lambda: list(joined_records(map(result, range(count))))


def looked_up(count, folder):
    urls = [f"/p{n}/(c.id[0-9]+)" for n in range(1000, 1000 + count)]
    registry = Registry.from_templates(template(folder, [f"  T: {{urls: {urls}, tags: [c.name: a]}}"]))
    return lambda: [registry.lookup(f"https://a.example/p{n}/1").template for n in range(1000, 1500)]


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
    "json": (200, tagged("{block: {json: 'items[*]'}, tags: [c.name: {json: name}]}", json_page)),
    "table": (200, tagged("{table: table, tags: [c.name: {column: Name}, c.price: {column: Price}]}", table)),
    "auto": (200, automatic),
    "learn-site": (20, learned_site),
    "joining": (100, joined),
    "lookups": (500, looked_up),
    "nesting": (50, nested("<div>")),
    "nested-lists": (25, nested("<ul><li>")),
    "nested-tables": (12, nested("<table><tr><td>")),
    "patterns": (50, patterns),
    "templates": (20, templates),
}


def seconds(job, runs):
    started = time.process_time()
    for _ in range(runs):
        job()
    return (time.process_time() - started) / runs


def peak_bytes(job):
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def report(name):
    size, prepare = CASES[name]
    with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as other:
        small, large = prepare(size, Path(one)), prepare(10 * size, Path(other))
        _warm_up, *rounds = [(seconds(small, 10), seconds(large, 1)) for _ in range(6)]
        small_time, large_time = map(min, zip(*rounds, strict=True))
        small_peak, large_peak = peak_bytes(small), peak_bytes(large)
    print(f"{name}, {size} to {10 * size}: time {large_time / small_time:.1f} ({large_time:.2f} s)", end=", ")
    print(f"memory {large_peak / small_peak:.1f} ({large_peak / 2**20:.0f} MiB)")


if __name__ == "__main__":
    for case in sys.argv[1:] or CASES:
        report(case)
