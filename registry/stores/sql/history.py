"""The changes between the readings of a page that one run brings, as an archive of many months does."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from itertools import groupby

from registry.stores.sql.entities import Texts, joined_sightings, sightings
from registry.stores.sql.pages import PageEntities, as_key


class Replay:
    """Goes through the readings in time, and joins only the entities that each one touches. It waits on disk."""

    def __init__(self, host: str, held: Iterable[PageEntities]) -> None:
        self._host, self._db = host, sqlite3.connect("")
        self._db.executescript(
            "CREATE TABLE pages (url PRIMARY KEY, seen); CREATE TABLE seen (id, rank, sighting, url, time);"
            "CREATE INDEX by_id ON seen (id); CREATE INDEX by_url ON seen (url);"
            "CREATE TABLE latest (concept, id, texts, PRIMARY KEY (concept, id));"
            "CREATE TABLE touched (id PRIMARY KEY, before)"
        )
        for page in held:
            self._put(page)

    def close(self) -> None:
        self._db.close()

    def changes(self, readings: Iterable[PageEntities]) -> Iterator[tuple[str, str, str, Texts | None, Texts | None]]:
        """The time, concept, id and old and new values of each entity that changes. `readings` are in order."""
        for time, pages in groupby(readings, key=lambda page: page.seen):
            for page in filter(self._is_later, pages):
                had = [key for (key,) in self._db.execute("SELECT id FROM seen WHERE url = ?", [as_key(page.url)])]
                for key in dict.fromkeys([*had, *(key for key, _, _ in sightings(page))]):
                    if not self._db.execute("SELECT 1 FROM touched WHERE id = ?", [key]).fetchone():
                        self._db.execute("INSERT INTO touched VALUES (?, ?)", [key, json.dumps(self._values(key))])
                self._put(page)
            for key, text in self._db.execute("SELECT id, before FROM touched ORDER BY rowid"):
                before, after = json.loads(text), self._values(key)
                for concept in before | after:
                    old, new = before.get(concept), after.get(concept)
                    self._db.execute("REPLACE INTO latest VALUES (?, ?, ?)", [concept, key, json.dumps(new or {})])
                    if old != new:
                        yield time, concept, key, old, new
            self._db.execute("DELETE FROM touched")

    def latest(self, concept: str, key: str | None) -> Texts | None:
        """The values with which its history ends, if the readings have touched it."""
        found = self._db.execute("SELECT texts FROM latest WHERE concept = ? AND id = ?", [concept, key]).fetchone()
        return json.loads(found[0]) if found else None

    def _is_later(self, page: PageEntities) -> bool:
        """Than what the database has, so that an archive which is read twice is logged once."""
        query = "SELECT 1 FROM pages WHERE url = ? AND seen >= ?"
        return not self._db.execute(query, [as_key(page.url), page.seen]).fetchone()

    def _put(self, page: PageEntities) -> None:
        self._db.execute("REPLACE INTO pages VALUES (?, ?)", [url := as_key(page.url), page.seen])
        self._db.execute("DELETE FROM seen WHERE url = ?", [url])
        rows = ([*sighting, url, page.seen] for sighting in sightings(page))
        self._db.executemany("INSERT INTO seen VALUES (?, ?, ?, ?, ?)", rows)

    def _values(self, key: str) -> dict[str, Texts]:
        """Under its concept's name; nothing if no page has it."""
        query = "SELECT sighting FROM seen WHERE id = ? ORDER BY rank, time DESC, rowid"
        if not (found := [text for (text,) in self._db.execute(query, [key])]):
            return {}
        concept, _, cells = joined_sightings(self._host, key, found)
        return {concept: {name: cell.text for name, cell in cells.items()}}
