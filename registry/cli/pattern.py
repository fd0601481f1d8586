"""The pattern command: make a document obey the seven patterns, undo that, or check it."""

import sys
from pathlib import Path
from typing import Any

import click

from registry.cli import options
from registry.cli.help_pages import Command
from registry.cli.shared_flags import ON_PAGES, ON_TEMPLATES, ON_TIME, Setup, pass_setup
from registry.cli.value_types import PATH


@click.command("pattern", cls=Command)
@click.argument("file", type=PATH, help="A PML, HTML or other XML document, or - for standard input.")
@click.option("--rules", type=PATH, metavar="FILE", help="Patterning rules. By default, the built-in ones.")
@click.option("--definitions", type=PATH, metavar="FILE", help="Each element's pattern. By default, HTML's.")
@click.option("--undo", is_flag=True, help="Restore the original from a patterned document.")
@click.option("--check", is_flag=True, help="List the violations, and exit with 1 if any.")
@options.xml
@options.output
@pass_setup(ON_TIME + ON_PAGES + ON_TEMPLATES)
def pattern_command(setup: Setup, file: Path, check: bool, output: Path | None, **settings: Any) -> None:
    """Make a document obey the seven patterns, and print it as PML with a record of each operation (PMLp)."""
    written = setup.no_registry().pattern(file, check=check, **settings)
    options.write_output(written.text, output)
    if check:
        sys.exit(not written.ok)
    options.report(written.problems)
