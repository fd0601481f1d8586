"""The options and the ways of reading and writing that commands share."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from pml.errors import Problem
from pml.limits import Limits
from registry import Access, Progress
from registry.cli.watchdog import CommandRegistry
from registry.files import as_lines
from registry.page.format_names import INCLUDES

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
        help=f"Add keys to the JSON: {', '.join(INCLUDES)}.",
    ),
]
OutputOption = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write here, not to standard output.")
]
RenderOption = Annotated[bool, typer.Option("--render", help="Run the page's scripts in headless Chromium first.")]
AutoOption = Annotated[
    bool, typer.Option("--auto", help="Give typed entities, such as a product, to a page with no template of its own.")
]
UrlArgument = Annotated[str, typer.Argument(metavar="URL", help="The page's address.")]
HtmlOption = Annotated[
    Path | None,
    typer.Option(
        "--html", metavar="FILE", help="The saved page, or - for standard input. Without it, the page is fetched."
    ),
]


class Setup(NamedTuple):
    """The values of the flags that commands share."""

    limits: Limits
    access: Access

    def registry(self, directory: Path | None, templates: list[Path] | None = None) -> CommandRegistry:
        if templates:
            return CommandRegistry.from_templates(*templates, limits=self.limits, access=self.access)
        return CommandRegistry(directory, limits=self.limits, access=self.access)

    def no_registry(self) -> CommandRegistry:
        """For the commands that look nothing up."""
        return CommandRegistry.from_templates(limits=self.limits, access=self.access)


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
