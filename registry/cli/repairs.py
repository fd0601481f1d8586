"""What refresh and sync share for healing."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from registry.cli.output import write_output

if TYPE_CHECKING:
    from registry import HostRepair

Heal = Annotated[
    bool, typer.Option("--heal", help="Repair a template whose values have surely moved.", rich_help_panel="Monitoring")
]


def show_repairs(repairs: Sequence["HostRepair"], to: str) -> None:
    """Where standard output is for a program, the diff goes beside the messages."""
    for repair in repairs:
        print(*repair.lines, sep="\n", file=sys.stderr)
        if to == "text":
            write_output(repair.diff())
        else:
            print(repair.diff(), end="", file=sys.stderr)
