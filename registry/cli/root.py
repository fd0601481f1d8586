"""The group of all commands. A command's module is imported only when the command is needed."""

import signal
from importlib import import_module
from typing import Any

import click

from registry.cli.help_pages import CommandGroup

# A command's name, then its module here and its heading in the help.
COMMANDS = {
    "parse": ("parse", "Pages"),
    "batch": ("batch", "Pages"),
    "crawl": ("crawl", "Pages"),
    "refresh": ("crawl", "Pages"),
    "export": ("export", "Triple stores"),
    "query": ("export", "Triple stores"),
    "register": ("manage", "The registry"),
    "list": ("manage", "The registry"),
    "show": ("manage", "The registry"),
    "remove": ("manage", "The registry"),
    "update": ("sharing", "The registry"),
    "import": ("sharing", "The registry"),
    "lookup": ("manage", "The registry"),
    "check": ("templates", "Templates"),
    "convert": ("templates", "Templates"),
    "compile": ("templates", "Templates"),
    "discover": ("discover", "Templates"),
    "learn": ("learn", "Templates"),
    "test": ("test", "Templates"),
    "repair": ("repair", "Templates"),
    "serve": ("serve", "Templates"),
    "segment": ("segment", "The engines"),
    "explain": ("explain", "The engines"),
    "pattern": ("pattern", "The engines"),
}


class _Commands(CommandGroup):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"registry.cli.{COMMANDS[cmd_name][0]}"), f"{cmd_name}_command")
        return command

    def heading_of(self, name: str) -> str:
        return COMMANDS[name][1]

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except click.NoSuchCommand as error:
            if error.ctx is ctx:  # click suggests only the commands that are loaded
                raise click.NoSuchCommand(error.command_name, possibilities=COMMANDS, ctx=ctx) from None
            raise
        except KeyboardInterrupt:
            ctx.exit(128 + signal.SIGINT)  # click's 1 would say that a page had an error


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True, "max_content_width": 120},
)
@click.version_option(package_name="icdl", message="icdl %(version)s", help="Print the version.")
def icdl() -> None:
    """Take data from web pages with templates, and get JSON, clean documents and RDF.

    `icdl COMMAND --help` lists a command's options, with an example.

    Exit status: 0 if all went well, 1 if some page had an error, 2 for bad usage or a bad template.
    """
