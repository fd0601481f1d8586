"""Commands on the registry: register, list, show, remove and lookup, and update and import for others' templates."""

import sys
from pathlib import Path
from typing import Annotated, cast

import typer

from pml.errors import InputError
from registry import Progress, ShownForm, defaults
from registry.arguments import choice, is_source
from registry.cli import options
from registry.cli.help_pages import Command
from registry.cli.output import as_json, report, report_progress, write_output
from registry.cli.shared_flags import (
    LOOKUP,
    RegistryFolder,
    Requests,
    Setup,
    TemplateLimits,
    with_flags,
)
from registry.display import aligned, counted

Host = Annotated[str, typer.Argument(metavar="HOST", help="A host, such as shop.example.")]


@with_flags(RegistryFolder, TemplateLimits, Requests)
def register_command(
    setup: Setup,
    files: Annotated[
        list[str], typer.Argument(metavar="FILE…", help="Templates, or a folder, archive, https or git URL.")
    ],
    project: Annotated[
        bool, typer.Option("--project", help=f"Start a project layer, ./{defaults.PROJECT_FOLDER}.")
    ] = False,
) -> None:
    """Check templates and add them to the registry. If one has a mistake, nothing changes."""
    if project and setup.directory:
        raise InputError("give --project or --registry, not both")
    opened = (setup._replace(directory=Path(defaults.PROJECT_FOLDER)) if project else setup).registry()
    report(opened.register(*files))
    noun = "source" if any(map(is_source, files)) else "file"
    print(f"Registered {counted(len(files), noun)} in {opened.directory}")


@with_flags(RegistryFolder, TemplateLimits)
def list_command(setup: Setup, to: options.ListingFormat = "text") -> None:
    """List the registered templates."""
    to = choice("--to", to, options.LISTING_FORMATS)
    listed, problems = setup.registry().list()
    if to == "json":
        print(as_json([entry._asdict() for entry in listed], 2))
    else:
        write_output(aligned((entry.host, entry.template, entry.layer, Path(entry.file).name) for entry in listed))
    report(problems)
    sys.exit(2 if any(problem.level == "error" for problem in problems) else 0)


@with_flags(*LOOKUP, TemplateLimits)
def show_command(
    setup: Setup,
    host: Host,
    to: Annotated[
        str, options.one_of(("source", "xml", "yaml", "rdfs", "owl", "shacl", "python", "json-schema"))
    ] = "source",
) -> None:
    """Print a host's templates, or its concepts as an ontology, Python classes or a JSON Schema."""
    for shown in setup.registry().show(host, cast("ShownForm", to)):
        if shown.file:
            print(f"{shown.file} ({shown.layer})", file=sys.stderr)
        write_output(shown.content)


@with_flags(RegistryFolder, TemplateLimits)
def remove_command(
    setup: Setup,
    host: Host,
    name: Annotated[str | None, typer.Argument(metavar="[NAME]", help="A file or template. Without it, all.")] = None,
    fixtures: Annotated[bool, typer.Option("--fixtures", help="Remove the fixtures that lose their template.")] = False,
) -> None:
    """Remove a host's templates from the registry. Their fixtures stay, since a saved page can't be had again."""
    opened = setup.registry()
    for path in opened.remove(host, name, fixtures=fixtures):
        print(f"Removed {path}")
    for fixture in [] if fixtures else opened.orphans(host):
        print(f"Kept the fixture {fixture}, which fails until its template is back; --fixtures removes it")


@with_flags(*LOOKUP, TemplateLimits)
def lookup_command(
    setup: Setup,
    url: options.Url,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="The page, for templates that test it.")] = None,
    to: options.ListingFormat = "text",
) -> None:
    """Show which template a URL gets, and why."""
    opened, to = setup.registry(), choice("--to", to, options.LISTING_FORMATS)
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


@with_flags(RegistryFolder, TemplateLimits, Requests)
def update_command(
    setup: Setup,
    sources: Annotated[tuple[str, ...], typer.Argument(metavar="[SOURCE]…", help="By default, all of them.")] = (),
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what has changed, and apply nothing.")] = False,
    forget: Annotated[bool, typer.Option("--forget", help="Remove these sources and their templates.")] = False,
) -> None:
    """Read the shared sources again, show what has changed, and apply it."""

    def show(progress: Progress) -> None:
        if (update := progress.item).status != "failed":
            print(f"{update.source}: {update.status}", *update.differences, sep="\n")
        report(update.problems)

    updates = setup.registry().update(*sources, dry_run=dry_run, forget=forget, progress=show)
    if not updates:
        print("No shared source is registered.")
    sys.exit(any(update.status == "failed" for update in updates))


import_command = typer.Typer(help="Turn another tool's rules into templates.")


@import_command.command(cls=Command)
@with_flags(RegistryFolder, TemplateLimits, Requests)
def fivefilters(
    setup: Setup,
    path: Annotated[str, typer.Argument(metavar="PATH", help="A file of rules, or a folder, archive or URL of them.")],
) -> None:
    """Import FiveFilters' site configurations. Each line that can't be carried over is reported."""
    opened = setup.registry()
    done = opened.import_("fivefilters", path, progress=report_progress)
    sys.stderr.flush()
    left_out = f"{counted(done.lines_left_out, 'line')} left out"
    print(f"Imported {done.imported:,} of {counted(done.files, 'file')} into {opened.directory}; {left_out}")
    sys.exit(not done.ok)
