"""A batch into a store."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from pml.errors import InputError
from registry.arguments import StrPath
from registry.catalog.catalog import Catalog
from registry.files import data_home
from registry.runs.batch.checkpoint import Checkpoint
from registry.runs.batch.options import BatchOptions
from registry.runs.batch.run import run
from registry.runs.batch.summary import Summary
from registry.runs.context import Context
from registry.runs.export.gate import ExportGate
from registry.runs.export.held import HeldGraphs, HeldPages
from registry.runs.export.job import ExportJob
from registry.runs.export.memory import ExportMemory
from registry.runs.export.sink import StoreSink, keeping
from registry.runs.export.waiting import WaitingPages
from registry.runs.guard.looks import TimedLooks
from registry.runs.guard.standards import Accept, Standards, accepted_hosts
from registry.runs.workers.pool import WorkerPool
from registry.stores.target import target_for


@dataclass
class ExportOptions(BatchOptions):
    """The keywords of `Registry.export`."""

    store: StrPath | None
    protocol: str | None
    query_url: str | None
    history: bool
    overwrite: bool
    patience: float
    resume: bool
    accept: Accept


def export(context: Context, options: ExportOptions) -> Summary:
    job, reporter = ExportJob(context.catalog, context.access, rdf=True), context.reporter
    target = target_for(options.store, options.protocol, options.patience, reporter, options.query_url)
    sink = StoreSink(target, keeping(options.history, options.overwrite), reporter)
    command = options.run_name(target.name)
    standards = replace(options.standards, accepted=accepted_hosts(options.accept))
    with sink.locked():
        checkpoint = Checkpoint(progress_path(command), command, options.resume)
        with opened_gate(HeldGraphs(sink, job.catalog), target.name, checkpoint, job.catalog, standards) as gate:
            run(options, job, sink, checkpoint, reporter, gate)
    summary = checkpoint.counts.summary(job.catalog, reporter.problems, standards.min_fill, gate.alarms)
    return replace(summary, store=target.name, older=sink.older)


def progress_path(command: str) -> Path:
    return data_home() / "runs" / f"{command}.progress"


@contextmanager
def opened_gate(
    held: HeldPages, name: str, checkpoint: Checkpoint, catalog: Catalog, standards: Standards
) -> Iterator[ExportGate]:
    """For the store or database with this name. The pages that wait are kept for `--resume` until the run has ended."""
    kept = progress_path(checkpoint.command).with_suffix(".sqlite")
    try:
        with (
            closing(WaitingPages(kept, checkpoint.done)) as waiting,
            closing(ExportMemory(name)) as memory,
            WorkerPool(None, size=1) as pool,
        ):
            looks = TimedLooks(pool, catalog, catalog.limits.seconds)
            yield ExportGate(waiting, memory, checkpoint.done, looks, held, standards)
    except sqlite3.Error as error:
        raise InputError(f"{data_home()}: the run's progress can't be written there: {error}") from None
    kept.unlink()
