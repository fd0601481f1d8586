"""The flags for limits, which every command takes that they bear on."""

import inspect
import os
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import typer

from pml.limits import DEFAULTS, HIGHEST

_HELP = {
    "max_bytes": "The largest page, after decompression.",
    "max_nodes": "The most elements, texts and comments in a page.",
    "max_template_bytes": "The largest template or rule file.",
    "max_references": "How deep references may nest in one page.",
}
ON_TEMPLATES = ("max_template_bytes", "max_references")
ON_PAGES = ("max_bytes", "max_nodes")


def _parameter(limit: str) -> inspect.Parameter:
    option = typer.Option(
        "--" + limit.replace("_", "-"),
        min=1,
        max=HIGHEST[limit],
        metavar="N",
        help=_HELP[limit],
        envvar=f"ICDL_{limit.upper()}",
        rich_help_panel="Limits",
    )
    return inspect.Parameter(
        f"ICDL_{limit.upper()}".lower(),
        inspect.Parameter.KEYWORD_ONLY,
        default=DEFAULTS[limit],
        annotation=Annotated[int, option],
    )


def with_flags(command: Callable[..., None], limits: tuple[str, ...]) -> Callable[..., None]:
    @wraps(command)
    def limited(**arguments: Any) -> None:
        before = {f"ICDL_{limit.upper()}": os.environ.get(f"ICDL_{limit.upper()}") for limit in limits}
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
