"""The batch command: many pages."""

from typing import Annotated, Any

from registry.cli import options, runs
from registry.cli.shared_flags import (
    LIMITS,
    LOOKUP,
    Requests,
    Setup,
    with_flags,
)


@with_flags(
    runs.SourceFlags, runs.Pace, runs.ExtractionFlags, runs.TextFlags, runs.Monitoring, *LOOKUP, *LIMITS, Requests
)
def batch_command(
    setup: Setup,
    sources: runs.Sources,
    to: Annotated[str | None, options.one_of(runs.BATCH_FORMATS, "{}. By default, jsonl.")] = None,
    output: runs.Output = None,
    include: options.Include = (),
    resume: runs.Resume = False,
    **flags: Any,
) -> None:
    """Parse many pages, and write one result for each, in order."""
    with runs.monitored(**flags) as (settings, keep):
        batch = setup.registry().batch(*sources, include=include, **settings)
        summary = batch.write(runs.destination(output), to, resume=resume)
        keep(summary.to_dict())
    runs.finish(summary)
