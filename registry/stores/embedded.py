"""The embedded store: pyoxigraph on disk, laid out so that a query needs no rewriting.

The folder holds the current pages. Once a page has an earlier version, `history/` holds the pages and the versions.
Each of the two has the merge of its graphs as its default graph.
"""

import json
import shutil
from contextlib import AbstractContextManager
from pathlib import Path

from pyoxigraph import DefaultGraph, NamedNode, Quad, RdfFormat, Store, Triple, parse

from pml.errors import InputError
from registry.files import check_format, write_atomically, write_marker
from registry.locks import lock_beside, sole_writer
from registry.stores.answers import RawAnswer
from registry.stores.dataset import evaluate, graph_triples, replace_graph, version_graphs
from registry.stores.sparql import dataset_of
from registry.stores.versions import VERSIONS

FORMAT = 2
MARKER = "icdl-store.json"
UNNAMED = "urn:icdl:unnamed"
"""The graph that takes what another program had put in the default graph."""


def open_folder(folder: Path, version: int) -> Store:
    """`version` is the format of a new one."""
    if folder.is_dir() and any(folder.iterdir()) and not any((folder / name).exists() for name in (MARKER, "CURRENT")):
        raise InputError(f"{folder}: this folder holds other things than a store; give a new or empty one")
    check_format(folder / MARKER, FORMAT, "store")
    write_marker(folder / MARKER, 1 if (folder / "CURRENT").exists() else version)
    return _database(folder)


def _database(folder: Path) -> Store:
    try:
        return Store(folder)
    except OSError as error:
        if "lock" in str(error).lower():
            cause = "another process is using this store; wait for it, or use a server, which many can share"
            raise InputError(f"{folder}: {cause}") from None
        raise InputError(f"{folder}: the store can't be opened: {error}") from None


class EmbeddedStore:
    """A flag file stands while the two parts may disagree, and whoever finds one finishes the work."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.name, self.address = folder, str(folder), str(folder)
        self._migrating, self._writing = folder / "icdl-migrating", folder / "icdl-writing"
        self._current: Store | None = None
        self._history: Store | None = None

    def locked(self) -> AbstractContextManager[None]:
        return sole_writer(lock_beside(self.folder), self.name)

    def open(self, resumed_run: int = 0) -> int:
        self._pages()
        return 1

    def _pages(self) -> Store:
        if self._current is None:
            current = open_folder(self.folder, FORMAT)
            try:
                if int(json.loads((self.folder / MARKER).read_bytes())["format"]) < FORMAT or self._migrating.exists():
                    self._migrate(current)
                if self._writing.exists():
                    self._catch_up(current)
            except OSError as error:
                raise InputError(f"{self.folder}: the store can't be brought up to date: {error}") from None
            self._current = current
        return self._current

    def _versions(self) -> Store | None:
        if self._history is None and (self.folder / "history").is_dir():
            self._history = _database(self.folder / "history")
        return self._history

    def _everything(self) -> Store:
        current = self._pages()
        return current if (history := self._versions()) is None else history

    def _start_history(self, current: Store) -> None:
        if self._versions() is None:
            shutil.rmtree(scratch := self.folder / "new-history", ignore_errors=True)
            current.backup(scratch)
            scratch.rename(self.folder / "history")

    def _migrate(self, current: Store) -> None:
        """Format 1 has the pages and versions together, and no merge. Each step can be done again after a kill."""
        if not self._migrating.exists():
            if any(True for _ in current.quads_for_pattern(None, None, None, DefaultGraph())):
                current.update(f"ADD DEFAULT TO <{UNNAMED}>")
                current.flush()
            write_atomically({self._migrating: b""})
        write_atomically({self.folder / MARKER: json.dumps({"format": FORMAT}).encode() + b"\n"})
        if versions := version_graphs(current):
            self._start_history(current)
        for graph in versions:
            current.remove_graph(graph)
        for store in (current, self._versions()):
            if store is not None:
                store.bulk_extend(Quad(*quad.triple) for quad in store if quad.graph_name != DefaultGraph())
                store.flush()
        self._migrating.unlink()

    def _catch_up(self, current: Store) -> None:
        """A page is written to the history first, so that part is right."""
        if (history := self._versions()) is not None:
            for graph in {*history.named_graphs(), *current.named_graphs()}.difference(version_graphs(history)):
                if isinstance(graph, NamedNode):
                    replace_graph(current, graph.value, graph_triples(history, graph.value))
        current.flush()
        self._writing.unlink()

    def replace(self, graph: str, triples: str) -> None:
        current, new = self._pages(), [quad.triple for quad in parse(triples, RdfFormat.N_TRIPLES)]
        if is_version := graph.startswith(VERSIONS):
            self._start_history(current)
        if (history := self._versions()) is not None:
            if not self._writing.exists():
                write_atomically({self._writing: b""})
            replace_graph(history, graph, new)
        if not is_version:
            replace_graph(current, graph, new)

    def drop(self, graph: str) -> None:
        self.replace(graph, "")

    def triples_of(self, graph: str) -> list[Triple]:
        return list(graph_triples(self._everything(), graph))

    def query(self, sparql: str) -> RawAnswer:
        return self.answer(sparql, history=True)

    def answer(self, sparql: str, history: bool) -> RawAnswer:
        if not self.folder.is_dir():
            raise InputError(f"{self.folder}: there is no store here; `icdl export` makes one")
        return evaluate(self._everything() if history or dataset_of(sparql) else self._pages(), sparql)

    def finish(self) -> None:
        for store in (self._everything(), self._pages()):
            store.flush()
        self._writing.unlink(missing_ok=True)

    def close(self) -> None:
        self._current = self._history = None
