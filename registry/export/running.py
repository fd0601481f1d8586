"""A batch into a store."""

from dataclasses import replace

from registry.batch.checkpoint import Checkpoint, digest
from registry.batch.job import Job
from registry.batch.run import run
from registry.batch.sources import absolute
from registry.batch.spreading import Workload
from registry.batch.tally import Summary
from registry.export.target import StoreSink, TripleStore
from registry.files import data_home
from registry.progress import Reporter


def export(workload: Workload, job: Job, target: TripleStore, resume: bool, reporter: Reporter) -> Summary:
    command = digest(absolute(workload.sources), target.name, workload.base_url, workload.by_file)
    command = digest(command, "auto") if job.catalog.auto else command
    checkpoint = Checkpoint(data_home() / "runs" / f"{command}.progress", command, resume)
    return replace(run(workload, job, StoreSink(target), checkpoint, reporter), store=target.name)
