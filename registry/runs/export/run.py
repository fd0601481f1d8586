"""A batch into a store."""

import sqlite3
from contextlib import closing
from dataclasses import replace

from pml.errors import InputError
from registry.files import data_home
from registry.progress import Reporter
from registry.runs.batch.checkpoint import Checkpoint, digest
from registry.runs.batch.job import Job
from registry.runs.batch.judging import Standards
from registry.runs.batch.run import run
from registry.runs.batch.summary import Summary
from registry.runs.batch.workload import Workload
from registry.runs.export.gate import ExportGate
from registry.runs.export.sink import StoreSink
from registry.sources.reader import identities


def export(
    workload: Workload, job: Job, sink: StoreSink, standards: Standards, resume: bool, reporter: Reporter
) -> Summary:
    target = sink.target
    command = digest(identities(workload.sources), target.name, workload.base_url, workload.by_file)
    command = digest(command, "auto") if job.catalog.auto else command
    path = data_home() / "runs" / f"{command}.progress"
    waiting = path.with_suffix(".sqlite")
    with sink.locked():
        checkpoint = Checkpoint(path, command, resume)
        try:
            with closing(ExportGate(waiting, checkpoint.done, job.catalog, target, standards, reporter)) as gate:
                run(workload, job, sink, checkpoint, reporter, gate)
        except sqlite3.Error as error:
            raise InputError(f"{waiting}: can't be written: {error}") from None
        waiting.unlink()
    summary = checkpoint.tally.summary(job.catalog, reporter.problems, standards.min_fill, gate.alarms)
    return replace(summary, store=target.name, older=sink.older)
