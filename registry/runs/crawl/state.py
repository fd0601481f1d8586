"""A crawl's queue and pages, in SQLite. Each page is one transaction, so a kill loses nothing.

The table `pages` holds the last good run. A run works in `pending`, which takes that one's place if it is accepted.
"""

import json
import sqlite3
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Self, Unpack

from pml.errors import InputError
from registry.catalog.catalog import Catalog
from registry.runs.crawl.keys import page_key
from registry.runs.crawl.rows import Columns, Row, Status
from registry.runs.crawl.settings import CrawlSettings

FORMAT = 2

_GOOD, _PENDING = "pages", "pending"
_SETTINGS_ROW = {_GOOD: 1, _PENDING: 2}
_COLUMNS = """
  id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, url TEXT NOT NULL,
  depth INTEGER NOT NULL,     -- references and links from a start URL
  chain INTEGER NOT NULL,     -- next-page links in a row
  queued INTEGER NOT NULL DEFAULT 1,
  status TEXT, note TEXT,     -- what the last visit came to, and why
  change TEXT,                -- what that visit found, as JSON, until it has been reported
  time TEXT, etag TEXT, modified TEXT, encoding TEXT,
  fingerprint TEXT, facts TEXT, data TEXT, triples BLOB, body BLOB,
  code TEXT,                  -- of the problem in `note`
  unsent INTEGER,             -- whether the store has yet to get its graph
  stale TEXT                  -- a graph that the store has yet to drop
"""
_FROM_FORMAT_1 = """
ALTER TABLE pages ADD code TEXT; ALTER TABLE pages ADD unsent INTEGER; ALTER TABLE pages ADD stale TEXT;
UPDATE pages SET unsent = 1 WHERE json_extract(change, '$.change') IN ('new', 'changed');
UPDATE pages SET stale = json_extract(facts, '$.graph') WHERE json_extract(change, '$.change') = 'gone';
UPDATE settings SET rowid = 1
"""


class CrawlState:
    """A context in which a fault of the database, such as a full disk, is an InputError.

    The `catalog` decides which URLs are one page. With `pending`, it shows the run that wasn't accepted.
    """

    def __init__(self, path: Path, catalog: Catalog | None = None, pending: bool = False) -> None:
        self.path, self.catalog, self._table = path, catalog, _PENDING if pending else _GOOD
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            self._db = sqlite3.connect(path, timeout=0)
        except sqlite3.Error as error:
            raise InputError(f"{path}: {error}") from None
        self.size = 0

    def __enter__(self) -> Self:
        try:
            self._open()
        except BaseException as error:
            self.__exit__(type(error), error)
            raise
        return self

    def __exit__(self, _: object, error: BaseException | None, *__: object) -> None:
        self._db.close()
        if isinstance(error, sqlite3.Error):
            if error.sqlite_errorcode in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
                raise InputError(f"{self.path}: another process is using this crawl") from None
            is_full = error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
            advice = "; the disk may be full. Nothing that was stored is lost" if is_full else ""
            raise InputError(f"{self.path}: {error}{advice}") from None

    def _open(self) -> None:
        self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
        version = self._db.execute("PRAGMA user_version").fetchone()[0]
        if version > FORMAT:
            raise InputError(f"{self.path}: this crawl has format {version}, which needs a newer icdl")
        if not version and self._db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise InputError(f"{self.path}: this database is not a crawl's state")
        self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; BEGIN EXCLUSIVE; COMMIT")
        if version < FORMAT:
            new = f"CREATE TABLE settings (json TEXT NOT NULL); CREATE TABLE pages ({_COLUMNS})"
            self._db.executescript(
                f"BEGIN; {_FROM_FORMAT_1 if version else new}; PRAGMA user_version = {FORMAT}; COMMIT"
            )

    def commit(self) -> None:
        self._db.commit()

    def _rows(self, query: str, *parameters: object) -> Iterator[Row]:
        cursor = self._db.cursor()
        cursor.row_factory = Row.read
        return cursor.execute(query, parameters)

    def _settings(self, table: str) -> CrawlSettings | None:
        row = self._db.execute("SELECT json FROM settings WHERE rowid = ?", [_SETTINGS_ROW[table]]).fetchone()
        return CrawlSettings(**json.loads(row[0])) if row else None

    @property
    def good_settings(self) -> CrawlSettings | None:
        """Those of the last good run, if there was one."""
        return self._settings(_GOOD)

    def _start(self, settings: CrawlSettings) -> None:
        """Work on `pending` from now on."""
        self._table = _PENDING
        query = "INSERT OR REPLACE INTO settings (rowid, json) VALUES (?, ?)"
        self._db.execute(query, [_SETTINGS_ROW[_PENDING], json.dumps(asdict(settings))])
        self.size = self._db.execute("SELECT count(*) FROM pending").fetchone()[0]
        for url in settings.urls:
            self.add(url)
        self.commit()

    def _make_pending(self, copied: bool) -> None:
        self.discard()
        self._db.execute("BEGIN")
        self._db.execute(f"CREATE TABLE pending ({_COLUMNS})")
        self._db.execute("DROP INDEX IF EXISTS waiting")
        self._db.execute("DROP INDEX IF EXISTS alike")
        self._db.execute("CREATE INDEX waiting ON pending (id) WHERE queued")
        self._db.execute("CREATE INDEX alike ON pending (fingerprint)")
        if copied:
            self._db.create_function("page_key", 1, self._key)
            self._db.execute("INSERT INTO pending SELECT * FROM pages")
            self._db.execute("UPDATE OR IGNORE pending SET key = page_key(url) WHERE key != page_key(url)")
            self._db.execute("UPDATE pending SET note = NULL, code = NULL WHERE status = 'done' AND note IS NOT NULL")

    def begin(self, settings: CrawlSettings, resume: bool) -> None:
        """A resumed crawl tries its failed pages again."""
        unfinished = self._settings(_PENDING)
        if not resume or (old := unfinished or self.good_settings) is None:
            self._make_pending(copied=False)
        elif any(getattr(old, name) != getattr(settings, name) for name in ("urls", "include", "wants_rdf", "auto")):
            raise InputError(f"{self.path}: that crawl had other URLs or output; give the same, or no --resume")
        else:
            if not unfinished:
                self._make_pending(copied=True)
            self._db.execute("UPDATE pending SET queued = 1 WHERE status = 'failed'")
        self._start(settings)

    def begin_refresh(self, settings: CrawlSettings) -> None:
        """Every page is asked for again, whatever became of it."""
        self._make_pending(copied=True)
        self._db.execute("UPDATE pending SET queued = 1")
        self._start(settings)

    def accept(self) -> None:
        """The run at hand becomes the last good one."""
        self._db.execute("DELETE FROM settings WHERE rowid = ?", [_SETTINGS_ROW[_GOOD]])
        self._db.execute("UPDATE settings SET rowid = ?", [_SETTINGS_ROW[_GOOD]])
        self._db.execute("DROP TABLE pages")
        self._db.execute("ALTER TABLE pending RENAME TO pages")
        self.commit()
        self._table = _GOOD

    def discard(self) -> None:
        """Forget the run at hand."""
        self._db.execute("DELETE FROM settings WHERE rowid = ?", [_SETTINGS_ROW[_PENDING]])
        self._db.execute("DROP TABLE IF EXISTS pending")
        self.commit()
        self._table = _GOOD

    def keep_exported(self) -> None:
        """Remember the graphs of the last good run that this one doesn't replace, so that a refresh can drop them."""
        query = "SELECT * FROM pages WHERE stale NOT NULL OR (facts NOT NULL AND status NOT IN ('gone', 'ended'))"
        for before in self._rows(query):
            if (now := self.find(before.url)) is None:
                self.add(before.url, before.depth, before.chain)
                self.finish(now := self.find(before.url) or before, "left")
            if now.status != "done":
                kept = [before.facts, before.data, before.triples, before.stale]
                query = "UPDATE pending SET facts = ?, data = ?, triples = ?, stale = ? WHERE id = ?"
                self._db.execute(query, [*kept, now.id])

    def mark_reported(self) -> None:
        self._db.execute(f"UPDATE {self._table} SET change = NULL WHERE change IS NOT NULL")
        self.commit()

    def mark_sent(self, but: list[int]) -> None:
        """The store is up to date, but for the pages with these ids."""
        query = f"UPDATE {self._table} SET unsent = NULL, stale = NULL WHERE unsent OR stale NOT NULL"
        self._db.execute(query)
        self._db.executemany(f"UPDATE {self._table} SET unsent = 1 WHERE id = ?", [[number] for number in but])
        self.commit()

    def _key(self, url: str) -> str:
        return page_key(url, self.catalog)

    def add(self, url: str, depth: int = 0, chain: int = 0) -> None:
        query = f"INSERT OR IGNORE INTO {self._table} (key, url, depth, chain) VALUES (?, ?, ?, ?)"
        self.size += self._db.execute(query, [self._key(url), url, depth, chain]).rowcount

    def find(self, url: str) -> Row | None:
        return next(self._rows(f"SELECT * FROM {self._table} WHERE key = ?", self._key(url)), None)

    def waiting(self, after: int = 0) -> Iterator[tuple[int, str]]:
        """The id and URL of each queued row."""
        return self._db.execute("SELECT id, url FROM pending WHERE queued AND id > ? ORDER BY id", [after])

    def queued(self, number: int) -> Row | None:
        return next(self._rows("SELECT * FROM pending WHERE id = ? AND queued", number), None)

    def original(self, fingerprint: str | None, other_than: int) -> str | None:
        query = "SELECT url FROM pending WHERE fingerprint = ? AND id != ? AND status = 'done'"
        row = self._db.execute(query, [fingerprint, other_than]).fetchone()
        return str(row[0]) if row else None

    def end_looks(self) -> set[str]:
        """How the pages past the ends of lists have looked. Such a page has that in place of a fingerprint."""
        return {row[0] for row in self._db.execute("SELECT fingerprint FROM pending WHERE status = 'ended'")}

    def queue_lone_duplicates(self) -> bool:
        """Queue the duplicates whose original has since changed or gone, and say whether there were any."""
        originals = "SELECT fingerprint FROM pending WHERE status = 'done' AND fingerprint NOT NULL"
        query = f"UPDATE pending SET queued = 1 WHERE status = 'duplicate' AND fingerprint NOT IN ({originals})"
        return self._db.execute(query).rowcount > 0

    def finish(self, row: Row, status: Status, **columns: Unpack[Columns]) -> None:
        values = {"queued": 0, "status": status, "note": None, "code": None, **columns}
        assignments = ", ".join(f"{name} = ?" for name in values)
        self._db.execute(f"UPDATE {self._table} SET {assignments} WHERE id = ?", [*values.values(), row.id])

    def rows(self) -> Iterator[Row]:
        return self._rows(f"SELECT * FROM {self._table} WHERE NOT queued ORDER BY id")

    def compared(self) -> Iterator[tuple[Row, Row | None]]:
        """Each page that the last good run read, with what has become of it in the run at hand."""
        return ((row, self.find(row.url)) for row in self._rows("SELECT * FROM pages WHERE status = 'done'"))

    def counts(self) -> dict[str, int]:
        query = f"SELECT status, count(*) FROM {self._table} WHERE NOT queued GROUP BY 1"
        return dict(self._db.execute(query).fetchall())
