"""The learn command: a template from example values, from pages alone, or for a whole site."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pml.errors import InputError
from registry import defaults
from registry.cli import options, runs
from registry.cli.output import file_or_none, report, write_output
from registry.cli.shared_flags import (
    PageLimits,
    RegistryFolder,
    Requests,
    Setup,
    TimeLimit,
    with_flags,
)
from registry.endings import check_template_name

if TYPE_CHECKING:
    from registry import MadeTemplate


@with_flags(RegistryFolder, TimeLimit, PageLimits, Requests)
def learn_command(
    setup: Setup,
    source: Annotated[
        str,
        typer.Argument(
            metavar="SOURCE", help="JSON Lines or CSV of pages, or one page. With --site: a WARC, folder or URL."
        ),
    ],
    value: Annotated[
        tuple[str, ...], typer.Option(metavar="CONCEPT.FIELD=TEXT", help="A value on that page. Repeat it for a list.")
    ] = (),
    html: options.Html = None,
    each: Annotated[tuple[str, ...], typer.Option(metavar="CONCEPT", help="This concept repeats on a page.")] = (),
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="TEMPLATE", help="YAML for .yaml or .yml, else XML.")
    ] = None,
    types: Annotated[
        bool | None,
        typer.Option("--types/--no-types", help="Give fields the types that their values suggest, as --site does."),
    ] = None,
    auto: Annotated[bool, typer.Option("--auto", help="Learn the fields that --auto finds, with their types.")] = False,
    site: Annotated[bool, typer.Option("--site", help="Learn a whole site. Without -o, it is registered.")] = False,
    sample: Annotated[
        int, options.whole_number(2, defaults.MAX_SAMPLE, help="With --site: the pages to look at.")
    ] = defaults.SAMPLE,
    delay: Annotated[float, options.seconds(0, help="With --site: between requests.")] = 0,
    base_url: options.BaseUrl = None,
) -> None:
    """Write a template from example values, from --auto, from a few pages of one kind, or for a whole site."""
    registers = site and (output is None or setup.directory is not None)
    if output := file_or_none(output):
        check_template_name(output)
    if site and (value or html or each or auto):
        raise InputError("--site learns from the pages alone; leave out --value, --html, --each and --auto")
    if auto and types is False:
        raise InputError("--auto gives its fields their types; leave out --no-types")
    if not site and (base_url or setup.directory or delay or sample != defaults.SAMPLE):
        raise InputError("--sample, --delay, --base-url and --registry are for --site")
    opened = setup.registry() if registers else setup.no_registry()
    learned: MadeTemplate
    if site:
        with runs.progress_bar() as progress:
            learned = opened.learn_site(
                source,
                sample=sample,
                base_url=base_url,
                delay=delay,
                types=types is not False,
                register=registers,
                progress=progress,
            )
        for name, urls in learned.pages.items():
            print(
                f"{name}: {len(urls)} of the pages" + "".join(f", such as {url}" for url in urls[:1]), file=sys.stderr
            )
        if registers:
            print(
                f"registered {learned.host} in {opened.directory}, with {len(learned.fixtures)} fixtures",
                file=sys.stderr,
            )
    else:
        learned = opened.learn(source, html, values=_values(value), each=each, types=bool(types), auto=auto)
    report(learned.problems)
    if learned.host is None:
        print("error: nothing was learned, so no template was written", file=sys.stderr)
        sys.exit(1)
    if output:
        learned.write(output)
        print(f"wrote {output}, for {learned.host}", file=sys.stderr)
    elif not registers:
        write_output(learned.text())
    for name, kind in learned.types.items():
        print(f"note: {name} is text as given; it could have the type {kind}", file=sys.stderr)
    sys.exit(not learned.ok)


def _values(pairs: Sequence[str]) -> dict[str, str | list[str]]:
    given: dict[str, list[str]] = {}
    for pair in pairs:
        name, equals, text = pair.partition("=")
        if not equals:
            raise InputError(f'--value {pair}: expected concept.field=text, such as item.name="Blue kettle"')
        given.setdefault(name, []).append(text)
    return {name: texts if len(texts) > 1 else texts[0] for name, texts in given.items()}
