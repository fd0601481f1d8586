"""The embedded store: pyoxigraph on disk, with a named graph for each page. A file of quads is kept through one too."""

import os
import shutil
from contextlib import AbstractContextManager
from pathlib import Path

from pyoxigraph import RdfFormat, Store

from icdl.prefixes import PREFIXES
from pml.errors import InputError
from registry.export.answers import RawAnswer
from registry.files import check_format, write_atomically, write_marker
from registry.locks import lock_beside, sole_writer

FORMAT = 1
MARKER = "icdl-store.json"


def _open(folder: Path) -> Store:
    if folder.is_dir() and any(folder.iterdir()) and not any((folder / name).exists() for name in (MARKER, "CURRENT")):
        raise InputError(f"{folder}: this folder holds other things than a store; give a new or empty one")
    check_format(folder / MARKER, FORMAT, "store")
    write_marker(folder / MARKER, FORMAT)
    try:
        return Store(folder)
    except OSError as error:
        if "lock" in str(error).lower():
            cause = "another process is using this store; wait for it, or use a server, which many can share"
            raise InputError(f"{folder}: {cause}") from None
        raise InputError(f"{folder}: the store can't be opened: {error}") from None


def _ask(store: Store, sparql: str) -> RawAnswer:
    try:
        return store.query(sparql, prefixes=PREFIXES, use_default_graph_as_union=True)
    except SyntaxError as error:
        raise InputError(f"not a valid SPARQL query: {error}") from None


class EmbeddedStore:
    def __init__(self, folder: Path) -> None:
        self.folder, self.name = folder, str(folder)
        self._store: Store | None = None

    @property
    def address(self) -> str:
        return self.name

    @property
    def store(self) -> Store:
        if self._store is None:
            self._store = _open(self.folder)
        return self._store

    def locked(self) -> AbstractContextManager[None]:
        return sole_writer(lock_beside(Path(self.name)), self.name)

    def open(self, resumed_run: int = 0) -> int:
        _ = self.store
        return 1

    def replace(self, graph: str, triples: str) -> None:
        """One update is one transaction, so the old graph stays if this fails."""
        self.store.update(f"DROP SILENT GRAPH <{graph}>; INSERT DATA {{ GRAPH <{graph}> {{ {triples} }} }}")

    def drop(self, graph: str) -> None:
        self.store.update(f"DROP SILENT GRAPH <{graph}>")

    def query(self, sparql: str) -> RawAnswer:
        if not self.folder.is_dir():
            raise InputError(f"{self.folder}: there is no store here; `icdl export` makes one")
        return _ask(self.store, sparql)

    def finish(self) -> None:
        self.store.flush()

    def close(self) -> None:
        self._store = None


class FileStore(EmbeddedStore):
    """The file is loaded into a store beside it, and replaced in one step when the run ends."""

    def __init__(self, path: Path, syntax: RdfFormat) -> None:
        super().__init__(path.with_name(f".{path.name}.work"))
        self.path, self.syntax, self.name = path, syntax, str(path)

    def _load(self, store: Store) -> Store:
        try:
            store.bulk_load(path=self.path, format=self.syntax)
        except (SyntaxError, OSError) as error:
            raise InputError(f"{self.path}: can't be read as {self.syntax.name}: {error}") from None
        return store

    def open(self, resumed_run: int = 0) -> int:
        """Every run into this file uses the one work folder, so the folder says whose work it holds."""
        owner = self.folder / "icdl-run"
        if resumed_run:
            if not self.folder.exists() or (owner.read_text() if owner.exists() else "1") != str(resumed_run):
                raise InputError(f"{self.path}: another run has since replaced this one's work; leave out --resume")
            _ = self.store
            return resumed_run
        run, store = int.from_bytes(os.urandom(6)) + 2, self.store
        write_atomically({owner: str(run).encode()})
        store.clear()
        if self.path.exists():
            self._load(store)
        return run

    def query(self, sparql: str) -> RawAnswer:
        return _ask(self._load(Store()) if self._store is None else self._store, sparql)

    def finish(self) -> None:
        with (written := self.folder / "dump").open("wb") as file:
            self.store.dump(file, self.syntax)
            file.flush()
            os.fsync(file.fileno())
        written.replace(self.path)
        self.close()
        shutil.rmtree(self.folder)
