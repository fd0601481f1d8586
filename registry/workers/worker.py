"""A process that runs a job on one page after another. If a page kills it or takes too long, a new one is started."""

import faulthandler
import os
import pickle
import signal
import subprocess
import sys
import time
from contextlib import suppress
from importlib import import_module
from itertools import count

from pml.limits import too_slow
from registry.batch.job import Job, Outcome, failure
from registry.batch.page import Page

LOADING_SECONDS = 2  # the first page also waits for the modules and rules


class Worker:
    """The parent's end. `job` is pickled already, as every worker gets the same."""

    def __init__(self, job: bytes, seconds: float) -> None:
        self._job, self._seconds, self._stopped = job, seconds, False
        self._process: subprocess.Popen[bytes] | None = None

    def run(self, page: Page) -> Outcome:
        if page.error:
            return Outcome(failure(page.url, page.error))
        while True:
            fresh, started = self._process is None, time.monotonic()
            try:
                return self._ask(page)
            except (EOFError, OSError, pickle.UnpicklingError):
                status = self.close()
            if time.monotonic() - started >= self._seconds:
                return Outcome(failure(page.url, f"{page.place}: {too_slow(self._seconds)}", "timeout"))
            if fresh or self._stopped:  # else something other than this page may have ended the process
                return Outcome(failure(page.url, f"{page.place}: it ended its worker, with status {status}", "crash"))

    def _ask(self, page: Page) -> Outcome:
        message = pickle.dumps(page)
        if self._process is None:
            # Each worker is to use one core. -P keeps modules in the user's folder from shadowing ours.
            command, environment = [sys.executable, "-Pm", __name__], os.environ | {"OPENBLAS_NUM_THREADS": "1"}
            self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)
            message = self._job + message
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(message)
        self._process.stdin.flush()
        outcome: Outcome = pickle.load(self._process.stdout)
        return outcome

    def stop(self) -> None:
        """Break off the page at hand, from any thread, and start no other."""
        self._stopped = True
        if process := self._process:
            process.kill()

    def close(self) -> int | None:
        process, self._process = self._process, None
        if process is None:
            return None
        with suppress(OSError), process:
            process.kill()
        return process.wait()


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what a plugin prints must not get among the answers
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError), open(os.devnull, "w") as nowhere:  # noqa: PTH123
        job: Job = pickle.load(sys.stdin.buffer)
        os.environ.update(job.limits)
        import_module("registry.page.pipeline")
        for number in count():
            page: Page = pickle.load(sys.stdin.buffer)
            # This watchdog is a thread in C, so it fires inside native code too.
            faulthandler.dump_traceback_later(job.seconds + LOADING_SECONDS * (not number), exit=True, file=nowhere)
            try:
                outcome = job.run(page)
            except Exception as error:  # one page must not stop a run, even for a fault of ours
                outcome = Outcome(failure(page.url, f"{page.place}: icdl failed on this page: {error!r}", "crash"))
            faulthandler.cancel_dump_traceback_later()
            answers.write(pickle.dumps(outcome))
            answers.flush()
    os._exit(0)


if __name__ == "__main__":
    _serve()
