"""Commands on template files: check, convert and compile."""

import re
from pathlib import Path
from typing import Annotated

import typer

from icdl.forms import is_xml
from icdl.source import Source, TemplateError
from pml.errors import InputError, Problem
from pml.limits import Limits
from registry.catalog.layers import by_host
from registry.cli.options import OutputOption, choice, read_input, report, write_output

FilesArgument = Annotated[
    list[Path], typer.Argument(metavar="FILE…", help="Templates. Those of one host are read together.")
]


def _read(file: Path) -> Source:
    return (
        Source(read_input(file, Limits().template_bytes), "standard input") if str(file) == "-" else Source.read(file)
    )


def _problems(error: InputError) -> list[Problem]:
    return error.problems if isinstance(error, TemplateError) else [Problem("error", "bad-template", str(error))]


def check_command(files: FilesArgument) -> None:
    """Report the mistakes in templates."""
    from registry.catalog.store import check

    problems, sources = [], []
    for file in dict.fromkeys(files):
        try:
            sources.append(_read(file))
        except InputError as error:
            problems += _problems(error)
    for together in by_host(sources).values():
        try:
            problems += check(together)
        except InputError as error:
            problems += _problems(error)
        else:
            print(*(f"{source.file}: ok" for source in together), sep="\n")
    report(problems)
    raise typer.Exit(2 if any(problem.level == "error" for problem in problems) else 0)


def convert_command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A template, or - for standard input.")],
    to: Annotated[str | None, typer.Option(metavar="FORMAT", help="xml, yaml or rdf. By default, XML or YAML.")] = None,
    plain: Annotated[bool, typer.Option("--plain", help="Write the draft's ICDL, with no extensions.")] = False,
    output: OutputOption = None,
) -> None:
    """Turn a template from XML into YAML, or back."""
    from icdl.forms.rdf_form import to_rdf
    from icdl.forms.writers import to_xml, to_yaml
    from icdl.plain import to_plain

    source, writers = _read(file), {"xml": to_xml, "yaml": to_yaml, "rdf": to_rdf}
    report(source.warnings)
    if plain:
        if to not in (None, "xml"):
            raise InputError(f"--plain writes XML, so it can't go with --to {to}")
        text, losses = to_plain(source)
        report(losses)
        return write_output(text, output)
    by_name = {".icdl": "xml", ".xml": "xml", ".yaml": "yaml", ".yml": "yaml"}.get(
        output.suffix.lower() if output else ""
    )
    form = to or by_name or ("yaml" if is_xml(source.content) else "xml")
    return write_output(writers[choice("--to", form, writers)](source.model), output)


def compile_command(
    files: FilesArgument,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The folder to write to.")] = Path(),
) -> None:
    """Write the PML rules and thresholds of each template, for `icdl segment`."""
    from icdl.compiler import THRESHOLDS
    from icdl.site import Site

    stems: set[str] = set()
    for site in [Site(together) for together in by_host(map(_read, files)).values()]:
        report(site.warnings)
        for name in site.templates:
            stem = re.sub(r"[^\w-]+", "-", name).strip("-")[:50] or "template"
            while stem.lower() in stems:
                stem += "_"
            stems.add(stem.lower())
            for kind, text in (("rules", site.compiled(name).rules), ("thresholds", THRESHOLDS)):
                write_output(text, path := output / f"{stem}.{kind}.xml")
                print(path)
