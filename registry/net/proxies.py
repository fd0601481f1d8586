"""Which proxy a request goes through."""

import ipaddress
import re
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

from pml.errors import InputError

_SCHEMES = ("http", "https", "socks4", "socks4a", "socks5", "socks5h")


def checked_proxy(address: str, source: str) -> str:
    """The message leaves the address out, as it may hold a password."""
    with suppress(ValueError):
        if (parts := urlsplit(address)).scheme in _SCHEMES and parts.hostname and parts.port != 0:
            return parts.geturl()
    raise InputError(f"{source}: expected an address such as http://127.0.0.1:3128 or socks5://127.0.0.1:1080")


class UsualProxies(NamedTuple):
    """What HTTP_PROXY, HTTPS_PROXY, ALL_PROXY and NO_PROXY say, by the lower-case word before `_PROXY`."""

    variables: dict[str, str]

    @classmethod
    def read(cls) -> "UsualProxies":
        from urllib.request import getproxies

        return cls(getproxies())

    def of(self, scheme: str, host: str, port: int) -> str | None:
        """`host` is in ASCII, with no brackets."""
        name = scheme if scheme in self.variables else "all"
        if not (proxy := self.variables.get(name, "").strip()):
            return None
        if any(_covers(entry, host, port) for entry in re.findall(r"[^\s,;]+", self.variables.get("no", "").lower())):
            return None
        return checked_proxy(proxy if "://" in proxy else f"http://{proxy}", f"{name.upper()}_PROXY")


def _covers(entry: str, host: str, port: int) -> bool:
    """An entry is `*`, a domain with its subdomains, an address or a range. It may have a port."""
    entry = entry.rpartition("://")[2].removesuffix("/")
    if with_port := re.fullmatch(r"(\[.*\]|[^:]*):(\d{1,5})", entry, re.ASCII):
        entry = with_port[1] if int(with_port[2]) == port else ""
    with suppress(ValueError):
        return ipaddress.ip_address(host) in ipaddress.ip_network(re.sub(r"[][]", "", entry), strict=False)
    domain = entry.lstrip("*").strip(".")
    return entry == "*" or (bool(domain) and f".{host.rstrip('.')}".endswith(f".{domain}"))
