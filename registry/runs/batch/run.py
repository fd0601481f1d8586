"""A whole run: sources, through the workers, into a sink."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, Self

from pml.errors import InputError, Problem
from registry.arguments import choice
from registry.page.format_names import check_included
from registry.page.result import Result, StoredResult
from registry.page.tables import for_tables
from registry.progress import Reporter
from registry.runs.batch.checkpoint import Checkpoint, digest
from registry.runs.batch.job import Job
from registry.runs.batch.judging import Standards
from registry.runs.batch.outcome import Outcome
from registry.runs.batch.outputs import FORMATS, Destination, Output, Sink, format_of, path_of
from registry.runs.batch.summary import Summary
from registry.runs.batch.workload import Workload, outcomes_of
from registry.sources.reader import identities

if TYPE_CHECKING:
    import pyarrow

    from registry.runs.batch.tables import ConceptFrames


class Gate(Protocol):
    """Holds pages back until it can say whether they may be written."""

    def admit(self, outcome: Outcome) -> Iterator[tuple[Outcome, bool]]: ...

    def rest(self) -> Iterator[tuple[Outcome, bool]]: ...

    def settle(self) -> None: ...


def run(
    workload: Workload, job: Job, sink: Sink, checkpoint: Checkpoint, reporter: Reporter, gate: Gate | None = None
) -> None:
    """The caller holds the sink's lock."""

    def write(outcomes: Iterable[tuple[Outcome, bool]]) -> None:
        for outcome, may_write in outcomes:
            checkpoint.tally.add(outcome, failed=not may_write or deliver(outcome, sink, reporter))

    def save() -> None:
        if gate:
            gate.settle()
        checkpoint.save(sink.settle())

    reporter.done, reporter.errors = checkpoint.done, checkpoint.tally.total("errors")
    with closing(sink), ExitStack() as stack:
        outcomes = outcomes_of(workload, job, checkpoint, stack, reporter)
        first = list(islice(outcomes, 1))  # a source that can't be read must not cost an earlier output
        sink.open(checkpoint.offset)
        for url, outcome in chain(first, outcomes):
            write(gate.admit(outcome) if gate else [(outcome, True)])
            if job.rdf:
                report_missing_fields(outcome, reporter)
            if checkpoint.advance(url):
                save()
            reporter.advance(bool(outcome.errors))
        save()
        write(gate.rest() if gate else ())
        sink.finish()
        checkpoint.finish()


def deliver(outcome: Outcome, sink: Sink, reporter: Reporter) -> bool:
    """Write an outcome, and say whether errors had to be reported."""
    report_unwritten(outcome, errors := sink.write(outcome), reporter)
    return bool(errors)


def report_unwritten(outcome: Outcome, errors: list[str], reporter: Reporter) -> None:
    url = outcome.data["url"] or ""
    reporter.report(Problem("error", "not-written", error if url in error else f"{url}: {error}") for error in errors)


def report_missing_fields(outcome: Outcome, reporter: Reporter) -> None:
    """For a page whose result goes where its warnings can't be read."""
    for problem in (Problem(**problem) for problem in outcome.data["problems"] if problem["code"] == "missing-field"):
        reporter.warn(problem.code, f"{outcome.data['url']}: {problem.message}")


class Batch(Iterator[Result]):
    """A result for each page, in order. It runs once: when it is iterated, written or made a table."""

    def __init__(self, workload: Workload, job: Job, standards: Standards, reporter: Reporter) -> None:
        self._workload, self._job, self._standards, self._reporter = workload, job, standards, reporter
        self._checkpoint, self._is_iterated = Checkpoint(None, "", resume=False), False
        # The generator doesn't refer to this object, so dropping a batch midway ends its workers at once.
        self._results, self._has_started = _results(workload, job, self._checkpoint, reporter), False

    def __next__(self) -> Result:
        if not self._is_iterated:
            self._start()
            self._is_iterated = True
        return next(self._results)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Stop the workers, where not all the results were taken."""
        self._results.close()

    @property
    def summary(self) -> Summary:
        """The figures of the pages so far."""
        return self._checkpoint.tally.summary(self._job.catalog, self._reporter.problems, self._standards.min_fill)

    def _start(self) -> None:
        if self._has_started:
            raise InputError("this batch has been run already; call batch() again")
        self._has_started = True

    @cached_property
    def _frames(self) -> "ConceptFrames":
        from registry.runs.batch.tables import ConceptFrames

        self._start()
        return ConceptFrames(for_tables(result.to_dict(), self._job.catalog) for result in self._results)

    def to_arrow(self, concept: str | None = None) -> "pyarrow.Table":
        """A row for each entity of a concept, which needs no naming if the pages are about just one."""
        return self._frames.table(concept, self.summary.alarms)

    def write(self, output: Destination, to: str | None = None, *, resume: bool = False) -> Summary:
        """Run it into a file, a folder or a binary stream, as jsonl, nquads, csv or parquet."""
        workload, keys = self._workload, list(self._job.include)
        to, path = choice("--to", to or format_of(output), FORMATS), path_of(output)
        check_included(keys, to)
        if path and path.is_file() and any(Path(name).is_file() and path.samefile(name) for name in workload.sources):
            raise InputError(f"{path}: this is a source, so it can't be the output")
        sink = Output(to, output, self._job.catalog)
        if resume and not sink.progress_path:
            raise InputError("--resume needs the output in a file: give -o")
        self._start()
        self.close()
        command = digest(identities(workload.sources), to, keys, workload.base_url, workload.by_file)
        command = digest(command, "auto") if self._job.catalog.auto else command
        with sink.locked():
            self._checkpoint = Checkpoint(sink.progress_path, command, resume)
            run(workload, replace(self._job, rdf=to == "nquads"), sink, self._checkpoint, self._reporter)
        return self.summary


def _results(workload: Workload, job: Job, checkpoint: Checkpoint, reporter: Reporter) -> Generator[Result, None, None]:
    with ExitStack() as stack:
        for _, outcome in outcomes_of(workload, job, checkpoint, stack, reporter):
            checkpoint.tally.add(outcome)
            reporter.advance(bool(outcome.errors))
            yield StoredResult(outcome.data, job.catalog, outcome.match)
