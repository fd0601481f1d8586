"""Learn a static site from its start page, crawl it with no edit, and compare the result with the site's files.

Usage: python benchmarks/learned_site.py /usr/share/doc/python3/html
"""

import json
import subprocess
import sys
import tempfile
import threading
from collections import Counter
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def icdl(*arguments):
    return subprocess.run([Path(sys.executable).with_name("icdl"), *arguments], stdout=subprocess.PIPE).stdout


def main(site):
    handler = partial(QuietHandler, directory=site)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, tempfile.TemporaryDirectory() as scratch:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        start, registry = f"http://127.0.0.1:{server.server_port}/", f"{scratch}/registry"
        icdl("learn", "--site", start, "--registry", registry)
        lines = icdl("crawl", start, "--registry", registry, "--state", f"{scratch}/state").splitlines()
        server.shutdown()
    results = {result["url"].removeprefix(start) or "index.html": result for result in map(json.loads, lines)}
    files = {page.relative_to(site).as_posix() for page in site.rglob("*.html")}
    print(len(files & results.keys()), "of", len(files), "pages; not reached:", sorted(files - results.keys()))
    print("by template:", dict(Counter(results[name]["template"] for name in files & results.keys())))
    print("with a title:", sum(bool(entity.get("title")) for r in results.values() for entity in r["entities"][:1]))
    for name, result in results.items():
        for problem in result["problems"][:1]:
            print(f"{name}: {problem['level']}: {problem['message'][:160]}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
