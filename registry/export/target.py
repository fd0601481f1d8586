"""What `--store` can name, and a store as the end of a run."""

import os
import re
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Protocol

from pyoxigraph import RdfFormat, parse

from pml.errors import InputError
from registry.arguments import StrPath, choice
from registry.batch.outcome import Outcome
from registry.defaults import PATIENCE_SECONDS
from registry.errors import RefusedError
from registry.export.answers import RawAnswer
from registry.export.embedded import EmbeddedStore, FileStore
from registry.files import data_home
from registry.progress import Reporter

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

    def query(self, sparql: str) -> RawAnswer: ...

    def finish(self) -> None: ...

    def close(self) -> None: ...


def target_for(
    store: StrPath | None,
    protocol: str | None = None,
    patience: float = PATIENCE_SECONDS,
    reporter: Reporter | None = None,
) -> TripleStore:
    """With no `store`, it is ICDL_STORE, or else the user's embedded one."""
    given = os.fspath(store or os.environ.get("ICDL_STORE", ""))
    protocol = protocol and choice("--protocol", protocol, PROTOCOLS)
    if given and re.match(r"(?i)https?://", given):
        from registry.export.server import ServerStore

        return ServerStore(given, protocol, patience, reporter or Reporter())
    if given and re.match(r"\w[\w.-]+:(?://|\d+(?:/|$))", given):
        raise InputError("--store: a server's address starts with http:// or https://")
    path = Path(given).expanduser().absolute() if given else data_home() / "store"
    if path.is_dir() or (syntax := RdfFormat.from_extension(path.suffix[1:].lower())) is None:
        return EmbeddedStore(path)
    if not syntax.supports_datasets:
        raise InputError(
            f"{given}: {syntax.name} has no named graphs, so a page couldn't be replaced; use .nq or .trig"
        )
    return FileStore(path, syntax)


class StoreSink:
    """A page with an error leaves its old graph alone."""

    def __init__(self, target: TripleStore) -> None:
        self.target, self._run = target, 0

    def locked(self) -> AbstractContextManager[None]:
        return self.target.locked()

    def open(self, offset: int) -> None:
        self._run = self.target.open(offset)

    def write(self, outcome: Outcome) -> list[str]:
        if outcome.errors or outcome.graph is None:
            return outcome.errors
        try:
            # Some servers drop the old graph before they find a bad term in the new one.
            sum(1 for _ in parse(outcome.triples, RdfFormat.N_TRIPLES))
            self.target.replace(outcome.graph, outcome.triples)
        except (SyntaxError, RefusedError) as error:
            return [f"not exported: {error}"]
        return []

    def settle(self) -> int:
        return self._run

    def finish(self) -> None:
        self.target.finish()

    def close(self) -> None:
        self.target.close()
