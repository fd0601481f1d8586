"""What the routes are given."""

from threading import Lock
from typing import Annotated, NamedTuple

from fastapi import Depends, Request

from registry.workbench.served import ServedRegistry


class QueriedStore(NamedTuple):
    """An embedded store can be open just once, so queries take turns."""

    name: str | None
    lock: Lock


def _registry(request: Request) -> ServedRegistry:
    registry: ServedRegistry = request.app.state.registry
    return registry


def _store(request: Request) -> QueriedStore:
    store: QueriedStore = request.app.state.store
    return store


async def _body(request: Request) -> bytes:
    return await request.body()


Served = Annotated[ServedRegistry, Depends(_registry)]
StoreAccess = Annotated[QueriedStore, Depends(_store)]
RawBody = Annotated[bytes, Depends(_body)]
