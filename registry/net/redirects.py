"""Where an answer sends a browser next: by its status, or by a refresh."""

import re
from collections.abc import Iterable
from contextlib import suppress
from urllib.parse import quote_from_bytes

from ada_url import join_url

from pml.errors import InputError
from registry.errors import RedirectError
from registry.net.messages import HTML_TYPES, Answer, Request
from registry.net.target import target_of

STATUSES = (301, 302, 303, 307, 308)
_FOR_ONE_ADDRESS = ("if-none-match", "if-modified-since")
_FOR_ANY_HOST = ("accept", "accept-encoding", "accept-language", "content-type", "range", "user-agent")
_ASCII = bytes(range(32, 127))
# A page that refreshes later than at once is meant to be read, unless it says little more than that it has moved.
_AT_ONCE, _LONGEST_WAIT, _LONGEST_NOTICE = 1, 10, 500
_SEARCHED_BYTES = 2**16
_HAS_REFRESH = re.compile(rb"(?i)=\s*[\"']?refresh")
_REFRESH = re.compile(r"(?is)\s*(?=[\d.])(\d{0,9}+)(?!\d)[\d.]*+(?=[\s;,])\s*+[;,]?\s*+(?:url\s*=\s*)?(['\"]?)(.*)")


def redirected(request: Request, status: int, locations: Iterable[bytes]) -> Request:
    """The bytes of a Location that aren't ASCII go back as they came, whatever their encoding."""
    here, (location, *others) = target_of(request.url), dict.fromkeys(locations)
    if others:
        raise RedirectError(f"{here.shown}: it redirects to several addresses at once")
    written = quote_from_bytes(location, _ASCII)
    as_get = (status in (301, 302) and request.method == "POST") or (status == 303 and request.method != "HEAD")
    try:
        url, fragment = join_url(request.url.strip(), written), here.url.partition("#")[2]
        return _onward(request, f"{url}#{fragment}" if fragment and "#" not in url else url, as_get)
    except (ValueError, InputError):
        raise RedirectError(f"{here.shown}: it redirects to '{written[:200]}', which is no web address") from None


def refreshed(request: Request, answer: Answer) -> Request | None:
    """By the header Refresh, or by a `<meta>` for it that a browser with scripts obeys."""
    content, start = answer.headers.get("refresh"), answer.body[:_SEARCHED_BYTES]
    if not (content or _HAS_REFRESH.search(start)) or answer.media_type not in HTML_TYPES:
        return None
    import webencodings
    from turbohtml import parse

    from pml.html.node_text import seen_text

    known = webencodings.lookup(answer.encoding or "")
    tree = parse(start, encoding=known.name if known else None, scripting=True)
    contents = [content, *(meta.attr("content") for meta in tree.select("meta[http-equiv=refresh i]:not(template *)"))]
    if not (found := _REFRESH.fullmatch(next(filter(None, contents), ""))):
        return None
    seconds, written = int(found[1] or 0), found[3].partition(found[2])[0] if found[2] else found[3]
    if seconds > _AT_ONCE:
        body = tree.select_one("body")
        is_long = len(answer.body) > _SEARCHED_BYTES or (body is not None and len(seen_text(body)) > _LONGEST_NOTICE)
        if is_long or seconds > _LONGEST_WAIT:
            return None
    with suppress(ValueError, InputError):  # such as an app's own scheme
        base = element.attr("href") if (element := tree.select_one("base[href]")) is not None else None
        url = join_url(join_url(request.url.strip(), base or ""), written)
        if written.strip() and target_of(url).shown != target_of(request.url).shown:
            return _onward(request, url, as_get=True)
    return None


def _onward(request: Request, url: str, as_get: bool) -> Request:
    """Any header but the commonest may be a key, so it goes neither to another host nor from https to http."""
    here, there = target_of(request.url), target_of(url)
    is_trusted = here.site == there.site and (here.scheme, there.scheme) != ("https", "http")
    dropped = (*_FOR_ONE_ADDRESS, "content-type") if as_get else _FOR_ONE_ADDRESS
    headers = {
        name: value
        for name, value in request.headers.items()
        if name.lower() not in dropped and (is_trusted or name.lower() in _FOR_ANY_HOST)
    }
    request = request._replace(url=url, headers=headers)
    return request._replace(method="GET", body=None) if as_get else request
