"""The repair command: new selectors for a template whose site has changed."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from registry.cli import options
from registry.cli.options import Setup
from registry.files import write_atomically


def repair_command(
    setup: Setup,
    url: options.UrlArgument,
    html: options.HtmlOption = None,
    fixture: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="The fixture to compare with. By default, this URL's or the first."),
    ] = None,
    apply: Annotated[bool, typer.Option("--apply", help="Change the registered template.")] = False,
    guesses: Annotated[bool, typer.Option("--guesses", help="Take the repairs that are not sure, too.")] = False,
    keep_old: Annotated[bool, typer.Option("--keep-old", help="Keep the old selectors as fallbacks.")] = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write the repaired template here.")
    ] = None,
    registry: options.RegistryOption = None,
) -> None:
    """Compare a page with its template's fixture, and propose new selectors as a diff."""
    proposal = setup.registry(registry).repair(url, html, fixture=fixture, guesses=guesses, keep_old=keep_old)
    print(*proposal.lines, sep="\n", file=sys.stderr)
    options.write_output(proposal.diff())
    for name, differences in proposal.failing.items():
        print(f"With this repair, the fixture {name} fails:", *differences, sep="\n  ", file=sys.stderr)
    if proposal.keeping_old_helps:
        print("--keep-old keeps the old selectors as fallbacks, for pages with the old layout.", file=sys.stderr)
    if output and proposal.mended:
        write_atomically({output: proposal.content})
    if apply and proposal.mended:
        print(*proposal.apply(), sep="\n", file=sys.stderr)
    elif proposal.mended and not output:
        print("Nothing was changed; --apply does that.", file=sys.stderr)
    raise typer.Exit(proposal.mended < proposal.broken)
