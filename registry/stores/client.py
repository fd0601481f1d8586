"""Requests to a store's server: credentials from the environment, and patience with passing faults."""

import os
from time import monotonic, sleep
from typing import Any

import httpx

from pml.errors import InputError
from registry.errors import RefusedError, StoreGoneError
from registry.net.messages import retry_after, user_agent
from registry.net.proxies import UsualProxies
from registry.progress import Reporter

FIRST_WAIT, LONGEST_WAIT = 0.25, 15.0
USER, PASSWORD, TOKEN = "ICDL_STORE_USER", "ICDL_STORE_PASSWORD", "ICDL_STORE_TOKEN"
_PASSING = (408, 425, 429, 502, 503, 504)
# Virtuoso answers 500 both to a deadlock and to data that it will never take.
_TRIES_ON_500 = 3


class _Routes(httpx.BaseTransport):
    """Reads the proxies' variables as requests for pages do. httpx's own reading fails on some that are valid."""

    def __init__(self) -> None:
        self._proxies, self._routes = UsualProxies.read(), dict[str | None, httpx.HTTPTransport]()

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        url = request.url
        proxy = self._proxies.of(url.scheme, url.raw_host.decode(), url.port or (443 if url.scheme == "https" else 80))
        if proxy not in self._routes:
            if proxy and proxy.startswith("socks4"):
                raise InputError("a store can't be reached through SOCKS4; use SOCKS5, or list its host in NO_PROXY")
            self._routes[proxy] = httpx.HTTPTransport(proxy=proxy)
        return self._routes[proxy].handle_request(request)

    def close(self) -> None:
        for route in self._routes.values():
            route.close()


class Client:
    def __init__(self, patience: float, reporter: Reporter) -> None:
        self.patience, self._reporter = patience, reporter
        self._token, self._user, self._password = (os.environ.get(name, "") for name in (TOKEN, USER, PASSWORD))
        if not (token := self._token.strip()).isascii() or not token.isprintable():
            raise InputError(f"{TOKEN} holds characters that a header can't carry")
        headers = {"User-Agent": user_agent()} | ({"Authorization": f"Bearer {token}"} if token else {})
        self._http = httpx.Client(headers=headers, timeout=httpx.Timeout(300, connect=10), transport=_Routes())

    @property
    def has_user(self) -> bool:
        return bool(self._user)

    def close(self) -> None:
        self._http.close()

    def _send(self, method: str, url: httpx.URL, **request: Any) -> httpx.Response:
        """The server's challenge decides between Digest and Basic, so a password is never sent in the weaker way."""
        response = self._http.request(method, url, **request)
        if response.status_code == 401 and self._user and self._http.auth is None:
            digest = "digest" in response.headers.get("www-authenticate", "").lower()
            self._http.auth = (httpx.DigestAuth if digest else httpx.BasicAuth)(self._user, self._password)
            response = self._http.request(method, url, **request)
        return response

    def request(self, method: str, url: httpx.URL, accepted: tuple[int, ...] = (), **request: Any) -> httpx.Response:
        deadline, wait, tries, name = monotonic() + self.patience, FIRST_WAIT, 0, url.copy_with(query=None)
        while True:
            try:
                response = self._send(method, url, **request)
            except httpx.TransportError as error:
                cause, asked = f"can't be reached: {error or type(error).__name__}", None
                if isinstance(error, httpx.LocalProtocolError | httpx.UnsupportedProtocol) or "CERTIFICATE" in cause:
                    raise InputError(f"{name}: {self._masked(cause)}") from None
            else:
                if response.is_success or response.status_code in accepted:
                    return response
                tries += response.status_code == 500
                cause, asked = self._cause(response), retry_after(response.headers.get("retry-after"))
                if response.status_code not in _PASSING and not (response.status_code == 500 and tries < _TRIES_ON_500):
                    own = response.status_code in (400, 409, 413, 414, 422, 500)
                    raise (RefusedError if own else InputError)(f"{name}: {cause}")
            if monotonic() + (pause := max(wait, asked or 0)) > deadline:
                raise StoreGoneError(
                    f"{name}: {self._masked(cause)}" + "; gave up waiting (--patience)" * bool(self.patience)
                )
            if wait == FIRST_WAIT:
                self._reporter.warn("waiting", f"{name}: {self._masked(cause)}; trying for {self.patience:g} seconds")
            sleep(pause)
            wait = min(2 * wait, LONGEST_WAIT)

    def _cause(self, response: httpx.Response) -> str:
        cause = f"the server answered {response.status_code} {response.reason_phrase}"
        if response.status_code in (401, 403):
            return f"{cause}; check {USER} and {PASSWORD}, or {TOKEN}"
        detail = " ".join(self._masked(response.text).split())[:300]
        return cause if not detail or detail[0] == "<" else f"{cause}: {detail}"

    def _masked(self, text: str) -> str:
        for secret in filter(None, (self._token.strip(), self._password)):
            text = text.replace(secret, "***")
        return text
