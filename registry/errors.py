"""Faults that belong to one page, or to the installation."""

from importlib.util import find_spec

from pml.errors import InputError


class PageError(InputError):
    """One page can't be had or is past a limit. Other pages are not affected."""

    _code = "bad-page"


class TooSlowError(PageError):
    _code = "timeout"


class RefusedError(InputError):
    """A store's server is there, but won't take this one request."""


def need_extra(extra: str, *modules: str) -> None:
    if missing := next((module for module in modules if find_spec(module) is None), None):
        raise InputError(
            f"this needs icdl's extra '{extra}' ({missing} is missing); in the checkout: pip install '.[{extra}]'"
        )
