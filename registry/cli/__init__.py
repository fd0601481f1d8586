"""The `icdl` command. Each subcommand is a function, whose module is imported only when it is needed."""

import gc
import io
import os
import sys
from collections.abc import Collection
from importlib import import_module
from typing import Annotated

import typer

from pml.errors import InputError, PageError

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
_READ_PAGES = {name for name, (_, heading) in COMMANDS.items() if heading in ("Pages", "The engines")}
_READ_PAGES |= {"export", "discover", "learn", "test", "repair", "serve"}
_READ_NO_TEMPLATES = {"query", "discover", "learn"}
_FETCH = (_READ_PAGES - {"segment", "pattern"}) | {"register", "update"}
# Python's 700 has the collector walk the modules again and again while they load.
_ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print("icdl", version("icdl"))
        raise typer.Exit


def _root(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Take data from web pages with templates, and get JSON, clean documents and RDF.

    Exit status: 0 if all went well, 1 if some page had an error, 2 for bad usage or a bad template.
    """


def _flags_of(name: str) -> list[str]:
    from registry.cli.shared_flags import ON_PAGES, ON_REQUESTS, ON_TEMPLATES, ON_TIME

    return [
        *(ON_TIME if name in _READ_PAGES and name != "refresh" else ()),  # a crawl keeps its own
        *(ON_PAGES if name in _READ_PAGES else ()),
        *(ON_TEMPLATES if name not in _READ_NO_TEMPLATES else ()),
        *(ON_REQUESTS if name in _FETCH else ()),
    ]


def application(names: Collection[str] = COMMANDS) -> typer.Typer:
    """The command `NAME` is the function `NAME_command`, or a Typer of that name if it has subcommands."""
    from registry.cli.examples import epilog
    from registry.cli.shared_flags import with_flags

    app = typer.Typer(
        no_args_is_help=True, add_completion=len(names) > 1, pretty_exceptions_enable=False, rich_markup_mode="markdown"
    )
    app.callback()(_root)
    for name in names:
        module, heading = COMMANDS[name]
        command = getattr(import_module(f"registry.cli.{module}"), f"{name}_command")
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, rich_help_panel=heading, epilog=epilog(name))
        else:
            app.command(name, rich_help_panel=heading, epilog=epilog(name))(with_flags(command, _flags_of(name)))
    return app


def run() -> None:
    """The entry point. A command owns its process, so it may change settings that a library must leave alone."""
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # looking for them reads every installed package's metadata
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    try:
        main()
    finally:
        gc.freeze()  # or the last collection walks all that was loaded


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    try:
        application([name for name in sys.argv[1:2] if name in COMMANDS] or COMMANDS)(prog_name="icdl")
    except InputError as error:
        for problem in getattr(error, "problems", None) or [f"error: {error}"]:
            print(problem, file=sys.stderr)
        sys.exit(1 if isinstance(error, PageError) else 2)
    except MemoryError:
        print("error: out of memory; --max-bytes and --max-nodes refuse large pages before this", file=sys.stderr)
        sys.exit(1)
    except OSError as error:
        print(f"error: {error.filename or 'the output'}: {error.strerror or error}", file=sys.stderr)
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python's last flush fails again
        sys.exit(2)
