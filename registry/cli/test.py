"""The test command: a registry's fixtures."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pml.errors import InputError
from registry import Progress
from registry.arguments import choice
from registry.cli import options
from registry.cli.help_pages import Command
from registry.cli.shared_flags import ON_ALL, Setup, pass_setup
from registry.cli.value_types import PATH
from registry.display import counted

if TYPE_CHECKING:
    from registry import Fixture


@click.command("test", cls=Command)
@click.argument(
    "names", nargs=-1, metavar="[HOST[/NAME]]…", help="The fixtures to run. By default, all but the bundled ones."
)
@click.option("--add", metavar="URL", callback=options.not_a_saved_page, help="Record this page as a fixture.")
@options.html
@click.option("--name", metavar="NAME", help="The name for --add.")
@click.option("--update", is_flag=True, help="Accept the values that the pages give now.")
@click.option("--junit", type=PATH, metavar="FILE", help="Write a JUnit report here too.")
@click.option("--to", default="text", metavar="FORMAT", help="text, json or junit.")
@click.option("--verbose", "-v", is_flag=True, help="List the fields that pass too.")
@options.registry
@click.option(
    "--template", type=PATH, multiple=True, metavar="FILE", help="Run the fixtures on this draft. Repeatable."
)
@pass_setup(ON_ALL)
def test_command(
    setup: Setup,
    names: Sequence[str],
    add: str | None,
    html: Path | None,
    name: str | None,
    update: bool,
    junit: Path | None,
    to: str,
    verbose: bool,
    registry: Path | None,
    template: Sequence[Path],
) -> None:
    """Run the registry's fixtures offline: saved pages, each with the values that it must give."""
    to, opened = choice("--to", to, ("text", "json", "junit")), setup.registry(registry)
    if add:
        if template:
            raise InputError(
                "fixtures are recorded from registered templates; register the draft, and leave out --template"
            )
        if names or junit or to != "text":
            raise InputError("--add records one page, so it takes no fixtures to run and no report")
        return _show_recorded(opened.add_fixture(add, html, name=name, replace=update))
    if html or name:
        raise InputError(f"{'--html' if html else '--name'} goes with --add URL")

    def show(progress: Progress) -> None:
        print(*progress.item.lines(verbose), sep="\n")

    run = opened.test(*names, update=update, templates=template, progress=show if to == "text" else None)
    if junit:
        options.write_output(run.junit(), junit)
    if to == "text":
        updated, failed = sum(r.updated for r in run.reports), sum(not r.ok for r in run.reports)
        tally = {"passed": len(run.reports) - failed - updated, "updated": updated, "failed": failed}
        print(f"{counted(len(run.reports), 'fixture')}:", ", ".join(f"{n} {s}" for s, n in tally.items() if n))
    else:
        options.write_output(run.junit() if to == "junit" else options.as_json(run.to_dicts(), 2))
    sys.exit(not run.ok)


def _show_recorded(fixture: "Fixture") -> None:
    print(f"Recorded {fixture} in {fixture.path}")
    previews = fixture.previews()
    for field, values in previews.items():
        print(f"  {field:<{max(map(len, previews))}}  {values}")
