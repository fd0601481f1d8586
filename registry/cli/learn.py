"""The learn command: a template from example values."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pml.errors import InputError
from pml.limits import PAGE_SECONDS
from registry.cli import options
from registry.cli.watchdog import time_limit

if TYPE_CHECKING:
    from icdl.induction.learn.learning import Example, Values

MAX_EXAMPLES = 200
_NAME = re.compile(r"[^.@][^.]*\.[^.@][^.]*")


def learn_command(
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
    timeout: options.TimeoutOption = PAGE_SECONDS,
) -> None:
    """Write a template that gives the example values."""
    from icdl.forms.writers import written_for
    from icdl.induction.learn.learning import learn
    from registry.files import write_atomically

    if value or html:
        examples = [_one_page(source, html, value or [])]
    elif re.match(r"(?i)https?://", source):
        raise InputError('say what to find on the page, such as --value item.name="Blue kettle"')
    else:
        examples = list(_from_file(source))
    if not any(example.values for example in examples):
        raise InputError(f'{source}: no values are given; expected {{"url": …, "values": {{"item.name": …}}}}')
    if output and output.suffix.lower() in (".html", ".htm", ".json", ".jsonl", ".csv"):
        raise InputError(f"-o {output}: this writes a template, such as shop.yaml")
    with time_limit(timeout * len(examples), str(html or examples[0].document.url if value else source)):
        learned = learn(examples, each or ())
    options.report(learned.problems)
    if learned.model is None:
        print("error: nothing was learned, so no template was written", file=sys.stderr)
        raise typer.Exit(1)
    if output and str(output) != "-":
        write_atomically({output: written_for(output.name, learned.model).encode()})
        print(f"wrote {output}, for {learned.model.host}", file=sys.stderr)
    else:
        options.write_output(written_for(".yaml", learned.model))
    for name, kind in learned.types.items():
        print(f"note: {name} is text as given; it could have the type {kind}", file=sys.stderr)
    raise typer.Exit(bool(learned.problems))


def _checked(given: dict[str, Any], place: str) -> dict[str, "Values"]:
    from pml.text import collapse

    def text(name: str, value: Any) -> str | None:
        if isinstance(value, (dict, list, bool)):
            raise InputError(f"{place}: {name} must be text as the page shows it, or a list of texts")
        return None if value is None else collapse(str(value)) or None

    if wrong := next((name for name in given if not _NAME.fullmatch(name.strip())), None):
        raise InputError(f"{place}: '{wrong}' is not concept.field, such as item.{wrong.strip('.@ ') or 'name'}")
    return {n.strip(): [text(n, one) for one in v] if isinstance(v, list) else text(n, v) for n, v in given.items()}


def _one_page(url: str, html: Path | None, pairs: list[str]) -> "Example":
    from icdl.induction.learn.learning import Example

    given: dict[str, list[str]] = {}
    for pair in pairs:
        name, equals, text = pair.partition("=")
        if not equals:
            raise InputError(f'--value {pair}: expected concept.field=text, such as item.name="Blue kettle"')
        given.setdefault(name, []).append(text)
    values = _checked({name: texts if len(texts) > 1 else texts[0] for name, texts in given.items()}, "--value")
    return Example(options.read_document(url, html), str(html or url), values)


def _from_file(name: str) -> Iterator["Example"]:
    from icdl.induction.learn.learning import Example
    from icdl.urls import page_url
    from registry.batch.filesystems import opened
    from registry.batch.listing import entries
    from registry.batch.sources import listed_page
    from registry.page.pipeline import read_page

    with opened(name) as file:
        listed = list(entries(file, name))
    if len(listed) > MAX_EXAMPLES:
        raise InputError(f"{name}: more than the limit of {MAX_EXAMPLES} examples; a handful is usually enough")
    for place, entry in listed:
        page = listed_page(entry, place, name).loaded()
        if page.error or page.url is None or isinstance(entry, str):
            raise InputError(page.error)
        values = entry.get("values", {key: text for key, text in entry.items() if "." in key})
        if not isinstance(values, dict):
            raise InputError(f'{place}: values must be an object, such as {{"item.name": "Blue kettle"}}')
        try:
            document = (
                options.read_document(page.url, None) if page.body is None else read_page(page_url(page.url), page.body)
            )
        except InputError as error:
            raise InputError(f"{place}: {error}") from None
        yield Example(document, place, _checked(values, place))
