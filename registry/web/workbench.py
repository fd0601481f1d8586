"""What the workbench's page asks of the server. The browser holds the template's text; the server only the pages."""

from pathlib import Path
from typing import Any

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import HTMLResponse

from pml.errors import InputError
from registry.web.api import PAGE_TYPES
from registry.web.context import RawBody, Served
from registry.workbench import view
from registry.workbench.clicks import Edit, Pointing
from registry.workbench.drafts import Draft

router = APIRouter(prefix="/workbench", include_in_schema=False)


@router.post("/pages")
def open_page(registry: Served, body: RawBody, url: str = "") -> dict[str, Any]:
    return registry.open_page(url, body)


@router.get("/pages/{name}")
def show_page(registry: Served, name: str, styled: bool = False) -> Response:
    return HTMLResponse(registry.view(name, styled), headers={"Content-Security-Policy": view.policy(styled)})


@router.post("/pages/{name}/summary")
def summarise(registry: Served, name: str, draft: Draft) -> dict[str, Any]:
    return registry.summarise(name, draft)


@router.post("/pages/{name}/as/{format}")
def page_as(registry: Served, name: str, format: str, draft: Draft) -> Response:
    if format not in PAGE_TYPES:
        raise HTTPException(404, f"there is no format '{format}'")
    return Response(registry.preview(name, draft, format), media_type=PAGE_TYPES[format])


@router.post("/pages/{name}/why")
def why(registry: Served, name: str, asked: Pointing) -> list[dict[str, Any]]:
    return registry.why(name, asked)


@router.post("/pages/{name}/point")
def point(registry: Served, name: str, asked: Pointing) -> dict[str, Any]:
    return registry.point(name, asked)


@router.post("/pages/{name}/edit")
def edit(registry: Served, name: str, asked: Edit) -> dict[str, str]:
    return registry.edit(name, asked)


@router.post("/host")
def host_of(draft: Draft) -> dict[str, str]:
    if (source := draft.source()) is None:
        raise InputError("there is no template yet; click a value on the page")
    return {"host": source.host}


@router.post("/pages/{name}/fixture")
def record(registry: Served, name: str) -> dict[str, str]:
    page = registry.held_page(name)
    try:
        return {"fixture": str(registry.add_fixture(page, replace=True))}
    except InputError as error:
        return {"refused": str(error)}


@router.post("/pages/{name}/repair")
def repair(registry: Served, name: str, guesses: bool = False) -> dict[str, Any]:
    proposal = registry.repair(registry.held_page(name), guesses=guesses)
    text = proposal.content.decode("utf-8-sig", "replace") if proposal.mended else None
    place = {"host": proposal.match.host, "file": Path(proposal.file).name}
    return {"lines": proposal.lines, "diff": proposal.diff(), "text": text, **place}
