"""The parse command: one page."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from icdl.urls.page_url import page_url
from pml.errors import PageError, Problem
from pml.limits import too_slow
from registry.cli import options
from registry.cli.help_pages import Command
from registry.cli.shared_flags import ON_ALL, Setup, pass_setup
from registry.page.format_names import FORMATS, checked_format, failure, format_by_name


@click.command("parse", cls=Command)
@options.url
@options.html
@options.render
@click.option("--to", default="json", metavar="FORMAT", help=", ".join(FORMATS) + ".")
@options.include
@click.option("--ontology", is_flag=True, help="Add the template's concepts to the RDF, as RDFS.")
@click.option("--front-matter", is_flag=True, help="Put the page's metadata before the Markdown, as YAML.")
@options.output
@options.auto
@options.registry
@options.template
@pass_setup(ON_ALL)
def parse_command(
    setup: Setup,
    url: str,
    html: Path | None,
    render: bool,
    to: str,
    include: Sequence[str],
    ontology: bool,
    front_matter: bool,
    output: Path | None,
    auto: bool,
    registry: Path | None,
    template: Sequence[Path],
) -> None:
    """Run a URL's template, or the generic rules, on its page."""
    to, opened = checked_format(to, include, ontology, front_matter), setup.registry(registry, template)
    prints_json = to == "json" and not output
    try:
        page = opened.fetch(url, html, render=render)
        url, place = page.url, page_url(page.url).iri
        overrun = options.as_json(failure(place, f"{place}: {too_slow(setup.limits.seconds)}", "timeout"), 2) + "\n"
        with opened.timed(place, overrun if prints_json else ""):
            result = opened.parse(page, auto=auto)
            content = result.convert(to, include=include, ontology=ontology, front_matter=front_matter)
    except PageError as error:
        if prints_json:
            options.write_output(options.as_json(failure(url, error, error.code), 2))
        options.report([Problem("error", error.code, str(error))])
        sys.exit(1)
    options.write_output(content, output)
    is_unasked = click.get_current_context().get_parameter_source("to") is click.ParameterSource.DEFAULT
    if output and is_unasked and (named := format_by_name(output)) not in (None, to):
        cause = f"this holds JSON, whatever its name; for {named}, add --to {named}"
        options.report([Problem("warning", "other-format", f"{output}: {cause}")])
    if template and not (result.template or auto):
        cause = "no URL pattern of the template matches, so the generic rules ran"
        options.report([Problem("warning", "no-match", f"{url}: {cause}")])
    options.report(result.problems)
    sys.exit(not result.ok)
