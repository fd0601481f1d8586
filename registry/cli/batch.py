"""The batch command: many pages."""

from pathlib import Path
from typing import Annotated

import typer

from pml.errors import InputError
from pml.limits import PAGE_SECONDS
from registry.cli import options, runs


def batch_command(
    sources: runs.SourcesArgument,
    to: Annotated[
        str | None, typer.Option(metavar="FORMAT", help="jsonl (the default), nquads, csv or parquet.")
    ] = None,
    output: runs.OutputOption = None,
    include: options.IncludeOption = None,
    base_url: runs.BaseUrlOption = None,
    resume: runs.ResumeOption = False,
    workers: runs.WorkersOption = None,
    timeout: options.TimeoutOption = PAGE_SECONDS,
    scheduler: runs.SchedulerOption = None,
    split: runs.SplitOption = "chunk",
    registry: options.RegistryOption = None,
    template: options.TemplateOption = None,
) -> None:
    """Parse many pages, and write one result for each, in order."""
    from registry.batch.job import Job
    from registry.batch.outputs import FORMATS, Output
    from registry.batch.progress import Progress, digest
    from registry.batch.run import run

    output = None if str(output) == "-" else output
    to = options.choice("--to", to or runs.format_of(output), FORMATS)
    keys, plan = options.included(include), runs.plan(sources, base_url, workers, scheduler, split)
    if keys and to != "jsonl":
        raise InputError(f"--include adds keys to JSON, so it can't go with --to {to}")
    if output and output.is_file() and any(Path(name).is_file() and output.samefile(name) for name in plan.sources):
        raise InputError(f"{output}: this is a source, so it can't be the output")
    sink, opened = Output(to, output), options.open_registry(registry, template)
    if resume and not sink.progress_path:
        raise InputError("--resume needs the output in a file: give -o")
    command = digest(runs.whole_names([*plan.sources]), to, keys, base_url, plan.by_file)
    progress = Progress(sink.progress_path, command, resume)
    run(plan, Job(opened, tuple(keys), to == "nquads", timeout), sink, progress)
    runs.finish(progress.tally, opened)
