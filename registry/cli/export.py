"""Commands on triple stores: export and query."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from pml.limits import PAGE_SECONDS, Limit
from registry.cli import options, runs
from registry.page.tables import counted

QUERY_BYTES = Limit(2**20)


def export_command(
    sources: runs.SourcesArgument,
    store: runs.StoreOption = None,
    protocol: runs.ProtocolOption = None,
    patience: runs.PatienceOption = 300,
    base_url: runs.BaseUrlOption = None,
    resume: runs.ResumeOption = False,
    workers: runs.WorkersOption = None,
    timeout: options.TimeoutOption = PAGE_SECONDS,
    scheduler: runs.SchedulerOption = None,
    split: runs.SplitOption = "chunk",
    registry: options.RegistryOption = None,
    template: options.TemplateOption = None,
) -> None:
    """Parse many pages into a triple store, with a graph for each."""
    from registry.batch.job import Job
    from registry.batch.progress import Progress, digest
    from registry.batch.run import run
    from registry.export.target import PROTOCOLS, Export, target_for
    from registry.files import data_home

    plan, opened = runs.plan(sources, base_url, workers, scheduler, split), options.open_registry(registry, template)
    target = target_for(store, protocol and options.choice("--protocol", protocol, PROTOCOLS), patience)
    command = digest(runs.whole_names([*plan.sources]), target.name, base_url, plan.by_file)
    progress = Progress(data_home() / "runs" / f"{command}.progress", command, resume)
    run(plan, Job(opened, (), True, timeout), Export(target), progress)
    failed = progress.tally.total("errors")
    summary = f"Exported {counted(progress.done - failed, 'page')} to {target.name}"
    print(summary + f"; {failed:,} failed, and kept any older graph" * bool(failed))
    runs.finish(progress.tally, opened)


def query_command(
    sparql: Annotated[str, typer.Argument(metavar="SPARQL", help="A query, a .rq file, or - for standard input.")],
    to: Annotated[str | None, typer.Option(metavar="FORMAT", help="table, csv, json, or an RDF syntax.")] = None,
    store: runs.StoreOption = None,
) -> None:
    """Ask a store a SPARQL query, over all of its graphs."""
    from registry.export.answers import ROW_FORMATS, write_answer
    from registry.export.target import target_for
    from registry.rdf.syntaxes import SYNTAXES

    to = to and options.choice("--to", to, (*ROW_FORMATS, *SYNTAXES))
    if sparql == "-" or sparql.lower().endswith((".rq", ".sparql")):
        sparql = options.read_input(Path(sparql), QUERY_BYTES).decode("utf-8-sig", "replace")
    with closing(target_for(store, patience=0)) as target:
        options.write_output(write_answer(target.query(sparql), to))
