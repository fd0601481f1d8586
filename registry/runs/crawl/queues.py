"""A queue for each host, of the rows that wait in the state. It holds their ids alone, at eight bytes each."""

from array import array
from collections.abc import Iterator
from dataclasses import dataclass, field

from icdl.urls.page_url import page_url
from registry.defaults import CONNECTIONS
from registry.runs.crawl.rows import Row
from registry.runs.crawl.state import CrawlState

# For each connection: the visits that the hosts share out, and the most that there are when each host has just one.
_SHARED, _MOST = 4, 16


@dataclass(slots=True)
class _Queue:
    ids: "array[int]" = field(default_factory=lambda: array("q"))
    taken: int = 0
    running: int = 0


class HostQueues:
    """Each host has an even share of the visits, so one that is slow or hangs keeps no other waiting."""

    def __init__(self, state: CrawlState, concurrency: int, connections: int) -> None:
        self._state, self._last, self._connections = state, 0, max(connections, CONNECTIONS)
        self._most_of_a_host = 2 * concurrency + 4  # some are with the workers, while others are being fetched
        self._queues: dict[str, _Queue] = {}
        self._due: dict[str, None] = {}  # hosts that may have a row to start, in their order
        self.running: dict[int, str] = {}

    def take(self) -> Iterator[Row]:
        """The rows to visit now."""
        for number, url in self._state.waiting(self._last):
            if (host := page_url(url).host) not in self._queues:
                self._queues[host] = _Queue()
            self._queues[host].ids.append(number)
            self._last, self._due[host] = number, None
        while self._due and len(self.running) < _MOST * self._connections:
            del self._due[host := next(iter(self._due))]
            queue = self._queues[host]
            share = min(max(_SHARED * self._connections // len(self._queues), 1), self._most_of_a_host)
            while queue.running < share and queue.taken < len(queue.ids):
                row, queue.taken = self._state.queued(queue.ids[queue.taken]), queue.taken + 1
                if row:
                    queue.running, self.running[row.id] = queue.running + 1, host
                    yield row
            if 2 * queue.taken > len(queue.ids):
                queue.ids, queue.taken = queue.ids[queue.taken :], 0
            if not queue.running:
                del self._queues[host]

    def has(self, host: str) -> bool:
        """Whether any of its rows is queued or being visited."""
        return host in self._queues

    def done(self, row: Row) -> None:
        self._queues[host := self.running.pop(row.id)].running -= 1
        self._due[host] = None
