"""typer's plain help, with flags and commands under their headings, and an example that can be pasted.

typer keeps the types of the context and the formatter private, so they are Any here.
"""

from collections.abc import Iterable
from typing import Any

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup

_OTHER_NAMES_FOR_TO = ("--format", "--output-format", "-f")
_FIRST_HEADINGS = {"Arguments": 0, "Options": 1}


class _Example:
    epilog: str | None

    def format_epilog(self, ctx: Any, formatter: Any) -> None:
        if epilog := self.epilog or (ctx.parent and ctx.parent.command.epilog):
            formatter.write(f"\n{epilog}\n")  # not wrapped


class Command(_Example, TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except typer.TyperException as error:
            name = getattr(error, "option_name", None)
            if name in _OTHER_NAMES_FOR_TO and any(flag.name == "to" for flag in self.params):
                ctx.fail(f"No such option: {name}. The format is chosen with --to FORMAT.")
            raise

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return ["[OPTIONS]", *(flag.metavar or flag.name for flag in self.params if isinstance(flag, TyperArgument))]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        rows = []
        for flag in self.get_params(ctx):
            if isinstance(flag, TyperArgument):  # typer would add its Python type
                rows.append(("Arguments", (flag.metavar or flag.name, flag.help or "")))
            elif row := flag.get_help_record(ctx):
                rows.append((_heading(flag, "Options"), row))
        _write_sections(formatter, sorted(rows, key=lambda row: _FIRST_HEADINGS.get(row[0], 2)))


class CommandGroup(_Example, TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if not args and not ctx.resilient_parsing:
            typer.echo(ctx.get_help())  # to standard output, where a pager gets it
            raise typer.Exit(2)
        return super().parse_args(ctx, args)

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, self.commands))
        rows = [
            (_heading(command, "Commands"), (name.ljust(width), command.help or ""))
            for name, command in self.commands.items()
        ]
        _write_sections(formatter, rows)


def _heading(item: object, default: str) -> str:
    heading = getattr(item, "rich_help_panel", None)
    return heading if isinstance(heading, str) else default


def _write_sections(formatter: Any, rows: Iterable[tuple[str, tuple[str, str]]]) -> None:
    sections: dict[str, list[tuple[str, str]]] = {}
    for heading, row in rows:
        sections.setdefault(heading, []).append(row)
    for heading, section in sections.items():
        with formatter.section(heading):
            formatter.write_dl(section)
