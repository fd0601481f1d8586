"""The thread that does all the waiting for servers, and what every request on it shares."""

import asyncio
import sys
from collections.abc import Callable, Coroutine
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from functools import cached_property
from threading import Lock, Thread
from typing import TYPE_CHECKING, Any, Self, TypeVar

from registry.defaults import CONNECTIONS
from registry.errors import StoppedError
from registry.net.addresses import Resolver
from registry.net.pace import Paces

if TYPE_CHECKING:
    from registry.net.transport import Transport

_T = TypeVar("_T")
_OTHER_FILES = 1024


class Network:
    """Any thread may `submit` and `run`. The rest is for the coroutines that they are given.

    The thread starts with the first of those. Paced requests are `connections` at once, over all hosts.
    """

    def __init__(self, connections: int = CONNECTIONS) -> None:
        self.connections, self.resolver, self.paces = connections, Resolver(), Paces(connections)
        self._running: tuple[asyncio.AbstractEventLoop, Thread] | None = None
        self._lock, self._is_closed = Lock(), False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @cached_property
    def transport(self) -> "Transport":
        from registry.net.transport import Transport

        return Transport(self.connections)

    def submit(self, work: Coroutine[Any, Any, _T]) -> Future[_T]:
        with self._lock:
            if self._is_closed:
                work.close()
                raise StoppedError
            if self._running is None:
                _allow_open_files(2 * self.connections + _OTHER_FILES)  # as many may be idle as in use
                loop = asyncio.new_event_loop()
                self._running = loop, Thread(target=self._serve, args=(loop,), name="icdl network", daemon=True)
                self._running[1].start()
            return asyncio.run_coroutine_threadsafe(work, self._running[0])

    def run(self, work: Coroutine[Any, Any, _T]) -> _T:
        return result_of(self.submit(work))

    def close(self) -> None:
        """Whatever is still running is cancelled."""
        with self._lock:
            running, self._running, self._is_closed = self._running, None, True
        if running:
            running[0].call_soon_threadsafe(running[0].stop)
            running[1].join()

    def _serve(self, loop: asyncio.AbstractEventLoop) -> None:
        loop.run_forever()
        loop.run_until_complete(self._end())
        loop.close()

    async def _end(self) -> None:
        while tasks := asyncio.all_tasks() - {asyncio.current_task()}:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
        if "transport" in vars(self):
            await self.transport.close()


def result_of(future: Future[_T]) -> _T:
    """Wait for it. After Ctrl-C it doesn't run on."""
    try:
        return future.result()
    except CancelledError:
        raise StoppedError from None
    finally:
        future.cancel()


async def on_thread(function: Callable[..., _T], *arguments: Any) -> _T:
    """For a call that blocks. Unlike an executor's, its thread doesn't hold up the program's exit."""
    future = Future[_T]()

    def call() -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(function(*arguments))
            except Exception as error:
                future.set_exception(error)

    Thread(target=call, daemon=True).start()
    return await asyncio.wrap_future(future)


def _allow_open_files(count: int) -> None:
    """A shell's usual limit is 256 or 1,024, and a process may raise its own."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < count:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (count if hard < 0 else min(count, hard), hard))
