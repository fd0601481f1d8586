"""How a long call tells its caller what it is doing."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeAlias

from pml.errors import Problem

MAX_KEPT_PROBLEMS = 1000


class Progress(NamedTuple):
    """`done` and `errors` are the counts so far. `problems` are new, and `item` is what was just finished, if any."""

    done: int
    errors: int
    problems: tuple[Problem, ...] = ()
    item: Any = None


OnProgress: TypeAlias = Callable[[Progress], object] | None


class Reporter:
    """Passes each event to the callback, and keeps the first problems for the call's summary."""

    def __init__(self, callback: OnProgress = None) -> None:
        self._callback = callback
        self.done = self.errors = 0
        self.problems: list[Problem] = []

    def advance(self, failed: bool = False, item: object = None) -> None:
        self.done, self.errors = self.done + 1, self.errors + failed
        self.show(item)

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
