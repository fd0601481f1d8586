"""The options and the ways of reading and writing that commands share."""

import json
import sys
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pml.errors import InputError, Problem, expected
from pml.limits import Limit, Limits, read_file
from registry.page import includes

if TYPE_CHECKING:
    from pml.document import Document
    from registry.api import Registry

RegistryOption = Annotated[
    Path | None,
    typer.Option(
        "--registry", metavar="DIR", help="Use this registry in place of the three layers, as ICDL_REGISTRY does."
    ),
]
TemplateOption = Annotated[
    list[Path] | None,
    typer.Option("--template", metavar="FILE", help="Use this file in place of the registry. Repeatable."),
]
IncludeOption = Annotated[
    list[str] | None,
    typer.Option(
        "--include",
        metavar="A,B",
        help=f"Add keys to the JSON: {', '.join(includes.INCLUDES)}.",
    ),
]
OutputOption = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write here, not to standard output.")
]
TimeoutOption = Annotated[
    float,
    typer.Option(
        "--timeout", min=0.001, max=1e6, metavar="SECONDS", help="The most time for one page.", rich_help_panel="Limits"
    ),
]
RenderOption = Annotated[bool, typer.Option("--render", help="Run the page's scripts in headless Chromium first.")]
UrlArgument = Annotated[str, typer.Argument(metavar="URL", help="The page's address.")]
HtmlOption = Annotated[
    Path | None,
    typer.Option(
        "--html", metavar="FILE", help="The saved page, or - for standard input. Without it, the page is fetched."
    ),
]


def open_registry(directory: Path | None, templates: list[Path] | None = None) -> "Registry":
    from registry.api import Registry

    return Registry.from_templates(*templates) if templates else Registry(directory)


def included(given: list[str] | None) -> list[str]:
    return includes.included(",".join(given or ()))


def choice(option: str, given: str, choices: Collection[str]) -> str:
    if given.lower() not in choices:
        raise InputError(f"{option} {given} is not known; {expected(given, choices)}")
    return given.lower()


def read_input(path: Path, limit: Limit) -> bytes:
    """A file's bytes, or with `-` standard input's."""
    if str(path) != "-":
        return read_file(path, limit)
    if len(data := sys.stdin.buffer.read(limit.value + 1)) > limit.value:
        raise InputError(f"standard input: larger than {limit}")
    return data


def read_document(url: str, html: Path | None) -> "Document":
    """The saved page, or else the fetched one."""
    from icdl.urls import page_url
    from registry.page.pipeline import read_page

    if html:
        return read_page(page_url(url), read_input(html, Limits().page_bytes))
    from registry.net.fetch import fetch

    url, body, encoding = fetch(url)
    return read_page(page_url(url), body, encoding)


def write_output(content: str | bytes, path: Path | None = None) -> None:
    if isinstance(content, str):
        content = (content if content.endswith("\n") or not content else content + "\n").encode(errors="replace")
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
