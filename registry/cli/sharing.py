"""Commands on other people's templates: update and import."""

import sys
from typing import Annotated

import typer

from registry import Progress
from registry.cli import options
from registry.cli.options import Setup
from registry.cli.shared_flags import ON_REQUESTS, ON_TEMPLATES, with_flags
from registry.display import counted


def update_command(
    setup: Setup,
    sources: Annotated[list[str] | None, typer.Argument(metavar="[SOURCE]…", help="By default, all of them.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what has changed, and apply nothing.")] = False,
    forget: Annotated[bool, typer.Option("--forget", help="Remove these sources and their templates.")] = False,
    registry: options.RegistryOption = None,
) -> None:
    """Read the shared sources again, show what has changed, and apply it."""

    def show(progress: Progress) -> None:
        if (update := progress.item).status != "failed":
            print(f"{update.source}: {update.status}", *update.differences, sep="\n")
        options.report(update.problems)

    updates = setup.registry(registry).update(*sources or (), dry_run=dry_run, forget=forget, progress=show)
    if not updates:
        print("No shared source is registered.")
    raise typer.Exit(any(update.status == "failed" for update in updates))


def fivefilters(
    setup: Setup,
    path: Annotated[str, typer.Argument(metavar="PATH", help="A file of rules, or a folder, archive or URL of them.")],
    registry: options.RegistryOption = None,
) -> None:
    """Import FiveFilters' site configurations. Each line that can't be carried over is reported."""
    opened = setup.registry(registry)
    done = opened.import_("fivefilters", path, progress=options.report_progress)
    sys.stderr.flush()
    left_out = f"{counted(done.lines_left_out, 'line')} left out"
    print(f"Imported {done.imported:,} of {counted(done.files, 'file')} into {opened.directory}; {left_out}")
    raise typer.Exit(not done.ok)


import_command = typer.Typer(no_args_is_help=True, help="Turn another tool's rules into templates.")
import_command.command()(with_flags(fivefilters, (*ON_TEMPLATES, *ON_REQUESTS)))
