"""Commands on triple stores: export and query."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from registry.cli import options, runs
from registry.cli.help_pages import Command
from registry.cli.shared_flags import ON_ALL, Setup, pass_setup
from registry.cli.value_types import PLACE
from registry.display import counted


@click.command("export", cls=Command)
@runs.sources
@runs.store
@runs.protocol
@runs.query_url
@runs.history
@click.option("--overwrite", is_flag=True, help="Replace a graph even with an older page.")
@runs.patience
@runs.base_url
@runs.resume
@runs.workers
@runs.scheduler
@runs.split
@options.auto
@runs.min_fill
@runs.summary
@runs.accept
@options.registry
@options.template
@pass_setup(ON_ALL)
def export_command(
    setup: Setup,
    sources: Sequence[str],
    min_fill: Sequence[str],
    summary_path: Path | None,
    registry: Path | None,
    template: Sequence[Path],
    **settings: Any,
) -> None:
    """Parse many pages into a triple store, with a graph for each."""
    with runs.summary_file(summary_path) as keep, runs.progress_bar() as show:
        summary = setup.registry(registry, template).export(
            *sources, min_fill=runs.shares(min_fill), progress=show, **settings
        )
        keep(summary.to_dict())
    failed = f"; {summary.errors:,} failed or were held back, and kept any older graph" if summary.errors else ""
    older = f"; {summary.older:,} left out, as the store has newer" if summary.older else ""
    print(
        f"Exported {counted(summary.pages - summary.errors - summary.older, 'page')} to {summary.store}{older}{failed}"
    )
    runs.finish(summary)


@click.command("query", cls=Command)
@click.argument("sparql", type=PLACE, help="A query, a .rq file, or - for standard input.")
@click.option("--to", metavar="FORMAT", help="table, csv, json, or an RDF syntax.")
@runs.store
@runs.query_url
@click.option("--history", is_flag=True, help="See the pages' earlier versions too.")
@pass_setup()
def query_command(
    setup: Setup, sparql: str, to: str | None, store: str | None, query_url: str | None, history: bool
) -> None:
    """Ask a store a SPARQL query, over all of its graphs."""
    is_file = sparql == "-" or sparql.lower().endswith((".rq", ".sparql"))
    answer = setup.no_registry().query(
        Path(sparql) if is_file else sparql, store=store, query_url=query_url, history=history
    )
    options.report(answer.problems)
    options.write_output(answer.convert(to))
