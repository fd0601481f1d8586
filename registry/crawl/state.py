"""A crawl's queue and pages, in SQLite. Each page is one transaction, so a kill loses nothing."""

import json
import sqlite3
import zlib
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any, Literal, TypeAlias

from pml.errors import InputError
from registry.batch.listed import moment
from registry.batch.outcome import Outcome, count_fields
from registry.crawl.keys import page_key
from registry.crawl.settings import CrawlSettings
from registry.page.raw import RawPage

FORMAT = 1
Row: TypeAlias = sqlite3.Row
Status: TypeAlias = Literal["done", "failed", "gone", "duplicate", "moved", "skipped"]
_SCHEMA = """
CREATE TABLE settings (json TEXT NOT NULL);
CREATE TABLE pages (
  id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, url TEXT NOT NULL,
  depth INTEGER NOT NULL,     -- references and links from a start URL
  chain INTEGER NOT NULL,     -- next-page links in a row
  queued INTEGER NOT NULL DEFAULT 1,
  status TEXT, note TEXT,     -- what the last visit came to, and why
  change TEXT,                -- what that visit found, as JSON, until it has been delivered
  time TEXT, etag TEXT, modified TEXT, encoding TEXT,
  fingerprint TEXT, facts TEXT, data TEXT, triples BLOB, body BLOB
);
CREATE INDEX waiting ON pages (id) WHERE queued;
CREATE INDEX alike ON pages (fingerprint);
"""


class CrawlState:
    def __init__(self, path: Path) -> None:
        self.path = path
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            self._db = sqlite3.connect(path, timeout=0)
            self._db.row_factory = sqlite3.Row
            self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
            version = self._db.execute("PRAGMA user_version").fetchone()[0]
            if version > FORMAT:
                raise InputError(f"{path}: this crawl has format {version}, which needs a newer icdl")
            if not version and self._db.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise InputError(f"{path}: this database is not a crawl's state")
            self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; BEGIN EXCLUSIVE; COMMIT")
            if not version:
                self._db.executescript(f"BEGIN; {_SCHEMA}; PRAGMA user_version = {FORMAT}; COMMIT")
        except sqlite3.Error as error:
            busy = "locked" in str(error)
            raise InputError(f"{path}: {'another process is using this crawl' if busy else error}") from None
        self.size: int = self._db.execute("SELECT count(*) FROM pages").fetchone()[0]

    def close(self) -> None:
        self._db.close()

    def commit(self) -> None:
        self._db.commit()

    @property
    def settings(self) -> CrawlSettings | None:
        row = self._db.execute("SELECT json FROM settings").fetchone()
        return CrawlSettings(**json.loads(row[0])) if row else None

    def _keep(self, settings: CrawlSettings) -> None:
        self._db.execute("DELETE FROM settings")
        self._db.execute("INSERT INTO settings VALUES (?)", [json.dumps(asdict(settings))])
        self.commit()

    def begin(self, settings: CrawlSettings, resume: bool) -> None:
        """A resumed crawl tries its failed pages again."""
        if resume and (old := self.settings):
            if any(getattr(old, name) != getattr(settings, name) for name in ("urls", "include", "wants_rdf", "auto")):
                raise InputError(f"{self.path}: that crawl had other URLs or output; give the same, or no --resume")
            self._db.execute("UPDATE pages SET queued = 1 WHERE status = 'failed'")
        else:
            self._db.execute("DELETE FROM pages")
            self.size = 0
        for url in settings.urls:
            self.add(url)
        self._keep(settings)

    def begin_refresh(self, settings: CrawlSettings) -> None:
        """Pages whose change a stopped refresh found, but never delivered, keep it."""
        undelivered = "coalesce(json_extract(change, '$.change'), 'failed') != 'failed'"
        self._db.execute(
            f"UPDATE pages SET queued = 1 WHERE status NOT IN ('duplicate', 'moved') AND NOT {undelivered}"
        )
        self._keep(settings)

    def settle(self) -> None:
        """All changes have been reported and exported."""
        self._db.execute("UPDATE pages SET change = NULL WHERE change IS NOT NULL")
        self.commit()

    def add(self, url: str, depth: int = 0, chain: int = 0) -> None:
        query = "INSERT OR IGNORE INTO pages (key, url, depth, chain) VALUES (?, ?, ?, ?)"
        self.size += self._db.execute(query, [page_key(url), url, depth, chain]).rowcount

    def find(self, url: str) -> Row | None:
        row: Row | None = self._db.execute("SELECT * FROM pages WHERE key = ?", [page_key(url)]).fetchone()
        return row

    def waiting(self, after: int = 0) -> Row | None:
        query = "SELECT * FROM pages WHERE queued AND id > ? ORDER BY id LIMIT 1"
        row: Row | None = self._db.execute(query, [after]).fetchone()
        return row

    def twin(self, fingerprint: str, other_than: int) -> str | None:
        query = "SELECT url FROM pages WHERE fingerprint = ? AND id != ? AND status = 'done'"
        row = self._db.execute(query, [fingerprint, other_than]).fetchone()
        return str(row[0]) if row else None

    def finish(self, row: Row, status: Status, **columns: Any) -> None:
        columns = {"queued": 0, "status": status, "note": None, "change": None} | columns
        assignments = ", ".join(f"{name} = ?" for name in columns)
        self._db.execute(f"UPDATE pages SET {assignments} WHERE id = ?", [*columns.values(), row["id"]])

    def rows(self) -> Iterator[Row]:
        return self._db.execute("SELECT * FROM pages WHERE NOT queued ORDER BY id")

    def counts(self) -> dict[str, int]:
        return dict(self._db.execute("SELECT status, count(*) FROM pages WHERE NOT queued GROUP BY 1").fetchall())


def packed(page: RawPage, outcome: Outcome) -> dict[str, Any]:
    """A page and what it gave, as columns."""
    facts = outcome.facts | {"host": outcome.host, "graph": outcome.graph, "media_type": page.media_type}
    columns = {name: facts.pop(name) for name in ("body", "encoding", "fingerprint")}
    columns |= {
        "url": page.url,
        "time": page.retrieved and page.retrieved.isoformat(),
        "triples": outcome.triples.encode(),
    }
    return columns | {"facts": json.dumps(facts), "data": json.dumps(outcome.data)}


def stored_page(row: Row) -> RawPage:
    media_type = json.loads(row["facts"]).get("media_type", "text/html")  # the first release took nothing else
    return RawPage(row["url"], zlib.decompress(row["body"]), row["encoding"], moment(row["time"]), media_type)


def stored_outcome(row: Row) -> Outcome:
    data, facts = json.loads(row["data"]), json.loads(row["facts"])
    return Outcome(data, facts["host"], facts["graph"], row["triples"].decode(), *count_fields(data["entities"]), facts)
