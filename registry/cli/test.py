"""The test command: a registry's fixtures."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pml.errors import InputError
from registry import Progress
from registry.arguments import choice
from registry.cli import options
from registry.cli.options import Setup
from registry.display import counted

if TYPE_CHECKING:
    from registry import Fixture


def test_command(
    setup: Setup,
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="[HOST[/NAME]]…", help="The fixtures to run. By default, all but the bundled ones."),
    ] = None,
    add: Annotated[str | None, typer.Option(metavar="URL", help="Record this page as a fixture.")] = None,
    html: options.HtmlOption = None,
    name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="The name for --add.")] = None,
    update: Annotated[bool, typer.Option("--update", help="Accept the values that the pages give now.")] = False,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a JUnit report here too.")] = None,
    to: Annotated[str, typer.Option(metavar="FORMAT", help="text, json or junit.")] = "text",
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="List the fields that pass too.")] = False,
    registry: options.RegistryOption = None,
    template: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Run the fixtures on this draft. Repeatable.")
    ] = None,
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

    run = opened.test(*names or (), update=update, templates=template or (), progress=show if to == "text" else None)
    if junit:
        options.write_output(run.junit(), junit)
    if to == "text":
        updated, failed = sum(r.updated for r in run.reports), sum(not r.ok for r in run.reports)
        tally = {"passed": len(run.reports) - failed - updated, "updated": updated, "failed": failed}
        print(f"{counted(len(run.reports), 'fixture')}:", ", ".join(f"{n} {s}" for s, n in tally.items() if n))
    else:
        options.write_output(run.junit() if to == "junit" else options.as_json(run.to_dicts(), 2))
    raise typer.Exit(not run.ok)


def _show_recorded(fixture: "Fixture") -> None:
    print(f"Recorded {fixture} in {fixture.path}")
    previews = fixture.previews()
    for field, values in previews.items():
        print(f"  {field:<{max(map(len, previews))}}  {values}")
