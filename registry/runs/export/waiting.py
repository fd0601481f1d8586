"""The pages of an export that wait for their verdict, on disk so that `--resume` finds them as they were."""

import json
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import astuple
from pathlib import Path

from pml.errors import Problem
from registry.net.raw_page import RawPage
from registry.runs.batch.outcome import count_fields
from registry.runs.export.job import ExportOutcome
from registry.runs.guard.verdict import DoubtfulPage

# Each row has the number of its page in the run. `verdicts` is from runs that held back a whole template.
_SCHEMA = """
CREATE TABLE IF NOT EXISTS waiting (number INTEGER PRIMARY KEY, template TEXT NOT NULL, outcome TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS verdicts (template TEXT PRIMARY KEY, number INTEGER NOT NULL, alarms TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS bodies (number INTEGER PRIMARY KEY, body BLOB, encoding TEXT, media_type TEXT);
CREATE TABLE IF NOT EXISTS releases (number INTEGER PRIMARY KEY, doubts TEXT NOT NULL, accepted TEXT NOT NULL);
"""


class WaitingPages:
    """As they were after `done` pages."""

    def __init__(self, path: Path, done: int) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self._db = sqlite3.connect(path)
        self._db.executescript(_SCHEMA)
        for table in ("waiting", "verdicts", "bodies", "releases"):
            self._db.execute(f"DELETE FROM {table} WHERE number > ?", [done])
        self._db.execute("DELETE FROM waiting WHERE template IN (SELECT template FROM verdicts)")
        self._released = self._db.execute("SELECT coalesce(max(number), 0) FROM releases").fetchone()[0]
        self._saved = self._released
        self.size: int = self._db.execute("SELECT count(*) FROM waiting WHERE number > ?", [self._released]).fetchone()[
            0
        ]
        self.older_alarms = [
            Problem(*one) for (text,) in self._db.execute("SELECT alarms FROM verdicts") for one in json.loads(text)
        ]
        self.doubts, self.accepted = (
            [
                DoubtfulPage(*one)
                for (text,) in self._db.execute(f"SELECT {name} FROM releases")
                for one in json.loads(text)
            ]
            for name in ("doubts", "accepted")
        )

    def add(self, number: int, page: ExportOutcome) -> None:
        kept = [page.data, page.host, page.graph, page.triples, page.timed_by_file, None, page.trace]
        self._db.execute("INSERT INTO waiting VALUES (?, '', ?)", [number, json.dumps(kept)])
        self._db.execute("INSERT INTO bodies VALUES (?, ?, ?, ?)", [number, *page.packed_page()])
        self.size += 1

    def __iter__(self) -> Iterator[tuple[int, ExportOutcome]]:
        query = "SELECT number, outcome FROM waiting WHERE number > ? ORDER BY number"
        for number, text in self._db.execute(query, [self._released]):
            data, host, graph, triples, by_file, _, *trace = json.loads(text)
            fields = count_fields(data["entities"])
            yield (
                number,
                ExportOutcome(data, host, graph, triples, *fields, bool(by_file), trace=next(iter(trace), None)),
            )

    def page(self, number: int, url: str) -> RawPage:
        body, encoding, media_type = self._db.execute("SELECT * FROM bodies WHERE number = ?", [number]).fetchone()[1:]
        return RawPage(url, zlib.decompress(body), encoding, media_type=media_type)

    def release(self, number: int, doubts: Iterable[DoubtfulPage], accepted: Iterable[DoubtfulPage]) -> None:
        """Those that wait have been judged, after the run's page `number`."""
        both = list(doubts), list(accepted)
        texts = (json.dumps(list(map(astuple, pages))) for pages in both)
        self._db.execute("INSERT INTO releases VALUES (?, ?, ?)", [number, *texts])
        self.doubts, self.accepted = self.doubts + both[0], self.accepted + both[1]
        self._released, self.size = number, 0

    def settle(self) -> None:
        """The run's progress is saved after each call, so only what was released before the last one can go."""
        for table in ("waiting", "bodies"):
            self._db.execute(f"DELETE FROM {table} WHERE number <= ?", [self._saved])
        self._db.commit()
        self._saved = self._released

    def close(self) -> None:
        self._db.close()
