"""The table of all commands, and the typer application that is made from it."""

from collections.abc import Iterable
from importlib import import_module
from typing import Annotated, NamedTuple

import typer

from registry.cli.help_pages import Command, CommandGroup


class Entry(NamedTuple):
    """The command NAME is `NAME_command` in its module: a function, or a Typer if it has subcommands."""

    module: str
    heading: str
    example: str  # its arguments, which the tests run in the examples folder


_SAVED = "https://shop.example/item/7 --html site/item-7.html"
COMMANDS = {
    "parse": Entry("parse", "Pages", f"{_SAVED} --template item.yaml"),
    "batch": Entry("batch", "Pages", "pages.jsonl --template shop.yaml -o results.jsonl"),
    "crawl": Entry("crawl", "Pages", "http://shop.example/items --template shop.yaml --store prices"),
    "refresh": Entry("crawl", "Pages", "--to jsonl --min-fill item.price=0.9"),
    "sync": Entry("sites", "Sites", "--template shop.yaml --template crawl.yaml --db prices.sqlite"),
    "status": Entry("sites", "Sites", "--template shop.yaml --template crawl.yaml --to json"),
    "export": Entry("export", "Triple stores", "pages.jsonl --template shop.yaml --store shop.nq"),
    "query": Entry("export", "Triple stores", "'SELECT ?item { ?item a schema:Product }' --store shop.nq"),
    "register": Entry("manage", "The registry", "shop.yaml"),
    "list": Entry("manage", "The registry", "--to json"),
    "show": Entry("manage", "The registry", "shop.example --to yaml"),
    "remove": Entry("manage", "The registry", "shop.example"),
    "update": Entry("manage", "The registry", "--dry-run"),
    "import": Entry("manage", "The registry", "fivefilters ftr-site-config"),
    "lookup": Entry("manage", "The registry", "https://shop.example/item/7"),
    "check": Entry("templates", "Templates", "shop.yaml"),
    "convert": Entry("templates", "Templates", "shop.yaml -o shop.icdl"),
    "compile": Entry("templates", "Templates", "shop.yaml -o compiled"),
    "outline": Entry("outline", "Templates", _SAVED),
    "discover": Entry("discover", "Templates", "site/items.html --url https://shop.example/items -o list.yaml"),
    "learn": Entry("learn", "Templates", f"{_SAVED} --value item.name='Blue kettle'"),
    "test": Entry("fixtures", "Templates", f"--add {_SAVED}"),
    "repair": Entry("fixtures", "Templates", _SAVED),
    "serve": Entry("serve", "Templates", "--port 8000"),
    "mcp": Entry("mcp", "Templates", "--folder site"),
    "segment": Entry("engines", "The engines", "site/descaling.html -o descaling.pml"),
    "explain": Entry(
        "engines", "The engines", "https://shop.example/guides/descaling --html site/descaling.html --select nav"
    ),
    "pattern": Entry("engines", "The engines", "descaling.pml -o descaling.pmlp"),
}


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print("icdl", version("icdl"))
        raise typer.Exit


def _root(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Take data from web pages with templates, and get JSON, clean documents and RDF.

    `icdl COMMAND --help` lists a command's options, with an example.

    Exit status: 0 if all went well, 1 if some page had an error, 2 for bad usage or a bad template.
    """


def application(names: Iterable[str] = COMMANDS) -> typer.Typer:
    """With these commands alone, so that no other's module is imported."""
    app = typer.Typer(
        cls=CommandGroup,
        callback=_root,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120},
        rich_markup_mode=None,  # boxes would break up messages in logs, and examples that are to be pasted
        pretty_exceptions_enable=False,
    )
    for name in names:
        module, heading, example = COMMANDS[name]
        command = getattr(import_module(f"registry.cli.{module}"), f"{name}_command")
        epilog = f"Example: icdl {name} {example}"
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, cls=CommandGroup, epilog=epilog, rich_help_panel=heading)
        else:
            app.command(name, cls=Command, epilog=epilog, rich_help_panel=heading)(command)
    return app
