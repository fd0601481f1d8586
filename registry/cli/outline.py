"""The outline command: what a template could read on a page."""

from pathlib import Path
from typing import Annotated

import typer

from pml.errors import InputError
from registry import defaults
from registry.arguments import choice
from registry.cli import options
from registry.cli.output import as_json, write_output
from registry.cli.shared_flags import LIMITS, LOOKUP, Requests, Setup, with_flags


@with_flags(*LOOKUP, *LIMITS, Requests)
def outline_command(
    setup: Setup,
    urls: Annotated[list[str], typer.Argument(metavar="URL…", help="A page, and others of its kind to compare with.")],
    html: Annotated[
        tuple[Path, ...], typer.Option(metavar="FILE", help="Read the page from this file. Once for each URL.")
    ] = (),
    render: options.Render = False,
    find: Annotated[str | None, typer.Option(metavar="TEXT", help="Only the values that hold this text.")] = None,
    size: Annotated[int, options.whole_number(500, 10**7, help="The most characters.")] = defaults.OUTLINE_SIZE,
    to: options.ListingFormat = "text",
) -> None:
    """List a page's values, its list and its JSON, each with a lasting selector."""
    to, opened = choice("--to", to, options.LISTING_FORMATS), setup.registry()
    if html and len(html) != len(urls):
        raise InputError(f"--html: expected one for each URL, which is {len(urls)}, and got {len(html)}")
    files = html or [None] * len(urls)
    first, *others = (opened.fetch(url, file, render=render) for url, file in zip(urls, files, strict=True))
    found = opened.outline(first, others=others, find=find, size=size)
    write_output(as_json(found.to_dict(), 2) if to == "json" else str(found))
