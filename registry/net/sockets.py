"""A rendered page's WebSocket."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Self

import aiohttp
from yarl import URL

from pml.errors import PageError


async def _refuse_redirect(*_: object) -> None:
    """Browsers follow none, and aiohttp would, past the guard."""
    raise PageError("a WebSocket can't be redirected")


class WebSocket:
    """All its messages together may have `most_bytes`."""

    def __init__(self, session: aiohttp.ClientSession, socket: aiohttp.ClientWebSocketResponse, most_bytes: int):
        self._session, self._socket, self._bytes_left = session, socket, most_bytes

    @classmethod
    async def open(
        cls, beside: aiohttp.ClientSession, url: URL, headers: Mapping[str, str], most_bytes: int, **options: Any
    ) -> Self:
        """It uses the connector of the session `beside`."""
        (trace := aiohttp.TraceConfig()).on_request_redirect.append(_refuse_redirect)
        session = aiohttp.ClientSession(connector=beside.connector, connector_owner=False, trace_configs=[trace])
        try:
            socket = await session.ws_connect(url, headers=headers, max_msg_size=most_bytes, **options)
        except BaseException:
            await session.close()
            raise
        return cls(session, socket, most_bytes)

    async def send(self, message: str | bytes) -> None:
        with suppress(aiohttp.ClientError, OSError):  # `receive` tells of its end
            await (self._socket.send_str(message) if isinstance(message, str) else self._socket.send_bytes(message))

    async def receive(self) -> str | bytes | None:
        """None at its end."""
        message = await self._socket.receive()
        if message.type not in (aiohttp.WSMsgType.TEXT, aiohttp.WSMsgType.BINARY):
            return None
        data: str | bytes = message.data
        self._bytes_left -= len(data)
        return data if self._bytes_left >= 0 else None

    async def close(self) -> None:
        try:
            await self._socket.close()
        finally:
            await self._session.close()
