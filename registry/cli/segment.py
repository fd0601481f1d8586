"""The segment command: rules and thresholds on a document."""

from pathlib import Path
from typing import Annotated

import typer

from registry.cli import options
from registry.cli.options import Setup


def segment_command(
    setup: Setup,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="An HTML or XML document, or - for standard input.")],
    rules: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A rules file. By default, the generic rules.")
    ] = None,
    thresholds: Annotated[Path | None, typer.Option(metavar="FILE", help="Its thresholds file.")] = None,
    url: Annotated[
        str | None, typer.Option("--url", metavar="URL", help="The page's address, for its relative links.")
    ] = None,
    xml: Annotated[bool, typer.Option("--xml", help="Read FILE as XML, whatever its name.")] = False,
    output: options.OutputOption = None,
) -> None:
    """Run rules and thresholds on a document, and print it as PML."""
    written = setup.no_registry().segment(file, rules=rules, thresholds=thresholds, url=url, xml=xml)
    options.write_output(written.text, output)
    options.report(written.problems)
    raise typer.Exit(not written.ok)
