"""The pattern command: make a document obey the seven patterns, undo that, or check it."""

from pathlib import Path
from typing import Annotated

import typer

from registry.cli import options
from registry.cli.options import Setup


def pattern_command(
    setup: Setup,
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A PML, HTML or other XML document, or - for standard input.")
    ],
    rules: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Patterning rules. By default, the built-in ones.")
    ] = None,
    definitions: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Each element's pattern. By default, HTML's.")
    ] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Restore the original from a patterned document.")] = False,
    check: Annotated[bool, typer.Option("--check", help="List the violations, and exit with 1 if any.")] = False,
    xml: Annotated[bool, typer.Option("--xml", help="Read FILE as XML, whatever its name.")] = False,
    output: options.OutputOption = None,
) -> None:
    """Make a document obey the seven patterns, and print it as PML with a record of each operation (PMLp)."""
    written = setup.no_registry().pattern(file, rules=rules, definitions=definitions, undo=undo, check=check, xml=xml)
    options.write_output(written.text, output)
    if check:
        raise typer.Exit(not written.ok)
    options.report(written.problems)
