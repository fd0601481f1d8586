"""Declarative web data extraction. `Registry` is the interface; this package's modules are the template language."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from pml.errors import InputError, PageError, Problem
from pml.limits import Limits

if TYPE_CHECKING:
    from registry.api import Registry

__all__ = ["InputError", "Limits", "PageError", "Problem", "Registry"]


def __getattr__(name: str) -> Any:
    if name != "Registry":
        raise AttributeError(f"module 'icdl' has no attribute '{name}'")
    _refuse_a_namesake("registry")
    from registry.api import Registry

    return Registry


def _refuse_a_namesake(package: str) -> None:
    """A module of the user's with that name would be imported in place of ours."""
    from importlib.util import find_spec

    origin = spec.origin if (spec := find_spec(package)) else None
    if origin and Path(origin).resolve().parent != Path(__file__).resolve().parents[1] / package:
        raise ImportError(f"{origin} hides icdl's own package '{package}', which Registry is in; give it another name")


def __dir__() -> list[str]:
    return __all__
