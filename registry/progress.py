"""How a long call tells its caller what it is doing, and learns that it is to stop."""

from collections.abc import Callable, Iterable
from contextvars import ContextVar
from threading import RLock
from typing import Any, NamedTuple, TypeAlias

from pml.errors import Problem
from registry.errors import StoppedError

MAX_KEPT_PROBLEMS = 1000


class Progress(NamedTuple):
    """`done` and `errors` are the counts so far. `problems` are new, and `item` is what was just finished, if any."""

    done: int
    errors: int
    problems: tuple[Problem, ...] = ()
    item: Any = None


OnProgress: TypeAlias = Callable[[Progress], object] | None


class Cancellation:
    """Stops a long call from another thread, at its next step or where it waits for the network."""

    def __init__(self) -> None:
        self.is_requested, self._stops, self._lock = False, list[Callable[[], object]](), RLock()

    def request(self) -> None:
        with self._lock:
            self.is_requested, stops, self._stops = True, self._stops, []
        for stop in stops:
            stop()

    def on_request(self, stop: Callable[[], object]) -> None:
        with self._lock:
            self._stops.append(stop)
        if self.is_requested:
            self.request()

    @staticmethod
    def check() -> None:
        """Raises if the call that this thread runs has been cancelled."""
        if (current := CANCELLATION.get()) and current.is_requested:
            raise StoppedError


CANCELLATION = ContextVar[Cancellation | None]("cancellation", default=None)


class Reporter:
    """Passes each event to the callback, and keeps the first problems for the call's summary."""

    def __init__(self, callback: OnProgress = None) -> None:
        self._callback = callback
        self.done = self.errors = 0
        self.problems: list[Problem] = []

    def advance(self, failed: bool = False, item: object = None) -> None:
        self.done, self.errors = self.done + 1, self.errors + failed
        self.show(item)
        Cancellation.check()

    def show(self, item: object) -> None:
        if self._callback:
            self._callback(Progress(self.done, self.errors, item=item))

    def report(self, problems: Iterable[Problem]) -> None:
        new = tuple(problems)
        self.problems += new[: max(MAX_KEPT_PROBLEMS - len(self.problems), 0)]
        if new and self._callback:
            self._callback(Progress(self.done, self.errors, new))

    def warn(self, code: str, message: str) -> None:
        self.report([Problem("warning", code, message)])
