"""Commands on the registry: register, list, show, remove and lookup."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from pml.errors import InputError
from registry import defaults
from registry.arguments import choice, is_source
from registry.cli import options
from registry.cli.help_pages import Command
from registry.cli.options import as_json, report, write_output
from registry.cli.shared_flags import ON_REQUESTS, ON_TEMPLATES, Setup, pass_setup
from registry.cli.value_types import PATH, PLACE
from registry.display import aligned, counted

_host = click.argument("host", help="A host, such as shop.example.")
_listing = click.option("--to", default="text", metavar="FORMAT", help="text or json.")


@click.command("register", cls=Command)
@click.argument(
    "files",
    nargs=-1,
    required=True,
    type=PLACE,
    metavar="FILE…",
    help="Templates, or a folder, archive, https or git URL.",
)
@click.option("--project", is_flag=True, help=f"Start a project layer, ./{defaults.PROJECT_FOLDER}.")
@options.registry
@pass_setup(ON_TEMPLATES + ON_REQUESTS)
def register_command(setup: Setup, files: Sequence[str], project: bool, registry: Path | None) -> None:
    """Check templates and add them to the registry. If one has a mistake, nothing changes."""
    if project and registry:
        raise InputError("give --project or --registry, not both")
    opened = setup.registry(Path(defaults.PROJECT_FOLDER) if project else registry)
    report(opened.register(*files))
    noun = "source" if any(map(is_source, files)) else "file"
    print(f"Registered {counted(len(files), noun)} in {opened.directory}")


@click.command("list", cls=Command)
@_listing
@options.registry
@pass_setup(ON_TEMPLATES)
def list_command(setup: Setup, to: str, registry: Path | None) -> None:
    """List the registered templates."""
    to = choice("--to", to, ("text", "json"))
    listed, problems = setup.registry(registry).list()
    if to == "json":
        print(as_json([entry._asdict() for entry in listed], 2))
    else:
        write_output(aligned((entry.host, entry.template, entry.layer, Path(entry.file).name) for entry in listed))
    report(problems)
    sys.exit(2 if any(problem.level == "error" for problem in problems) else 0)


@click.command("show", cls=Command)
@_host
@click.option("--to", default="source", metavar="FORMAT", help="source, xml, yaml, rdfs, owl or shacl.")
@options.registry
@options.template
@pass_setup(ON_TEMPLATES)
def show_command(setup: Setup, host: str, to: str, registry: Path | None, template: Sequence[Path]) -> None:
    """Print a host's templates."""
    for shown in setup.registry(registry, template).show(host, to):
        if shown.file:
            click.echo(f"{shown.file} ({shown.layer})", err=True)
        write_output(shown.content)


@click.command("remove", cls=Command)
@_host
@click.argument("name", required=False, help="A file or template. Without it, all.")
@click.option("--fixtures", is_flag=True, help="Remove the fixtures that lose their template.")
@options.registry
@pass_setup(ON_TEMPLATES)
def remove_command(setup: Setup, host: str, name: str | None, fixtures: bool, registry: Path | None) -> None:
    """Remove a host's templates from the registry. Their fixtures stay, since a saved page can't be had again."""
    opened = setup.registry(registry)
    for path in opened.remove(host, name, fixtures=fixtures):
        print(f"Removed {path}")
    for fixture in [] if fixtures else opened.orphans(host):
        print(f"Kept the fixture {fixture}, which fails until its template is back; --fixtures removes it")


@click.command("lookup", cls=Command)
@options.url
@click.option("--html", type=PATH, metavar="FILE", help="The page, for templates that test it.")
@_listing
@options.registry
@options.template
@pass_setup(ON_TEMPLATES)
def lookup_command(
    setup: Setup, url: str, html: Path | None, to: str, registry: Path | None, template: Sequence[Path]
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
