"""`--unique`: leaving out a text that an earlier page had, exactly or nearly. What was seen is kept on disk."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import cached_property
from hashlib import blake2b
from pathlib import Path

from pml.errors import InputError, Problem
from registry.page.format_names import FILE, SKETCH, TEXT_KEYS
from registry.runs.batch.outcome import Outcome

DUPLICATE = "duplicate"
MIN_SIMILARITY = 0.85
# Texts are compared if they agree in one band of their MinHashes. At the least similarity, 999 pairs in 1,000 do.
BANDS, BAND_BYTES = 24, 32
# So that thousands of pages from one mould don't take quadratic time.
MAX_COMPARED_PER_BAND = 16
_TABLES = """CREATE TABLE IF NOT EXISTS texts (id INTEGER PRIMARY KEY, offset, url, hashes);
    CREATE TABLE IF NOT EXISTS keys (key, text, PRIMARY KEY (key, text)) WITHOUT ROWID"""


class Repeats:
    """The texts so far. With a `path` they outlast the process, and those from before the output's `offset` count."""

    def __init__(self, path: Path | None = None, offset: int = 0) -> None:
        self._path, self._offset = path, offset
        if path and not offset:
            path.unlink(missing_ok=True)

    @cached_property
    def _db(self) -> sqlite3.Connection:
        db = sqlite3.connect(self._path or "", check_same_thread=False)
        db.executescript(_TABLES)
        db.execute("DELETE FROM keys WHERE text IN (SELECT id FROM texts WHERE offset >= ?)", [self._offset])
        db.execute("DELETE FROM texts WHERE offset >= ?", [self._offset])
        return db

    def sifted(self, outcome: Outcome) -> Outcome:
        """The outcome without its sketch, and without its texts if they repeat."""
        if SKETCH not in outcome.data:
            return outcome
        data = dict(outcome.data)
        try:
            if (sketch := data.pop(SKETCH)) and not outcome.errors and (first := self._original(sketch, data["url"])):
                problem = Problem("warning", DUPLICATE, f"{data['url']}: its text repeats that of {first}")
                data |= dict.fromkeys(data.keys() & (set(TEXT_KEYS) - {FILE}))
                data |= {"duplicate_of": first, "problems": [*data["problems"], problem._asdict()]}
        except sqlite3.Error as error:
            raise InputError(f"{self._path or 'a temporary file'}: can't keep the texts so far: {error}") from None
        return replace(outcome, data=data)

    def _original(self, sketch: str, url: str) -> str | None:
        """The page that had this text first. If there is none, this page is it."""
        from registry.page.sketch import read_sketch, similarity

        digest, hashes = read_sketch(sketch)
        query = "SELECT id, url, hashes FROM keys JOIN texts ON id = text WHERE key = ? ORDER BY text DESC LIMIT ?"
        if same := self._db.execute(query, [digest, 1]).fetchone():
            return str(same[1])
        starts = range(0, BANDS * BAND_BYTES, BAND_BYTES) if hashes else ()
        bands = {blake2b(hashes[start : start + BAND_BYTES], digest_size=8).digest() for start in starts}
        alike = sorted({row for band in bands for row in self._db.execute(query, [band, MAX_COMPARED_PER_BAND])})
        best = max(alike, key=lambda row: similarity(hashes, row[2]), default=None)
        if best and similarity(hashes, best[2]) >= MIN_SIMILARITY:
            return str(best[1])
        new = self._db.execute("INSERT INTO texts VALUES (NULL, ?, ?, ?)", [self._offset, url, hashes]).lastrowid
        self._db.executemany("INSERT INTO keys VALUES (?, ?)", ((key, new) for key in (digest, *bands)))
        return None

    def settle(self, offset: int) -> None:
        """The output has this many bytes now."""
        if "_db" in vars(self):
            self._db.commit()
            self._offset = offset

    def close(self) -> None:
        if "_db" in vars(self):
            self._db.close()


def without_repeats(outcomes: Iterable[Outcome]) -> Iterator[Outcome]:
    with closing(Repeats()) as repeats:
        yield from map(repeats.sifted, outcomes)
