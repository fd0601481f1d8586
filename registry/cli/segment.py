"""The segment command: rules and thresholds on a document."""

from pathlib import Path
from typing import Annotated

import typer

from pml.errors import InputError
from pml.limits import PAGE_SECONDS, Limits
from registry.cli import options
from registry.cli.watchdog import time_limit


def segment_command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="An HTML or XML document, or - for standard input.")],
    rules: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A rules file. By default, the generic rules.")
    ] = None,
    thresholds: Annotated[Path | None, typer.Option(metavar="FILE", help="Its thresholds file.")] = None,
    url: Annotated[
        str | None, typer.Option("--url", metavar="URL", help="The page's address, for its relative links.")
    ] = None,
    xml: Annotated[bool, typer.Option("--xml", help="Read FILE as XML, whatever its name.")] = False,
    output: options.OutputOption = None,
    timeout: options.TimeoutOption = PAGE_SECONDS,
) -> None:
    """Run rules and thresholds on a document, and print it as PML."""
    from icdl.functions import LIBRARY
    from icdl.urls import page_url
    from pml.document import read_html, read_xml
    from pml.engine import Segmenter, generic
    from pml.markup import write_pml
    from pml.rules.reader import read_rules
    from pml.rules.thresholds import read_thresholds

    if rules and thresholds:
        segmenter = Segmenter(
            read_rules(options.read_input(rules, Limits().template_bytes), str(rules), LIBRARY),
            read_thresholds(options.read_input(thresholds, Limits().template_bytes), str(thresholds), LIBRARY),
        )
    elif rules or thresholds:
        raise InputError("give both --rules and --thresholds, or neither")
    else:
        segmenter = generic()
    data, address = options.read_input(file, Limits().page_bytes), page_url(url).iri if url else ""
    is_xml = xml or file.suffix.lower() in (".xml", ".pml", ".svg")
    if (well_former := segmenter.rules.well_former) and not xml:
        document = well_former(data, address or str(file), Limits())
        document.url = address
    else:
        document = read_xml(data, str(file), address) if is_xml else read_html(data, address)
    with time_limit(timeout, str(file)):
        written = write_pml(segmentation := segmenter.segment(document))
    options.write_output(written, output)
    options.report(segmentation.problems)
    raise typer.Exit(any(problem.level == "error" for problem in segmentation.problems))
