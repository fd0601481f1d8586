"""The application that `icdl serve` runs."""

from importlib.metadata import version
from pathlib import Path
from threading import Lock

from fastapi import FastAPI, Request
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from pml.errors import InputError, PageError
from registry.errors import ConflictError, ExistsError, ExpiredError, NotFoundError
from registry.web import api, workbench
from registry.web.context import QueriedStore
from registry.web.safety import guard
from registry.workbench.served import ServedRegistry

STATIC = Path(__file__).with_name("static")
_STATUSES = {NotFoundError: 404, ExpiredError: 410, ConflictError: 412, ExistsError: 428, PageError: 502}


def _refused(_: Request, error: Exception) -> JSONResponse:
    status = next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 422)
    return JSONResponse({"detail": str(error)}, status)


def application(registry: ServedRegistry, store: str | None = None, token: str | None = None) -> FastAPI:
    # FastAPI's own pages for the API load their scripts from the network.
    app = FastAPI(title="icdl", version=version("icdl"), docs_url=None, redoc_url=None)
    app.state.registry, app.state.store = registry, QueriedStore(store, Lock())
    app.middleware("http")(guard(token, registry.limits))
    app.add_exception_handler(InputError, _refused)
    app.include_router(api.router)
    app.include_router(workbench.router)
    app.mount("/static", StaticFiles(directory=STATIC))
    app.get("/", include_in_schema=False)(lambda: FileResponse(STATIC / "index.html"))
    return app
