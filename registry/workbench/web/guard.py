"""Who may ask: only this machine's user, or whoever has the token; and never another site's page."""

import secrets
from collections.abc import Awaitable, Callable, Iterable
from pathlib import Path
from urllib.parse import unquote, urlsplit

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, PlainTextResponse, RedirectResponse

from pml.limits import Limits

LOOPBACK = ("127.0.0.1", "localhost", "::1")
_TOKEN_PAGE = Path(__file__).with_name("token.html")
COOKIE = "icdl-token"
_OWN_PAGES = ("/", "/status")
_OWN_POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"


def _is_among(token: str, offers: Iterable[str]) -> bool:
    return any(secrets.compare_digest(offer.encode(), token.encode()) for offer in offers)


def _tokens_in_address(request: Request) -> list[str]:
    """A token may have been pasted as it is, where `+` is no space and `%` and `&` are its own."""
    pasted = request.url.query.partition("token=")[2]
    return [request.query_params.get("token", ""), pasted, unquote(pasted)]


def _refusal(request: Request, token: str | None, limits: Limits) -> tuple[int, str] | None:
    headers, host = request.headers, request.headers.get("host", "")
    try:
        if token is None and urlsplit(f"//{host}").hostname not in LOOPBACK:  # as after DNS rebinding
            return 403, "this server answers to a loopback address alone"
        if "origin" in headers and urlsplit(headers["origin"]).netloc != host:
            return 403, "requests from other sites are refused"
    except ValueError:
        return 400, "the Host or Origin header is not valid"
    # A foreign page that is shown here is of our origin, and could name our routes as its images.
    is_asset = request.url.path in _OWN_PAGES or request.url.path.startswith("/static/")
    foreign = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
    if not is_asset and (foreign or headers.get("sec-fetch-dest", "empty") not in ("empty", "document", "iframe")):
        return 403, "requests from other sites are refused"
    offers = (headers.get("authorization", "").removeprefix("Bearer "), request.cookies.get(COOKIE, ""))
    if token and not _is_among(token, offers):
        return 401, "this server needs its token: open /?token=…, or send Authorization: Bearer …"
    if "transfer-encoding" in headers or int(headers.get("content-length", 0)) > limits.max_bytes:
        return 413, f"a request states its length, which is within {limits.page_bytes}"
    return None


def _refused(request: Request, status: int, cause: str) -> Response:
    """A person gets a page, and a program JSON."""
    if "text/html" not in request.headers.get("accept", "") or request.url.path not in _OWN_PAGES:
        return JSONResponse({"detail": cause}, status)
    return HTMLResponse(_TOKEN_PAGE.read_bytes(), status) if status == 401 else PlainTextResponse(cause, status)


def guard(
    token: str | None, limits: Limits
) -> Callable[[Request, Callable[[Request], Awaitable[Response]]], Awaitable[Response]]:
    async def check(request: Request, proceed: Callable[[Request], Awaitable[Response]]) -> Response:
        is_own_page = request.url.path in _OWN_PAGES
        if token and _is_among(token, _tokens_in_address(request)):
            response: Response = RedirectResponse(request.url.path if is_own_page else "/", 303)
            response.set_cookie(COOKIE, token, httponly=True, samesite="strict", secure=request.url.scheme == "https")
        elif refusal := _refusal(request, token, limits):
            response = _refused(request, *refusal)
        else:
            response = await proceed(request)
        # What a page's content became must never run as a page of ours.
        policy = _OWN_POLICY if is_own_page else "default-src 'none'; style-src 'unsafe-inline'; sandbox"
        response.headers.setdefault("Content-Security-Policy", policy)
        response.headers.update({"X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin"})
        return response

    return check
