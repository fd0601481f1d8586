"""The options and the ending that commands on many pages share."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from pml.errors import InputError
from registry.cli import options

if TYPE_CHECKING:
    from registry.api import Registry
    from registry.batch.run import Plan
    from registry.batch.tally import Tally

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


def plan(sources: list[str], base_url: str | None, workers: int | None, scheduler: str | None, split: str) -> "Plan":
    from registry.batch.run import Plan
    from registry.batch.sources import expanded

    by_file = options.choice("--split", split, ("chunk", "file")) == "file"
    if by_file and (not scheduler or "-" in sources):
        raise InputError("--split file needs --scheduler, and sources that its workers can read")
    names = expanded(sources)
    return Plan(whole_names(names) if by_file else names, base_url, workers, scheduler, by_file)


def format_of(output: Path | None) -> str:
    by_suffix = {".nq": "nquads", ".csv": "csv", ".parquet": "parquet"}
    return by_suffix.get(output.suffix.lower() if output else "", "jsonl")


def whole_names(sources: "list[str]") -> list[str]:
    return [name if name == "-" or "://" in name else str(Path(name).absolute()) for name in sources]


def finish(tally: "Tally", registry: "Registry") -> NoReturn:
    print(tally.table() if tally.rows else "warning: there were no pages\n", end="", file=sys.stderr)
    options.report(tally.alarms(registry))
    raise typer.Exit(bool(tally.total("errors")))
