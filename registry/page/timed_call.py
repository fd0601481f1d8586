"""The shape of a call that has a time limit."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

_T = TypeVar("_T")


class TimedCall(Protocol):
    """Gives `function(state, *arguments)`, where the state is the caller's own, such as its catalog.

    The function, its arguments and its answer must be picklable. It may take the time of so many `pages`.
    Past that, TooSlowError names `place`.
    """

    def __call__(self, function: Callable[..., _T], *arguments: Any, place: str, pages: int = 1) -> _T: ...
