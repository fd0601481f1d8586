"""A host's pages as one row for each entity, and its rows as they were. Both wait on disk, so memory stays flat."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any, TypeAlias

from registry.page.records import joined
from registry.page.tables import is_nested
from registry.stores.sql.pages import PageEntities, as_key
from registry.stores.sql.schema import FieldKinds
from registry.stores.sql.values import SqlValue, cell_of, storable

Texts: TypeAlias = dict[str, str | None]


class HostEntities:
    """`fields` has the kinds of value in each field of each concept."""

    def __init__(self, host: str) -> None:
        self._host, self._db = host, sqlite3.connect("")
        self.fields = defaultdict[str, dict[str, FieldKinds]](dict)
        self._db.execute("CREATE TABLE seen (id, rank, sighting)")
        self._db.execute("CREATE TABLE new (concept, id, own, cells, UNIQUE (concept, id))")
        self._db.execute("CREATE TABLE old (concept, id, texts, UNIQUE (concept, id))")

    def close(self) -> None:
        self._db.close()

    def join(self, pages: Iterable[PageEntities]) -> None:
        for page in pages:
            self._db.executemany("INSERT INTO seen VALUES (?, ?, ?)", sightings(page))
        query = "SELECT id, sighting FROM seen ORDER BY min(rowid) OVER (PARTITION BY id), rank, rowid"
        for key, group in groupby(self._db.execute(query), key=lambda row: row[0]):
            concept, own, cells = joined_sightings(self._host, key, (one for _, one in group))
            self._note(concept, cells)
            self._db.execute("INSERT INTO new VALUES (?, ?, ?, ?)", [concept, key, json.dumps(own), json.dumps(cells)])

    def _note(self, concept: str, cells: Mapping[str, SqlValue]) -> None:
        fields = self.fields[concept]
        for name, cell in cells.items():
            kinds = fields.get(name) or fields.setdefault(name, FieldKinds(cell.kind, {}))
            if cell.text is not None:
                kinds.found[cell.kind] = kinds.found.get(cell.kind, 0) + 1
                kinds.is_small &= cell.kind != "integer" or cell.fits("decimal")

    def keep_old(self, concept: str, rows: Iterable[Texts]) -> None:
        self._db.executemany("INSERT INTO old VALUES (?, ?, ?)", ([concept, r["_id"], json.dumps(r)] for r in rows))

    def rows(self, concept: str) -> Iterator[tuple[list[str | None], dict[str, SqlValue], Texts | None]]:
        """Each entity's values for icdl's own columns, its fields, and the row that it had."""
        query = "SELECT own, cells, texts FROM new LEFT JOIN old USING (concept, id) WHERE concept = ?"
        for own, cells, old in self._db.execute(f"{query} ORDER BY new.rowid", [concept]):
            fields = {name: SqlValue(*cell) for name, cell in json.loads(cells).items()}
            yield json.loads(own), fields, json.loads(old) if old else None

    def gone(self, concept: str) -> Iterator[Texts]:
        query = "SELECT texts FROM old LEFT JOIN new USING (concept, id) WHERE concept = ? AND own IS NULL"
        return (json.loads(texts) for (texts,) in self._db.execute(query, [concept]))


def sightings(page: PageEntities) -> Iterator[tuple[str, int, str]]:
    """Each entity's id, rank and JSON. A page about the entity alone outranks a list, and a nested one comes last."""
    for entity, parent in _flattened(page.entities or ()):
        sighting = [page.url, page.seen, page.mark, parent, page.types.get(entity["@type"], {}), entity]
        yield entity["@id"], len(page.entities or ()) + (2**32 if parent else 0), json.dumps(sighting)


def joined_sightings(host: str, key: str, ranked: Iterable[str]) -> tuple[str, list[str | None], dict[str, SqlValue]]:
    """An entity's concept, its values for icdl's own columns, and its fields, as in a crawl's records."""
    urls, times, marks, parents, types, entities = zip(*map(json.loads, ranked), strict=True)
    record = joined(list(zip(urls, entities, strict=True)))
    since, reason = min(filter(None, marks), default=(None, None))
    own = [key, host, urls[0], next(filter(None, parents), None), max(times), json.dumps(bool(since)), since, reason]
    cells = dict(_cells(record, {name: type for one in reversed(types) for name, type in one.items()}))
    return storable(record["@type"]), own, cells


def _flattened(
    entities: Iterable[dict[str, Any]], parent: str | None = None
) -> Iterator[tuple[dict[str, Any], str | None]]:
    """Each with its parent's id. A field of nested entities has their ids."""
    for entity in entities:
        nested = {name: value for name, value in entity.items() if is_nested(value)}
        ids = {name: [as_key(inner["@id"]) for inner in value] for name, value in nested.items()}
        yield entity | ids | {"@id": (key := as_key(entity["@id"]))}, parent
        for value in nested.values():
            yield from _flattened(value, key)


def _cells(record: dict[str, Any], types: Mapping[str, str]) -> Iterator[tuple[str, SqlValue]]:
    """No field's name has a dot, so `price.currency` is no other field's."""
    for key, value in record.items():
        name, declared = storable(key), types.get(key, "text")
        if (isinstance(value, dict) and key[0] != "@") or (value is None and declared == "price"):
            yield name, cell_of(value and value["amount"], "price")
            yield f"{name}.currency", cell_of(value and value["currency"], "text")
        elif key[0] != "@":
            yield name, cell_of(value, declared)
