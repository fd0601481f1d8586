"""Declarative web data extraction. `Registry` is the interface; this package's modules are the template language.

The public names are those of the package `registry`.
"""

from pathlib import Path
from types import ModuleType
from typing import Any


def _interface() -> ModuleType:
    """A module of the user's named `registry` would be imported in place of ours."""
    from importlib.util import find_spec

    origin = spec.origin if (spec := find_spec("registry")) else None
    if origin and Path(origin).resolve().parent != Path(__file__).resolve().parents[1] / "registry":
        raise ImportError(f"{origin} hides icdl's own package 'registry', which Registry is in; give it another name")
    import registry

    return registry


def __getattr__(name: str) -> Any:
    # `from icdl import values` asks here first, and must not load the layer above.
    if name == "__all__" or (name[:1].isupper() and name in _interface().__all__):
        return getattr(_interface(), name)
    raise AttributeError(f"module 'icdl' has no attribute '{name}'")


def __dir__() -> list[str]:
    return dir(_interface())
