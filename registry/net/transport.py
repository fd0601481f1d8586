"""Connections: to the very address that the guard checked, or through a proxy."""

import ssl
from functools import cache
from urllib.request import getproxies, proxy_bypass

import httpx

from pml.errors import PageError
from registry.net.addresses import AddressGuard


@cache
def _certificates() -> ssl.SSLContext:
    return httpx.create_ssl_context()


class GuardedTransport(httpx.BaseTransport):
    """A second answer from the DNS can't change where a request goes. Each host has connections of its own."""

    def __init__(self, guard: AddressGuard, proxy: str | None) -> None:
        self._guard, self._proxy = guard, proxy
        self._routes: dict[tuple[str, bytes], tuple[httpx.HTTPTransport, bool]] = {}

    def _route(self, url: httpx.URL) -> tuple[httpx.HTTPTransport, bool]:
        """The connections to the URL's host, and whether they go through a proxy."""
        if (key := (url.scheme, url.netloc)) not in self._routes:
            proxy = self._proxy or (None if self._guard.public_only else _usual_proxy(url))
            is_secure = url.scheme == "https" or (proxy or "").startswith("https:")
            # Loading the authorities takes longer than a request, so plain HTTP gets a context that trusts none.
            trusted = _certificates() if is_secure else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            self._routes.setdefault(key, (httpx.HTTPTransport(verify=trusted, proxy=proxy), bool(proxy)))
        return self._routes[key]

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        shown, host = str(request.url.copy_with(userinfo=b"")), request.url.raw_host.decode("ascii")
        connections, is_proxied = self._route(request.url)
        if is_proxied:
            if self._guard.public_only or host not in self._guard.chosen:  # else only the proxy looks the host up
                self._guard.check(host, shown)
            return connections.handle_request(request)
        for address in (addresses := self._guard.check(host, shown)):
            url, extensions = request.url.copy_with(host=address), {**request.extensions, "sni_hostname": host}
            pinned = httpx.Request(
                request.method, url, headers=request.headers, stream=request.stream, extensions=extensions
            )
            try:
                return connections.handle_request(pinned)
            except httpx.ConnectError:
                if address == addresses[-1]:
                    raise
        raise PageError(f"{shown}: can't be fetched: its host has no address")

    def close(self) -> None:
        for connections, _ in list(self._routes.values()):
            connections.close()


def _usual_proxy(url: httpx.URL) -> str | None:
    """The one that HTTPS_PROXY and its kin name."""
    proxies = getproxies()
    proxy = proxies.get(url.scheme) or proxies.get("all")
    if not proxy or proxy_bypass(url.netloc.decode("ascii")):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"
