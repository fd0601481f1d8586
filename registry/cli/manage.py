"""Commands on the registry: register, list, show, remove and lookup."""

from pathlib import Path
from typing import Annotated

import typer

from pml.errors import InputError
from registry import defaults
from registry.arguments import choice, is_source
from registry.cli.options import (
    RegistryOption,
    Setup,
    TemplateOption,
    UrlArgument,
    as_json,
    report,
    write_output,
)
from registry.display import aligned, counted

HostArgument = Annotated[str, typer.Argument(metavar="HOST", help="A host, such as shop.example.")]
ListingOption = Annotated[str, typer.Option("--to", metavar="FORMAT", help="text or json.")]


def register_command(
    setup: Setup,
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE…", help="Templates, or a folder, archive, https or git URL."),
    ],
    project: Annotated[
        bool, typer.Option("--project", help=f"Start a project layer, ./{defaults.PROJECT_FOLDER}.")
    ] = False,
    registry: RegistryOption = None,
) -> None:
    """Check templates and add them to the registry. If one has a mistake, nothing changes."""
    if project and registry:
        raise InputError("give --project or --registry, not both")
    opened = setup.registry(Path(defaults.PROJECT_FOLDER) if project else registry)
    report(opened.register(*files))
    noun = "source" if any(map(is_source, files)) else "file"
    print(f"Registered {counted(len(files), noun)} in {opened.directory}")


def list_command(setup: Setup, to: ListingOption = "text", registry: RegistryOption = None) -> None:
    """List the registered templates."""
    to = choice("--to", to, ("text", "json"))
    listed, problems = setup.registry(registry).list()
    if to == "json":
        print(as_json([entry._asdict() for entry in listed], 2))
    else:
        write_output(aligned((entry.host, entry.template, entry.layer, Path(entry.file).name) for entry in listed))
    report(problems)
    raise typer.Exit(2 if any(problem.level == "error" for problem in problems) else 0)


def show_command(
    setup: Setup,
    host: HostArgument,
    to: Annotated[str, typer.Option(metavar="FORMAT", help="source, xml, yaml, rdfs, owl or shacl.")] = "source",
    registry: RegistryOption = None,
    template: TemplateOption = None,
) -> None:
    """Print a host's templates."""
    for shown in setup.registry(registry, template).show(host, to):
        if shown.file:
            typer.echo(f"{shown.file} ({shown.layer})", err=True)
        write_output(shown.content)


def remove_command(
    setup: Setup,
    host: HostArgument,
    name: Annotated[str | None, typer.Argument(metavar="[NAME]", help="A file or template. Without it, all.")] = None,
    fixtures: Annotated[bool, typer.Option("--fixtures", help="Remove the fixtures that lose their template.")] = False,
    registry: RegistryOption = None,
) -> None:
    """Remove a host's templates from the registry. Their fixtures stay, since a saved page can't be had again."""
    opened = setup.registry(registry)
    for path in opened.remove(host, name, fixtures=fixtures):
        print(f"Removed {path}")
    for fixture in [] if fixtures else opened.orphans(host):
        print(f"Kept the fixture {fixture}, which fails until its template is back; --fixtures removes it")


def lookup_command(
    setup: Setup,
    url: UrlArgument,
    html: Annotated[
        Path | None, typer.Option("--html", metavar="FILE", help="The page, for templates that test it.")
    ] = None,
    to: ListingOption = "text",
    registry: RegistryOption = None,
    template: TemplateOption = None,
) -> None:
    """Show which template a URL gets, and why."""
    opened, to = setup.registry(registry, template), choice("--to", to, ("text", "json"))
    matches = opened.matches(url, html)
    report(opened.warnings)
    if to == "json":
        print(as_json([match.to_dict() for match in matches], 2))
    elif not matches:
        print("No template matches, so a platform template or the generic rules apply.")
    else:
        best, *others = matches
        print(f"{best.template}\n  file     {best.file}:{best.line} ({best.layer})\n  pattern  {best.pattern}")
        if best.when:
            print("  when    ", " ".join(best.when.split()))
        for name, value in best.captures.items():
            print(f"  capture  {name} = {as_json(value)}")
        for other in others:
            print(f"  beats    {other.template} ({other.file}:{other.line}): {best.why_before(other)}")
