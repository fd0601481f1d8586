"""Commands on a registry's fixtures: test, and repair for a template whose site has changed."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from pml.errors import InputError
from registry import Progress
from registry.arguments import choice
from registry.cli import options
from registry.cli.output import as_json, write_output
from registry.cli.shared_flags import (
    LIMITS,
    RegistryFolder,
    Requests,
    Setup,
    with_flags,
)
from registry.display import counted
from registry.endings import check_name, check_template_name

if TYPE_CHECKING:
    from registry import Fixture, HostRepair, Proposal

_FORMATS = ("text", "json", "junit")


@with_flags(RegistryFolder, *LIMITS, Requests)
def test_command(
    setup: Setup,
    names: Annotated[
        tuple[str, ...],
        typer.Argument(metavar="[HOST[/NAME]]…", help="The fixtures to run. By default, all but the bundled ones."),
    ] = (),
    add: Annotated[
        str | None,
        typer.Option(metavar="URL", callback=options.not_a_saved_page, help="Record this page as a fixture."),
    ] = None,
    html: options.Html = None,
    name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="The name for --add.")] = None,
    update: Annotated[bool, typer.Option("--update", help="Accept the values that the pages give now.")] = False,
    accept: Annotated[bool, typer.Option("--accept", help="Let --add record a page that is doubtful.")] = False,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a JUnit report here too.")] = None,
    to: Annotated[str, options.one_of(_FORMATS)] = "text",
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="List the fields that pass too.")] = False,
    drafts: Annotated[
        tuple[Path, ...], typer.Option("--template", metavar="FILE", help="Run the fixtures on this draft. Repeatable.")
    ] = (),
) -> None:
    """Run the registry's fixtures offline: saved pages, each with the values that it must give."""
    to, opened = choice("--to", to, _FORMATS), setup.registry()
    check_name("--junit", junit, "xml")
    if add:
        if drafts:
            raise InputError(
                "fixtures are recorded from registered templates; register the draft, and leave out --template"
            )
        if names or junit or to != "text":
            raise InputError("--add records one page, so it takes no fixtures to run and no report")
        return _show_recorded(opened.add_fixture(add, html, name=name, replace=update, accept=accept))
    if html or name or accept:
        raise InputError(f"{'--html' if html else '--name' if name else '--accept'} goes with --add URL")

    def show(progress: Progress) -> None:
        print(*progress.item.lines(verbose), sep="\n")

    run = opened.test(*names, update=update, templates=drafts, progress=show if to == "text" else None)
    if junit:
        write_output(run.junit(), junit)
    if to == "text":
        updated, failed = sum(r.updated for r in run.reports), sum(not r.ok for r in run.reports)
        tally = {"passed": len(run.reports) - failed - updated, "updated": updated, "failed": failed}
        print(f"{counted(len(run.reports), 'fixture')}:", ", ".join(f"{n} {s}" for s, n in tally.items() if n))
    else:
        write_output(run.junit() if to == "junit" else as_json(run.to_dicts(), 2))
    sys.exit(not run.ok)


def _show_recorded(fixture: "Fixture") -> None:
    print(f"Recorded {fixture} in {fixture.path}")
    previews = fixture.previews()
    for field, values in previews.items():
        print(f"  {field:<{max(map(len, previews))}}  {values}")


@with_flags(RegistryFolder, *LIMITS, Requests)
def repair_command(
    setup: Setup,
    url: Annotated[
        str, typer.Argument(metavar="HOST|URL", callback=options.not_a_saved_page, help="A crawled host, or one page.")
    ],
    html: options.Html = None,
    state: Annotated[
        Path | None, typer.Option(metavar="PATH", help="For a host: a crawl's state, or the folder of sync's.")
    ] = None,
    fixture: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The fixture to compare with. By default, those that pass."),
    ] = None,
    apply: Annotated[bool, typer.Option("--apply", help="Change the registered template.")] = False,
    guesses: Annotated[bool, typer.Option("--guesses", help="Take the repairs that are not sure, too.")] = False,
    keep_old: Annotated[bool, typer.Option("--keep-old", help="Keep the old selectors as fallbacks.")] = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write the repaired template here.")
    ] = None,
    to: options.ListingFormat = "text",
) -> None:
    """Propose new selectors as a diff, for a host's doubtful pages or for a page that is unlike its fixtures."""
    to = choice("--to", to, options.LISTING_FORMATS)
    if output:
        check_template_name(output)
    if "://" not in url and "/" not in url.rstrip("/") and not html:
        if fixture or guesses:
            raise InputError(f"{'--fixture' if fixture else '--guesses'} is for one page; give its URL")
        repair = setup.registry().repair_host(url, state=state)
        if to == "json":
            _repair_as_json(repair, bool(repair.contents), apply, output)
        _repair_host(repair, apply, output)
    if state:
        raise InputError("--state is for a host; give that in place of the URL")
    proposal = setup.registry().repair(url, html, fixture=fixture, guesses=guesses, keep_old=keep_old)
    if to == "json":
        _repair_as_json(proposal, bool(proposal.mended), apply, output)
    print(*proposal.lines, sep="\n", file=sys.stderr)
    write_output(proposal.diff())
    for name, differences in proposal.failing.items():
        print(f"With this repair, the fixture {name} fails:", *differences, sep="\n  ", file=sys.stderr)
    if proposal.keeping_old_helps:
        print("--keep-old keeps the old selectors as fallbacks, for pages with the old layout.", file=sys.stderr)
    if output and proposal.mended:
        proposal.write(output)
    if apply and proposal.mended:
        print(*proposal.apply(), sep="\n", file=sys.stderr)
    elif proposal.mended and not output:
        print("Nothing was changed; --apply does that.", file=sys.stderr)
    sys.exit(proposal.mended < proposal.broken)


def _repair_as_json(repair: "HostRepair | Proposal", changes: bool, apply: bool, output: Path | None) -> NoReturn:
    if changes and output:
        repair.write(output)
    write_output(as_json(repair.to_dict() | {"applied": repair.apply() if changes and apply else []}, 2))
    sys.exit(repair.mended < repair.broken)


def _repair_host(repair: "HostRepair", apply: bool, output: Path | None) -> NoReturn:
    print(*repair.lines, sep="\n", file=sys.stderr)
    write_output(repair.diff())
    if repair.contents and output:
        repair.write(output)
    if repair.contents and apply:
        print(*repair.apply(), "The next sync or refresh reads the pages again.", sep="\n", file=sys.stderr)
    elif repair.contents and not output:
        print("Nothing was changed; --apply does that.", file=sys.stderr)
    sys.exit(repair.mended < repair.broken)
