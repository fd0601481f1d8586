"""The parse command: one page."""

from typing import Annotated

import typer

from icdl.urls import page_url
from pml.errors import InputError, PageError, Problem
from pml.limits import PAGE_SECONDS, Limits, too_slow
from registry.cli import options
from registry.cli.watchdog import time_limit
from registry.page.formats import FORMATS, RDF_FORMATS, formatted


def _rendered(url: str, page: bytes | None) -> tuple[str, str]:
    from registry.net.fetch import fetch
    from registry.net.render import Browser

    with Browser() as browser:
        url, body, encoding = fetch(url) if page is None else (url, page, None)
        return url, browser.render(page_url(url).iri, body, encoding)


def parse_command(
    url: options.UrlArgument,
    html: options.HtmlOption = None,
    render: options.RenderOption = False,
    to: Annotated[str, typer.Option(metavar="FORMAT", help=", ".join(FORMATS) + ".")] = "json",
    include: options.IncludeOption = None,
    ontology: Annotated[
        bool, typer.Option("--ontology", help="Add the template's concepts to the RDF, as RDFS.")
    ] = False,
    output: options.OutputOption = None,
    registry: options.RegistryOption = None,
    template: options.TemplateOption = None,
    timeout: options.TimeoutOption = PAGE_SECONDS,
) -> None:
    """Run a URL's template, or the generic rules, on its page."""
    from registry.batch.job import failure

    to, keys = options.choice("--to", to, FORMATS), options.included(include)
    if keys and to != "json":
        raise InputError(f"--include adds keys to JSON, so it can't go with --to {to}")
    if ontology and to not in RDF_FORMATS:
        raise InputError(f"--ontology adds triples, so it needs one of --to {', '.join(RDF_FORMATS)}")
    opened = options.open_registry(registry, template)
    try:
        page = options.read_input(html, Limits().page_bytes) if html else None
        url, body, encoding = (*_rendered(url, page), None) if render else opened._page(url, page)
        place = page_url(url).iri
        overrun = options.as_json(failure(place, f"{place}: {too_slow(timeout)}", "timeout"), 2) + "\n"
        with time_limit(timeout, place, overrun if to == "json" and not output else ""):
            result = opened.parse(url, body, encoding=encoding)
            content = formatted(result, to, keys, ontology)
    except PageError as error:
        if to == "json" and not output:
            options.write_output(options.as_json(failure(url, error, error.code), 2))
        options.report([Problem("error", "bad-page", str(error))])
        raise typer.Exit(1) from None
    options.write_output(content, output)
    if template and not result.template:
        options.report(
            [Problem("warning", "no-match", f"{url}: no URL pattern of the template matches, so the generic rules ran")]
        )
    options.report(result.problems)
    raise typer.Exit(0 if result.ok else 1)
