"""An RDF file as a store, which is kept through a database beside it while a run writes."""

import os
import shutil
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from glob import escape
from hashlib import file_digest
from pathlib import Path
from typing import BinaryIO

from pyoxigraph import NamedNode, RdfFormat, Store, Triple, serialize

from icdl.model.prefixes import PREFIXES
from pml.errors import InputError
from registry.files import write_atomically
from registry.locks import lock_beside, sole_writer
from registry.progress import Reporter
from registry.stores.answers import RawAnswer
from registry.stores.dataset import evaluate, graph_triples, merge, version_graphs
from registry.stores.embedded import open_folder
from registry.stores.sparql import dataset_of

_DIGEST_DIGITS = 16
_ALL_TRIPLES = "CONSTRUCT { ?s ?p ?o } { SELECT DISTINCT * { ?s ?p ?o } ORDER BY ?s }"


class FileStore:
    """The file has the pages and their versions, and is replaced in one step when the run ends.

    A query reads it into memory, and lays it out there as an embedded store is.
    """

    def __init__(self, path: Path, syntax: RdfFormat) -> None:
        self.path, self.syntax, self.name, self.address = path, syntax, str(path), str(path)
        self.folder = path.with_name(f".{path.name}.work")
        self._store: Store | None = None
        self._in_memory: Store | None = None

    @property
    def store(self) -> Store:
        if self._store is None:
            self._store = open_folder(self.folder, 1)
        return self._store

    def locked(self) -> AbstractContextManager[None]:
        return sole_writer(lock_beside(self.path), self.name)

    def _load(self, store: Store) -> Store:
        return _loaded(store, self.path, self.syntax)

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

    def replace(self, graph: str, triples: str) -> None:
        """One update is one transaction, so the old graph stays if this fails."""
        self.store.update(f"DROP SILENT GRAPH <{graph}>; INSERT DATA {{ GRAPH <{graph}> {{ {triples} }} }}")

    def drop(self, graph: str) -> None:
        self.store.update(f"DROP SILENT GRAPH <{graph}>")

    def _readable(self) -> Store:
        if self._store is not None:
            return self._store
        if self._in_memory is None:
            self._in_memory = self._load(Store())
        return self._in_memory

    def triples_of(self, graph: str) -> list[Triple]:
        return list(graph_triples(self._readable(), graph))

    def query(self, sparql: str) -> RawAnswer:
        return evaluate(self._readable(), sparql)

    def answer(self, sparql: str, history: bool) -> RawAnswer:
        self._in_memory = store = self._load(Store())
        for graph in () if history or dataset_of(sparql) else version_graphs(store):
            store.remove_graph(graph)
        return evaluate(merge(store), sparql)

    def close(self) -> None:
        self._store = self._in_memory = None

    def finish(self) -> None:
        with _synced(written := self.folder / "dump") as file:
            self.store.dump(file, self.syntax)
        self._put_in_place(written)

    def _put_in_place(self, written: Path) -> None:
        written.replace(self.path)
        self.close()
        shutil.rmtree(self.folder)


class TriplesFile(FileStore):
    """A syntax with no named graphs. A hidden file of quads beside it remembers which triples are each page's."""

    def __init__(self, path: Path, syntax: RdfFormat, reporter: Reporter) -> None:
        super().__init__(path, syntax)
        self._reporter = reporter

    def _quads_for(self, triples: Path) -> Path:
        """It is named after the triples, so that it is never taken for those of a file that someone has changed."""
        with triples.open("rb") as file:
            digest = file_digest(file, "sha256").hexdigest()[:_DIGEST_DIGITS]
        return self.path.with_name(f".{self.path.name}.{digest}.nq")

    def _load(self, store: Store) -> Store:
        if self.path.is_file() and (quads := self._quads_for(self.path)).exists():
            return _loaded(store, quads, RdfFormat.N_QUADS)
        if self._store is not None:
            cause = "icdl didn't write it as it is, so its triples all stay, even where a page has changed"
            self._reporter.warn("not-replaced", f"{self.path}: {cause}")
        return _loaded(store, self.path, self.syntax, NamedNode(self.path.as_uri()))

    def finish(self) -> None:
        self._reporter.warn(
            "no-graphs", f"{self.path}: {self.syntax.name} loses the graph names; .nq and .trig keep them"
        )
        with _synced(triples := self.folder / "triples") as file:
            everything = self.store.query(_ALL_TRIPLES, use_default_graph_as_union=True)
            serialize(everything, file, self.syntax, prefixes=PREFIXES)  # type: ignore[arg-type]
            del everything  # it holds the store open
        with _synced(quads := self.folder / "quads") as file:
            self.store.dump(file, RdfFormat.N_QUADS)
        quads.replace(kept := self._quads_for(triples))
        self._put_in_place(triples)
        for earlier in set(self.path.parent.glob(f".{escape(self.path.name)}.{'?' * _DIGEST_DIGITS}.nq")) - {kept}:
            earlier.unlink()


def _loaded(store: Store, path: Path, syntax: RdfFormat, graph: NamedNode | None = None) -> Store:
    try:
        store.bulk_load(path=path, format=syntax, to_graph=graph)
    except (SyntaxError, OSError) as error:
        raise InputError(f"{path}: can't be read as {syntax.name}: {error}") from None
    return store


@contextmanager
def _synced(path: Path) -> Iterator[BinaryIO]:
    with path.open("wb") as file:
        yield file
        file.flush()
        os.fsync(file.fileno())
