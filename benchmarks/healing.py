"""How many redesigns `refresh --heal` mends on real markup, and whether it ever stores a wrong value.

Usage: python benchmarks/healing.py CORPUS [copied|learned] [SEED]

CORPUS and the templates are as for doubt.py. Ten pages of each site are crawled on loopback. Then one value really
changes on half of them, and seven are redesigned. The truth is what the first template reads without the redesign.
"""

import json
import sys
from collections import Counter, defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from random import Random
from shutil import copy
from tempfile import TemporaryDirectory
from threading import Thread

from doubt import HOST, PAGES, copied, learned, really_changed
from redesigns import REDESIGNS, page

from icdl import Registry

REDESIGNED = 7


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.server.pages.get(self.path, "").encode()
        self.send_response(200 if body else 404)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def verdict(truth, before, now):
    """A field that the first template doesn't find even without the redesign has no truth."""
    values = [{key: value for entity in own for key, value in entity.items()} for own in (truth, before, now)]
    wrong = [key for key, value in values[0].items() if value is not None and values[2].get(key) != value]
    if any(values[1].get(key) != values[2].get(key) for key in wrong):
        return "healed wrongly"
    return "missed by the judge" if wrong else "healed"


def run_site(cases, template, seed, server, folder):
    """A verdict for each redesigned page that the first template no longer reads."""
    file, first, state = folder / "site", folder / "first", folder / "state"
    host, chance = f"127.0.0.1:{server.server_port}", Random(seed)
    file.write_text(template := template.replace(HOST, host))
    plain, urls = Registry.from_templates(file), {f"/page/{n}": f"http://{host}/page/{n}" for n in range(len(cases))}

    def served(cases, changes=()):
        return {
            path: page(case, changes if n < REDESIGNED else (), seed).tree.serialize()
            for n, (path, case) in enumerate(zip(urls, cases, strict=True))
        }

    def read(registry, pages):
        return {
            urls[path]: registry.parse(urls[path], text.encode(), encoding="utf-8").entities
            for path, text in pages.items()
        }

    server.pages = served(cases)
    good = {result.url for result in plain.crawl(*urls.values(), state=first) if result.ok}
    today = [really_changed(case, chance) if n % 2 else case for n, case in enumerate(cases)]
    truth = read(plain, served(today))
    for changes in (*([one] for one in REDESIGNS), REDESIGNS[::-1]):
        server.pages = served(today, changes)
        first_read = read(plain, server.pages)
        if not (broken := [url for url, found in first_read.items() if url in good and found != truth[url]]):
            continue
        file.write_text(template)
        copy(first, state)
        done = Registry.from_templates(file).refresh(state=state, heal=True)
        doubtful = {one.url for host in done.hosts for one in host.doubtful}
        now = read(Registry.from_templates(file), server.pages)
        verdicts = ["doubtful" if url in doubtful else verdict(truth[url], first_read[url], now[url]) for url in broken]
        if set(verdicts) != {"healed"}:
            print(f"{cases[0]['site']}, {'+'.join(c.__name__ for c in changes)[:28]}: {dict(Counter(verdicts))}")
            print(*Registry.from_templates(file).repair_host(host, state=state).lines[1:], sep="\n", flush=True)
        yield from verdicts


def main(corpus, style="learned", seed="1"):
    sites, counts = defaultdict(list), Counter()
    for case in map(json.loads, (corpus / "cases.jsonl").read_bytes().splitlines()):
        if len(own := sites[case["site"]]) < PAGES:
            own.append(case | {"url": f"http://{HOST}/page/{len(own)}", "html": (corpus / case["path"]).read_bytes()})
    with ThreadingHTTPServer(("127.0.0.1", 0), Site) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        for name, cases in sites.items():
            template = {"learned": learned, "copied": copied}[style](cases).content.decode()
            with TemporaryDirectory() as folder:
                counts.update(run_site(cases, template, f"{seed}{name}", server, Path(folder)))
        server.shutdown()
    print("broken pages:", ", ".join(f"{n} {what} ({n / counts.total():.1%})" for what, n in counts.most_common()))


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
