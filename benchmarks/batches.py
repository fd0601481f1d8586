"""How a batch scales with cores and with pages.

Usage: python benchmarks/batches.py CORPUS      (a folder with cases.jsonl: a url and a path on each line; Linux only)
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

import psutil

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))

from servers import program
from shop import TEMPLATE, write_shop

ROUNDS = 3


def batch(manifest, cores, *options):
    """The seconds, and the peak memory of all its processes in MiB."""
    started, peak = time.perf_counter(), 0
    command = [program("icdl"), "batch", manifest, "-o", manifest.with_name("out.jsonl"), *options]
    pin = sorted(os.sched_getaffinity(0))[:cores]
    with psutil.Popen(command, stderr=subprocess.DEVNULL, preexec_fn=lambda: os.sched_setaffinity(0, pin)) as run:
        while run.poll() is None:
            try:
                peak = max(peak, sum(part.memory_info().rss for part in (run, *run.children())))
            except psutil.Error:
                break
            time.sleep(0.2)
    return time.perf_counter() - started, peak / 2**20


def main(corpus):
    cases = [json.loads(line) for line in (corpus / "cases.jsonl").read_bytes().splitlines()]
    lines = [json.dumps({"url": case["url"], "path": str(corpus / case["path"])}) + "\n" for case in cases]
    with tempfile.TemporaryDirectory() as scratch:
        (manifest := Path(scratch, "real.jsonl")).write_text("".join(islice(cycle(lines), pages := 2000)))
        rounds = [[batch(manifest, cores, "--registry", scratch)[0] for cores in (1, 2)] for _ in range(ROUNDS)]
        one, two = (pages / min(seconds) for seconds in zip(*rounds, strict=True))
        print(f"real pages, generic rules: {one:.0f} a second on one core, {two:.0f} on two: {two / one:.2f} times")
        small, large = (batch(write_shop(Path(scratch, "s"), n), 2, "--template", TEMPLATE)[1] for n in (5000, 50_000))
        print(f"peak memory: {small:.0f} MiB at 5,000 pages, {large:.0f} MiB at 50,000: {large / small:.2f} times")


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute())
