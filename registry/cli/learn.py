"""The learn command: a template from example values."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from pml.errors import InputError
from registry.arguments import check_template_name
from registry.cli import options
from registry.cli.options import Setup


def learn_command(
    setup: Setup,
    source: Annotated[
        str, typer.Argument(metavar="EXAMPLES|URL", help="JSON Lines or CSV of pages and their values, or one page.")
    ],
    value: Annotated[
        list[str] | None,
        typer.Option("--value", metavar="CONCEPT.FIELD=TEXT", help="A value on that page. Repeat it for a list."),
    ] = None,
    html: options.HtmlOption = None,
    each: Annotated[
        list[str] | None, typer.Option("--each", metavar="CONCEPT", help="This concept repeats on a page.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="TEMPLATE", help="YAML for .yaml or .yml, else XML.")
    ] = None,
) -> None:
    """Write a template that gives the example values."""
    if output := options.file_or_none(output):
        check_template_name(output)
    learned = setup.no_registry().learn(source, html, values=_values(value or []), each=each or ())
    options.report(learned.problems)
    if learned.host is None:
        print("error: nothing was learned, so no template was written", file=sys.stderr)
        raise typer.Exit(1)
    if output:
        learned.write(output)
        print(f"wrote {output}, for {learned.host}", file=sys.stderr)
    else:
        options.write_output(learned.text())
    for name, kind in learned.types.items():
        print(f"note: {name} is text as given; it could have the type {kind}", file=sys.stderr)
    raise typer.Exit(bool(learned.problems))


def _values(pairs: list[str]) -> dict[str, str | list[str]]:
    given: dict[str, list[str]] = {}
    for pair in pairs:
        name, equals, text = pair.partition("=")
        if not equals:
            raise InputError(f'--value {pair}: expected concept.field=text, such as item.name="Blue kettle"')
        given.setdefault(name, []).append(text)
    return {name: texts if len(texts) > 1 else texts[0] for name, texts in given.items()}
