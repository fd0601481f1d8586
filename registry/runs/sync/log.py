"""A site's runs and its values' changes, in a file beside its state, which can be read while a run holds that."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from pml.errors import InputError
from registry.runs.guard.verdict import DoubtfulPage

FORMAT = 1
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS runs (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS doubts (json TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS changes (field TEXT, entity TEXT, url TEXT, time TEXT, old TEXT, new TEXT);
CREATE INDEX IF NOT EXISTS by_entity ON changes (field, entity);
PRAGMA user_version = {FORMAT};
COMMIT
"""


@dataclass(frozen=True)
class SiteRun:
    """`entities` counts those of each concept. The other figures are as in `HostRecord`.

    `files` is the digest of the site's files, and `failed` says that the run broke off.
    """

    time: str
    last_good: str | None = None
    seconds: float = 0
    pages: int = 0
    entities: dict[str, int] = field(default_factory=dict)
    changes: dict[str, int] = field(default_factory=dict)
    fills: dict[str, list[int]] = field(default_factory=dict)
    doubtful: int = 0
    alarms: list[str] = field(default_factory=list)
    files: str = ""
    failed: bool = False


class ValueChange(NamedTuple):
    field: str
    entity: str
    url: str
    time: str
    old: Any
    new: Any


class SiteLog:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "runs.sqlite"

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self.path, timeout=60)) as db, db:
                if (version := db.execute("PRAGMA user_version").fetchone()[0]) > FORMAT:
                    raise InputError(f"{self.path}: it has format {version}, which needs a newer icdl")
                if not version:
                    db.executescript(_SCHEMA)
                yield db
        except sqlite3.Error as error:
            raise InputError(f"{self.path}: {error}") from None

    def _select(self, query: str, *parameters: object) -> list[Any]:
        if not self.path.exists():
            return []
        with self._opened() as db:
            return db.execute(query, parameters).fetchall()

    def add(self, run: SiteRun, doubts: Iterable[DoubtfulPage], changes: Iterable[ValueChange] = ()) -> None:
        """A change that is its entity's last already is left out. Another page, or a killed run, has brought it."""
        last = "SELECT old, new FROM changes WHERE field = ?1 AND entity = ?2 ORDER BY rowid DESC LIMIT 1"
        with self._opened() as db:
            db.execute("INSERT INTO runs (json) VALUES (?)", [json.dumps(asdict(run))])
            db.execute("DELETE FROM doubts")
            db.executemany("INSERT INTO doubts VALUES (?)", ([json.dumps(asdict(page))] for page in doubts))
            db.executemany(
                f"INSERT INTO changes SELECT ?1, ?2, ?3, ?4, ?5, ?6 WHERE (?5, ?6) IS NOT ({last})",
                ([*change[:4], json.dumps(change.old), json.dumps(change.new)] for change in changes),
            )

    def runs(self, most: int) -> list[SiteRun]:
        """The latest ones, the oldest of them first."""
        found = self._select("SELECT json FROM runs ORDER BY id DESC LIMIT ?", most)
        return [SiteRun(**json.loads(text)) for (text,) in reversed(found)]

    def times(self, most: int) -> list[datetime]:
        """When the latest runs ended, in order."""
        found = self._select("SELECT json_extract(json, '$.time') FROM runs ORDER BY id DESC LIMIT ?", most)
        return sorted(datetime.fromisoformat(time) for (time,) in found)

    def doubts(self) -> list[DoubtfulPage]:
        return [DoubtfulPage(**json.loads(text)) for (text,) in self._select("SELECT json FROM doubts")]

    def changed_fields(self) -> dict[str, int]:
        """How many entities have had a change in each."""
        return dict(self._select("SELECT field, count(DISTINCT entity) FROM changes GROUP BY 1 ORDER BY 2 DESC, 1"))

    def changes(self, name: str, entities: int, matching: str = "") -> list[ValueChange]:
        """All those of the field, for so many entities that changed last, and have this text in their id or URL."""
        wanted = "field = ?1 AND instr(lower(entity || ' ' || url), lower(?3))"
        latest = f"SELECT entity FROM changes WHERE {wanted} GROUP BY 1 ORDER BY max(rowid) DESC LIMIT ?2"
        query = f"SELECT * FROM changes WHERE field = ?1 AND entity IN ({latest}) ORDER BY rowid"
        found = self._select(query, name, entities, matching)
        return [ValueChange._make([*row[:4], *map(json.loads, row[4:])]) for row in found]
