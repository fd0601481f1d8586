"""The options and the ending that commands on many pages share."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, BinaryIO, NoReturn

import typer

from pml.errors import InputError, Problem
from registry import Progress
from registry.cli import options
from registry.files import as_lines, replacing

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
    typer.Option("--store", metavar="TARGET", envvar="ICDL_STORE", help="A folder, an RDF file, or a server."),
]
ProtocolOption = Annotated[
    str | None, typer.Option("--protocol", metavar="NAME", help="graph-store or update. By default, the path tells.")
]
QueryUrlOption = Annotated[
    str | None, typer.Option("--query-url", metavar="URL", help="Where the server answers queries, if icdl can't tell.")
]
HistoryOption = Annotated[bool, typer.Option("--history", help="Keep each page's earlier versions in the store.")]
PatienceOption = Annotated[
    float, typer.Option("--patience", min=0, metavar="SECONDS", help="How long to wait for a server that is down.")
]
_WATCH = "Monitoring"
MinFillOption = Annotated[
    list[str] | None,
    typer.Option(
        "--min-fill",
        metavar="CONCEPT.FIELD=SHARE",
        help="A lower fill is an error: item.price=0.9. Repeatable.",
        rich_help_panel=_WATCH,
    ),
]
SummaryOption = Annotated[
    Path | None,
    typer.Option("--summary", metavar="FILE", help="Write the run's figures here, as JSON.", rich_help_panel=_WATCH),
]
AcceptOption = Annotated[
    bool,
    typer.Option("--accept", help="Apply the run although the site looks down or redesigned.", rich_help_panel=_WATCH),
]


def shares(given: list[str] | None) -> dict[str, float]:
    """From `item.price=0.9`, which may be written `0,9` or `90%` too."""
    found = {}
    for text in given or ():
        name, _, share = (part.strip() for part in text.partition("="))
        try:
            found[name] = float(share.removesuffix("%").replace(",", ".")) / (100 if share.endswith("%") else 1)
        except ValueError:
            raise InputError(f"--min-fill {text}: expected a field and a share, such as item.price=0.9") from None
    return found


@contextmanager
def summary_file(path: Path | None) -> Iterator[Callable[[dict[str, Any]], None]]:
    """Gives a function that takes the figures. A run that breaks off writes why, in place of older ones."""

    def write(figures: dict[str, Any]) -> None:
        if path:
            with replacing(path) as file:
                file.write(as_lines(options.as_json(figures, 2)))

    try:
        yield write
    except InputError as error:
        write({"ok": False, "problems": [Problem("error", "not-run", str(error))._asdict()]})
        raise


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
