"""Bringing a host's rows in one concept's table up to date, with a line in `_changes` for each value that differs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice

from registry.stores.sql.connection import Connection
from registry.stores.sql.entities import HostEntities, Texts
from registry.stores.sql.history import Replay
from registry.stores.sql.pages import ROWS_AT_ONCE, upsert
from registry.stores.sql.schema import ROW_COLUMNS, Column, Schema
from registry.stores.sql.values import Kind, SqlValue


class ConceptRows:
    """They are compared with the table itself, so a backup, a missed run or a deleted row is made up for."""

    def __init__(
        self, db: Connection, schema: Schema, concept: str, host: str, now: str, replay: Replay | None
    ) -> None:
        self._db, self._schema, self._concept, self._host, self._now = db, schema, concept, host, now
        self._table, self._replay = schema.table(concept), replay

    def update(self, entities: HostEntities) -> None:
        db, table, concept = self._db, self._table, self._concept
        before = self._schema.columns(table)
        entities.keep_old(concept, self._read(before))
        columns = self._schema.fit(table, self._host, entities.fields.get(concept, {}))
        gone = entities.gone(concept)
        while old_rows := list(islice(gone, ROWS_AT_ONCE)):
            db.run_many(f"DELETE FROM {db.quoted(table)} WHERE _id = {db.mark}", [[old["_id"]] for old in old_rows])
            for_gone = (self._changes(old["_id"], self._now, _fields(old, before), None) for old in old_rows)
            log_changes(db, chain.from_iterable(for_gone))
        kinds, rows = _kinds(columns), entities.rows(concept)
        is_retyped = not _kinds(before).items() <= kinds.items()
        while some := list(islice(rows, ROWS_AT_ONCE)):
            whole, touched, changes = list[list[object]](), list[list[object]](), list[list[object]]()
            for own, cells, old in some:
                new = dict(zip(ROW_COLUMNS, own, strict=True)) | {one.name: _text(cells, one) for one in columns}
                differing = {name for name, text in new.items() if not old or old.get(name) != text}
                if is_retyped or differing - {"_last_seen"}:
                    whole.append([db.parameter(new[name], kind) for name, kind in kinds.items()])
                    values = {name: cell.text for name, cell in cells.items()}
                    # An archive's page has its own time. Where no later page came, the template made the change.
                    is_later = not old or (new["_last_seen"] or "") > (old["_last_seen"] or "")
                    time = new["_last_seen"] if is_later else self._now
                    changes += self._changes(new["_id"], time, _fields(old, before) if old else None, values)
                elif differing:
                    touched.append([new["_last_seen"], new["_id"]])
            db.run_many(upsert(db, table, kinds, "_id"), whole)
            db.run_many(f"UPDATE {db.quoted(table)} SET _last_seen = {db.mark} WHERE _id = {db.mark}", touched)
            log_changes(db, changes)

    def _read(self, columns: Sequence[Column]) -> Iterator[Texts]:
        db, kinds = self._db, _kinds(columns)
        query = f"SELECT {', '.join(map(db.quoted, kinds))} FROM {db.quoted(self._table)} WHERE _host = {db.mark}"
        for row in db.stream(query, self._host):
            yield {name: db.text(value, kind) for (name, kind), value in zip(kinds.items(), row, strict=True)}

    def _changes(
        self, entity: str | None, time: str | None, old: Texts | None, new: Texts | None
    ) -> list[list[object]]:
        """What the replay has logged isn't logged again."""
        if self._replay and (latest := self._replay.latest(self._concept, entity)) is not None:
            old = latest or None
        return list(change_lines(self._host, time, self._concept, entity, old, new))


def change_lines(
    host: str, time: str | None, concept: str, entity: str | None, old: Texts | None, new: Texts | None
) -> Iterator[list[object]]:
    """None stands for no entity. An empty list is no value."""
    change = "new" if old is None else "gone" if new is None else "changed"
    for field in (new or {}) | (old or {}):
        was, now = (None if (text := (side or {}).get(field)) == "[]" else text for side in (old, new))
        if was != now:
            yield [time, host, concept, entity, change, field.replace(".", "_"), was, now]


def log_changes(db: Connection, lines: Iterable[list[object]]) -> None:
    columns, rest = "time, host, concept, entity, change, field, old, new", iter(lines)
    while some := list(islice(rest, ROWS_AT_ONCE)):
        db.run_many(f"INSERT INTO _changes ({columns}) VALUES ({db.marks(8)})", some)


def _kinds(columns: Iterable[Column]) -> dict[str, Kind]:
    return ROW_COLUMNS | {one.name: one.kind for one in columns}


def _text(cells: Mapping[str, SqlValue], column: Column) -> str | None:
    """The main column gets what it can hold of other types too, so that queries on it go on working."""
    cell = cells.get(column.field)
    return cell.text if cell and (cell.fits(column.kind) if column.is_main else cell.kind == column.kind) else None


def _fields(row: Texts, columns: Iterable[Column]) -> Texts:
    return {one.field: text for one in columns if (text := row.get(one.name)) is not None}
