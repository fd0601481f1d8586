"""What a user gives to reach a site. It may be secret, so it is never stored or shown."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Self

from pml.errors import InputError
from registry.arguments import StrPath

if TYPE_CHECKING:
    from registry.net.cookies import StoredCookie

_NAME, _VALUE = r"[\w!#$%&'*+.^`|~-]+", r"[^\x00-\x1f]*"


def _pairs(lines: Iterable[str], mark: str, form: str) -> dict[str, str]:
    found = [re.fullmatch(rf"\s*({_NAME})\s*{mark}\s*({_VALUE})", line, re.ASCII) for line in lines]
    if None in found:
        raise InputError(f"expected {form}, on one line")
    return {pair[1]: pair[2].strip() for pair in found if pair}


@dataclass(frozen=True, kw_only=True)
class Access:
    """`headers` and `cookies` go only to the hosts of the URLs that the caller names.
    So do the cookies of `cookie_file`, a browser's cookies.txt, each where its own domain and path allow.

    With `public_only`, no private address is asked, even where the caller names one.
    """

    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    cookies: Mapping[str, str] = field(default_factory=dict, repr=False)
    proxy: str | None = field(default=None, repr=False)
    cookie_file: StrPath | None = None
    public_only: bool = False
    stored_cookies: Sequence["StoredCookie"] = field(default=(), init=False, repr=False)

    def __post_init__(self) -> None:
        if self.cookie_file:
            from registry.net.cookies import read_cookies

            object.__setattr__(self, "stored_cookies", read_cookies(Path(self.cookie_file)))
        if self.proxy:
            from registry.net.proxies import checked_proxy

            object.__setattr__(self, "proxy", checked_proxy(self.proxy, "--proxy"))
        for name, value in (*self.headers.items(), *self.cookies.items()):
            if not re.fullmatch(_NAME, name, re.ASCII) or not re.fullmatch(_VALUE, value):
                raise InputError("a header or cookie has a character that HTTP can't carry in its name or value")

    @classmethod
    def from_lines(
        cls,
        headers: Iterable[str] = (),
        cookies: Iterable[str] = (),
        proxy: str | None = None,
        cookie_file: StrPath | None = None,
    ) -> Self:
        """From headers written `Name: value`, and cookies written `name=value; other=value`."""
        given = _pairs(headers, ":", "--header 'Name: value'")
        listed = [*cookies, *(given.pop(name) for name in list(given) if name.lower() == "cookie")]
        crumbs = [crumb for text in listed for crumb in text.split(";") if crumb.strip()]
        return cls(
            headers=given, cookies=_pairs(crumbs, "=", "--cookie name=value"), proxy=proxy, cookie_file=cookie_file
        )
