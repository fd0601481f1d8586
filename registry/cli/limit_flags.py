"""The flags for limits, which every command takes that they bear on."""

import inspect
import os
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import typer

from pml.limits import PAGE_BYTES, PAGE_NODES, REFERENCE_DEPTH, SOURCE_BYTES, Limit

_HELP = {
    PAGE_BYTES: "The largest page, after decompression.",
    PAGE_NODES: "The most elements, texts and comments in a page.",
    SOURCE_BYTES: "The largest template or rule file.",
    REFERENCE_DEPTH: "How deep references may nest in one page.",
}
ON_TEMPLATES = (SOURCE_BYTES, REFERENCE_DEPTH)
ON_PAGES = (PAGE_BYTES, PAGE_NODES)


def _parameter(limit: Limit) -> inspect.Parameter:
    option = typer.Option(
        limit.flag,
        min=1,
        max=limit.most,
        metavar="N",
        help=_HELP[limit],
        envvar=limit.variable,
        rich_help_panel="Limits",
    )
    return inspect.Parameter(
        limit.variable.lower(), inspect.Parameter.KEYWORD_ONLY, default=limit.default, annotation=Annotated[int, option]
    )


def with_flags(command: Callable[..., None], limits: tuple[Limit, ...]) -> Callable[..., None]:
    @wraps(command)
    def limited(**arguments: Any) -> None:
        before = {limit.variable: os.environ.get(limit.variable) for limit in limits}
        os.environ.update({variable: str(arguments.pop(variable.lower())) for variable in before})
        try:
            command(**arguments)
        finally:
            for variable, value in before.items():
                os.environ.pop(variable) if value is None else os.environ.update({variable: value})

    own = inspect.signature(command)
    added = list(map(_parameter, limits))
    limited.__signature__ = own.replace(parameters=[*own.parameters.values(), *added])  # type: ignore[attr-defined]
    limited.__annotations__ = command.__annotations__ | {parameter.name: parameter.annotation for parameter in added}
    return limited
