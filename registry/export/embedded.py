"""The embedded store: pyoxigraph on disk, with a named graph for each page."""

from pathlib import Path

from pyoxigraph import NamedNode, Quad, Store

from pml.errors import InputError
from registry.files import data_home


def open_store(folder: Path | None, *, create: bool) -> Store:
    folder = folder or data_home() / "store"
    if not create and not folder.is_dir():
        raise InputError(f"{folder}: there is no store here; `icdl export` makes one")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return Store(folder)
    except OSError as error:
        raise InputError(f"{folder}: the store can't be opened: {error}") from None


def replace_graph(store: Store, graph: NamedNode, quads: list[Quad]) -> None:
    """One update is one transaction, so the old graph stays if this fails."""
    triples = "".join(f"{quad.triple} .\n" for quad in quads)
    store.update(f"DROP SILENT GRAPH {graph}; INSERT DATA {{ GRAPH {graph} {{ {triples} }} }}")
