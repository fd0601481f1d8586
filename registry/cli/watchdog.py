"""The time limit of a command that reads pages in its own process, which starts sooner than a worker would.

An alarm stops Python code. Native code holds Python's lock and sees no signal, so only faulthandler's thread in C can
end it. All that thread can write is a traceback, so it goes to a small process that prints a message in its place.
"""

import faulthandler
import os
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, TypeVar

from pml.limits import too_slow
from registry.api import Registry
from registry.errors import TooSlowError

_T = TypeVar("_T")
_GRACE_SECONDS = 1
_SHELL = "/bin/sh"  # Windows and the smallest containers have none
# Each prints its two arguments if it is sent a line. A shell starts in a tenth of Python's time.
_SHELL_MESSENGER = """trap '' INT; if read -r line; then printf %s "$1"; printf %s "$2" >&2; fi"""
_PYTHON_MESSENGER = """
import os, signal, sys
signal.signal(signal.SIGINT, signal.SIG_IGN)
if os.read(0, 1):
    os.write(1, os.fsencode(sys.argv[1]))
    os.write(2, os.fsencode(sys.argv[2]))
"""


class _Alarm(BaseException):
    """No Exception, or the engine would take it for the fault of one rule, and go on."""


def _ring(*_: object) -> None:
    raise _Alarm


def _messenger() -> list[str]:
    if os.access(_SHELL, os.X_OK):
        return [_SHELL, "-c", _SHELL_MESSENGER, "icdl"]
    return [sys.executable, "-ISc", _PYTHON_MESSENGER]


@contextmanager
def time_limit(seconds: float, place: str, result: str = "") -> Iterator[None]:
    """Raises TooSlowError, or else prints `result` and that error, and ends the command with status 1."""
    cause = f"{place}: {too_slow(seconds)}"
    command = [*_messenger(), result, f"error: {cause}\n"]
    sys.stdout.flush()
    with subprocess.Popen(command, stdin=subprocess.PIPE) as messenger, ExitStack() as undo:
        assert messenger.stdin is not None
        undo.callback(messenger.kill)
        faulthandler.dump_traceback_later(seconds + _GRACE_SECONDS, exit=True, file=messenger.stdin)
        undo.callback(faulthandler.cancel_dump_traceback_later)
        if sys.platform != "win32":
            undo.callback(signal.signal, signal.SIGALRM, signal.signal(signal.SIGALRM, _ring))
            undo.callback(signal.setitimer, signal.ITIMER_REAL, 0)
            signal.setitimer(signal.ITIMER_REAL, seconds)
        try:
            yield
        except _Alarm:
            raise TooSlowError(cause) from None


class CommandRegistry(Registry):
    """Keeps the time limit in this process. Only a command may, as a native overrun ends the process."""

    _is_timed = False

    @contextmanager
    def timed(self, place: str, result: str = "", pages: int = 1) -> Iterator[None]:
        """The calls inside share one time limit."""
        if self._is_timed or self.limits.timeout is None:
            yield
            return
        self._is_timed = True
        try:
            with time_limit(self.limits.timeout * pages, place, result):
                yield
        finally:
            self._is_timed = False

    def _call(self, function: Callable[..., _T], *arguments: Any, place: str, pages: int = 1) -> _T:
        with self.timed(place, pages=pages):
            return function(self._catalog, *arguments)
