"""click's classes with a longer help: flags and commands stand under headings, and an example comes last."""

from collections.abc import Iterable
from typing import Any

import click

from registry.cli.examples import EXAMPLES
from registry.cli.value_types import OfferedText

_FLAGS_WITH_OFFERS = ("to", "include", "method", "protocol", "split")
_OTHER_NAMES_FOR_TO = ("--format", "--output-format", "-f")


class Option(click.Option):
    """A flag that the help lists under a heading of its own."""

    def __init__(self, *arguments: Any, heading: str, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        self.heading = heading


class Command(click.Command):
    def __init__(self, *arguments: Any, **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        for flag in self.params:
            if flag.name in _FLAGS_WITH_OFFERS:
                flag.type = OfferedText()

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            if error.option_name in _OTHER_NAMES_FOR_TO and any(flag.name == "to" for flag in self.params):
                raise click.NoSuchOption(
                    error.option_name, f"{error.message} The format is chosen with --to FORMAT.", ctx=ctx
                ) from None
            raise

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        flags = [flag for flag in self.get_params(ctx) if isinstance(flag, click.Option)]
        rows = [(getattr(flag, "heading", "Options"), row) for flag in flags if (row := flag.get_help_record(ctx))]
        _write_sections(formatter, sorted(rows, key=lambda row: row[0] != "Options"))

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        if name := ctx.find_root().invoked_subcommand:
            formatter.write(f"\nExample: icdl {name} {EXAMPLES[name]}\n")  # not wrapped, so that it can be pasted


class CommandGroup(click.Group, Command):
    command_class = Command

    def heading_of(self, name: str) -> str:
        return "Commands"

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        commands = {name: command for name in self.list_commands(ctx) if (command := self.get_command(ctx, name))}
        width = max(map(len, commands))
        rows = [(self.heading_of(name), (name.ljust(width), command.help or "")) for name, command in commands.items()]
        _write_sections(formatter, rows)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.exceptions.NoArgsIsHelpError as error:
            click.echo(error.message)  # to standard output, where a pager gets it
            ctx.exit(error.exit_code)


def _write_sections(formatter: click.HelpFormatter, rows: Iterable[tuple[str, tuple[str, str]]]) -> None:
    sections: dict[str, list[tuple[str, str]]] = {}
    for heading, row in rows:
        sections.setdefault(heading, []).append(row)
    for heading, section in sections.items():
        with formatter.section(heading):
            formatter.write_dl(section)
