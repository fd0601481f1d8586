"""Commands on triple stores: export and query."""

from pathlib import Path
from typing import Annotated

import typer

from registry import defaults
from registry.cli import options, runs
from registry.cli.options import Setup
from registry.display import counted


def export_command(
    setup: Setup,
    sources: runs.SourcesArgument,
    store: runs.StoreOption = None,
    protocol: runs.ProtocolOption = None,
    query_url: runs.QueryUrlOption = None,
    history: runs.HistoryOption = False,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace a graph even with an older page.")] = False,
    patience: runs.PatienceOption = defaults.PATIENCE_SECONDS,
    base_url: runs.BaseUrlOption = None,
    resume: runs.ResumeOption = False,
    workers: runs.WorkersOption = None,
    scheduler: runs.SchedulerOption = None,
    split: runs.SplitOption = "chunk",
    auto: options.AutoOption = False,
    min_fill: runs.MinFillOption = None,
    summary_path: runs.SummaryOption = None,
    accept: runs.AcceptOption = False,
    registry: options.RegistryOption = None,
    template: options.TemplateOption = None,
) -> None:
    """Parse many pages into a triple store, with a graph for each."""
    with runs.summary_file(summary_path) as keep, runs.progress_bar() as show:
        summary = setup.registry(registry, template).export(
            *sources,
            store=store,
            protocol=protocol,
            query_url=query_url,
            history=history,
            overwrite=overwrite,
            patience=patience,
            resume=resume,
            base_url=base_url,
            workers=workers,
            scheduler=scheduler,
            split=split,
            auto=auto,
            min_fill=runs.shares(min_fill),
            accept=accept,
            progress=show,
        )
        keep(summary.to_dict())
    failed = f"; {summary.errors:,} failed or were held back, and kept any older graph" if summary.errors else ""
    older = f"; {summary.older:,} left out, as the store has newer" if summary.older else ""
    print(
        f"Exported {counted(summary.pages - summary.errors - summary.older, 'page')} to {summary.store}{older}{failed}"
    )
    runs.finish(summary)


def query_command(
    setup: Setup,
    sparql: Annotated[str, typer.Argument(metavar="SPARQL", help="A query, a .rq file, or - for standard input.")],
    to: Annotated[str | None, typer.Option(metavar="FORMAT", help="table, csv, json, or an RDF syntax.")] = None,
    store: runs.StoreOption = None,
    query_url: runs.QueryUrlOption = None,
    history: Annotated[bool, typer.Option("--history", help="See the pages' earlier versions too.")] = False,
) -> None:
    """Ask a store a SPARQL query, over all of its graphs."""
    is_file = sparql == "-" or sparql.lower().endswith((".rq", ".sparql"))
    answer = setup.no_registry().query(
        Path(sparql) if is_file else sparql, store=store, query_url=query_url, history=history
    )
    options.report(answer.problems)
    options.write_output(answer.convert(to))
