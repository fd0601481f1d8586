"""Keeping a public site from sending us to a private address."""

import ipaddress
import socket
from collections.abc import Sequence

from pml.errors import PageError


def resolve(host: str) -> list[str]:
    """A host's addresses, IPv4 first; none if it has none."""
    try:
        found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        return []
    return [str(entry[4][0]) for entry in sorted(found, key=lambda entry: entry[0] != socket.AF_INET)]


def is_private(address: str) -> bool:
    ip = ipaddress.ip_address(address)
    return not (getattr(ip, "ipv4_mapped", None) or ip).is_global


class AddressGuard:
    """`chosen` are the hosts that the user named. If one of them is public, no other host may be private."""

    def __init__(self, chosen: Sequence[str], public_only: bool = False) -> None:
        self.chosen, self.public_only = chosen, public_only
        self._known: dict[str, list[str]] = {}

    def _addresses(self, host: str) -> list[str]:
        if not self._known.get(host):
            self._known[host] = resolve(host)
        return self._known[host]

    def check(self, host: str, url: str) -> list[str]:
        """The addresses that were checked, to connect to."""
        addresses = self._addresses(host)
        if self.public_only and any(map(is_private, addresses)):
            raise PageError(f"{url}: can't be fetched: it is a private address; --allow-private permits those")
        if host not in self.chosen and any(map(is_private, addresses)) and not all(map(self._is_inside, self.chosen)):
            raise PageError(f"{url}: refused, as a public site leads here to a private address")
        return addresses

    def _is_inside(self, host: str) -> bool:
        return bool(addresses := self._addresses(host)) and all(map(is_private, addresses))
