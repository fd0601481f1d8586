"""The registry over HTTP. Each route calls what its command calls."""

import re
from contextlib import closing
from email.message import Message
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import parse_qs

from fastapi import APIRouter, Header, HTTPException, Response

from icdl.source import Source
from icdl.urls import host_key
from pml.errors import InputError, expected
from registry.api import Registry
from registry.catalog import store
from registry.export.answers import write_answer
from registry.export.target import target_for
from registry.fixtures import reports, suite
from registry.page.formats import formatted
from registry.page.includes import included
from registry.web.context import Context, RawBody, Sample, Shared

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
# SERVICE would have the store fetch any address. A name that only holds the word passes.
_REACHES_OUT = re.compile(r"(?i)(?:[?$:/#][\w-]*service)|(service\s*(?:silent\s*)?(?:[#<?$]|[\w.-]*:)|\\u0*[4-7])")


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


@router.get("/lookup")
def lookup(context: Shared, url: str) -> list[dict[str, Any]]:
    """The templates that match a URL, the best first."""
    return [match._asdict() for match in context.registry.matches(url)]


def _parsed(registry: Registry, page: Sample, format: str, keys: list[str]) -> tuple[str | bytes, int]:
    result = registry.parse(page.url, page.body, encoding=page.encoding)
    return formatted(result, format, keys), sum(problem.level == "error" for problem in result.problems)


@router.get("/parse", responses=_gives(PAGE_TYPES), operation_id="fetch_and_parse")
@router.post("/parse", responses=_gives(PAGE_TYPES), openapi_extra=_takes("text/html"))
def parse(
    context: Shared,
    url: str,
    body: RawBody,
    to: str | None = None,
    include: str = "",
    accept: Optional = None,
    content_type: Optional = None,
) -> Response:
    """Parse the page in the request's body, or else fetch it. The header ICDL-Errors counts the result's errors."""
    format, kind = _negotiated(PAGE_TYPES, to, accept), Message()
    kind["content-type"] = content_type or ""
    page = context.page(url, body, kind.get_content_charset())
    content, errors = context.apart.call(page.url, _parsed, page=page, format=format, keys=included(include))
    return Response(content, headers={"Vary": "Accept", "ICDL-Errors": str(errors)}, media_type=PAGE_TYPES[format])


@router.get("/templates")
def list_templates(context: Shared) -> list[dict[str, str]]:
    """Every template, with its host, layer and file."""
    return [row | {"file": Path(row["file"]).name} for row in context.registry._listing()[0]]


def _tag(content: bytes) -> str:
    return f'"{sha256(content).hexdigest()}"'


def _stored(context: Context, host: str, name: str) -> tuple[bytes, bool] | None:
    """The strongest layer's file of that name, in any form, and whether it is the user's own."""
    for layer in context.registry._layers:
        for path in getattr(layer, "paths", lambda _: [])(host_key(host)):
            if path.stem.lower() == Path(name).stem.lower():
                return path.read_bytes(), getattr(layer, "is_own", False)
    return None


@router.get("/templates/{host}/{name}")
def read_template(context: Shared, host: str, name: str) -> Response:
    """A template's file. Its ETag is what a change must quote."""
    if (found := _stored(context, host, name)) is None:
        raise HTTPException(404, f"{host} has no file {name}")
    return Response(found[0], headers={"ETag": _tag(found[0]), "Cache-Control": "no-store"}, media_type="text/plain")


def _check_unchanged(context: Context, host: str, name: str, if_match: str | None) -> None:
    found = _stored(context, host, name)
    if if_match is None and found and found[1]:
        raise HTTPException(428, f"{host} has a file {name} already; open it from the registry, or choose another name")
    if if_match is not None and (found is None or _tag(found[0]) != if_match):
        raise HTTPException(412, f"{name} has changed since you opened it; open it again, or choose another name")


@router.put("/templates/{host}/{name}", openapi_extra=_takes("text/plain"))
def save_template(
    context: Shared, host: str, name: str, body: RawBody, response: Response, if_match: Optional = None
) -> dict[str, Any]:
    """Check a template and register it. To replace a file, give its ETag as If-Match."""
    if (source := Source(body, name)).host != host_key(host):
        raise InputError(f"{name}: it is for {source.host}, not {host}")
    with context.writing:
        _check_unchanged(context, host, store.stored_name(source), if_match)
        warnings = store.register(context.registry._writable()[0], [source])
    response.headers["ETag"] = _tag(body)
    return {"file": store.stored_name(source), "problems": [problem._asdict() for problem in warnings]}


@router.delete("/templates/{host}/{name}", status_code=204)
def remove_template(context: Shared, host: str, name: str, if_match: Optional = None) -> None:
    """Remove a template's file. Give its ETag as If-Match."""
    with context.writing:
        _check_unchanged(context, host, name, if_match)
        context.registry.remove(host, name)


@router.post("/tests")
def run_tests(context: Shared, host: str | None = None) -> list[dict[str, Any]]:
    """Run a host's fixtures, or all of the user's own."""
    fixtures = suite.find_fixtures(context.registry, [host] if host else [])
    return list(map(reports.as_data, suite.run_fixtures(context.registry, fixtures, context.seconds)))


@router.get("/sparql", responses=_gives(_ROW_TYPES | _RDF), operation_id="query_by_get")
@router.post("/sparql", responses=_gives(_ROW_TYPES | _RDF), openapi_extra=_takes("application/sparql-query"))
def sparql(
    context: Shared,
    body: RawBody,
    query: str = "",
    to: str | None = None,
    accept: Optional = None,
    content_type: Optional = None,
) -> Response:
    """Ask the store, by the SPARQL protocol. It takes no updates, and no SERVICE."""
    sent = body.decode(errors="replace")
    query = query or (parse_qs(sent).get("query", [""])[0] if "urlencoded" in (content_type or "") else sent)
    if any(_REACHES_OUT.findall(query)):
        raise InputError("SERVICE is refused here, as it would make the server fetch an address")
    with context.querying, closing(target_for(context.store, patience=0)) as target:
        answer = target.query(query)
        types = _ROW_TYPES if hasattr(answer, "variables") or not hasattr(answer, "__iter__") else _RDF
        text = write_answer(answer, format := _negotiated(types, to, accept))
        del answer  # it holds the store open
    return Response(text, headers={"Vary": "Accept"}, media_type=types[format])
