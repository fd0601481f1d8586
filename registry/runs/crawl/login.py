"""Remembering that a crawl was made with a login. Only names are kept, never a value."""

import re

from pml.errors import InputError
from registry.net.access import Access
from registry.runs.crawl.state import CrawlState

_COOKIE_FILE = "--cookie-file"
_NO_SECRET = re.compile(r"(?i)user-agent|accept(?:-.*)?|from|referer|origin|cache-control|pragma|dnt|sec-.*")


def _login_of(access: Access) -> list[str]:
    """As the flags that give it."""
    headers = (f"--header {name.title()}" for name in access.headers if not _NO_SECRET.fullmatch(name))
    return [*headers, *(f"--cookie {name}" for name in access.cookies), *[_COOKIE_FILE] * bool(access.stored_cookies)]


def check_login(state: CrawlState, access: Access, place: str, may_lack: bool = False) -> None:
    """Note it in the state. Cookies may come from a file one day and from flags the next, and some may be renamed."""
    had, given = [] if may_lack else state.note("login") or [], _login_of(access)
    old, new = ({name for name in names if name.startswith("--cookie")} for names in (had, given))
    has_cookies = bool(old & new) or (bool(new) and _COOKIE_FILE in old | new)
    if missing := [name for name in had if name not in given and not (name in old and has_cookies)]:
        cause = f"this crawl was made with a login, which is never stored: give {', '.join(missing)} again"
        raise InputError(f"{place}: {cause}. To go on without it, run the crawl again with --accept")
    state.keep_note("login", given)
