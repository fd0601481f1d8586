"""icdl's Python interface."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from icdl.source import TemplateError
    from pml.errors import InputError, PageError, Problem
    from registry.api import Registry
    from registry.catalog.lookup import Match
    from registry.page.result import Result

__all__ = ["InputError", "Match", "PageError", "Problem", "Registry", "Result", "TemplateError"]

_HOMES = {
    "InputError": "pml.errors",
    "Match": "registry.catalog.lookup",
    "PageError": "pml.errors",
    "Problem": "pml.errors",
    "Registry": "registry.api",
    "Result": "registry.page.result",
    "TemplateError": "icdl.source",
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that a command loads only what it needs."""
    if name not in _HOMES:
        raise AttributeError(f"module 'registry' has no attribute '{name}'")
    return getattr(import_module(_HOMES[name]), name)
