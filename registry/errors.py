"""Faults that belong to one page, or to the installation."""

from importlib.util import find_spec

from pml.errors import InputError, PageError


class TooSlowError(PageError):
    code = "timeout"


class RefusedError(InputError):
    """A store's server is there, but won't take this one request."""


def need_extra(extra: str, *modules: str) -> None:
    if missing := next((module for module in modules if find_spec(module) is None), None):
        raise InputError(
            f"this needs icdl's extra '{extra}' ({missing} is missing); in the checkout: pip install '.[{extra}]'"
        )
