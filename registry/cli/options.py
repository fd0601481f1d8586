"""The options and the ways of reading and writing that commands share."""

import json
import os
import sys
from collections.abc import Iterable
from pathlib import Path

import click

from pml.errors import InputError, Problem
from registry import Progress
from registry.cli.value_types import PATH
from registry.files import as_lines
from registry.page.format_names import INCLUDES


def not_a_saved_page(context: click.Context, flag: click.Parameter, url: str | None) -> str | None:
    if url and (url.startswith("file:") or ("://" not in url and os.path.isfile(url))):  # noqa: PTH113 (never raises)
        file = url.removeprefix("file:").removeprefix("//")
        right = f"https://shop.example/item/7 --html {file}"
        raise InputError(f"'{url}' is a file, not a page's URL; give the page's address, and the file too: {right}")
    return url


url = click.argument("url", callback=not_a_saved_page, help="The page's address.")
html = click.option(
    "--html",
    type=PATH,
    metavar="FILE",
    help="The saved page, or - for standard input. Without it, the page is fetched.",
)
render = click.option("--render", is_flag=True, help="Run the page's scripts in headless Chromium first.")
auto = click.option(
    "--auto", is_flag=True, help="Give typed entities, such as a product, to a page with no template of its own."
)
xml = click.option("--xml", is_flag=True, help="Read FILE as XML, whatever its name.")
include = click.option("--include", multiple=True, metavar="A,B", help=f"Add keys to the JSON: {', '.join(INCLUDES)}.")
output = click.option("--output", "-o", type=PATH, metavar="FILE", help="Write here, not to standard output.")
registry = click.option(
    "--registry",
    type=PATH,
    metavar="DIR",
    help="Use this registry in place of all the layers, as ICDL_REGISTRY does.",
)
template = click.option(
    "--template", type=PATH, multiple=True, metavar="FILE", help="Use this file in place of the registry. Repeatable."
)


def file_or_none(output: Path | None) -> Path | None:
    """`-` is standard output."""
    return None if str(output) == "-" else output


def write_output(content: str | bytes, path: Path | None = None) -> None:
    content = as_lines(content) if isinstance(content, str) else content
    if path is None or str(path) == "-":
        sys.stdout.flush()
        sys.stdout.buffer.write(content)
        sys.stdout.buffer.flush()
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def as_json(value: object, indent: int | None = None) -> str:
    return json.dumps(value, ensure_ascii=False, indent=indent)


def report(problems: Iterable[Problem]) -> None:
    for problem in problems:
        print(problem, file=sys.stderr)


def report_progress(progress: Progress) -> None:
    report(progress.problems)
