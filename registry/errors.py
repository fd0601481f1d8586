"""The kinds of fault that callers tell apart, and a missing extra."""

from importlib.util import find_spec

from pml.errors import InputError, PageError

OUT_OF_MEMORY = "out of memory; --max-bytes and --max-nodes refuse large pages before this"


class TooSlowError(PageError):
    code = "timeout"


class CrashError(PageError):
    """A page ended its worker's process, or met a fault in icdl."""

    code = "crash"


class UnreachableError(PageError):
    """A request failed on its way, and may succeed if it is sent again."""


class RedirectError(PageError):
    """Its redirects don't end, or lead to no web address."""


class StoppedError(Exception):
    """A run's scheduler was stopped from another thread. What the run has stored is whole, and can be resumed."""


class NotAllowedError(PageError):
    """A crawl may not ask for this address, or it is no page. That is no fault."""


class RefusedError(InputError):
    """A store's server is there, but won't take this one request."""


class StoreGoneError(InputError):
    """A store's server stayed down or busy for longer than the caller would wait."""


class NotFoundError(InputError):
    """The server was asked for a file or node that isn't there."""


class ExpiredError(InputError):
    """The server no longer holds this page."""


class ExistsError(InputError):
    """A file would be replaced by someone who hasn't seen it."""


class ConflictError(InputError):
    """A file has changed since its editor opened it."""


def need_extra(extra: str, *modules: str) -> None:
    if missing := next((module for module in modules if find_spec(module) is None), None):
        raise InputError(
            f"this needs icdl's extra '{extra}' ({missing} is missing); in the checkout: pip install '.[{extra}]'"
        )


class LoginError(PageError):
    """A page redirects to its site's login."""

    code = "blocked"
