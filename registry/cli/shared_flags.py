"""Groups of flags that commands share, and the `Setup` that those for the registry, limits and access make.

A group is a class whose attributes are written as a typer function's parameters are. `with_flags` adds groups to a
command, so a new line in a group is a new flag of all its commands.
"""

import inspect
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

import typer

from pml.limits import DEFAULTS, HIGHEST, LONGEST_SECONDS, PAGE_SECONDS, Limits
from registry.cli.options import seconds, whole_number

if TYPE_CHECKING:
    from registry import Access, Registry

_access = partial(typer.Option, rich_help_panel="Access")


def _size(name: str, help: str) -> Any:
    return whole_number(1, HIGHEST[name], envvar=f"ICDL_{name.upper()}", help=help, rich_help_panel="Limits")


class RegistryFolder:
    registry: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Use this registry in place of all the layers, as ICDL_REGISTRY does."),
    ] = None


class TemplateFiles:
    template: Annotated[
        tuple[Path, ...], typer.Option(metavar="FILE", help="Use this file in place of the registry. Repeatable.")
    ] = ()


class TimeLimit:
    timeout: Annotated[
        float, seconds(0.001, LONGEST_SECONDS, help="The most time for one page.", rich_help_panel="Limits")
    ] = PAGE_SECONDS


class PageLimits:
    max_bytes: Annotated[int, _size("max_bytes", "The largest page, after decompression.")] = DEFAULTS["max_bytes"]
    max_nodes: Annotated[int, _size("max_nodes", "The most elements, texts and comments in a page.")] = DEFAULTS[
        "max_nodes"
    ]


class TemplateLimits:
    max_template_bytes: Annotated[int, _size("max_template_bytes", "The largest template or rule file.")] = DEFAULTS[
        "max_template_bytes"
    ]
    max_references: Annotated[int, _size("max_references", "How deep references may nest in one page.")] = DEFAULTS[
        "max_references"
    ]


class Requests:
    headers: Annotated[tuple[str, ...], _access("--header", "-H", metavar="'NAME: VALUE'", help="Repeatable.")] = ()
    cookies: Annotated[tuple[str, ...], _access("--cookie", metavar="NAME=VALUE", help="Repeatable.")] = ()
    cookie_file: Annotated[Path | None, _access("--cookies", metavar="FILE", help="A browser's cookies.txt.")] = None
    proxy: Annotated[str | None, _access(envvar="ICDL_PROXY", metavar="URL", help="An HTTP proxy.")] = None


LOOKUP = (RegistryFolder, TemplateFiles)
LIMITS = (TimeLimit, PageLimits, TemplateLimits)


class Setup(NamedTuple):
    directory: Path | None
    templates: tuple[Path, ...]
    limits: Limits
    access: "Access"
    closing: ExitStack

    def registry(self) -> "Registry":
        return self._open(self.templates or None)

    def no_registry(self) -> "Registry":
        """For the commands that look nothing up."""
        return self._open(())

    def _open(self, templates: tuple[Path, ...] | None) -> "Registry":
        from registry.cli.command_registry import CommandRegistry

        if templates is None:
            opened = CommandRegistry(self.directory, limits=self.limits, access=self.access)
        else:
            opened = CommandRegistry.from_templates(*templates, limits=self.limits, access=self.access)
        return self.closing.enter_context(opened)


def _flags(*groups: type) -> Iterator[inspect.Parameter]:
    for group in groups:
        for name, kind in inspect.get_annotations(group).items():
            yield inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=getattr(group, name), annotation=kind)


def with_flags(*groups: type) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """The command's first argument is the `Setup`. Flags of groups from other modules come to it as keywords."""
    added = list(_flags(*groups))

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @wraps(command)
        def run(**given: Any) -> None:
            from registry import Access

            def take(*groups: type) -> dict[str, Any]:
                return {flag.name: given.pop(flag.name) for flag in _flags(*groups) if flag.name in given}

            limits, access = Limits(**take(*LIMITS)), Access.from_lines(**take(Requests))
            with ExitStack() as closing:
                command(Setup(given.pop("registry", None), given.pop("template", ()), limits, access, closing), **given)

        _, *own = (flag for flag in inspect.signature(command).parameters.values() if flag.kind != flag.VAR_KEYWORD)
        run.__signature__ = inspect.Signature([*own, *added])  # type: ignore[attr-defined]
        run.__annotations__ = {flag.name: flag.annotation for flag in (*own, *added)}
        return run

    return decorate
