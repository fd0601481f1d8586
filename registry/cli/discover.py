"""The discover command: a page's records with no template, and a template for them."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, cast

import typer

from pml.errors import InputError, Problem
from pml.limits import PAGE_SECONDS, Limits
from registry.cli import options
from registry.cli.watchdog import time_limit

if TYPE_CHECKING:
    from icdl.induction.discover.discovery import Discovery, Method
    from pml.document import Document

_FORMATS = ("table", "json", "jsonl", "csv")
_METHODS = ("default", "stavies")
_URL = re.compile(r"\s*[a-z][a-z0-9+.-]+://", re.I)


def _addresses(sources: list[str], urls: list[str]) -> Iterator[str]:
    """For each source, the address that `--url` gives it."""
    from icdl.urls import page_url

    files = sum(not _URL.match(source) for source in sources)
    if urls and not files:
        raise InputError("--url is the address of a saved page, and no file was given")
    if len(urls) not in (0, 1, files):
        raise InputError(f"--url was given {len(urls)} times for {files} files; expected once, or once for each file")
    given = iter([page_url(url).iri for url in urls] * files)
    return ("" if _URL.match(source) else next(given, "") for source in sources)


def _read(source: str, url: str) -> "Document":
    from icdl.induction.discover.listing_urls import stated_url
    from pml.document import read_html

    if _URL.match(source):
        return options.read_document(source, None)
    document = read_html(options.read_input(Path(source), Limits().page_bytes), url)
    document.url = url or stated_url(document)
    return document


def _write_template(pages: dict[str, "Discovery"], concept: str, path: Path) -> list[Problem]:
    from icdl.forms.writers import written_for
    from icdl.induction.discover.drafting import draft
    from registry.files import write_atomically

    model, problems = draft(pages, concept, str(path))
    if model is not None:
        write_atomically({path: written_for(path.name, model).encode()})
        print(f"wrote {path}, for {model.host if model.host != '*' else 'any host'}", file=sys.stderr)
    return problems


def _csv(results: list[dict[str, Any]]) -> str:
    from registry.page.tables import rows, to_csv

    pages = (
        {"url": result["url"] or result["source"], "entities": [record["values"] for record in result["records"]]}
        for result in results
    )
    return to_csv(row for page in pages for row in rows(page))


def discover_command(
    sources: Annotated[
        list[str], typer.Argument(metavar="FILE|URL…", help="Saved pages, URLs to fetch, or - for standard input.")
    ],
    to: Annotated[str, typer.Option(metavar="FORMAT", help=", ".join(_FORMATS) + ".")] = "table",
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="TEMPLATE", help="Write a template: YAML for .yaml or .yml, else XML."),
    ] = None,
    url: Annotated[
        list[str] | None,
        typer.Option("--url", metavar="URL", help="A saved page's address: once, or once for each file."),
    ] = None,
    concept: Annotated[str, typer.Option(metavar="NAME", help="What the template calls a record.")] = "item",
    method: Annotated[str, typer.Option(metavar="NAME", help="default, or stavies for the paper's.")] = "default",
    timeout: options.TimeoutOption = PAGE_SECONDS,
) -> None:
    """Find a page's records with no template, and write a template for them."""
    from icdl.induction.discover.discovery import discover

    to, method = options.choice("--to", to, _FORMATS), options.choice("--method", method, _METHODS)
    if output and (str(output) == "-" or output.suffix.lower() in (".html", ".htm", ".json", ".jsonl", ".csv")):
        raise InputError(f"-o {output}: this writes a template, such as shop.yaml; for the records, use --to and >")
    pages: dict[str, Discovery] = {}
    results, failed = [], False
    for source, address in zip(sources, _addresses(sources, url or []), strict=True):
        source, given = re.sub(r"(?<=://)[^/]*@", "", source), source  # a password is never shown
        result: dict[str, Any] = {"source": source, "url": address or None, "fields": [], "records": []}
        try:
            document = _read(given, address)
            with time_limit(timeout, source):
                found = discover(document, cast("Method", method))
        except InputError as error:
            problems, failed = [Problem("error", "bad-page", str(error))], True
        else:
            result |= found.to_dict()
            problems = [problem._replace(message=f"{source}: {problem.message}") for problem in found.problems]
            if output:
                pages[source] = found
        result["problems"] = [problem._asdict() for problem in problems]
        if to == "jsonl":
            options.write_output(options.as_json(result))
        elif to != "table":
            results.append(result)
        elif result["records"]:
            from registry.cli.record_table import show_records

            show_records(result)
        options.report(problems)
    if to == "json":
        options.write_output(options.as_json(results, 2))
    elif to == "csv":
        options.write_output(_csv(results))
    if output:
        options.report(problems := _write_template(pages, concept, output))
        failed |= any(problem.level == "error" for problem in problems)
    raise typer.Exit(int(failed))
