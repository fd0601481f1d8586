"""A database that a run keeps current, a host to a transaction."""

import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar

from pml.errors import InputError
from registry.display import counted
from registry.errors import RefusedError, StoreGoneError, need_extra
from registry.progress import Reporter
from registry.stores.sql.address import DatabaseAddress
from registry.stores.sql.connection import Connection
from registry.stores.sql.entities import HostEntities
from registry.stores.sql.history import Replay
from registry.stores.sql.pages import HostUpdate, PageEntities, good_pages, held_pages, write_pages
from registry.stores.sql.rows import ConceptRows, change_lines, log_changes
from registry.stores.sql.schema import NotAloneError, Schema
from registry.stores.sql.sqlite import Sqlite
from registry.stores.sql.values import text_of

T = TypeVar("T")
_RETRY_SECONDS = 0.2


class Database:
    """It waits `patience` seconds for a server that has gone down, or for a lock."""

    def __init__(self, address: DatabaseAddress, patience: float, reporter: Reporter) -> None:
        self.name, self._address, self._patience, self._reporter = address.name, address, patience, reporter
        self._db: Connection | None = None
        self.has_entities = False

    def check(self) -> None:
        """Before a run's first page, so that a wrong target costs no time. No connection stays open meanwhile."""
        if self._address.is_server:
            need_extra("postgresql", "psycopg")
        with closing(self):
            try:
                self._connection()
            except InputError as error:
                raise InputError(f"{self.name}: {error}") from None
            self._transact(lambda *_: None)

    def update(self, update: HostUpdate) -> None:
        """All of it or nothing. A RefusedError is about this host alone."""

        def write(db: Connection, schema: Schema) -> list[tuple[str, str]]:
            db.lock_host(update.host)
            now = text_of(datetime.now(UTC).replace(microsecond=0))
            with ExitStack() as stack:
                replay = None
                if update.history is not None:
                    replay = stack.enter_context(closing(Replay(update.host, held_pages(db, update.host))))
                    steps = replay.changes(update.history)
                    log_changes(db, (line for step in steps for line in change_lines(update.host, *step)))
                outdated = write_pages(db, update, now)
                entities = stack.enter_context(closing(HostEntities(update.host)))
                entities.join(held_pages(db, update.host))
                for concept in [*entities.fields, *(one for one in schema.tables if one not in entities.fields)]:
                    if concept in entities.fields or _has_rows(db, schema.tables[concept], update.host):
                        ConceptRows(db, schema, concept, update.host, now, replay).update(entities)
                self.has_entities |= bool(entities.fields)
            later = f"it has a later reading of {counted(outdated, 'page')} of {update.host}, and keeps that"
            return [("sql-schema", note) for note in schema.notes] + [("outdated", later)] * bool(outdated)

        for code, note in self._transact(write):
            self._reporter.warn(code, f"{self.name}: {note}")

    def has_pages(self) -> bool:
        with closing(self):
            return self._transact(lambda db, _: bool(db.run("SELECT 1 FROM _pages LIMIT 1")))

    def good_pages(self, urls: Sequence[str]) -> dict[str, PageEntities]:
        with closing(self):
            return self._transact(lambda db, _: good_pages(db, urls))

    def close(self) -> None:
        if self._db:
            self._db.close()
        self._db = None

    def _connection(self) -> Connection:
        if self._db is None and self._address.is_server:
            from registry.stores.sql.postgresql import Postgresql

            self._db = Postgresql(self._address, self._patience)
        self._db = self._db or Sqlite(Path(self.name))
        return self._db

    def _transact(self, work: Callable[[Connection, Schema], T]) -> T:
        """Work that is done twice, as when a commit's answer is lost, changes nothing the second time."""
        alone, deadline = False, None
        while True:
            started = time.monotonic()
            try:
                with (db := self._connection()).transaction(alone) as is_alone:
                    return work(db, Schema(db, is_alone))
            except NotAloneError:
                alone = True
            except RefusedError as error:
                raise RefusedError(f"{self.name}: {error}") from None
            except StoreGoneError as error:
                self.close()
                if time.monotonic() >= (deadline := deadline or started + self._patience):
                    raise StoreGoneError(f"{self.name}: {error}; gave up after {self._patience:g} seconds") from None
                time.sleep(_RETRY_SECONDS)


def _has_rows(db: Connection, table: str, host: str) -> bool:
    return bool(db.run(f"SELECT 1 FROM {db.quoted(table)} WHERE _host = {db.mark} LIMIT 1", host))
