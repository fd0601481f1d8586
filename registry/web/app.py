"""The application that `icdl serve` runs."""

from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import ValidationError

from pml.errors import InputError, PageError
from registry.web import api, workbench
from registry.web.context import Context
from registry.web.safety import guard

STATIC = Path(__file__).with_name("static")


def _refused(_: Request, error: Exception) -> JSONResponse:
    cause = error.errors()[0]["msg"] if isinstance(error, ValidationError) else str(error)
    return JSONResponse({"detail": cause}, 502 if isinstance(error, PageError) else 422)


def application(context: Context, token: str | None = None) -> FastAPI:
    # FastAPI's own pages for the API load their scripts from the network.
    app = FastAPI(title="icdl", version=version("icdl"), docs_url=None, redoc_url=None)
    app.state.context = context
    app.middleware("http")(guard(token))
    app.add_exception_handler(InputError, _refused)
    app.add_exception_handler(ValidationError, _refused)
    app.include_router(api.router)
    app.include_router(workbench.router)
    app.mount("/static", StaticFiles(directory=STATIC))
    app.get("/", include_in_schema=False)(lambda: FileResponse(STATIC / "index.html"))
    return app
