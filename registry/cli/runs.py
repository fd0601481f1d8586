"""The options and the ending that commands on many pages share."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, BinaryIO, NoReturn

import typer

from registry import Progress
from registry.cli import options

if TYPE_CHECKING:
    from registry import Summary

SourcesArgument = Annotated[
    list[str],
    typer.Argument(metavar="SOURCE…", help="Manifests, URL lists, folders, saved pages, WARC files, URLs, or -."),
]
OutputOption = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="PATH", help="A file, or for csv and parquet a folder.")
]
BaseUrlOption = Annotated[
    str | None, typer.Option("--base-url", metavar="URL", help="The address that a folder of saved pages stands for.")
]
WorkersOption = Annotated[
    int | None, typer.Option("--workers", "-j", min=1, max=1024, metavar="N", help="By default, one for each core.")
]
ResumeOption = Annotated[bool, typer.Option("--resume", help="Go on from where the same command was stopped.")]
SchedulerOption = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Run on this Dask scheduler's workers.")
]
SplitOption = Annotated[
    str, typer.Option("--split", metavar="HOW", help="With --scheduler: chunk, or file if workers read the sources.")
]
StoreOption = Annotated[
    str | None,
    typer.Option("--store", metavar="TARGET", envvar="ICDL_STORE", help="A folder, a .nq or .trig file, or a server."),
]
ProtocolOption = Annotated[
    str | None, typer.Option("--protocol", metavar="NAME", help="graph-store or update. By default, the path tells.")
]
PatienceOption = Annotated[
    float, typer.Option("--patience", min=0, metavar="SECONDS", help="How long to wait for a server that is down.")
]


def destination(output: Path | None) -> Path | BinaryIO:
    return options.file_or_none(output) or sys.stdout.buffer


@contextmanager
def progress_bar() -> Iterator[Callable[[Progress], None]]:
    """Gives a callback that prints problems, and on a terminal the counts. The sources stream, so there is no total."""
    if not sys.stderr.isatty():
        yield options.report_progress
        return
    from rich import progress as bars
    from rich.console import Console

    def show(progress: Progress) -> None:
        options.report(progress.problems)
        bar.update(task, completed=progress.done, errors=progress.errors)

    counts = bars.TextColumn("{task.completed:,} pages, {task.fields[errors]:,} with errors")
    columns = bars.BarColumn(), counts, bars.TaskProgressColumn(show_speed=True), bars.TimeElapsedColumn()
    with bars.Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=None, errors=0)
        yield show


def finish(summary: "Summary") -> NoReturn:
    print(summary.table() if summary.pages else "warning: there were no pages\n", end="", file=sys.stderr)
    options.report(summary.alarms)
    raise typer.Exit(not summary.ok)
