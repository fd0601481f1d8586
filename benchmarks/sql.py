"""What `--db` costs for each page, as a host grows: python benchmarks/sql.py [TARGET]

TARGET is an empty PostgreSQL database. Without it, the tables are in a temporary SQLite file.
"""

import resource
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass

from registry.progress import Reporter
from registry.stores.sql.address import DatabaseAddress
from registry.stores.sql.database import Database
from registry.stores.sql.pages import HostUpdate, PageEntities


@dataclass
class Pages:
    """Each has one item, of which one in a hundred has another price on each day."""

    host: str
    count: int
    day: int

    def __iter__(self) -> Iterator[PageEntities]:
        for n in range(self.count):
            price = {"amount": n + 0.5 + self.day * (n % 100 == 0), "currency": "EUR"}
            item = {"@type": "item", "@id": f"urn:{self.host}:{n}", "name": f"Kettle {n}", "price": price}
            item |= {"listed": "2026-03-03", "tags": ["steel", "blue"], "text": "It boils water. " * 20}
            types = {"item": {"price": "price", "listed": "date"}}
            yield PageEntities(f"https://{self.host}/{n}", f"2026-01-0{self.day}T00:00:00Z", [item], types)


def main(target: str) -> None:
    with closing(Database(DatabaseAddress.of(target), 0, Reporter())) as database:
        for count in (5_000, 50_000):
            for day, name in ((1, "first run"), (2, "next run")):
                started = time.process_time()
                database.update(HostUpdate(host := f"h{count}.example", Pages(host, count, day)))
                each = (time.process_time() - started) / count * 1e6
                peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
                print(f"{count:>6,} pages, {name}: {each:.0f} µs of CPU for each, {peak} MB at most")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(sys.argv[1] if sys.argv[1:] else f"{folder}/shop.sqlite")
