"""The options and the ending that commands on many pages share."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, BinaryIO, NoReturn, get_args

import typer

from pml.errors import InputError, Problem
from registry import Progress, defaults
from registry.cli import options
from registry.cli.output import as_json, file_or_none, report, report_progress
from registry.endings import check_name
from registry.files import as_lines, replacing
from registry.page.format_names import BatchFormat

if TYPE_CHECKING:
    from registry import Summary

BATCH_FORMATS: tuple[str, ...] = get_args(BatchFormat)
_monitoring = partial(typer.Option, rich_help_panel="Monitoring")

Sources = Annotated[
    list[str],
    typer.Argument(metavar="SOURCE…", help="Manifests, URL lists, folders, saved pages, WARC files, URLs, or -."),
]
Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="PATH", help="A file, or for csv, parquet and markdown a folder."),
]
Db = Annotated[
    str | None,
    typer.Option("--db", metavar="TARGET", help="Keep the entities in SQL tables: an SQLite file, or postgresql://…"),
]
Resume = Annotated[bool, typer.Option("--resume", help="Go on from where the same command was stopped.")]


class Pace:
    """For runs that fetch many pages."""

    delay: Annotated[
        float, options.seconds(0, help="The least time between requests to a host.", rich_help_panel="Limits")
    ] = 0
    concurrency: Annotated[
        int, options.whole_number(1, help="Requests at once to one host.", rich_help_panel="Limits")
    ] = defaults.CONCURRENCY
    connections: Annotated[int, options.whole_number(1, help="Requests at once in all.", rich_help_panel="Limits")] = (
        defaults.CONNECTIONS
    )


class SourceFlags:
    """For runs on sources."""

    base_url: options.BaseUrl = None
    workers: Annotated[
        int | None, options.whole_number(1, 1024, "--workers", "-j", help="By default, one for each core.")
    ] = None
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler's workers.")] = (
        None
    )
    split: Annotated[
        str, options.one_of(("chunk", "file"), "With --scheduler: chunk, or file if workers read the sources.", "HOW")
    ] = "chunk"


class ExtractionFlags:
    auto: options.Auto = False


class TextFlags:
    chunk_size: options.ChunkSize = None
    unique: Annotated[bool, typer.Option("--unique", help="Leave out texts that repeat, exactly or nearly.")] = False


class StoreSettings:
    """For runs that first write to a store."""

    protocol: Annotated[
        str | None, options.one_of(("graph-store", "update"), "{}. By default, the path tells.", "NAME")
    ] = None
    query_url: options.QueryUrl = None
    history: Annotated[bool, typer.Option("--history", help="Keep each page's earlier versions in the store.")] = False


class StoreUpdates:
    """For all runs that write to a store."""

    patience: Annotated[float, options.seconds(0, help="How long to wait for a server that is down.")] = (
        defaults.PATIENCE_SECONDS
    )
    accept: Annotated[bool, _monitoring("--accept", help="Take the doubtful pages as true.")] = False
    accept_host: Annotated[
        tuple[str, ...], _monitoring(metavar="HOST", help="As --accept, for this host alone. Repeatable.")
    ] = ()


class Monitoring:
    """For `monitored`."""

    min_fill: Annotated[
        tuple[str, ...],
        _monitoring(metavar="CONCEPT.FIELD=SHARE", help="A lower fill is an error: item.price=0.9. Repeatable."),
    ] = ()
    summary: Annotated[Path | None, _monitoring(metavar="FILE", help="Write the run's figures here, as JSON.")] = None


def _shares(given: Sequence[str]) -> dict[str, float]:
    """From `item.price=0.9`, which may be written `0,9` or `90%` too."""
    found = {}
    for text in given:
        name, _, share = (part.strip() for part in text.partition("="))
        try:
            found[name] = float(share.removesuffix("%").replace(",", ".")) / (100 if share.endswith("%") else 1)
        except ValueError:
            raise InputError(f"--min-fill {text}: expected a field and a share, such as item.price=0.9") from None
    return found


@contextmanager
def monitored(
    min_fill: Sequence[str], summary: Path | None, **flags: Any
) -> Iterator[tuple[dict[str, Any], Callable[[dict[str, Any]], None]]]:
    """Gives the library call's keywords, and a function that takes the run's figures.

    A run that breaks off writes why, in place of older figures.
    """

    def write(figures: dict[str, Any]) -> None:
        if summary:
            with replacing(summary) as file:
                file.write(as_lines(as_json(figures, 2)))

    check_name("--summary", summary, "json")
    if hosts := flags.pop("accept_host", None):
        flags["accept"] = hosts
    try:
        with progress_bar() as show:
            yield flags | {"min_fill": _shares(min_fill), "progress": show}, write
    except InputError as error:
        write({"ok": False, "problems": [Problem("error", "not-run", str(error))._asdict()]})
        raise


def destination(output: Path | None) -> Path | BinaryIO:
    return file_or_none(output) or sys.stdout.buffer


@contextmanager
def progress_bar() -> Iterator[Callable[[Progress], None]]:
    """Gives a callback that prints problems, and on a terminal the counts. The sources stream, so there is no total."""
    if not sys.stderr.isatty():
        yield report_progress
        return
    from rich import progress as bars
    from rich.console import Console

    def show(progress: Progress) -> None:
        report(progress.problems)
        bar.update(task, completed=progress.done, errors=progress.errors)

    counts = bars.TextColumn("{task.completed:,} pages, {task.fields[errors]:,} with errors")
    columns = bars.BarColumn(), counts, bars.TaskProgressColumn(show_speed=True), bars.TimeElapsedColumn()
    with bars.Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=None, errors=0)
        yield show


def finish(summary: "Summary") -> NoReturn:
    print(summary.table() if summary.pages else "warning: there were no pages\n", end="", file=sys.stderr)
    report(summary.alarms)
    sys.exit(not summary.ok)
