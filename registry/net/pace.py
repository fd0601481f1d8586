"""Whose turn it is: a pace for each host, and a number of connections for them all."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

_LEAST_KEPT = 1024


@dataclass
class _Pace:
    free_at: float = 0
    running: int = 0
    users: int = 0  # requests that wait or run
    first: asyncio.Lock = field(default_factory=asyncio.Lock)
    freed: asyncio.Event = field(default_factory=asyncio.Event)


class Paces:
    """Only a host's first request waits for a connection, and only once it is due.

    So the hosts get connections in turn, and one that must be waited for takes none from the others.
    No request starts while `has_room` is clear.
    """

    def __init__(self, connections: int) -> None:
        self.has_room, self._connections = asyncio.Event(), asyncio.Semaphore(connections)
        self.has_room.set()
        self._paces: dict[str, _Pace] = {}
        self._most_kept = _LEAST_KEPT

    def _of(self, host: str) -> _Pace:
        if host not in self._paces:
            if len(self._paces) >= self._most_kept:
                now = time.monotonic()
                self._paces = {name: pace for name, pace in self._paces.items() if pace.users or pace.free_at > now}
                self._most_kept = max(2 * len(self._paces), _LEAST_KEPT)
            self._paces[host] = _Pace()
        return self._paces[host]

    def pause(self, host: str, seconds: float = 0) -> float:
        """No request goes to the host for so long. Gives the seconds that were left of an earlier pause."""
        pace, now = self._of(host), time.monotonic()
        left, pace.free_at = pace.free_at - now, max(pace.free_at, now + seconds)
        return left

    @asynccontextmanager
    async def turn(self, host: str, concurrency: int, delay: float) -> AsyncIterator[None]:
        """For one request, of `concurrency` at once. The next starts `delay` seconds after it, or later."""
        pace = self._of(host)
        pace.users += 1
        try:
            async with pace.first:
                await self._connection_for(pace, concurrency)
                pace.running, pace.free_at = pace.running + 1, time.monotonic() + delay
            try:
                yield
            finally:
                pace.running -= 1
                pace.freed.set()
                self._connections.release()
        finally:
            pace.users -= 1

    async def _connection_for(self, pace: _Pace, concurrency: int) -> None:
        while pace.running >= concurrency:
            pace.freed.clear()
            await pace.freed.wait()
        while True:
            while (left := pace.free_at - time.monotonic()) > 0:
                await asyncio.sleep(left)
            await self._connections.acquire()
            try:
                await self.has_room.wait()
            except asyncio.CancelledError:
                self._connections.release()
                raise
            if pace.free_at <= time.monotonic():  # else the host has asked for a pause meanwhile
                return
            self._connections.release()
