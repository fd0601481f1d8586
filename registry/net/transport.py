"""Connections: to the very address that the guard checked, or through a proxy. It knows nothing of icdl's policy."""

import os
import ssl
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, partial
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

import aiohttp
from aiohttp.client_proto import ResponseHandler
from aiohttp.connector import Connection
from aiohttp.http import HttpProcessingError
from yarl import URL

from pml.errors import PageError
from registry.errors import UnreachableError
from registry.net.framing import Framing
from registry.net.proxies import UsualProxies
from registry.net.sockets import WebSocket
from registry.net.target import RequestTarget

_LONGEST_HEADER, _MOST_HEADERS = 2**17, 512
_SECONDS_FOR_AN_ADDRESS = 5.0  # where the host has another to try


@cache
def _certificates() -> ssl.SSLContext:
    import certifi

    file, folder = os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR")
    return ssl.create_default_context(cafile=file or (None if folder else certifi.where()), capath=folder or None)


class _Connector(aiohttp.TCPConnector):
    """Keeps `most_idle` connections for later. aiohttp would keep all, and run out of files on many hosts."""

    def __init__(self, most_idle: int, **options: Any) -> None:
        super().__init__(limit=0, **options)
        self._most_idle, self._idle = most_idle, dict[ResponseHandler, None]()

    async def connect(self, *arguments: Any, **options: Any) -> Connection:
        connection = await super().connect(*arguments, **options)
        if (protocol := connection.protocol) is not None:
            self._idle.pop(protocol, None)
            framing = Framing(partial(type(protocol).data_received, protocol), protocol.force_close)
            protocol.data_received = framing  # type: ignore[method-assign]
            connection.add_callback(partial(self._keep, protocol))
        return connection

    def _keep(self, protocol: ResponseHandler) -> None:
        self._idle[protocol] = None
        if len(self._idle) > self._most_idle:
            del self._idle[oldest := next(iter(self._idle))]
            oldest.close()


def _socks_connector(proxy: str, most_idle: int) -> _Connector:
    from aiohttp_socks import ProxyConnector, ProxyType

    class SocksConnector(_Connector, ProxyConnector):
        pass

    parts = urlsplit(proxy)
    return SocksConnector(
        most_idle,
        proxy_type=ProxyType.SOCKS5 if "5" in parts.scheme else ProxyType.SOCKS4,
        host=parts.hostname,
        port=parts.port or 1080,
        username=parts.username and unquote(parts.username),
        password=parts.password and unquote(parts.password),
        rdns=parts.scheme != "socks4",
    )


class Response(NamedTuple):
    """One whose body hasn't been read. It must be closed."""

    url: str
    raw: aiohttp.ClientResponse

    async def read(self) -> bytes:
        """What has come, still in its content encoding; nothing at the end."""
        with _our_errors(self.url):
            try:
                return await self.raw.content.readany()
            except aiohttp.ClientError:
                # aiohttp tells of a break ahead of the bytes that came before it, which a download goes on from.
                if rest := self.raw.content._read_nowait(-1):  # noqa: SLF001
                    return rest
                raise

    def close(self) -> None:
        self.raw.release()  # which keeps the connection only if the whole body has come


@contextmanager
def _our_errors(url: str) -> Iterator[None]:
    """aiohttp's own messages may hold a proxy's password or a URL's."""
    try:
        yield
    except (aiohttp.ClientError, HttpProcessingError, OSError, EOFError, ValueError) as error:
        cause: Exception = error.os_error if isinstance(error, aiohttp.ClientConnectorError) else error
        if isinstance(error, aiohttp.ClientConnectorCertificateError):
            cause = error.certificate_error
        if isinstance(error, aiohttp.ClientHttpProxyError):
            text = f"the proxy answered {error.status}"
        elif isinstance(error, aiohttp.InvalidURL):
            text = "its address, or its proxy's, is not valid"
        elif isinstance(error, aiohttp.ClientPayloadError | HttpProcessingError):
            text = "its body is cut off, so the page isn't whole"
        elif isinstance(error, aiohttp.ClientResponseError):
            text = f"its answer is not valid HTTP: {' '.join(error.message.split())[:200]}"
        elif isinstance(error, aiohttp.ServerDisconnectedError):
            text = "the server closed the connection with no whole answer"
        elif isinstance(cause, ConnectionError) and cause.errno:
            text = os.strerror(cause.errno)
        else:
            text = str(cause) or type(cause).__name__
        text = f"its proxy: {text}" if isinstance(error, aiohttp.ClientProxyConnectionError) else text
        may_pass = not isinstance(cause, ValueError)  # as a bad certificate is
        raise (UnreachableError if may_pass else PageError)(f"{url}: can't be fetched: {text}") from None


class Transport:
    def __init__(self, most_idle: int) -> None:
        self.usual_proxies, self._most_idle = UsualProxies.read(), most_idle
        self._sessions: dict[str | None, aiohttp.ClientSession] = {}

    def _session(self, socks: str | None = None) -> aiohttp.ClientSession:
        if socks not in self._sessions:
            self._sessions[socks] = aiohttp.ClientSession(
                connector=_socks_connector(socks, self._most_idle) if socks else _Connector(self._most_idle),
                cookie_jar=aiohttp.DummyCookieJar(),
                timeout=aiohttp.ClientTimeout(),
                auto_decompress=False,
                skip_auto_headers=["Content-Type"],
                max_line_size=_LONGEST_HEADER,
                max_field_size=_LONGEST_HEADER,
                max_headers=_MOST_HEADERS,
            )
        return self._sessions[socks]

    async def open(
        self,
        method: str,
        target: RequestTarget,
        headers: Mapping[str, str],
        body: bytes | None,
        route: str | Sequence[str],
    ) -> Response:
        """`route` is a proxy, or the host's addresses: a second answer from the DNS can't change where it goes."""
        is_secure = target.scheme == "https" or (isinstance(route, str) and route.startswith("https:"))
        options: dict[str, Any] = {"headers": headers, "data": body, "allow_redirects": False}
        with _our_errors(target.shown):
            options |= {"ssl": _certificates()} if is_secure else {}
            if isinstance(route, str):
                return Response(target.shown, await self._proxied(method, target, route, options))
            options |= {"server_hostname": target.host.rstrip(".")} if is_secure else {}
            for address in route:
                url = URL(target.at(address), encoded=True)
                wait = aiohttp.ClientTimeout(sock_connect=None if address == route[-1] else _SECONDS_FOR_AN_ADDRESS)
                try:
                    return Response(target.shown, await self._session().request(method, url, timeout=wait, **options))
                except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError):
                    if address == route[-1]:
                        raise
        raise UnreachableError(f"{target.shown}: can't be fetched: its host has no address")

    async def socket(
        self, target: RequestTarget, headers: Mapping[str, str], route: str | Sequence[str], most_bytes: int
    ) -> WebSocket:
        proxy = route if isinstance(route, str) else None
        socks = proxy if proxy and proxy.startswith("socks") else None
        options: dict[str, Any] = {"proxy": None if socks else proxy}
        if not route:
            raise UnreachableError(f"{target.shown}: can't be fetched: its host has no address")
        with _our_errors(target.shown):
            if target.scheme == "https":
                options |= {"ssl": _certificates(), "server_hostname": target.host.rstrip(".")}
            url = URL(target.at(target.host if proxy else route[0]), encoded=True)
            return await WebSocket.open(self._session(socks), url, headers, most_bytes, **options)

    async def _proxied(
        self, method: str, target: RequestTarget, proxy: str, options: dict[str, Any]
    ) -> aiohttp.ClientResponse:
        url = URL(target.at(target.host), encoded=True)
        if not proxy.startswith("socks"):
            return await self._session().request(method, url, proxy=proxy, **options)
        from aiohttp_socks import ProxyConnectionError, ProxyError, ProxyTimeoutError

        try:
            return await self._session(proxy).request(method, url, **options)
        except (ProxyConnectionError, ProxyError, ProxyTimeoutError) as error:
            raise OSError(f"its proxy: {error}") from None

    async def close(self) -> None:
        for session in self._sessions.values():
            await session.close()
