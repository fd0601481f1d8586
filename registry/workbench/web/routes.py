"""What the workbench's page asks of the server. These routes are the page's own, and may change with it."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, HTTPException, Response
from fastapi.responses import HTMLResponse

from registry.workbench import edits, fixtures, results, sandbox, suggestions
from registry.workbench.drafts import Draft
from registry.workbench.edits import Edit
from registry.workbench.history import History, rebased
from registry.workbench.suggestions import FieldRequest
from registry.workbench.web.api import PAGE_TYPES, RawBody, Service
from registry.workbench.workspace import WorkspaceRequest

router = APIRouter(prefix="/workbench", include_in_schema=False)


@router.post("/pages")
def open_page(registry: Service, body: RawBody, url: str = "") -> dict[str, Any]:
    return registry.workbench.open_page(url, body)


@router.get("/pages/{name}")
def show_page(registry: Service, name: str, styled: bool = False) -> Response:
    return HTMLResponse(
        registry.workbench.view(name, styled), headers={"Content-Security-Policy": sandbox.policy(styled)}
    )


@router.get("/pages/{name}/json")
def json_of(registry: Service, name: str) -> list[dict[str, Any]]:
    return registry.workbench.json_of(name)


@router.post("/summary")
def summary(registry: Service, request: WorkspaceRequest) -> dict[str, Any]:
    return registry.workbench.ask(results.summary, request)


@router.post("/as/{format}")
def page_as(registry: Service, format: str, request: WorkspaceRequest) -> Response:
    if format not in PAGE_TYPES:
        raise HTTPException(404, f"there is no format '{format}'")
    return Response(registry.workbench.ask(results.converted, request, format), media_type=PAGE_TYPES[format])


@router.post("/why")
def why(registry: Service, request: WorkspaceRequest) -> list[dict[str, Any]]:
    return registry.workbench.ask(results.why, request)


@router.post("/offer")
def offer(registry: Service, request: FieldRequest) -> dict[str, Any]:
    return registry.workbench.ask(suggestions.offer, request, request)


@router.post("/change")
def change(registry: Service, request: Edit) -> dict[str, Any]:
    return registry.workbench.ask(edits.apply, request, request)


@router.post("/repair")
def repair(
    registry: Service,
    request: WorkspaceRequest,
    fixture: str | None = None,
    guesses: bool = False,
    keep_old: bool = False,
) -> dict[str, Any]:
    return registry.workbench.repair(request, fixture, guesses, keep_old)


@router.get("/listing")
def listing(registry: Service, search: str = "") -> dict[str, Any]:
    return registry.workbench.listing(search)


@router.post("/draft")
def refresh_draft(registry: Service, draft: Draft) -> Draft:
    return registry.workbench.refreshed(draft)


@router.post("/history")
def rebase_history(history: History, sent: Draft, stored: Draft, written: Annotated[list[str], Body()]) -> list[Draft]:
    return rebased(history, sent, stored, written)


@router.post("/save")
def save(registry: Service, draft: Draft) -> dict[str, Any]:
    return registry.workbench.save(draft)


@router.post("/tests")
def run_tests(registry: Service, request: fixtures.TestRequest) -> list[dict[str, Any]]:
    return registry.workbench.test(request)


@router.post("/tests/offer-page")
def offer_page(registry: Service, request: WorkspaceRequest, is_held: bool = False) -> dict[str, Any]:
    return registry.workbench.offer_page(request, is_held)


@router.post("/tests/accept-page")
def accept_page(registry: Service, request: WorkspaceRequest, digest: str, replaces: bool = False) -> None:
    registry.workbench.ask(fixtures.accept_page, request, digest, replaces)


@router.post("/tests/accept-values")
def accept_values(registry: Service, place: Draft, name: str, digest: str) -> None:
    registry.workbench.accept_values(place, name, digest)


@router.post("/tests/open")
def open_fixture(registry: Service, place: Draft, name: str) -> dict[str, Any]:
    return registry.workbench.open_fixture(place, name)


@router.post("/tests/remove")
def remove_fixture(registry: Service, place: Draft, name: str) -> None:
    registry.workbench.remove_fixture(place, name)


@router.get("/sites")
def list_sites(registry: Service) -> list[dict[str, Any]]:
    return registry.sites.overview()


@router.get("/sites/history")
def site_history(registry: Service, host: str) -> dict[str, Any]:
    return registry.sites.history(host)


@router.get("/sites/values")
def site_values(registry: Service, host: str, field: str, matching: str = "") -> list[dict[str, Any]]:
    return registry.sites.values(host, field, matching)


@router.post("/sites/doubtful")
def open_doubtful(registry: Service, host: str, doubtful: str) -> dict[str, Any]:
    return registry.sites.open_doubtful(host, doubtful)


@router.get("/sessions/{name}")
def read_session(registry: Service, name: str) -> dict[str, Any] | None:
    return registry.workbench.storage.session(name)


@router.post("/sessions")
def keep_session(
    registry: Service, session: Annotated[dict[str, Any], Body()], name: str = "", revision: int = 0
) -> tuple[str, int]:
    return registry.workbench.storage.keep(name, revision, session)


@router.delete("/sessions/{name}")
def discard_session(registry: Service, name: str) -> None:
    registry.workbench.storage.discard(name)
