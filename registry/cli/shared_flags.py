"""The flags for limits and access, which every command takes that they bear on, and the `Setup` that they make."""

from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import click

from pml.limits import DEFAULTS, HIGHEST, LONGEST_SECONDS, PAGE_SECONDS, Limits
from registry import Access
from registry.cli.help_pages import Option
from registry.cli.value_types import PATH, Seconds, WholeNumber
from registry.cli.watchdog import CommandRegistry

Decorator: TypeAlias = Callable[[Callable[..., None]], Callable[..., None]]
_LIMITS, _ACCESS = "Limits", "Access"


class Setup(NamedTuple):
    """The values of the flags that commands share."""

    limits: Limits
    access: Access

    def registry(self, directory: Path | None, templates: Sequence[Path] = ()) -> CommandRegistry:
        if templates:
            return CommandRegistry.from_templates(*templates, limits=self.limits, access=self.access)
        return CommandRegistry(directory, limits=self.limits, access=self.access)

    def no_registry(self) -> CommandRegistry:
        """For the commands that look nothing up."""
        return CommandRegistry.from_templates(limits=self.limits, access=self.access)


def _shared(*names: str, heading: str, **settings: Any) -> Decorator:
    """A flag whose value goes to the context, under its heading, and not to the command."""

    def keep(context: click.Context, flag: click.Parameter, value: object) -> None:
        context.meta.setdefault(heading, {})[flag.name] = value

    return click.option(
        *names, cls=Option, heading=heading, callback=keep, expose_value=False, show_envvar=True, **settings
    )


def _size(name: str, help: str) -> Decorator:
    return _shared(
        "--" + name.replace("_", "-"),
        heading=_LIMITS,
        type=WholeNumber(1, HIGHEST[name]),
        default=DEFAULTS[name],
        envvar=f"ICDL_{name.upper()}",
        metavar="N",
        help=help,
    )


ON_TIME = (
    _shared(
        "--timeout",
        heading=_LIMITS,
        type=Seconds(0.001, LONGEST_SECONDS),
        default=PAGE_SECONDS,
        metavar="SECONDS",
        help="The most time for one page.",
    ),
)
ON_PAGES = (
    _size("max_bytes", "The largest page, after decompression."),
    _size("max_nodes", "The most elements, texts and comments in a page."),
)
ON_TEMPLATES = (
    _size("max_template_bytes", "The largest template or rule file."),
    _size("max_references", "How deep references may nest in one page."),
)
ON_REQUESTS = (
    _shared("--header", "-H", "headers", heading=_ACCESS, multiple=True, metavar="'NAME: VALUE'", help="Repeatable."),
    _shared("--cookie", "cookies", heading=_ACCESS, multiple=True, metavar="NAME=VALUE", help="Repeatable."),
    _shared("--cookies", "cookie_file", heading=_ACCESS, type=PATH, metavar="FILE", help="A browser's cookies.txt."),
    _shared("--proxy", heading=_ACCESS, envvar="ICDL_PROXY", metavar="URL", help="An HTTP proxy."),
)
ON_ALL = ON_TIME + ON_PAGES + ON_TEMPLATES + ON_REQUESTS


def pass_setup(flags: Sequence[Decorator] = ()) -> Decorator:
    """Adds these flags to a command, which gets their values as its first argument."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @wraps(command)
        def run(**arguments: Any) -> None:
            given = click.get_current_context().meta
            access = Access.from_lines(**given.get(_ACCESS, {}))
            command(Setup(Limits(**given.get(_LIMITS, {})), access), **arguments)

        decorated: Callable[..., None] = run
        for flag in reversed(flags):
            decorated = flag(decorated)
        return decorated

    return decorate
