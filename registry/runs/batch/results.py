"""A batch as programs see it: its results one by one, as tables, or written out."""

from collections.abc import Generator, Iterator
from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeVar, cast

from pml.errors import InputError, Problem
from registry.arguments import StrPath
from registry.defaults import PATIENCE_SECONDS
from registry.page.format_names import FILE, BatchFormat, check_included
from registry.page.result import Result, StoredResult
from registry.page.tables import for_tables
from registry.progress import Reporter
from registry.runs.batch.checkpoint import Checkpoint
from registry.runs.batch.job import Job
from registry.runs.batch.options import BatchOptions
from registry.runs.batch.outputs import Destination, Output, format_of, path_of
from registry.runs.batch.repeats import without_repeats
from registry.runs.batch.run import run
from registry.runs.batch.summary import Summary
from registry.runs.batch.workload import outcomes_of
from registry.runs.context import Context
from registry.runs.guard.standards import Accept

if TYPE_CHECKING:
    import pyarrow
    from pydantic import BaseModel

    from registry.runs.batch.tables import ConceptFrames

_M = TypeVar("_M", bound="BaseModel")


class Batch(Iterator[Result]):
    """A result for each page, in order. It runs once: when it is iterated, written or made a table."""

    def __init__(self, context: Context, options: BatchOptions) -> None:
        job, reporter = Job(context.catalog, context.access, tuple(options.keys)), context.reporter
        self._options, self._job, self._reporter = options, job, reporter
        self._checkpoint, self._is_iterated = Checkpoint(None, "", resume=False), False
        self._alarms: list[Problem] = []
        # The generator doesn't refer to this object, so dropping a batch midway ends its workers at once.
        self._results, self._has_started = _results(options, job, self._checkpoint, reporter), False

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
        return self._checkpoint.counts.summary(
            self._job.catalog, self._reporter.problems, self._options.standards.min_fill, self._alarms
        )

    def _start(self) -> None:
        if self._has_started:
            raise InputError("this batch has been run already; call batch() again")
        self._has_started = True

    @cached_property
    def _frames(self) -> "ConceptFrames":
        from registry.runs.batch.tables import ConceptFrames

        self._start()
        return ConceptFrames(for_tables(result.to_dict(), self._job.catalog) for result in self._results)

    def items(self, model: type[_M], concept: str | None = None) -> Iterator[_M]:
        """`Result.items` of each page in turn. A page with errors, or an entity that doesn't fit, gives a warning."""
        from registry.page.items import ItemReader

        return ItemReader(model, concept).of_run(self)

    def to_arrow(self, concept: str | None = None) -> "pyarrow.Table":
        """A row for each entity of a concept, which needs no naming if the pages are about just one."""
        return self._frames.table(concept, self.summary.alarms)

    def write(
        self,
        output: Destination | None = None,
        to: BatchFormat | None = None,
        *,
        resume: bool = False,
        db: StrPath | None = None,
        accept: Accept = False,
        patience: float = PATIENCE_SECONDS,
    ) -> Summary:
        """Run it into a file, a folder or a binary stream, as jsonl, nquads, csv, parquet or markdown.

        With `db`, its entities go into SQL tables too. `accept` and `patience` are for those, as in a crawl.
        """
        options, keys = self._options, self._options.keys
        if output is None and (db is None or to or keys):
            raise InputError("give an output to write to; db alone takes no format and nothing to include")
        if accept and db is None:
            raise InputError("--accept is for the pages that a database would be given; give --db")
        to, path = cast("BatchFormat", format_of(output, to)), path_of(output)
        check_included(keys, to)
        if path and path.is_file() and any(Path(name).is_file() and path.samefile(name) for name in options.names):
            raise InputError(f"{path}: this is a source, so it can't be the output")
        sink = None if output is None else Output(to, output, self._job.catalog, reporter=self._reporter)
        if resume and sink and not sink.progress_path:
            raise InputError("--resume needs the output in a file: give -o")
        self._start()
        self.close()
        job = replace(self._job, rdf=to == "nquads", include=(*keys, *[FILE] * (to == "markdown")))
        if db is not None:
            from registry.runs.export.database import DatabaseBatch

            batch = DatabaseBatch(options, job, self._reporter, sink)
            self._checkpoint, self._alarms = batch.run(db, resume, accept, patience)
        elif sink:
            with sink.locked():
                self._checkpoint = Checkpoint(sink.progress_path, options.run_name(to, keys), resume)
                run(options, job, sink, self._checkpoint, self._reporter)
        return self.summary


def _results(
    options: BatchOptions, job: Job, checkpoint: Checkpoint, reporter: Reporter
) -> Generator[Result, None, None]:
    checkpoint.counts.watched = options.standards.min_fill
    with ExitStack() as stack:
        for outcome in without_repeats(one for _, one in outcomes_of(options, job, checkpoint, stack, reporter)):
            checkpoint.counts.add(outcome)
            reporter.advance(bool(outcome.errors))
            yield StoredResult(outcome.data, job.catalog, outcome.match)
