"""The types of the values on a command line."""

import math
import re
from pathlib import Path
from typing import Any

import click

PATH = click.Path(path_type=Path)
# A path, a URL or the like, kept as text. The shell completes it as a file's name.
PLACE = click.Path(readable=False)


def _range_in_words(least: float | None, most: float | None) -> str:
    """click's own is x>=1."""
    low, high = (f"{limit or 0:,}".removesuffix(".0") for limit in (least, most))
    return f"{low} or more" if most is None else f"{low} to {high}"


class OfferedText(click.types.StringParamType):
    """Any text, so that the library decides which spellings it takes. The shell offers the usual ones."""

    def shell_complete(self, ctx: click.Context, param: click.Parameter, incomplete: str) -> list[Any]:
        from click.shell_completion import CompletionItem

        from registry.cli.completion import offers

        return [CompletionItem(value) for value in offers(ctx.command.name or "", param.name or "", incomplete)]


class WholeNumber(click.IntRange):
    name = "whole number"

    def _describe_range(self) -> str:
        return _range_in_words(self.min, self.max)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        value = re.sub(r"(?<=\d)\.0+$", "", str(value))  # a script that works a number out may write 100.0
        return super().convert(value, param, ctx)


class Seconds(click.FloatRange):
    name = "number of seconds"

    def _describe_range(self) -> str:
        return _range_in_words(self.min, self.max)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        seconds = super().convert(value, param, ctx)
        if math.isnan(seconds):  # which passes any range
            self.fail(f"{value!r} is not a valid {self.name}.", param, ctx)
        return seconds
