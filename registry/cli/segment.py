"""The segment command: rules and thresholds on a document."""

import sys
from pathlib import Path
from typing import Any

import click

from registry.cli import options
from registry.cli.help_pages import Command
from registry.cli.shared_flags import ON_PAGES, ON_TEMPLATES, ON_TIME, Setup, pass_setup
from registry.cli.value_types import PATH


@click.command("segment", cls=Command)
@click.argument("file", type=PATH, help="An HTML or XML document, or - for standard input.")
@click.option("--rules", type=PATH, metavar="FILE", help="A rules file. By default, the generic rules.")
@click.option("--thresholds", type=PATH, metavar="FILE", help="Its thresholds file.")
@click.option("--url", metavar="URL", help="The page's address, for its relative links.")
@options.xml
@options.output
@pass_setup(ON_TIME + ON_PAGES + ON_TEMPLATES)
def segment_command(setup: Setup, file: Path, output: Path | None, **settings: Any) -> None:
    """Run rules and thresholds on a document, and print it as PML."""
    written = setup.no_registry().segment(file, **settings)
    options.write_output(written.text, output)
    options.report(written.problems)
    sys.exit(not written.ok)
