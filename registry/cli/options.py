"""Kinds of value on a command line, and the single flags and arguments that several commands take."""

import math
import os
import re
from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Any

import typer

from pml.errors import InputError
from registry.page.format_names import CHUNK_SIZE, INCLUDES

LISTING_FORMATS = ("text", "json")


def one_of(values: Collection[str], help: str = "{}.", metavar: str = "FORMAT") -> Any:
    """The help lists the values at `{}`, and the shell offers them. The library says which spellings it takes."""
    return typer.Option(metavar=metavar, help=help.format(", ".join(values)), autocompletion=lambda: list(values))


def whole_number(least: int, most: int | None = None, *names: str, metavar: str = "N", **settings: Any) -> Any:
    return _number(int, "whole number", least, most, *names, metavar=metavar, **settings)


def seconds(least: float, most: float | None = None, **settings: Any) -> Any:
    return _number(float, "number of seconds", least, most, metavar="SECONDS", **settings)


def _number(kind: type, noun: str, least: float, most: float | None, *names: str, help: str, **settings: Any) -> Any:
    """An option whose range is given in words, where typer's own is x>=1."""
    low, high = (f"{limit or 0:,}".removesuffix(".0") for limit in (least, most))
    in_words = f"{low} or more" if most is None else f"{low} to {high}"

    def parse(given: object) -> Any:
        try:
            number = kind(re.sub(r"(?<=\d)\.0+$", "", str(given)))  # a script that works a number out may write 100.0
        except ValueError:
            number = math.nan
        if number != number:
            raise typer.BadParameter(f"{given!r} is not a valid {noun}.")
        if number < least or (most is not None and number > most):
            raise typer.BadParameter(f"{number} is not in the range {in_words}.")
        return number

    return typer.Option(*names, parser=parse, help=f"{help.removesuffix('.')} ({in_words}).", **settings)


def not_a_saved_page(url: str | None) -> str | None:
    if url and (url.startswith("file:") or ("://" not in url and os.path.isfile(url))):  # noqa: PTH113 (never raises)
        file = url.removeprefix("file:").removeprefix("//")
        right = f"https://shop.example/item/7 --html {file}"
        raise InputError(f"'{url}' is a file, not a page's URL; give the page's address, and the file too: {right}")
    return url


def _next_includes(incomplete: str) -> list[str]:
    *before, _ = incomplete.split(",")
    return [",".join([*before, key]) for key in INCLUDES if key not in before]


Url = Annotated[str, typer.Argument(metavar="URL", callback=not_a_saved_page, help="The page's address.")]
Html = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="The saved page, or - for standard input. Without it, the page is fetched."),
]
Render = Annotated[bool, typer.Option("--render", help="Run the page's scripts in headless Chromium first.")]
Auto = Annotated[
    bool, typer.Option("--auto", help="Give typed entities, such as a product, to a page with no template of its own.")
]
Learn = Annotated[
    bool, typer.Option("--learn", help="First learn the frame around the main text of each host that has no template.")
]
Include = Annotated[
    tuple[str, ...],
    typer.Option(metavar="A,B", help=f"Add keys to the JSON: {', '.join(INCLUDES)}.", autocompletion=_next_includes),
]
ChunkSize = Annotated[int | None, whole_number(1, help=f"The most characters in a chunk; by default {CHUNK_SIZE:,}.")]
Output = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write here, not to standard output.")
]
ListingFormat = Annotated[str, one_of(LISTING_FORMATS)]
BaseUrl = Annotated[
    str | None, typer.Option(metavar="URL", help="The address that a folder of saved pages stands for.")
]
Store = Annotated[
    str | None, typer.Option(envvar="ICDL_STORE", metavar="TARGET", help="A folder, an RDF file, or a server.")
]
QueryUrl = Annotated[
    str | None, typer.Option(metavar="URL", help="Where the server answers queries, if icdl can't tell.")
]
