"""What the workbench's page asks of the server. These routes are the page's own, and may change with it."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, HTTPException, Response
from fastapi.responses import HTMLResponse

from registry.workbench import view
from registry.workbench.changes import Change
from registry.workbench.drafts import Draft
from registry.workbench.offers import FieldQuestion
from registry.workbench.scene import Question
from registry.workbench.web.api import PAGE_TYPES
from registry.workbench.web.context import RawBody, Served

router = APIRouter(prefix="/workbench", include_in_schema=False)


@router.post("/pages")
def open_page(registry: Served, body: RawBody, url: str = "") -> dict[str, Any]:
    return registry.workbench.open_page(url, body)


@router.get("/pages/{name}")
def show_page(registry: Served, name: str, styled: bool = False) -> Response:
    return HTMLResponse(registry.workbench.view(name, styled), headers={"Content-Security-Policy": view.policy(styled)})


@router.get("/pages/{name}/json")
def json_of(registry: Served, name: str) -> list[dict[str, Any]]:
    return registry.workbench.json_of(name)


@router.post("/summary")
def summary(registry: Served, asked: Question) -> dict[str, Any]:
    return registry.workbench.summary(asked)


@router.post("/as/{format}")
def page_as(registry: Served, format: str, asked: Question) -> Response:
    if format not in PAGE_TYPES:
        raise HTTPException(404, f"there is no format '{format}'")
    return Response(registry.workbench.converted(asked, format), media_type=PAGE_TYPES[format])


@router.post("/why")
def why(registry: Served, asked: Question) -> list[dict[str, Any]]:
    return registry.workbench.why(asked)


@router.post("/offer")
def offer(registry: Served, asked: FieldQuestion) -> dict[str, Any]:
    return registry.workbench.offer(asked)


@router.post("/change")
def change(registry: Served, asked: Change) -> dict[str, Any]:
    return registry.workbench.change(asked)


@router.post("/repair")
def repair(registry: Served, asked: Question, guesses: bool = False, keep_old: bool = False) -> dict[str, Any]:
    return registry.workbench.repair(asked, guesses, keep_old)


@router.get("/listing")
def listing(registry: Served, search: str = "") -> dict[str, Any]:
    return registry.workbench.listing(search)


@router.post("/draft")
def refresh_draft(registry: Served, draft: Draft) -> Draft:
    return registry.workbench.refreshed(draft)


@router.post("/save")
def save(registry: Served, draft: Draft) -> dict[str, Any]:
    return registry.workbench.save(draft)


@router.post("/tests")
def run_tests(registry: Served, place: Draft | None = None, template: str | None = None) -> list[dict[str, Any]]:
    return registry.workbench.test(place, template)


@router.post("/tests/offer")
def offer_page(registry: Served, place: Draft, page: str) -> dict[str, Any]:
    return registry.workbench.offer_page(place, page)


@router.post("/tests/accept")
def accept(
    registry: Served, place: Draft, fixture: str, seal: str, page: str | None = None, keep_both: bool = False
) -> None:
    registry.workbench.accept(place, fixture, seal, page, keep_both)


@router.get("/desks/{name}")
def read_desk(registry: Served, name: str) -> dict[str, Any] | None:
    return registry.workbench.shelf.desk(name)


@router.post("/desks")
def keep_desk(
    registry: Served, desk: Annotated[dict[str, Any], Body()], name: str = "", revision: int = 0
) -> tuple[str, int]:
    return registry.workbench.shelf.keep(name, revision, desk)


@router.delete("/desks/{name}")
def discard_desk(registry: Served, name: str) -> None:
    registry.workbench.shelf.discard(name)
