"""Commands on the registry: register, list, show, remove and lookup."""

from pathlib import Path
from typing import Annotated

import typer

from icdl.urls import host_key, page_url
from pml.errors import InputError, expected
from registry.catalog.layers import PROJECT_FOLDER
from registry.catalog.lookup import matches as all_matches
from registry.catalog.lookup import why
from registry.cli.options import (
    RegistryOption,
    TemplateOption,
    UrlArgument,
    as_json,
    choice,
    open_registry,
    read_document,
    report,
    write_output,
)
from registry.page.tables import aligned, counted

HostArgument = Annotated[str, typer.Argument(metavar="HOST", help="A host, such as shop.example.")]
ListingOption = Annotated[str, typer.Option("--to", metavar="FORMAT", help="text or json.")]


def register_command(
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE…", help="Templates, or a folder, archive, https or git URL."),
    ],
    project: Annotated[bool, typer.Option("--project", help=f"Start a project layer, ./{PROJECT_FOLDER}.")] = False,
    registry: RegistryOption = None,
) -> None:
    """Check templates and add them to the registry. If one has a mistake, nothing changes."""
    from registry.catalog.shared import is_source

    if project and registry:
        raise InputError("give --project or --registry, not both")
    opened = open_registry(Path(PROJECT_FOLDER) if project else registry)
    report(opened.register(*files))
    noun = "source" if any(map(is_source, files)) else "file"
    print(f"Registered {counted(len(files), noun)} in {opened._writable()[0].path}")


def list_command(to: ListingOption = "text", registry: RegistryOption = None) -> None:
    """List the registered templates."""
    opened, to = open_registry(registry), choice("--to", to, ("text", "json"))
    listed, problems = opened._listing()
    if to == "json":
        print(as_json(listed, 2))
    else:
        write_output(aligned((row["host"], row["template"], row["layer"], Path(row["file"]).name) for row in listed))
    report(problems)
    raise typer.Exit(2 if any(problem.level == "error" for problem in problems) else 0)


def show_command(
    host: HostArgument,
    to: Annotated[str, typer.Option(metavar="FORMAT", help="source, xml, yaml, rdfs, owl or shacl.")] = "source",
    registry: RegistryOption = None,
    template: TemplateOption = None,
) -> None:
    """Print a host's templates."""
    opened, key, to = (
        open_registry(registry, template),
        host_key(host),
        choice("--to", to, ("source", "xml", "yaml", "rdfs", "owl", "shacl")),
    )
    found = [(layer.name, files) for layer in opened._layers if (files := layer.files(key))]
    if not found:
        raise InputError(f"{key}: nothing is registered for this host; {expected(key, opened.hosts())}")
    if to in ("rdfs", "owl", "shacl"):
        from registry.rdf.ontology import rdfs_triples
        from registry.rdf.shapes import shacl_triples
        from registry.rdf.syntaxes import write_rdf

        site = found[0][1].site
        write_output(
            write_rdf(shacl_triples(site) if to == "shacl" else rdfs_triples(site, to == "owl"), "turtle", key)
        )
        return
    from icdl.forms.writers import to_xml, to_yaml

    for layer, files in found:
        for source in files.sources:
            typer.echo(f"{source.file} ({layer})", err=True)
            write_output(source.content if to == "source" else (to_xml if to == "xml" else to_yaml)(source.model))


def remove_command(
    host: HostArgument,
    name: Annotated[str | None, typer.Argument(metavar="[NAME]", help="A file or template. Without it, all.")] = None,
    fixtures: Annotated[bool, typer.Option("--fixtures", help="Remove the fixtures that lose their template.")] = False,
    registry: RegistryOption = None,
) -> None:
    """Remove a host's templates from the registry. Their fixtures stay, since a saved page can't be had again."""
    from registry.fixtures.suite import orphans

    opened, key = open_registry(registry), host_key(host)
    earlier = orphans(opened, key) if fixtures else []
    only_fixtures = any(f.template == name if name else not f.layer.paths(key) for f in earlier)
    for path in [] if only_fixtures else opened.remove(host, name):
        print(f"Removed {path}")
    for fixture in orphans(opened, key):
        if not fixtures:
            print(f"Kept the fixture {fixture}, which fails until its template is back; --fixtures removes it")
        elif not name or fixture not in earlier or fixture.template == name:
            fixture.remove()
            print(f"Removed {fixture.path}")


def lookup_command(
    url: UrlArgument,
    html: Annotated[
        Path | None, typer.Option("--html", metavar="FILE", help="The page, for templates that test it.")
    ] = None,
    to: ListingOption = "text",
    registry: RegistryOption = None,
    template: TemplateOption = None,
) -> None:
    """Show which template a URL gets, and why."""
    opened, to = open_registry(registry, template), choice("--to", to, ("text", "json"))
    matches = opened.matches(url)
    if html:
        from registry.page.pipeline import passes

        page = read_document(url, html)
        matches = [match for match in all_matches(opened._layers, page_url(url), True) if passes(match, page)]
    report(opened._warnings())
    if to == "json":
        print(as_json([match._asdict() for match in matches], 2))
    elif not matches:
        print("No template matches, so a platform template or the generic rules apply.")
    else:
        best, *others = matches
        print(f"{best.template}\n  file     {best.file}:{best.line} ({best.layer})\n  pattern  {best.pattern}")
        if best._route.when:
            print("  when    ", " ".join(best._route.when.split()))
        for name, value in best.captures.items():
            print(f"  capture  {name} = {as_json(value)}")
        for other in others:
            print(f"  beats    {other.template} ({other.file}:{other.line}): {why(best, other)}")
