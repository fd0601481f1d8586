"""The repair command: new selectors for a template whose site has changed."""

import sys
from pathlib import Path

import click

from registry.cli import options
from registry.cli.help_pages import Command
from registry.cli.shared_flags import ON_ALL, Setup, pass_setup
from registry.cli.value_types import PATH
from registry.files import write_atomically


@click.command("repair", cls=Command)
@options.url
@options.html
@click.option("--fixture", metavar="NAME", help="The fixture to compare with. By default, this URL's or the first.")
@click.option("--apply", is_flag=True, help="Change the registered template.")
@click.option("--guesses", is_flag=True, help="Take the repairs that are not sure, too.")
@click.option("--keep-old", is_flag=True, help="Keep the old selectors as fallbacks.")
@click.option("--output", "-o", type=PATH, metavar="FILE", help="Write the repaired template here.")
@options.registry
@pass_setup(ON_ALL)
def repair_command(
    setup: Setup,
    url: str,
    html: Path | None,
    fixture: str | None,
    apply: bool,
    guesses: bool,
    keep_old: bool,
    output: Path | None,
    registry: Path | None,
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
    sys.exit(proposal.mended < proposal.broken)
