"""The flags for limits and access, which every command takes that they bear on."""

import inspect
from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from pml.limits import DEFAULTS, HIGHEST, LONGEST_SECONDS, PAGE_SECONDS, Limits
from registry import Access
from registry.cli.options import Setup

ON_PAGES = ("max_bytes", "max_nodes")
ON_TEMPLATES = ("max_template_bytes", "max_references")
ON_TIME = ("timeout",)
ON_REQUESTS = ("header", "cookie", "cookies", "proxy")


def _size(name: str, help: str) -> tuple[Any, object]:
    flag, variable = "--" + name.replace("_", "-"), f"ICDL_{name.upper()}"
    option = typer.Option(
        flag, min=1, max=HIGHEST[name], metavar="N", help=help, envvar=variable, rich_help_panel="Limits"
    )
    return Annotated[int, option], DEFAULTS[name]


def _access(kind: Any, *flags: str, **options: Any) -> tuple[Any, object]:
    return Annotated[kind, typer.Option(*flags, rich_help_panel="Access", **options)], None


_TIMEOUT = typer.Option(
    "--timeout",
    min=0.001,
    max=LONGEST_SECONDS,
    metavar="SECONDS",
    help="The most time for one page.",
    rich_help_panel="Limits",
)
# Each flag's annotation and default.
_FLAGS: dict[str, tuple[Any, object]] = {
    "timeout": (Annotated[float, _TIMEOUT], PAGE_SECONDS),
    "max_bytes": _size("max_bytes", "The largest page, after decompression."),
    "max_nodes": _size("max_nodes", "The most elements, texts and comments in a page."),
    "max_template_bytes": _size("max_template_bytes", "The largest template or rule file."),
    "max_references": _size("max_references", "How deep references may nest in one page."),
    "header": _access(list[str] | None, "--header", "-H", metavar="'NAME: VALUE'", help="Repeatable."),
    "cookie": _access(list[str] | None, "--cookie", metavar="NAME=VALUE", help="Repeatable."),
    "cookies": _access(Path | None, "--cookies", metavar="FILE", help="A browser's cookies.txt."),
    "proxy": _access(str | None, "--proxy", metavar="URL", envvar="ICDL_PROXY", help="An HTTP proxy."),
}


def with_flags(command: Callable[..., None], names: Sequence[str]) -> Callable[..., None]:
    """The command with these flags in place of its first parameter, which gets their values as a `Setup`."""

    @wraps(command)
    def run(**arguments: Any) -> None:
        given = {name: arguments.pop(name) for name in names}
        access = Access.from_lines(
            given.pop("header", None) or (),
            given.pop("cookie", None) or (),
            given.pop("proxy", None),
            given.pop("cookies", None),
        )
        command(Setup(Limits(**given), access), **arguments)

    own = list(inspect.signature(command).parameters.values())[1:]
    added = [
        inspect.Parameter(n, inspect.Parameter.KEYWORD_ONLY, annotation=_FLAGS[n][0], default=_FLAGS[n][1])
        for n in names
    ]
    run.__signature__ = inspect.Signature([*own, *added])  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in (*own, *added)}
    return run
