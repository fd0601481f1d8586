"""What the routes are given."""

from typing import Annotated

from fastapi import Depends, Request

from registry.workbench.served import ServedRegistry


def _registry(request: Request) -> ServedRegistry:
    registry: ServedRegistry = request.app.state.registry
    return registry


async def _body(request: Request) -> bytes:
    return await request.body()


Served = Annotated[ServedRegistry, Depends(_registry)]
RawBody = Annotated[bytes, Depends(_body)]
