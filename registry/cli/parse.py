"""The parse command: one page."""

import sys
from typing import Annotated, cast

import typer

from pml.errors import PageError, Problem
from registry.arguments import choice
from registry.cli import options
from registry.cli.output import as_json, report, write_output
from registry.cli.shared_flags import (
    LIMITS,
    LOOKUP,
    Requests,
    Setup,
    with_flags,
)
from registry.endings import format_for
from registry.page.format_names import FORMATS, Includes, checked_format, failure


@with_flags(*LOOKUP, *LIMITS, Requests)
def parse_command(
    setup: Setup,
    url: options.Url,
    html: options.Html = None,
    render: options.Render = False,
    to: Annotated[str | None, options.one_of(FORMATS, "{}. By default, as -o is named, or json.")] = None,
    include: options.Include = (),
    chunk_size: options.ChunkSize = None,
    ontology: Annotated[
        bool, typer.Option("--ontology", help="Add the template's concepts to the RDF, as RDFS.")
    ] = False,
    front_matter: Annotated[
        bool, typer.Option("--front-matter", help="Put the page's metadata before the Markdown, as YAML.")
    ] = False,
    output: options.Output = None,
    auto: options.Auto = False,
) -> None:
    """Run a URL's template, or the generic rules, on its page."""
    to = format_for("-o", output, FORMATS, "json", None if to is None else choice("--to", to, FORMATS))
    to, opened = checked_format(to, include, ontology, front_matter), setup.registry()
    prints_json = to == "json" and not output
    try:
        page = opened.fetch(url, html, render=render)
        url = page.url
        result = opened.parse(page, auto=auto)
        content = result.convert(
            to, include=cast("Includes", include), ontology=ontology, front_matter=front_matter, chunk_size=chunk_size
        )
    except PageError as error:
        if prints_json:
            write_output(as_json(failure(url, error, error.code), 2))
        report([Problem("error", error.code, str(error))])
        sys.exit(1)
    write_output(content, output)
    if setup.templates and not (result.template or auto):
        cause = "no URL pattern of the template matches, so the generic rules ran"
        report([Problem("warning", "no-match", f"{url}: {cause}")])
    report(result.problems)
    sys.exit(not result.ok)
