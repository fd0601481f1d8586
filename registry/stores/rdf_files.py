"""An RDF file as a store, which is kept through an embedded one."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from glob import escape
from hashlib import file_digest
from pathlib import Path
from typing import BinaryIO

from pyoxigraph import NamedNode, RdfFormat, Store, serialize

from icdl.model.prefixes import PREFIXES
from pml.errors import InputError
from registry.files import write_atomically
from registry.progress import Reporter
from registry.stores.embedded import EmbeddedStore

_DIGEST_DIGITS = 16
_ALL_TRIPLES = "CONSTRUCT { ?s ?p ?o } { SELECT DISTINCT * { ?s ?p ?o } ORDER BY ?s }"


class FileStore(EmbeddedStore):
    """The file is loaded into a store beside it, and replaced in one step when the run ends."""

    def __init__(self, path: Path, syntax: RdfFormat) -> None:
        super().__init__(path.with_name(f".{path.name}.work"))
        self.path, self.syntax, self.name = path, syntax, str(path)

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

    @cached_property
    def _in_memory(self) -> Store:
        return self._load(Store())

    def _readable(self) -> Store:
        return self._in_memory if self._store is None else self._store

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
