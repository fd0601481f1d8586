"""Commands on template files: check, convert and compile."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from registry.cli import options
from registry.cli.help_pages import Command
from registry.cli.options import file_or_none, report, write_output
from registry.cli.shared_flags import ON_TEMPLATES, Setup, pass_setup
from registry.cli.value_types import PATH

_files = click.argument(
    "files", nargs=-1, required=True, type=PATH, metavar="FILE…", help="Templates. Those of one host are read together."
)


@click.command("check", cls=Command)
@_files
@pass_setup(ON_TEMPLATES)
def check_command(setup: Setup, files: Sequence[Path]) -> None:
    """Report the mistakes in templates."""
    checked = setup.no_registry().check(*files)
    for file in checked.passed:
        print(f"{file}: ok")
    report(checked.problems)
    sys.exit(0 if checked.ok else 2)


@click.command("convert", cls=Command)
@click.argument("file", type=PATH, help="A template, or - for standard input.")
@click.option("--to", metavar="FORMAT", help="xml, yaml or rdf. By default, XML or YAML.")
@click.option("--plain", is_flag=True, help="Write the draft's ICDL, with no extensions.")
@options.output
@pass_setup(ON_TEMPLATES)
def convert_command(setup: Setup, file: Path, to: str | None, plain: bool, output: Path | None) -> None:
    """Turn a template from XML into YAML, or back."""
    converted = setup.no_registry().convert(file, to, plain=plain, output=file_or_none(output))
    report(converted.problems)
    if not file_or_none(output):
        write_output(converted.text)


@click.command("compile", cls=Command)
@_files
@click.option("--output", "-o", type=PATH, default=".", metavar="DIR", help="The folder to write to.")
@pass_setup(ON_TEMPLATES)
def compile_command(setup: Setup, files: Sequence[Path], output: Path) -> None:
    """Write the PML rules and thresholds of each template, for `icdl segment`."""
    compiled = setup.no_registry().compile(*files, output=output)
    report(compiled.problems)
    for name in compiled.files:
        print(output / name)
