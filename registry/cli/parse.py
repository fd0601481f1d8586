"""The parse command: one page."""

from typing import Annotated

import typer

from icdl.urls import page_url
from pml.errors import PageError, Problem
from pml.limits import too_slow
from registry.cli import options
from registry.cli.options import Setup
from registry.page.format_names import FORMATS, checked_format, failure


def parse_command(
    setup: Setup,
    url: options.UrlArgument,
    html: options.HtmlOption = None,
    render: options.RenderOption = False,
    to: Annotated[str, typer.Option(metavar="FORMAT", help=", ".join(FORMATS) + ".")] = "json",
    include: options.IncludeOption = None,
    ontology: Annotated[
        bool, typer.Option("--ontology", help="Add the template's concepts to the RDF, as RDFS.")
    ] = False,
    front_matter: Annotated[
        bool, typer.Option("--front-matter", help="Put the page's metadata before the Markdown, as YAML.")
    ] = False,
    output: options.OutputOption = None,
    auto: options.AutoOption = False,
    registry: options.RegistryOption = None,
    template: options.TemplateOption = None,
) -> None:
    """Run a URL's template, or the generic rules, on its page."""
    to, opened = checked_format(to, include or (), ontology, front_matter), setup.registry(registry, template)
    prints_json = to == "json" and not output
    try:
        page = opened.fetch(url, html, render=render)
        url, place = page.url, page_url(page.url).iri
        overrun = options.as_json(failure(place, f"{place}: {too_slow(setup.limits.seconds)}", "timeout"), 2) + "\n"
        with opened.timed(place, overrun if prints_json else ""):
            result = opened.parse(page, auto=auto)
            content = result.convert(to, include=include or (), ontology=ontology, front_matter=front_matter)
    except PageError as error:
        if prints_json:
            options.write_output(options.as_json(failure(url, error, error.code), 2))
        options.report([Problem("error", error.code, str(error))])
        raise typer.Exit(1) from None
    options.write_output(content, output)
    if template and not (result.template or auto):
        cause = "no URL pattern of the template matches, so the generic rules ran"
        options.report([Problem("warning", "no-match", f"{url}: {cause}")])
    options.report(result.problems)
    raise typer.Exit(not result.ok)
