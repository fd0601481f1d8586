"""The registry over HTTP. Each route calls what its command calls."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, cast
from urllib.parse import parse_qs

from fastapi import APIRouter, Depends, Header, HTTPException, Request, Response

from pml.errors import InputError, expected
from registry import Include, ResultFormat
from registry.net.messages import content_type as read_content_type
from registry.workbench.service import RegistryService


def _registry(request: Request) -> RegistryService:
    registry: RegistryService = request.app.state.registry
    return registry


async def _body(request: Request) -> bytes:
    return await request.body()


Service = Annotated[RegistryService, Depends(_registry)]
RawBody = Annotated[bytes, Depends(_body)]

router = APIRouter(prefix="/api")
Optional = Annotated[str | None, Header()]
_RDF = {
    "turtle": "text/turtle",
    "ntriples": "application/n-triples",
    "nquads": "application/n-quads",
    "jsonld": "application/ld+json",
    "rdfxml": "application/rdf+xml",
}
PAGE_TYPES = {
    "json": "application/json",
    "csv": "text/csv",
    "text": "text/plain",
    "markdown": "text/markdown",
    "html": "text/html",
    **dict.fromkeys(["iml", "pml", "pmlp"], "application/xml"),
    **_RDF,
}
_ROW_TYPES = {"json": "application/sparql-results+json", "csv": "text/csv"}


def _takes(media_type: str) -> dict[str, Any]:
    return {"requestBody": {"content": {media_type: {"schema": {"type": "string"}}}}}


def _gives(types: dict[str, str]) -> dict[int | str, dict[str, Any]]:
    return {200: {"content": {media_type: {} for media_type in types.values()}}}


def _negotiated(types: dict[str, str], to: str | None, accept: str | None) -> str:
    """`to` outranks the Accept header, and the first type is the default."""
    if to:
        if to.lower() not in types:
            raise InputError(f"to={to} is not known; {expected(to, types)}")
        return to.lower()
    ranges = [re.match(r"\s*([^\s;]*)(?:.*;\s*q=(\d\.?\d*))?", part) for part in (accept or "*/*").lower().split(",")]
    for asked, quality in sorted(((r[1], float(r[2] or 1)) for r in ranges if r), key=lambda pair: -pair[1]):
        for name, media_type in types.items():
            if quality and asked in (media_type, media_type.partition("/")[0] + "/*", "*/*", f"application/{name}"):
                return name
    raise HTTPException(406, f"expected an Accept header with one of: {', '.join(dict.fromkeys(types.values()))}")


def _if_any(types: dict[str, str], to: str | None, accept: str | None) -> str | None:
    with suppress(InputError, HTTPException):
        return _negotiated(types, to, accept)
    return None


@router.get("/lookup")
def lookup(registry: Service, url: str) -> list[dict[str, Any]]:
    """The templates that match a URL, the best first."""
    return [match.to_dict() for match in registry.matches(url)]


@router.get("/parse", responses=_gives(PAGE_TYPES), operation_id="fetch_and_parse")
@router.post("/parse", responses=_gives(PAGE_TYPES), openapi_extra=_takes("text/html"))
def parse(
    registry: Service,
    url: str,
    body: RawBody,
    to: str | None = None,
    include: str = "",
    auto: bool = False,
    accept: Optional = None,
    content_type: Optional = None,
) -> Response:
    """Parse the page in the request's body, or else fetch it. The header ICDL-Errors counts the result's errors."""
    format = _negotiated(PAGE_TYPES, to, accept)
    media_type, encoding = read_content_type(content_type)
    page = registry.sent_or_fetched(url, body, encoding, media_type if content_type else None)
    result = registry.parse(page, auto=auto)
    content = result.convert(cast("ResultFormat", format), include=cast("Include", include) if format == "json" else ())
    errors = sum(problem.level == "error" for problem in result.problems)
    return Response(content, headers={"Vary": "Accept", "ICDL-Errors": str(errors)}, media_type=PAGE_TYPES[format])


@router.get("/templates")
def list_templates(registry: Service) -> list[dict[str, str]]:
    """Every template, with its host, layer and file."""
    return [entry._replace(file=Path(entry.file).name)._asdict() for entry in registry.list().templates]


@router.get("/templates/{host}/{name}")
def read_template(registry: Service, host: str, name: str) -> Response:
    """A template's file. Its ETag is what a change must quote."""
    stored = registry.stored_file(host, name)
    return Response(
        stored.content, headers={"ETag": stored.version, "Cache-Control": "no-store"}, media_type="text/plain"
    )


@router.put("/templates/{host}/{name}", openapi_extra=_takes("text/plain"))
def save_template(
    registry: Service, host: str, name: str, body: RawBody, response: Response, if_match: Optional = None
) -> dict[str, Any]:
    """Check a template and register it. To replace a file, give its ETag as If-Match."""
    stored, warnings = registry.save_file(host, name, body, if_match)
    response.headers["ETag"] = stored.version
    return {"file": stored.name, "problems": [problem._asdict() for problem in warnings]}


@router.delete("/templates/{host}/{name}", status_code=204)
def remove_template(registry: Service, host: str, name: str, if_match: Optional = None) -> None:
    """Remove a template's file. Give its ETag as If-Match."""
    registry.remove_file(host, name, if_match)


@router.post("/tests")
def run_tests(registry: Service, host: str | None = None) -> list[dict[str, Any]]:
    """Run a host's fixtures, or all of the user's own."""
    return registry.fixture_reports(host)


@router.get("/status")
def status(registry: Service, host: str | None = None) -> list[dict[str, Any]]:
    """How each site stands after its last sync, as `icdl status --to json` gives it."""
    return [site.to_dict() for site in registry.sites.status(*filter(None, [host]))]


@router.get("/sparql", responses=_gives(_ROW_TYPES | _RDF), operation_id="query_by_get")
@router.post("/sparql", responses=_gives(_ROW_TYPES | _RDF), openapi_extra=_takes("application/sparql-query"))
def sparql(
    registry: Service,
    body: RawBody,
    query: str = "",
    to: str | None = None,
    accept: Optional = None,
    content_type: Optional = None,
) -> Response:
    """Ask the store, by the SPARQL protocol. It takes no updates, and no SERVICE."""
    sent = body.decode(errors="replace")
    query = query or (parse_qs(sent).get("query", [""])[0] if "urlencoded" in (content_type or "") else sent)
    answer = registry.query_response(query, _if_any(_ROW_TYPES, to, accept), _if_any(_RDF, to, accept))
    types = _RDF if answer.has_triples else _ROW_TYPES
    return Response(answer.text, headers={"Vary": "Accept"}, media_type=types[_negotiated(types, to, accept)])
