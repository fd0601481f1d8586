"""Commands on template files: check, convert and compile."""

import sys
from pathlib import Path
from typing import Annotated, Any, cast

import typer

from registry.arguments import choice
from registry.cli import options
from registry.cli.output import as_json, file_or_none, report, write_output
from registry.cli.shared_flags import (
    Setup,
    TemplateLimits,
    with_flags,
)

Files = Annotated[list[Path], typer.Argument(metavar="FILE…", help="Templates. Those of one host are read together.")]


@with_flags(TemplateLimits)
def check_command(setup: Setup, files: Files, to: options.ListingFormat = "text") -> None:
    """Report the mistakes in templates."""
    to, checked = choice("--to", to, options.LISTING_FORMATS), setup.no_registry().check(*files)
    if to == "json":
        write_output(as_json(checked.to_dict(), 2))
    else:
        for file in checked.passed:
            print(f"{file}: ok")
        report(checked.problems)
    sys.exit(0 if checked.ok else 2)


@with_flags(TemplateLimits)
def convert_command(
    setup: Setup,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A template, or - for standard input.")],
    to: Annotated[str | None, options.one_of(("xml", "yaml", "rdf"), "{}. By default, XML or YAML.")] = None,
    plain: Annotated[bool, typer.Option("--plain", help="Write the draft's ICDL, with no extensions.")] = False,
    output: options.Output = None,
) -> None:
    """Turn a template from XML into YAML, or back."""
    converted = setup.no_registry().convert(file, cast("Any", to), plain=plain, output=file_or_none(output))
    report(converted.problems)
    if not file_or_none(output):
        write_output(converted.text)


@with_flags(TemplateLimits)
def compile_command(
    setup: Setup,
    files: Files,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The folder to write to.")] = Path(),
) -> None:
    """Write the PML rules and thresholds of each template, for `icdl segment`."""
    compiled = setup.no_registry().compile(*files, output=output)
    report(compiled.problems)
    for name in compiled.files:
        print(output / name)
