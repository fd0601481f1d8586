"""Commands on triple stores: export and query."""

from pathlib import Path
from typing import Annotated

import typer

from pml.errors import InputError, Problem
from registry.cli import options

StoreOption = Annotated[
    Path | None, typer.Option("--store", metavar="DIR", envvar="ICDL_STORE", help="The embedded store's folder.")
]


def export_command(
    manifest: Annotated[Path, typer.Argument(metavar="MANIFEST", help="JSON Lines with a url and a path.")],
    store: StoreOption = None,
    registry: options.RegistryOption = None,
    template: options.TemplateOption = None,
) -> None:
    """Parse many pages into a triple store, with a graph for each."""
    from pyoxigraph import NamedNode

    from registry.batch.manifest import parse_manifest
    from registry.export.embedded import open_store, replace_graph

    opened, target, done, failed = options.open_registry(registry, template), open_store(store, create=True), 0, 0
    for _, result in parse_manifest(opened, manifest):
        if isinstance(result, InputError) or not result.ok:
            options.report(
                [Problem("error", "bad-page", str(result))] if isinstance(result, InputError) else result.problems
            )
            failed += 1
        else:
            replace_graph(target, NamedNode(result._address.iri), result._quads())
            done += 1
    print(f"Exported {done} pages; {failed} failed.")
    raise typer.Exit(bool(failed))


def query_command(
    sparql: Annotated[str, typer.Argument(metavar="SPARQL")],
    to: Annotated[str | None, typer.Option(metavar="FORMAT", help="table, csv, json, or an RDF syntax.")] = None,
    store: StoreOption = None,
) -> None:
    """Ask the store a SPARQL query, over all of its graphs."""
    from registry.export.answers import ROW_FORMATS, write_answer
    from registry.export.embedded import open_store
    from registry.rdf.syntaxes import SYNTAXES
    from registry.rdf.terms import PREFIXES

    to = to and options.choice("--to", to, (*ROW_FORMATS, *SYNTAXES))
    try:
        answer = open_store(store, create=False).query(sparql, prefixes=PREFIXES, use_default_graph_as_union=True)
    except SyntaxError as error:
        raise InputError(f"bad SPARQL: {error}") from None
    options.write_output(write_answer(answer, to))
