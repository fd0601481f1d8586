"""The discover command: a page's records with no template, and a template for them."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from registry import Progress
from registry.arguments import choice
from registry.cli import options
from registry.cli.output import as_json, report, write_output
from registry.cli.shared_flags import (
    PageLimits,
    Requests,
    Setup,
    TimeLimit,
    with_flags,
)
from registry.endings import check_template_name

_FORMATS = ("table", "json", "jsonl", "csv")


@with_flags(TimeLimit, PageLimits, Requests)
def discover_command(
    setup: Setup,
    sources: Annotated[
        list[str], typer.Argument(metavar="FILE|URL…", help="Saved pages, URLs to fetch, or - for standard input.")
    ],
    to: Annotated[str, options.one_of(_FORMATS)] = "table",
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="TEMPLATE", help="Write a template: YAML for .yaml or .yml, else XML."),
    ] = None,
    url: Annotated[
        tuple[str, ...],
        typer.Option("--url", metavar="URL", help="A saved page's address: once, or once for each file."),
    ] = (),
    concept: Annotated[str, typer.Option(metavar="NAME", help="What the template calls a record.")] = "item",
    method: Annotated[
        str, options.one_of(("default", "stavies"), "default, or stavies for the paper's.", "NAME")
    ] = "default",
) -> None:
    """Find a page's records with no template, and write a template for them."""
    to = choice("--to", to, _FORMATS)
    if output:
        check_template_name(output)

    def show(progress: Progress) -> None:
        listing = progress.item
        if to == "jsonl":
            write_output(as_json(listing.to_dict()))
        elif to == "table" and listing.records:
            from registry.cli.record_table import show_records

            show_records(listing.to_dict())
        report(listing.problems)

    listings = setup.no_registry().discover(*sources, url=url, method=method, progress=show)
    if to == "json":
        write_output(as_json([listing.to_dict() for listing in listings], 2))
    elif to == "csv":
        write_output(listings.csv())
    ok = all(listing.ok for listing in listings)
    if output:
        template = listings.template(concept, str(output))
        if template.host:
            template.write(output)
            print(f"wrote {output}, for {template.host if template.host != '*' else 'any host'}", file=sys.stderr)
        report(template.problems)
        ok &= template.ok
    sys.exit(not ok)
