"""A browser's cookies.txt. No message shows what a line holds, as that is secret."""

import time
from dataclasses import dataclass, field
from pathlib import Path

from pml.errors import InputError
from pml.limits import Limit, read_file
from pml.text import decode_text

_LIMIT = Limit(16 * 2**20)
_HTTP_ONLY = "#HttpOnly_"
_COLUMNS = "domain, subdomains, path, secure, expiry, name and value"


@dataclass(frozen=True)
class StoredCookie:
    domain: str
    covers_subdomains: bool
    path: str
    is_secure: bool
    name: str
    value: str = field(repr=False)

    def goes_to(self, scheme: str, host: str, path: str) -> bool:
        """As a browser decides it."""
        is_for_host = host == self.domain or (self.covers_subdomains and host.endswith(f".{self.domain}"))
        is_for_path = path == self.path or path.startswith(self.path.rstrip("/") + "/")
        return is_for_host and is_for_path and (scheme == "https" or not self.is_secure)


def read_cookies(path: Path) -> list[StoredCookie]:
    """Those that haven't expired. MozillaCookieJar would refuse a file with no title, and print a bad line."""
    cookies, lines = [], decode_text(read_file(path, _LIMIT)).splitlines()
    has_expired = False
    for number, line in enumerate(lines, start=1):
        if not (line := line.lstrip().removeprefix(_HTTP_ONLY)) or line[0] == "#":
            continue
        try:
            domain, subdomains, where, secure, expiry, name, *rest = line.split("\t") if "\t" in line else line.split()
            expires, value = int(float(expiry or 0)) or None, " ".join(rest).strip()
        except (ValueError, OverflowError):
            raise InputError(f"{path}:{number}: expected cookies.txt's columns: {_COLUMNS}") from None
        if not (name + value).isprintable() or not (name + value).isascii():
            raise InputError(f"{path}:{number}: this cookie has a character that HTTP can't carry")
        if expires is None or expires > time.time():
            is_wide, is_secure = subdomains.upper() == "TRUE", secure.upper() == "TRUE"
            cookies.append(StoredCookie(domain.lstrip(".").lower(), is_wide, where, is_secure, name, value))
        else:
            has_expired = True
    if has_expired and not cookies:
        raise InputError(f"{path}: every cookie in it has expired; log in again, and save them anew")
    return sorted(cookies, key=lambda cookie: len(cookie.path))  # so that the closest of one name wins
