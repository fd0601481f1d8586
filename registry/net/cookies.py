"""Cookies as RFC 6265 has them: those that sites set, and a browser's cookies.txt. No message shows one."""

import re
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote, unquote

from ada_url import idna_to_ascii

from pml.errors import InputError
from pml.limits import Limit, read_file
from pml.text import decode_text
from registry.net.target import RequestTarget

if TYPE_CHECKING:
    from publicsuffixlist import PublicSuffixList

_LIMIT = Limit(16 * 2**20)
_HTTP_ONLY = "#HttpOnly_"
_COLUMNS = "domain, subdomains, path, secure, expiry, name and value"
_CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f\x7f]")
_LONGEST, _MOST_FOR_A_DOMAIN = 4096, 180  # as in browsers


@dataclass(frozen=True)
class StoredCookie:
    domain: str
    covers_subdomains: bool
    path: str
    is_secure: bool
    name: str
    value: str = field(repr=False)
    expires: float | None = None
    is_http_only: bool = False

    def goes_to(self, scheme: str, host: str, path: str) -> bool:
        """As a browser decides it."""
        is_for_host = host == self.domain or (self.covers_subdomains and host.endswith(f".{self.domain}"))
        path, own = unquote(path), unquote(self.path)
        is_for_path = path == own or path.startswith(own.rstrip("/") + "/")
        return is_for_host and is_for_path and (scheme == "https" or not self.is_secure)


class CookieJar:
    """The standard library's looks through every domain for each request, and aiohttp's rewrites values."""

    def __init__(self) -> None:
        self._cookies: dict[str, dict[tuple[str, str], StoredCookie]] = {}

    def take(self, target: RequestTarget, lines: Iterable[bytes]) -> None:
        """Those of an answer's Set-Cookie headers that a browser would keep."""
        self.add(filter(None, (_set_cookie(target, line) for line in lines)))

    def add(self, cookies: Iterable[StoredCookie]) -> None:
        for cookie in cookies:
            kept = self._cookies.setdefault(cookie.domain, {})
            kept[cookie.name, cookie.path] = cookie
            if len(kept) > _MOST_FOR_A_DOMAIN:
                del kept[next(iter(kept))]

    def near(self, target: RequestTarget) -> list[StoredCookie]:
        """Those of its host and the domains above it, for any path."""
        near = (cookie for domain in _domains(target.host) for cookie in self._cookies.get(domain, {}).values())
        return [cookie for cookie in near if cookie.expires is None or cookie.expires > time.time()]

    def of(self, target: RequestTarget) -> list[StoredCookie]:
        """In the order of a Cookie header."""
        path = target.path.partition("?")[0]
        sent = (cookie for cookie in self.near(target) if cookie.goes_to(target.scheme, target.host, path))
        return sorted(sent, key=lambda cookie: -len(cookie.path))


def _domains(host: str) -> Iterator[str]:
    """The host, and the domains above it but the top one. An address has none."""
    yield host
    while not host[-1].isdigit() and "." in (host := host.partition(".")[2]):
        yield host


@cache
def _suffixes() -> "PublicSuffixList":
    from publicsuffixlist import PublicSuffixList

    return PublicSuffixList()


def _ascii(domain: str) -> str:
    domain = domain.strip().lstrip(".").lower()
    return domain.strip("[]") if domain.isascii() else idna_to_ascii(domain).decode()


def _set_cookie(target: RequestTarget, line: bytes) -> StoredCookie | None:
    from http.cookiejar import http2time  # type: ignore[attr-defined]

    # Headers are sent as UTF-8, so other bytes go back as escapes.
    text = re.sub("[\udc80-\udcff]", lambda byte: quote(byte[0], errors="surrogateescape"), _text(line))
    (name, has_name, value), *rest = (part.partition("=") for part in text.split(";"))
    name, value = (name.strip(" \t"), value.strip(" \t")) if has_name else ("", name.strip(" \t"))
    given = {key.strip().lower(): setting.strip() for key, _, setting in rest}
    domain = _ascii(given.get("domain", ""))
    if _CONTROL.search(text) or not 0 < len(name + value) <= _LONGEST or domain not in ("", *_domains(target.host)):
        return None
    if domain and _suffixes().is_public(domain, accept_unknown=False):  # such as co.uk, which many owners share
        if domain != target.host:
            return None
        domain = ""
    expires = None
    with suppress(ValueError, OverflowError):
        expires = http2time(given.get("expires", ""))
    if re.fullmatch(r"-?[0-9]{1,30}", given.get("max-age", "")):
        expires = time.time() + int(given["max-age"])
    if not (path := given.get("path", "")).startswith("/"):
        path = target.path.partition("?")[0].rpartition("/")[0] or "/"
    return StoredCookie(
        domain or target.host, bool(domain), path, "secure" in given, name, value, expires, "httponly" in given
    )


def _text(line: bytes) -> str:
    return line.decode(errors="surrogateescape")


def read_cookies(path: Path) -> list[StoredCookie]:
    """Those that haven't expired. MozillaCookieJar would refuse a file with no title, and print a bad line."""
    cookies, lines = [], re.split(r"\r\n?|\n", decode_text(read_file(path, _LIMIT)))
    has_expired = False
    for number, line in enumerate(lines, start=1):
        is_hidden = line.lstrip().startswith(_HTTP_ONLY)
        if not (line := line.lstrip().removeprefix(_HTTP_ONLY)) or line[0] == "#":
            continue
        try:
            domain, subdomains, where, secure, expiry, name, *rest = line.split("\t") if "\t" in line else line.split()
            expires, value = int(float(expiry or 0)), " ".join(rest).strip()
        except (ValueError, OverflowError):
            raise InputError(f"{path}:{number}: expected cookies.txt's columns: {_COLUMNS}") from None
        if _CONTROL.search(name + value):
            continue  # a browser wouldn't send it either
        if expires <= 0 or expires > time.time():  # some exporters write -1 for a session's cookie
            is_wide, is_secure = subdomains.upper() == "TRUE", secure.upper() == "TRUE"
            cookies.append(StoredCookie(_ascii(domain), is_wide, where, is_secure, name, value, None, is_hidden))
        else:
            has_expired = True
    if has_expired and not cookies:
        raise InputError(f"{path}: every cookie in it has expired; log in again, and save them anew")
    return sorted(cookies, key=lambda cookie: len(cookie.path))  # so that the closest of one name wins
