"""The embedded store: pyoxigraph on disk, with a named graph for each page."""

from contextlib import AbstractContextManager
from pathlib import Path

from pyoxigraph import NamedNode, Store, Triple

from icdl.model.prefixes import PREFIXES
from pml.errors import InputError
from registry.files import check_format, write_marker
from registry.locks import lock_beside, sole_writer
from registry.stores.answers import RawAnswer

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


class EmbeddedStore:
    is_oxigraph = True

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

    def triples_of(self, graph: str) -> list[Triple]:
        return [quad.triple for quad in self.store.quads_for_pattern(None, None, None, NamedNode(graph))]

    def _readable(self) -> Store:
        if not self.folder.is_dir():
            raise InputError(f"{self.folder}: there is no store here; `icdl export` makes one")
        return self.store

    def query(self, sparql: str) -> RawAnswer:
        return self._ask(sparql, as_union=False)

    def query_union(self, sparql: str) -> RawAnswer:
        return self._ask(sparql, as_union=True)

    def _ask(self, sparql: str, as_union: bool) -> RawAnswer:
        try:
            return self._readable().query(sparql, prefixes=PREFIXES, use_default_graph_as_union=as_union)
        except SyntaxError as error:
            raise InputError(f"not a valid SPARQL query: {error}") from None

    def finish(self) -> None:
        self.store.flush()

    def close(self) -> None:
        self._store = None
