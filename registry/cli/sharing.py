"""Commands on other people's templates: update and import."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from registry import Progress
from registry.cli import options
from registry.cli.help_pages import Command, CommandGroup
from registry.cli.shared_flags import ON_REQUESTS, ON_TEMPLATES, Setup, pass_setup
from registry.cli.value_types import PLACE
from registry.display import counted


@click.command("update", cls=Command)
@click.argument("sources", nargs=-1, type=PLACE, metavar="[SOURCE]…", help="By default, all of them.")
@click.option("--dry-run", is_flag=True, help="Show what has changed, and apply nothing.")
@click.option("--forget", is_flag=True, help="Remove these sources and their templates.")
@options.registry
@pass_setup(ON_TEMPLATES + ON_REQUESTS)
def update_command(setup: Setup, sources: Sequence[str], dry_run: bool, forget: bool, registry: Path | None) -> None:
    """Read the shared sources again, show what has changed, and apply it."""

    def show(progress: Progress) -> None:
        if (update := progress.item).status != "failed":
            print(f"{update.source}: {update.status}", *update.differences, sep="\n")
        options.report(update.problems)

    updates = setup.registry(registry).update(*sources, dry_run=dry_run, forget=forget, progress=show)
    if not updates:
        print("No shared source is registered.")
    sys.exit(any(update.status == "failed" for update in updates))


@click.group("import", cls=CommandGroup)
def import_command() -> None:
    """Turn another tool's rules into templates."""


@import_command.command()
@click.argument("path", type=PLACE, help="A file of rules, or a folder, archive or URL of them.")
@options.registry
@pass_setup(ON_TEMPLATES + ON_REQUESTS)
def fivefilters(setup: Setup, path: str, registry: Path | None) -> None:
    """Import FiveFilters' site configurations. Each line that can't be carried over is reported."""
    opened = setup.registry(registry)
    done = opened.import_("fivefilters", path, progress=options.report_progress)
    sys.stderr.flush()
    left_out = f"{counted(done.lines_left_out, 'line')} left out"
    print(f"Imported {done.imported:,} of {counted(done.files, 'file')} into {opened.directory}; {left_out}")
    sys.exit(not done.ok)
