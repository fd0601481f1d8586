"""The worker pool as an event loop sees it."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar

from pml.errors import InputError
from registry.runs.workers.pool import WorkerPool
from registry.runs.workers.worker import Guest

_T = TypeVar("_T")
WAITING_FOR_A_WORKER = 32
# Handing a small page over costs as much as reading it, so quick calls go in bundles that take about so long.
BUNDLE_SECONDS, LARGEST_BUNDLE = 0.03, 16


class _Call(NamedTuple):
    guest: Guest
    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    place: str
    answer: asyncio.Future[Any]
    is_alone: bool = False


def _make(state: object, calls: list[tuple[Callable[..., Any], tuple[Any, ...]]]) -> tuple[list[Any], float]:
    """In a worker. Gives the answers, and the seconds for each."""
    answers, started = [], time.monotonic()
    for function, arguments in calls:
        try:
            answers.append(function(state, *arguments))
        except InputError as error:
            answers.append(error)
    return answers, (time.monotonic() - started) / len(calls)


class Dispatcher:
    """`has_room` is clear while too many calls wait.

    A bundle has one call's time limit. If it passes that or crashes, each of its calls is made again alone.
    """

    def __init__(self, pool: WorkerPool, has_room: asyncio.Event) -> None:
        self._pool, self._has_room, self._idle = pool, has_room, pool.size
        self._waiting, self._seconds = deque[_Call](), dict[int, float]()

    async def call(self, guest: Guest, function: Callable[..., _T], *arguments: Any, place: str) -> _T:
        """`function(state, *arguments)` in a worker, with the guest's state."""
        answer: asyncio.Future[_T] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Call(guest, function, arguments, place, answer))
        self._dispatch()
        return await answer

    def _dispatch(self) -> None:
        while self._idle and self._waiting:
            if bundle := self._next_bundle():
                first, calls = bundle[0], [(call.function, call.arguments) for call in bundle]
                made = self._pool.submit(first.guest, _make, calls, place=first.place)
                made.add_done_callback(partial(self._hand_back, bundle))
                self._idle -= 1
        is_full = len(self._waiting) > WAITING_FOR_A_WORKER * self._pool.size
        (self._has_room.clear if is_full else self._has_room.set)()

    def _next_bundle(self) -> list[_Call]:
        waiting, bundle = self._waiting, [first := self._waiting.popleft()]
        quick = BUNDLE_SECONDS / max(self._seconds.get(first.guest.number, BUNDLE_SECONDS), 1e-6)
        size = 1 if first.is_alone else int(min(quick, LARGEST_BUNDLE, 1 + len(waiting) / self._pool.size))
        while len(bundle) < size and waiting[0].guest is first.guest and not waiting[0].is_alone:
            bundle.append(waiting.popleft())
        return [call for call in bundle if not call.answer.done()]

    def _hand_back(self, bundle: list[_Call], made: Future[tuple[list[Any], float]]) -> None:
        with suppress(RuntimeError):  # the loop has ended, and nobody waits
            bundle[0].answer.get_loop().call_soon_threadsafe(self._answer, bundle, made)

    def _answer(self, bundle: list[_Call], made: Future[tuple[list[Any], float]]) -> None:
        self._idle += 1
        if (error := made.exception()) is None:
            answers, self._seconds[bundle[0].guest.number] = made.result()
        elif len(bundle) == 1:
            answers = [error]
        else:
            self._waiting.extendleft(call._replace(is_alone=True) for call in reversed(bundle))
            answers = []
        for call, answer in zip(bundle, answers, strict=False):
            if not call.answer.done():
                (call.answer.set_exception if isinstance(answer, BaseException) else call.answer.set_result)(answer)
        self._dispatch()
