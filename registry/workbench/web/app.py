"""The application that `icdl serve` runs."""

from importlib.metadata import version
from pathlib import Path
from socket import socket

import uvicorn
from fastapi import FastAPI, Request
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from pml.errors import InputError, PageError
from registry.errors import ConflictError, ExistsError, ExpiredError, NotFoundError
from registry.workbench.service import RegistryService
from registry.workbench.web import api, routes
from registry.workbench.web.guard import guard

STATIC = Path(__file__).with_name("static")
SECONDS_TO_FINISH = 2
_STATUSES = {NotFoundError: 404, ExpiredError: 410, ConflictError: 412, ExistsError: 428, PageError: 502}


def _refused(_: Request, error: Exception) -> JSONResponse:
    status = next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 422)
    return JSONResponse({"detail": str(error)}, status)


def application(registry: RegistryService, token: str | None = None) -> FastAPI:
    # FastAPI's own pages for the API load their scripts from the network.
    app = FastAPI(title="icdl", version=version("icdl"), docs_url=None, redoc_url=None)
    app.state.registry = registry
    app.middleware("http")(guard(token, registry.limits))
    app.add_exception_handler(InputError, _refused)
    app.include_router(api.router)
    app.include_router(routes.router)
    app.mount("/static", StaticFiles(directory=STATIC))
    app.get("/", include_in_schema=False)(lambda: FileResponse(STATIC / "index.html"))
    app.get("/status", include_in_schema=False)(lambda: FileResponse(STATIC / "status.html"))
    return app


class WorkbenchServer(uvicorn.Server):
    """When it is told to end, it breaks off what its workers are doing, and doesn't wait for slow requests."""

    def __init__(self, registry: RegistryService, token: str | None) -> None:
        app = application(registry, token)
        super().__init__(uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=SECONDS_TO_FINISH))
        self._registry = registry

    async def shutdown(self, sockets: list[socket] | None = None) -> None:
        self._registry.close()
        await super().shutdown(sockets)
        self._registry.close()  # a request that was waiting may have started a worker
