"""What `--store` can name."""

import os
import re
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Protocol

from pyoxigraph import RdfFormat, Triple

from pml.errors import InputError
from registry.arguments import StrPath, choice
from registry.defaults import PATIENCE_SECONDS
from registry.endings import check_name
from registry.files import data_home
from registry.progress import Reporter
from registry.stores.answers import RawAnswer
from registry.stores.embedded import EmbeddedStore
from registry.stores.rdf_files import FileStore, TriplesFile

PROTOCOLS = ("graph-store", "update")


class TripleStore(Protocol):
    name: str

    @property
    def address(self) -> str:
        """What opens it again, from any folder. Unlike its name, this may hold a key."""

    def locked(self) -> AbstractContextManager[None]:
        """Keep icdl's other writers on this machine out."""

    def open(self, resumed_run: int = 0) -> int:
        """Gives a number for this run, with which it can be resumed."""

    def replace(self, graph: str, triples: str) -> None: ...

    def drop(self, graph: str) -> None: ...

    def triples_of(self, graph: str) -> list[Triple]: ...

    def query(self, sparql: str) -> RawAnswer:
        """For icdl's own queries, whose patterns are all inside GRAPH. They see the earlier versions too."""

    def answer(self, sparql: str, history: bool) -> RawAnswer:
        """For any query. Its default graph is the merge of the pages' graphs, and with `history` of their versions."""

    def finish(self) -> None: ...

    def close(self) -> None: ...


def target_for(
    store: StrPath | None,
    protocol: str | None = None,
    patience: float = PATIENCE_SECONDS,
    reporter: Reporter | None = None,
    query_url: str | None = None,
) -> TripleStore:
    """With no `store`, it is ICDL_STORE, or else the user's embedded one."""
    given = os.fspath(store or os.environ.get("ICDL_STORE", ""))
    protocol = protocol and choice("--protocol", protocol, PROTOCOLS)
    if given and re.match(r"(?i)https?://", given):
        from registry.stores.server import ServerStore

        return ServerStore(given, protocol, query_url, patience, reporter or Reporter())
    if given and re.match(r"\w[\w.-]+:(?://|\d+(?:/|$))", given):
        raise InputError("--store: a server's address starts with http:// or https://")
    if query_url:
        raise InputError("--query-url goes with a server's address in --store")
    path = Path(given).expanduser().absolute() if given else data_home() / "store"
    if path.is_dir() or (syntax := RdfFormat.from_extension(path.suffix[1:].lower())) is None:
        check_name("--store", path, "triples, to a folder or an RDF file such as shop.nq")
        return EmbeddedStore(path)
    return FileStore(path, syntax) if syntax.supports_datasets else TriplesFile(path, syntax, reporter or Reporter())
