"""The keys that a result's JSON has on request."""

from collections.abc import Iterable

from pml.errors import InputError, expected

INCLUDES = ("text", "markdown", "iml", "pml", "pmlp", "nquads", "metadata", "embedded")


def included(names: str | Iterable[str]) -> list[str]:
    """The keys to add to a result, from a list or from text such as `text,iml`."""
    parts = names.replace(",", " ").split() if isinstance(names, str) else names
    keys = [name.lower() for name in parts]
    for key in keys:
        if key not in INCLUDES:
            raise InputError(f"can't include '{key}'; {expected(key, INCLUDES)}")
    return keys
