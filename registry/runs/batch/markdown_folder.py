"""A folder of Markdown from a run's lines: a file for each page, with relative links between them.

A link can be written only when all the pages are known, so this reads the lines three times, with its index on disk.
"""

import json
import posixpath
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import lru_cache, partial
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

from icdl.urls.page_url import page_url
from patterning.api import front_matter
from patterning.iml import drafts
from pml.errors import InputError
from registry.files import replacing
from registry.page.format_names import FILE
from registry.runs.batch.file_names import folded, other_name, wanted_name
from registry.runs.batch.outcome import Outcome
from registry.runs.crawl.keys import page_key

# The files that the last run wrote, a line for each, so that the next run removes those whose page is gone.
RECORD = ".files.jsonl"
_INDEX_PAGE = re.compile(r"(?i)/index\.(?:[sx]?html?|php|aspx?)(?=\?|$)")
_MAX_FRONT_MATTER = 2**16
_TABLES = """CREATE TABLE pages (id INTEGER PRIMARY KEY, url, host, digest, name, UNIQUE (url, digest));
    CREATE TABLE addresses (key, rank, page, PRIMARY KEY (key, rank, page)) WITHOUT ROWID;
    CREATE TABLE aliases (url, target, is_duplicate);
    CREATE INDEX by_target ON aliases (target);
    CREATE TABLE anchors (page, name, is_used, PRIMARY KEY (page, name)) WITHOUT ROWID;
    CREATE TABLE names (folded PRIMARY KEY, name) WITHOUT ROWID;
    CREATE TABLE earlier (name PRIMARY KEY, url, digest) WITHOUT ROWID"""
_CACHED_LINKS = 4096


class _PageFile(NamedTuple):
    id: int
    name: str


def folder_line(outcome: Outcome) -> dict[str, Any]:
    """What the folder needs of a page. One with no file of its own may stand for another."""
    data = outcome.data
    target = data.get("duplicate_of") or data.get("continues")
    line = {"url": data["url"], "target": target, "is_duplicate": "duplicate_of" in data, "draft": ""}
    return line | (data.get(FILE) or {}) | ({"draft": ""} if target or outcome.errors else {})


def write_folder(lines: Path, folder: Path) -> None:
    try:
        with closing(sqlite3.connect("")) as db:
            db.executescript(_TABLES)
            _Folder(db, lines, folder).write()
    except OSError as error:
        raise InputError(f"{error.filename or folder}: can't be written: {error.strerror}") from None


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:32]


def _keys(url: str) -> list[str]:
    """The spellings by which a link may name a page, the strictest first."""
    try:
        return [iri := page_url(url).iri, key := page_key(iri), _INDEX_PAGE.sub("", key)]
    except InputError:
        return []


class _Folder:
    def __init__(self, db: sqlite3.Connection, lines: Path, folder: Path) -> None:
        self.db, self.lines, self.folder = db, lines, folder
        self.find = lru_cache(_CACHED_LINKS)(self._find)

    def write(self) -> None:
        self._read_record()
        self._index()
        self._name_files()
        for _, line in self._pages():
            for link in set(drafts.links_in(line["draft"])):
                if "#" in link and (page := self.find(link.partition("#")[0])) and (name := self._anchor(page, link)):
                    self.db.execute("UPDATE anchors SET is_used = 1 WHERE page = ? AND name = ?", [page.id, name])
        self._remove_stale()
        with replacing(self.folder / RECORD) as record:
            for page, line in self._pages():
                self._put(self.folder / page.name, content := self._content(page, line))
                record.write(json.dumps([page.name, line["url"], _digest(content)]).encode() + b"\n")

    def _lines(self) -> Iterator[tuple[int, dict[str, Any]]]:
        with self.lines.open("rb") as file:
            yield from enumerate(map(json.loads, file))

    def _pages(self) -> Iterator[tuple[_PageFile, dict[str, Any]]]:
        for number, line in self._lines():
            if row := self.db.execute("SELECT id, name FROM pages WHERE id = ?", [number]).fetchone():
                yield _PageFile(*row), line

    def _read_record(self) -> None:
        with suppress(FileNotFoundError), (self.folder / RECORD).open("rb") as file:
            for line in file:
                with suppress(ValueError, TypeError):  # a damaged line only leaves its file in place
                    name, url, digest = map(str, json.loads(line))
                    self.db.execute("INSERT OR IGNORE INTO earlier VALUES (?, ?, ?)", [name, url, digest])

    def _index(self) -> None:
        run = self.db.execute
        for number, line in self._lines():
            url, draft = line["url"], line["draft"]
            aliases = [(alias, url, False) for alias in line.get("aliases", ())]
            if line["target"]:
                aliases.append((url, line["target"], line["is_duplicate"]))
            if draft:
                row = [number, url, page_url(url).host, _digest(draft.encode(errors="replace"))]
                if run("INSERT OR IGNORE INTO pages VALUES (?, ?, ?, ?, NULL)", row).rowcount:
                    self._add_addresses(url, number, 0)
                    anchors = ((number, name) for name in drafts.anchors_in(draft))
                    self.db.executemany("INSERT OR IGNORE INTO anchors VALUES (?, ?, 0)", anchors)
            self.db.executemany("INSERT INTO aliases VALUES (?, ?, ?)", aliases)
        # An alias may lead to another, as a redirect to a duplicate does.
        chains = """WITH RECURSIVE led (url, page) AS (SELECT url, id FROM pages
            UNION SELECT aliases.url, page FROM aliases JOIN led ON target = led.url) SELECT url, page FROM led"""
        for url, number in run(chains):
            self._add_addresses(url, number, 1)

    def _add_addresses(self, url: str, page: int, rank: int) -> None:
        rows = ((key, 2 * looseness + rank, page) for looseness, key in enumerate(_keys(url)))
        self.db.executemany("INSERT OR IGNORE INTO addresses VALUES (?, ?, ?)", rows)

    def _name_files(self) -> None:
        """A page keeps the name that it had. Among the others, the order of the run makes no difference."""
        run = self.db.execute
        has_hosts = run("SELECT count(DISTINCT host) FROM pages").fetchone()[0] > 1
        run("CREATE INDEX by_url ON earlier (url)")
        run("""CREATE TABLE queue AS SELECT id, url, host, (SELECT min(name) FROM earlier WHERE url = pages.url) AS had
            FROM pages ORDER BY had IS NULL, length(url), url, digest""")
        for number, url, host, had in run("SELECT * FROM queue ORDER BY rowid"):
            wanted = self._in_known_folders(wanted_name(url, host if has_hosts else ""))
            first = int(had == other_name(wanted, url, 1))
            names = (other_name(wanted, url, attempt) if attempt else wanted for attempt in count(first))
            name = next(name for name in names if self._take(name, url))
            run("UPDATE pages SET name = ? WHERE id = ?", [name, number])

    def _in_known_folders(self, name: str) -> str:
        """Folders whose names differ only in case are one on Windows and macOS, so they are one here too."""
        *folders, last = name.split("/")
        path = ""
        for folder in folders:
            path += folder + "/"
            self.db.execute("INSERT OR IGNORE INTO names VALUES (?, ?)", [folded(path), path])
            [path] = self.db.execute("SELECT name FROM names WHERE folded = ?", [folded(path)]).fetchone()
        return path + last

    def _take(self, name: str, url: str) -> bool:
        """A file that icdl didn't write is never replaced. One from a run that broke off is known by its URL."""
        path = self.folder / name
        if path.exists() and not self.db.execute("SELECT 1 FROM earlier WHERE name = ?", [name]).fetchone():
            if not path.is_file():
                return False
            with path.open("rb") as file:
                if front_matter({"url": url}).splitlines()[1].encode() not in file.read(_MAX_FRONT_MATTER).splitlines():
                    return False
        return bool(self.db.execute("INSERT OR IGNORE INTO names VALUES (?, ?)", [folded(name), name]).rowcount)

    def _find(self, url: str) -> _PageFile | None:
        query = "SELECT id, name FROM addresses JOIN pages ON id = page WHERE key = ? ORDER BY rank, page LIMIT 1"
        rows = (self.db.execute(query, [key]).fetchone() for key in _keys(url))
        return next((_PageFile(*row) for row in rows if row), None)

    def _anchor(self, page: _PageFile, link: str) -> str | None:
        """As in a browser, a fragment is tried as it is written, and then decoded."""
        fragment, query = link.partition("#")[2], "SELECT 1 FROM anchors WHERE page = ? AND name = ?"
        names = (fragment, unquote(fragment)) if fragment else ()
        return next((name for name in names if self.db.execute(query, [page.id, name]).fetchone()), None)

    def _address(self, source: _PageFile, link: str) -> str:
        """A link to a page with no file stays as it is. One to a place that isn't in the text leads to its file."""
        if not (page := self.find(link.partition("#")[0])):
            return link
        fragment = "#" + quote(name, safe="") if (name := self._anchor(page, link)) else ""
        if fragment and page == source:
            return fragment
        return quote(posixpath.relpath("/" + page.name, posixpath.dirname("/" + source.name))) + fragment

    def _content(self, page: _PageFile, line: dict[str, Any]) -> bytes:
        run, url = self.db.execute, line["url"]
        used = {name for [name] in run("SELECT name FROM anchors WHERE page = ? AND is_used", [page.id])}
        copies = run("SELECT DISTINCT url FROM aliases WHERE target = ? AND is_duplicate AND url != target", [url])
        head = front_matter(line["metadata"] | {"url": url, "duplicates": [copy for [copy] in copies]})
        return (head + drafts.finished(line["draft"], partial(self._address, page), used)).encode(errors="replace")

    def _put(self, path: Path, content: bytes) -> None:
        """A file that stays the same keeps its time, so that an index of the folder needn't read it again."""
        if not (path.is_file() and path.read_bytes() == content):
            path.parent.mkdir(parents=True, exist_ok=True)
            (unfinished := self.folder / ".file.tmp").write_bytes(content)
            unfinished.replace(path)

    def _remove_stale(self) -> None:
        """The earlier run's files that have no page now, unless someone has edited them."""
        top = self.folder.resolve()
        for name, digest in self.db.execute(
            "SELECT name, digest FROM earlier WHERE name NOT IN (SELECT name FROM names)"
        ):
            path = (top / name).resolve()
            if path.is_relative_to(top) and path.is_file() and _digest(path.read_bytes()) == digest:
                path.unlink()
                for parent in path.relative_to(top).parents[:-1]:
                    with suppress(OSError):  # it holds other files
                        (top / parent).rmdir()
