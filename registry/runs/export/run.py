"""A batch into a store."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass, replace

from pml.errors import InputError
from registry.arguments import StrPath
from registry.files import data_home
from registry.runs.batch.checkpoint import Checkpoint
from registry.runs.batch.options import BatchOptions
from registry.runs.batch.run import run
from registry.runs.batch.summary import Summary
from registry.runs.context import Context
from registry.runs.export.gate import ExportGate
from registry.runs.export.job import ExportJob
from registry.runs.export.memory import ExportMemory
from registry.runs.export.sink import StoreSink, keeping
from registry.runs.export.waiting import WaitingPages
from registry.runs.guard.standards import Accept, accepted_hosts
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
    command, standards = (
        options.run_name(target.name),
        replace(options.standards, accepted=accepted_hosts(options.accept)),
    )
    path = data_home() / "runs" / f"{command}.progress"
    kept = path.with_suffix(".sqlite")
    with sink.locked():
        checkpoint = Checkpoint(path, command, options.resume)
        try:
            with closing(WaitingPages(kept, checkpoint.done)) as waiting, closing(ExportMemory(target.name)) as memory:
                gate = ExportGate(waiting, memory, checkpoint.done, job.catalog, sink, standards)
                run(options, job, sink, checkpoint, reporter, gate)
                memory.commit()
        except sqlite3.Error as error:
            raise InputError(f"{data_home()}: the export's progress can't be written there: {error}") from None
        kept.unlink()
    summary = checkpoint.counts.summary(job.catalog, reporter.problems, standards.min_fill, gate.alarms)
    return replace(summary, store=target.name, older=sink.older)
