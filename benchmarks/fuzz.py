"""Fuzz our parsers with Hypothesis. Usage: python benchmarks/fuzz.py SECONDS [PARSER…]"""

import signal
import sys
import time
import traceback
from collections import Counter
from pathlib import Path

from hypothesis import HealthCheck, given, settings

sys.path.insert(0, str(Path(__file__).parents[1] / "tests/support"))
from fuzzing import TARGETS, attempt, damaged

SLOW_SECONDS = 5


class Slow(BaseException):
    """Stands for the commands' time limit."""


def give_up(*_):
    raise Slow


def fuzz(name, seconds):
    counts, faults, end = Counter(), {}, time.monotonic() + seconds

    @settings(max_examples=500, deadline=None, database=None, suppress_health_check=list(HealthCheck))
    @given(damaged(name))
    def round_of(text):
        signal.alarm(SLOW_SECONDS)
        try:
            counts[attempt(name, text)] += 1
        except Slow:
            counts["slow"] += 1
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            place = f"{type(error).__name__} at {frame.filename}:{frame.lineno}"
            faults[place] = min(faults.get(place, (text, error)), (text, error), key=lambda pair: len(pair[0]))
        signal.alarm(0)

    while time.monotonic() < end:
        round_of()
    print(f"{name}: {counts[True]:,} taken, {counts[False]:,} refused, {counts['slow']} stopped, {len(faults)} faults")
    for place, (text, error) in faults.items():
        known = {line for seed in TARGETS[name][0] for line in seed.splitlines()}
        print(f"  {place}: {str(error)[:200]}", [line for line in text.splitlines() if line not in known], sep="\n    ")
    return len(faults)


if __name__ == "__main__":
    signal.signal(signal.SIGALRM, give_up)
    sys.exit(sum(fuzz(name, float(sys.argv[1])) for name in sys.argv[2:] or TARGETS) > 0)
