"""The batch command: many pages."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from registry.cli import options, runs
from registry.cli.help_pages import Command
from registry.cli.shared_flags import ON_ALL, Setup, pass_setup


@click.command("batch", cls=Command)
@runs.sources
@click.option("--to", metavar="FORMAT", help="jsonl (the default), nquads, csv or parquet.")
@runs.output
@options.include
@runs.base_url
@runs.resume
@runs.workers
@runs.scheduler
@runs.split
@options.auto
@runs.min_fill
@runs.summary
@options.registry
@options.template
@pass_setup(ON_ALL)
def batch_command(
    setup: Setup,
    sources: Sequence[str],
    to: str | None,
    output: Path | None,
    resume: bool,
    min_fill: Sequence[str],
    summary_path: Path | None,
    registry: Path | None,
    template: Sequence[Path],
    **settings: Any,
) -> None:
    """Parse many pages, and write one result for each, in order."""
    with runs.summary_file(summary_path) as keep, runs.progress_bar() as show:
        batch = setup.registry(registry, template).batch(
            *sources, min_fill=runs.shares(min_fill), progress=show, **settings
        )
        summary = batch.write(runs.destination(output), to, resume=resume)
        keep(summary.to_dict())
    runs.finish(summary)
