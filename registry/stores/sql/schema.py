"""Which table holds a concept, and which columns a field. `_tables` and `_columns` have that on record.

Nothing is ever dropped, and a name that the user has taken is left to them.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from itertools import count

from registry.errors import RefusedError
from registry.stores.sql.connection import Connection
from registry.stores.sql.values import MAX_EXACT, Kind, storable

FORMAT = 1
ROW_COLUMNS: dict[str, Kind] = {
    "_id": "text",
    "_host": "text",
    "_page": "text",
    "_parent": "text",
    "_last_seen": "datetime",
    "_doubtful": "boolean",
    "_doubtful_since": "datetime",
    "_doubt": "text",
}
_NAME_BYTES = 63  # PostgreSQL cuts a longer name without a word
_OWN_TABLES = {
    "_icdl": "format {integer} NOT NULL",
    "_tables": "concept {text} NOT NULL, name {text} PRIMARY KEY",
    "_columns": "table_name {text}, name {text}, field {text}, type {text}, is_main {boolean}, "
    "PRIMARY KEY (table_name, name)",
    "_pages": "url {text} PRIMARY KEY, host {text} NOT NULL, last_seen {datetime}, doubtful_since {datetime}, "
    "doubt {text}, written {datetime}, position {integer}, digest {text}, is_suspect {boolean}, reading {text}",
    "_changes": "id {serial}, time {datetime}, host {text}, concept {text}, entity {text}, change {text}, "
    "field {text}, old {text}, new {text}",
}
_OWN_INDEXES = {"_pages": "host", "_changes": "entity"}


class NotAloneError(Exception):
    """The schema must change, and other runs may be writing."""


@dataclass
class Column:
    """A field's main column is its first. The others hold the values of types that the main one doesn't."""

    name: str
    field: str
    kind: Kind
    is_main: bool


@dataclass
class FieldKinds:
    """`declared` is for a field with no value yet. `found` counts the values of each kind.

    With `is_small`, a column of decimals can hold every integer among them.
    """

    declared: Kind
    found: dict[Kind, int]
    is_small: bool = True


class Schema:
    """Within one transaction. `notes` has what a person should be told of it."""

    def __init__(self, db: Connection, is_alone: bool) -> None:
        self._db, self._is_alone, self.notes = db, is_alone, list[str]()
        if not (names := db.names()) >= _OWN_TABLES.keys():
            self._create_own(names)
        if (version := db.run("SELECT max(format) FROM _icdl")[0][0] or FORMAT) > FORMAT:
            raise RefusedError(f"its tables have format {version}, which needs a newer icdl")
        # One that the user has dropped, or has put a table of their own in the place of, is made anew.
        known = db.run("SELECT concept, name FROM _tables")
        self.tables: dict[str, str] = {
            concept: name for concept, name in known if name in names and ROW_COLUMNS.keys() <= set(db.columns(name))
        }

    def _alter(self, statement: str) -> None:
        if not self._is_alone:
            raise NotAloneError
        self._db.run(statement)

    def _create_own(self, names: set[str]) -> None:
        if "_icdl" not in names and (taken := _OWN_TABLES.keys() & {name.lower() for name in names}):
            raise RefusedError(f"it has a table {min(taken)} that isn't icdl's; rename that, or give another database")
        for name in (name for name in _OWN_TABLES if name not in names):
            types = {str(kind): type for kind, type in self._db.types.items()}
            self._alter(f"CREATE TABLE {name} ({_OWN_TABLES[name].format(**types, serial=self._db.serial)})")
            if name in _OWN_INDEXES:
                self._index(name, _OWN_INDEXES[name])
        if "_icdl" not in names:
            self._db.run(f"INSERT INTO _icdl VALUES ({FORMAT})")

    def _index(self, table: str, column: str) -> None:
        name = free_name(f"_{table.lstrip('_')}_by_{column.lstrip('_')}", self._db.names())
        self._alter(f"CREATE INDEX {self._db.quoted(name)} ON {self._db.quoted(table)} ({column})")

    def table(self, concept: str) -> str:
        db = self._db
        if concept not in self.tables:
            is_reserved = concept.lower().startswith(("_", "sqlite_"))
            name = free_name(f"concept_{concept.lstrip('_')}" if is_reserved else concept, db.names())
            columns = ", ".join(f"{column} {db.types[kind]}" for column, kind in ROW_COLUMNS.items())
            self._alter(f"CREATE TABLE {db.quoted(name)} ({columns}, PRIMARY KEY (_id))")
            self._index(name, "_host")
            db.run(f"DELETE FROM _tables WHERE concept = {db.mark} OR name = {db.mark}", concept, name)
            db.run(f"DELETE FROM _columns WHERE table_name = {db.mark}", name)
            db.run(f"INSERT INTO _tables VALUES ({db.marks(2)})", concept, name)
            self.tables[concept] = name
            self.notes += [f"the concept '{concept}' has the table {name}"] * (name != concept)
        return self.tables[concept]

    def columns(self, table: str) -> list[Column]:
        """Those of fields."""
        query = f"SELECT name, field, type, is_main FROM _columns WHERE table_name = {self._db.mark}"
        there = set(self._db.columns(table))
        return [Column(*row) for row in self._db.run(f"{query} ORDER BY is_main, name", table) if row[0] in there]

    def fit(self, table: str, host: str, fields: Mapping[str, FieldKinds]) -> list[Column]:
        """See that each of a host's values has a column of its type."""
        columns = self.columns(table)
        for field, kinds in fields.items():
            if not any(one.field == field and one.is_main for one in columns):
                kind = max(kinds.found, key=kinds.found.__getitem__, default=kinds.declared)
                columns.append(self._add(table, field, kind, is_main=True))
        for field, kinds in fields.items():
            own = [one for one in columns if one.field == field]
            main, cause = next(one for one in own if one.is_main), "it has values of that type too"
            found = sorted(kinds.found, key=kinds.found.__getitem__, reverse=True)
            if found and main.kind not in found:
                cause = self._retype(table, host, main, found[0], own) or cause
            for kind in found:
                if kind != main.kind and not ((kind, main.kind) == ("integer", "decimal") and kinds.is_small):
                    if not (other := next((one for one in own if one.kind == kind), None)):
                        columns.append(other := self._add(table, field, kind, is_main=False))
                    stays = f"{table}.{main.name} stays {main.kind} ({cause})"
                    self.notes.append(f"{stays}, so {host} has its {kind} values in {other.name}")
        return columns

    def _add(self, table: str, field: str, kind: Kind, is_main: bool) -> Column:
        db, wanted = self._db, field.replace(".", "_") + ("" if is_main else f"_{kind}")
        name = free_name(f"field{wanted}" if wanted.startswith("_") else wanted, db.columns(table))
        self._alter(f"ALTER TABLE {db.quoted(table)} ADD {db.quoted(name)} {db.types[kind]}")
        db.run(f"DELETE FROM _columns WHERE table_name = {db.mark} AND name = {db.mark}", table, name)
        db.run(f"INSERT INTO _columns VALUES ({db.marks(5)})", table, name, field, kind, is_main)
        self.notes += [f"the field '{field}' has the column {table}.{name}"] * (is_main and name != wanted)
        return Column(name, field, kind, is_main)

    def _retype(self, table: str, host: str, main: Column, kind: Kind, own: Iterable[Column]) -> str | None:
        """The main column takes the new type if that costs no other host a value. Gives the reason if it doesn't."""
        db, name = self._db, self._db.quoted(main.name)
        source = next((db.quoted(one.name) for one in own if one.kind == kind), "NULL")
        lost = f"{name} IS NOT NULL AND {source} IS NULL"
        if (main.kind, kind) == ("integer", "decimal"):
            source, lost = f"coalesce({source}, {name})", f"{name} NOT BETWEEN -{MAX_EXACT} AND {MAX_EXACT}"
        query = f"SELECT _host FROM {db.quoted(table)} WHERE _host != {db.mark} AND {lost} LIMIT 1"
        if others := db.run(query, host):
            return f"{others[0][0]} has such values"
        if not self._is_alone:
            raise NotAloneError
        if cause := db.retype(table, main.name, main.kind, kind, source):
            return cause
        query = f"UPDATE _columns SET type = {db.mark} WHERE table_name = {db.mark} AND name = {db.mark}"
        db.run(query, kind, table, main.name)
        main.kind = kind
        return None


def free_name(wanted: str, taken: Collection[str]) -> str:
    """SQLite takes no heed of letter case, and both databases get the same names."""
    folded = {name.lower() for name in taken}
    suffixes = (f"_{number}" if number > 1 else "" for number in count(1))
    whole = (storable(wanted) or "unnamed").encode()
    names = (whole[: _NAME_BYTES - len(suffix)].decode(errors="ignore") + suffix for suffix in suffixes)
    return next(name for name in names if name.lower() not in folded)
