"""The options and the ending that commands on many pages share."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, NoReturn

import click

from pml.errors import InputError, Problem
from registry import Progress, defaults
from registry.cli import options
from registry.cli.help_pages import Option
from registry.cli.value_types import PATH, PLACE, Seconds, WholeNumber
from registry.files import as_lines, replacing

if TYPE_CHECKING:
    from registry import Summary

sources = click.argument(
    "sources",
    nargs=-1,
    required=True,
    type=PLACE,
    metavar="SOURCE…",
    help="Manifests, URL lists, folders, saved pages, WARC files, URLs, or -.",
)
output = click.option("--output", "-o", type=PATH, metavar="PATH", help="A file, or for csv and parquet a folder.")
base_url = click.option("--base-url", metavar="URL", help="The address that a folder of saved pages stands for.")
workers = click.option("--workers", "-j", type=WholeNumber(1, 1024), metavar="N", help="By default, one for each core.")
resume = click.option("--resume", is_flag=True, help="Go on from where the same command was stopped.")
scheduler = click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask scheduler's workers.")
split = click.option(
    "--split", default="chunk", metavar="HOW", help="With --scheduler: chunk, or file if workers read the sources."
)
store = click.option(
    "--store",
    type=PLACE,
    envvar="ICDL_STORE",
    show_envvar=True,
    metavar="TARGET",
    help="A folder, an RDF file, or a server.",
)
protocol = click.option("--protocol", metavar="NAME", help="graph-store or update. By default, the path tells.")
query_url = click.option("--query-url", metavar="URL", help="Where the server answers queries, if icdl can't tell.")
history = click.option("--history", is_flag=True, help="Keep each page's earlier versions in the store.")
patience = click.option(
    "--patience",
    type=Seconds(0),
    default=defaults.PATIENCE_SECONDS,
    metavar="SECONDS",
    help="How long to wait for a server that is down.",
)
_monitoring = partial(click.option, cls=Option, heading="Monitoring")
min_fill = _monitoring(
    "--min-fill",
    multiple=True,
    metavar="CONCEPT.FIELD=SHARE",
    help="A lower fill is an error: item.price=0.9. Repeatable.",
)
summary = _monitoring(
    "--summary", "summary_path", type=PATH, metavar="FILE", help="Write the run's figures here, as JSON."
)
accept = _monitoring("--accept", is_flag=True, help="Apply the run although the site looks down or redesigned.")


def shares(given: Sequence[str]) -> dict[str, float]:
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
    sys.exit(not summary.ok)
