"""The test command: a registry's fixtures."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pml.errors import InputError, PageError, Problem
from pml.limits import PAGE_SECONDS, Limits
from registry.cli import options
from registry.cli.watchdog import time_limit
from registry.page.tables import counted

if TYPE_CHECKING:
    from registry.api import Registry
    from registry.fixtures.stored import Fixture


def test_command(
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
    timeout: options.TimeoutOption = PAGE_SECONDS,
) -> None:
    """Run the registry's fixtures offline: saved pages, each with the values that it must give."""
    from registry.fixtures import reports, suite

    to, opened = options.choice("--to", to, ("text", "json", "junit")), options.open_registry(registry)
    if template and (add or update):
        raise InputError(
            "fixtures are recorded from registered templates; register the draft, and leave out --template"
        )
    if add:
        if names or junit or to != "text":
            raise InputError("--add records one page, so it takes no fixtures to run and no report")
        return _add(opened, add, html, name, update, timeout)
    if html or name:
        raise InputError(f"{'--html' if html else '--name'} goes with --add URL")
    tested = options.open_registry(None, template) if template else opened
    outcomes, updated = [], 0
    for shown in suite.run_fixtures(tested, _chosen(opened, tested, names or []), timeout):
        outcome, fixture = shown, shown.fixture
        if update and not outcome.errors and outcome.found != fixture.expected and fixture.layer.is_own:
            suite.update_fixture(outcome)
            outcome, updated = suite.run_fixture(tested, fixture), updated + 1
        if to == "text":
            print(*reports.as_lines(shown, verbose, "" if outcome is shown else "updated"), sep="\n")
        outcomes.append(outcome)
    failed = sum(not outcome.ok for outcome in outcomes)
    if junit:
        options.write_output(reports.as_junit(outcomes), junit)
    if to == "text":
        tally = {"passed": len(outcomes) - failed - updated, "updated": updated, "failed": failed}
        print(f"{counted(len(outcomes), 'fixture')}:", ", ".join(f"{n} {s}" for s, n in tally.items() if n))
    else:
        data = list(map(reports.as_data, outcomes))
        options.write_output(reports.as_junit(outcomes) if to == "junit" else options.as_json(data, 2))
    raise typer.Exit(bool(failed))


def _chosen(opened: "Registry", tested: "Registry", names: list[str]) -> list["Fixture"]:
    """A run that tests nothing must not pass."""
    from registry.fixtures.suite import find_fixtures, fixtures_of

    if missing := opened._warnings():
        raise InputError(missing[0].message)
    if tested is opened or names:
        fixtures = find_fixtures(opened, names)
    else:
        drafts = {host: files for host in tested.hosts() if (files := tested._layers[0].files(host))}
        fixtures = [
            f for host in drafts for name in drafts[host].site.templates for f in fixtures_of(opened, host, name)
        ]
    if not fixtures:
        raise InputError("there are no fixtures to run; record one with: icdl test --add URL")
    return fixtures


def _add(registry: "Registry", url: str, html: Path | None, name: str | None, replace: bool, seconds: float) -> None:
    from registry.fixtures.comparison import columns, preview
    from registry.fixtures.suite import add_fixture

    try:
        page = options.read_input(html, Limits().page_bytes) if html else None
        with time_limit(seconds, str(html) if html else "--add"):
            fixture = add_fixture(registry, url, page, name=name, replace=replace)
    except PageError as error:
        options.report([Problem("error", "bad-page", str(error))])
        raise typer.Exit(1) from None
    print(f"Recorded {fixture} in {fixture.path}")
    fields = columns(fixture.expected.entities)
    for field, values in fields.items():
        print(f"  {field:<{max(map(len, fields))}}  {preview(values)}")
