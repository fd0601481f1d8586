"""The time limit on native code, which only ends with its process."""

import subprocess
import sys

import pytest

OVERRUN = """
import itertools, sys
from registry.cli import watchdog
watchdog._SHELL = sys.argv[1]
with watchdog.time_limit(0.5, sys.argv[2], sys.argv[2]):
    sum(itertools.repeat(0))
"""


@pytest.mark.parametrize("shell", ["/bin/sh", "no-shell"])
def test_the_result_and_the_error_are_printed_as_they_are(shell):
    text = "-n é %s \\n $HOME `a` 'b' \"c\"\n*"
    done = subprocess.run([sys.executable, "-c", OVERRUN, shell, text], capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stdout) == (1, text)
    assert done.stderr == f"error: {text}: it took longer than the limit of 0.5 seconds (--timeout)\n"
