"""A whole run: sources, through the workers, into a sink."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from itertools import chain, islice
from typing import Protocol

from registry.progress import Reporter
from registry.runs.batch.checkpoint import Checkpoint
from registry.runs.batch.job import Job
from registry.runs.batch.options import BatchOptions
from registry.runs.batch.outcome import Outcome
from registry.runs.batch.outputs import Sink
from registry.runs.batch.workload import outcomes_of


class Gate(Protocol):
    """Holds pages back until it can say whether they may be written."""

    def admit(self, outcome: Outcome) -> Iterator[tuple[Outcome, bool]]: ...

    def rest(self) -> Iterator[tuple[Outcome, bool]]: ...

    def settle(self) -> None: ...


def run(
    options: BatchOptions, job: Job, sink: Sink, checkpoint: Checkpoint, reporter: Reporter, gate: Gate | None = None
) -> None:
    """The caller holds the sink's lock."""

    def write(outcomes: Iterable[tuple[Outcome, bool]]) -> None:
        for outcome, may_write in outcomes:
            outcome.report_unwritten(errors := sink.write(outcome) if may_write else [], reporter)
            checkpoint.counts.add(outcome, failed=not may_write or bool(errors))

    def save() -> None:
        if gate:
            gate.settle()
        checkpoint.save(sink.settle())

    checkpoint.counts.watched = options.standards.min_fill
    reporter.done, reporter.errors = checkpoint.done, checkpoint.counts.total("errors")
    with closing(sink), ExitStack() as stack:
        outcomes = outcomes_of(options, job, checkpoint, stack, reporter)
        first = list(islice(outcomes, 1))  # a source that can't be read must not cost an earlier output
        sink.open(checkpoint.offset)
        for url, outcome in chain(first, outcomes):
            write(gate.admit(outcome) if gate else [(outcome, True)])
            if job.rdf:
                outcome.report_missing_fields(reporter)
            if checkpoint.advance(url):
                save()
            reporter.advance(bool(outcome.errors))
        save()
        write(gate.rest() if gate else ())
        sink.finish()
        checkpoint.finish()
