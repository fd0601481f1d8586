"""The batch command: many pages."""

from typing import Annotated

import typer

from registry.cli import options, runs
from registry.cli.options import Setup


def batch_command(
    setup: Setup,
    sources: runs.SourcesArgument,
    to: Annotated[
        str | None, typer.Option(metavar="FORMAT", help="jsonl (the default), nquads, csv or parquet.")
    ] = None,
    output: runs.OutputOption = None,
    include: options.IncludeOption = None,
    base_url: runs.BaseUrlOption = None,
    resume: runs.ResumeOption = False,
    workers: runs.WorkersOption = None,
    scheduler: runs.SchedulerOption = None,
    split: runs.SplitOption = "chunk",
    auto: options.AutoOption = False,
    min_fill: runs.MinFillOption = None,
    summary_path: runs.SummaryOption = None,
    registry: options.RegistryOption = None,
    template: options.TemplateOption = None,
) -> None:
    """Parse many pages, and write one result for each, in order."""
    with runs.summary_file(summary_path) as keep, runs.progress_bar() as show:
        batch = setup.registry(registry, template).batch(
            *sources,
            include=include or (),
            base_url=base_url,
            workers=workers,
            scheduler=scheduler,
            split=split,
            auto=auto,
            min_fill=runs.shares(min_fill),
            progress=show,
        )
        summary = batch.write(runs.destination(output), to, resume=resume)
        keep(summary.to_dict())
    runs.finish(summary)
