"""The types of the values on a command line."""

import math
import re
from pathlib import Path
from typing import Any

import click

PATH = click.Path(path_type=Path)
# A path, a URL or the like, kept as text. The shell completes it as a file's name.
PLACE = click.Path(readable=False)


class WholeNumber(click.IntRange):
    name = "whole number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        value = re.sub(r"(?<=\d)\.0+$", "", str(value))  # a script that works a number out may write 100.0
        return super().convert(value, param, ctx)


class Seconds(click.FloatRange):
    name = "number of seconds"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        seconds = super().convert(value, param, ctx)
        if math.isnan(seconds):  # which passes any range
            self.fail(f"{value!r} is not a valid {self.name}.", param, ctx)
        return seconds
