"""The discover command: a page's records with no template, and a template for them."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from registry import Progress
from registry.arguments import check_template_name, choice
from registry.cli import options
from registry.cli.help_pages import Command
from registry.cli.shared_flags import ON_PAGES, ON_REQUESTS, ON_TIME, Setup, pass_setup
from registry.cli.value_types import PATH, PLACE

_FORMATS = ("table", "json", "jsonl", "csv")


@click.command("discover", cls=Command)
@click.argument(
    "sources",
    nargs=-1,
    required=True,
    type=PLACE,
    metavar="FILE|URL…",
    help="Saved pages, URLs to fetch, or - for standard input.",
)
@click.option("--to", default="table", metavar="FORMAT", help=", ".join(_FORMATS) + ".")
@click.option(
    "--output", "-o", type=PATH, metavar="TEMPLATE", help="Write a template: YAML for .yaml or .yml, else XML."
)
@click.option("--url", multiple=True, metavar="URL", help="A saved page's address: once, or once for each file.")
@click.option("--concept", default="item", metavar="NAME", help="What the template calls a record.")
@click.option("--method", default="default", metavar="NAME", help="default, or stavies for the paper's.")
@pass_setup(ON_TIME + ON_PAGES + ON_REQUESTS)
def discover_command(
    setup: Setup, sources: Sequence[str], to: str, output: Path | None, url: Sequence[str], concept: str, method: str
) -> None:
    """Find a page's records with no template, and write a template for them."""
    to = choice("--to", to, _FORMATS)
    if output:
        check_template_name(output)

    def show(progress: Progress) -> None:
        listing = progress.item
        if to == "jsonl":
            options.write_output(options.as_json(listing.to_dict()))
        elif to == "table" and listing.records:
            from registry.cli.record_table import show_records

            show_records(listing.to_dict())
        options.report(listing.problems)

    listings = setup.no_registry().discover(*sources, url=url, method=method, progress=show)
    if to == "json":
        options.write_output(options.as_json([listing.to_dict() for listing in listings], 2))
    elif to == "csv":
        options.write_output(listings.csv())
    ok = all(listing.ok for listing in listings)
    if output:
        template = listings.template(concept, str(output))
        if template.host:
            template.write(output)
            print(f"wrote {output}, for {template.host if template.host != '*' else 'any host'}", file=sys.stderr)
        options.report(template.problems)
        ok &= template.ok
    sys.exit(not ok)
