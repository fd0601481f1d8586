"""Keeping a public site from sending us to a private address."""

import ipaddress
import socket
import time
from collections.abc import Iterable

from pml.errors import PageError

_KEPT_SECONDS, _MOST_KEPT = 60, 10_000


def resolve(host: str) -> list[str]:
    """A host's addresses, IPv4 first; none if it has none."""
    try:
        found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        return []
    found.sort(key=lambda entry: entry[0] != socket.AF_INET)
    return list(dict.fromkeys(str(entry[4][0]) for entry in found))


def is_private(address: str) -> bool:
    ip = ipaddress.ip_address(address)
    return not (getattr(ip, "ipv4_mapped", None) or ip).is_global


class Resolver:
    """Remembers an answer for a minute, and a fault not at all."""

    def __init__(self) -> None:
        self._known: dict[str, tuple[float, list[str]]] = {}

    def addresses(self, host: str) -> list[str]:
        until, addresses = self._known.get(host, (0, []))
        if until <= time.monotonic() and (addresses := resolve(host)):
            if len(self._known) >= _MOST_KEPT:
                self._known = {}
            self._known[host] = time.monotonic() + _KEPT_SECONDS, addresses
        return addresses


class AddressGuard:
    """`chosen` are the hosts that the user named. If one of them is public, no other host may be private.

    A host keeps its first addresses. `passed` has those that were checked, which saves the wait for another check.
    """

    def __init__(self, chosen: Iterable[str], public_only: bool = False, resolver: Resolver | None = None) -> None:
        self.chosen, self.public_only, self._resolver = dict.fromkeys(chosen), public_only, resolver or Resolver()
        self._known: dict[str, list[str]] = {}
        self.passed: dict[str, list[str]] = {}

    def _addresses(self, host: str) -> list[str]:
        if host not in self._known and (addresses := self._resolver.addresses(host)):
            self._known.setdefault(host, addresses)
        return self._known.get(host, [])

    def check(self, host: str, url: str) -> list[str]:
        """The addresses that were checked, to connect to."""
        addresses = self._addresses(host)
        if self.public_only and any(map(is_private, addresses)):
            raise PageError(f"{url}: can't be fetched: it is a private address; --allow-private permits those")
        if host not in self.chosen and any(map(is_private, addresses)) and not all(map(self._is_inside, self.chosen)):
            raise PageError(f"{url}: refused, as a public site leads here to a private address")
        self.passed[host] = addresses
        return addresses

    def _is_inside(self, host: str) -> bool:
        return bool(addresses := self._addresses(host)) and all(map(is_private, addresses))
