"""The time limit of a command that reads pages in its own process.

Native code holds Python's lock and sees no signal, so only faulthandler's thread in C can end it. All that thread can
write is a traceback, so it goes to a small process that prints a message in its place.
"""

import faulthandler
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from pml.limits import too_slow

_MESSENGER = """
import os, signal, sys
signal.signal(signal.SIGINT, signal.SIG_IGN)
if os.read(0, 1):
    os.write(1, os.fsencode(sys.argv[1]))
    os.write(2, os.fsencode(sys.argv[2]))
"""


@contextmanager
def time_limit(seconds: float, place: str, result: str = "") -> Iterator[None]:
    """If the block overruns, `result` and an error are printed, and the command ends with status 1."""
    command = [sys.executable, "-ISc", _MESSENGER, result, f"error: {place}: {too_slow(seconds)}\n"]
    sys.stdout.flush()
    with subprocess.Popen(command, stdin=subprocess.PIPE) as messenger:
        assert messenger.stdin is not None
        faulthandler.dump_traceback_later(seconds, exit=True, file=messenger.stdin)
        try:
            yield
        finally:
            faulthandler.cancel_dump_traceback_later()
            messenger.kill()
