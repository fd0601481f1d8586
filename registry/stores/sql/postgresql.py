"""PostgreSQL. Hosts are written side by side, and only a change to the schema waits for the others."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from registry.errors import RefusedError, StoreGoneError
from registry.stores.sql.address import DatabaseAddress
from registry.stores.sql.connection import Connection
from registry.stores.sql.values import Kind

# The first keys of icdl's advisory locks.
_SCHEMA_LOCK, _HOST_LOCK = 0x6963646C, 0x6963646D
# SQLSTATEs of a lost connection, a deadlock, too many clients, a lock's timeout and a shutdown.
_PASSING = ("08", "40", "53300", "55P03", "57P")
# libpq gives no SQLSTATE for a connection that fails, so its words must tell a wrong login from a server that is down.
_LASTING = ("password", "authentication", "does not exist", "pg_hba.conf", "permission denied", "invalid")
_USED_BY = re.compile("rule _RETURN on (.+) depends on column .+")
_HERE = "(SELECT oid FROM pg_namespace WHERE nspname = current_schema())"


class Postgresql(Connection):
    """Every parameter is sent as text of no stated type, which the server reads as its column's."""

    mark, serial = "%s", "bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY"
    types = {  # noqa: RUF012
        "text": "text",
        "integer": "bigint",
        "decimal": "numeric",
        "boolean": "boolean",
        "date": "date",
        "datetime": "timestamptz",
        "local": "timestamp",
        "list": "jsonb",
    }

    def __init__(self, address: DatabaseAddress, patience: float) -> None:
        try:
            settings: dict[str, Any] = {"connect_timeout": 30, "fallback_application_name": "icdl"}
            settings |= {**conninfo_to_dict(address.name), **address.secrets, "client_encoding": "utf8"}
            # Nothing is prepared, as a column's type may change under a plan.
            self._db = psycopg.connect(**settings, autocommit=True, prepare_threshold=None)
        except psycopg.Error as error:
            cause = _cause(error).rpartition(" failed: ")[2]
            if "password" in cause and not address.secrets:
                cause += "; icdl stores no password, so give it in PGPASSWORD, in ~/.pgpass or in --db"
            is_lasting = not isinstance(error, psycopg.OperationalError) or any(word in cause for word in _LASTING)
            raise (RefusedError if is_lasting else StoreGoneError)(cause) from None
        self._lock_timeout = min(max(round(patience * 1000), 2000), 2**31 - 1)

    def quoted(self, name: str) -> str:
        return super().quoted(name).replace("%", "%%")

    @contextmanager
    def transaction(self, alone: bool) -> Iterator[bool]:
        try:
            with self._db.transaction():
                self._db.execute(
                    "SET TRANSACTION ISOLATION LEVEL READ COMMITTED; SET LOCAL DateStyle = ISO;"
                    f"SET LOCAL TIME ZONE 'UTC'; SET LOCAL lock_timeout = {self._lock_timeout}"
                )
                self.run(f"SELECT pg_advisory_xact_lock{'' if alone else '_shared'}({_SCHEMA_LOCK}, 0)")
                yield alone
        except psycopg.Error as error:
            is_passing = self._db.broken or (error.sqlstate or "").startswith(_PASSING)
            raise (StoreGoneError if is_passing else RefusedError)(_cause(error)) from None

    def lock_host(self, host: str) -> None:
        self.run(f"SELECT pg_advisory_xact_lock({_HOST_LOCK}, hashtext(%s))", host)

    def run(self, query: str, *parameters: object) -> list[tuple[Any, ...]]:
        cursor = self._db.execute(query, parameters)
        return cursor.fetchall() if cursor.description else []

    def run_many(self, query: str, rows: Iterable[Sequence[object]]) -> None:
        self._db.cursor().executemany(query, rows)

    def stream(self, query: str, *parameters: object) -> Iterator[tuple[Any, ...]]:
        with self._db.cursor("icdl") as cursor:
            cursor.itersize = 500
            yield from cursor.execute(query, parameters)

    def names(self) -> set[str]:
        """The catalog's own names hide a table that has one of them."""
        tables = f"SELECT relname FROM pg_class WHERE relnamespace IN ({_HERE}, 'pg_catalog'::regnamespace)"
        types = f"SELECT typname FROM pg_type WHERE typnamespace = {_HERE} AND typelem = 0"
        return {name for (name,) in self.run(f"{tables} UNION {types}")}

    def columns(self, table: str) -> list[str]:
        """With the system's, such as xmin."""
        relation = f"(SELECT oid FROM pg_class WHERE relname = %s AND relnamespace = {_HERE})"
        query = f"SELECT attname FROM pg_attribute WHERE attrelid = {relation} AND NOT attisdropped"
        return [name for (name,) in self.run(query, table)]

    def retype(self, table: str, column: str, old: Kind, new: Kind, source: str) -> str | None:
        """A view would have to be dropped, and with it its grants and all that is built on it."""
        change = f"ALTER {self.quoted(column)} TYPE {self.types[new]} USING {source}"
        try:
            with self._db.transaction():
                self.run(f"ALTER TABLE {self.quoted(table)} {change}")
        except (psycopg.NotSupportedError, psycopg.ProgrammingError, psycopg.IntegrityError) as error:
            return _USED_BY.sub(r"the \1 uses it", error.diag.message_detail or _cause(error))
        return None

    def close(self) -> None:
        self._db.close()


def _cause(error: psycopg.Error) -> str:
    return error.diag.message_primary or " ".join(str(error).partition("\n")[0].split())
