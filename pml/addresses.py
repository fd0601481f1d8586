"""Addresses as pages write them, made absolute and valid as IRIs (RFC 3987)."""

import re
from urllib.parse import quote, urljoin

_UCS = "\u00a1-\ud7ff\uf900-\ufdcf\ufdf0-\uffef" + "".join(
    f"{chr(plane << 16)}-{chr(plane << 16 | 0xFFFD)}" for plane in range(1, 14)
)
_PLAIN = r"A-Za-z0-9\-._~!$&'()*+,;="
_PARTS = re.compile(r"([A-Za-z][A-Za-z0-9+.\-]*):(?://([^/?#]*))?([^#]*)(?:#(.*))?", re.DOTALL)
_AUTHORITY = re.compile(r"(?:(.*)@)?(\[[0-9A-Fa-f:.]+\]|[^\[\]:\s<>\\^|\"]*)(:[0-9]*)?", re.DOTALL)
_PLAIN_WEB_ADDRESS = re.compile(rf"https?://[A-Za-z0-9.\-]++(?:[/?][{_PLAIN}:@/?]*+)?")  # has nothing to mend
_SURROUNDING = "".join(map(chr, range(0x21))) + "\xa0"
_UNSAFE_ASCII = re.compile(rf"%(?![0-9A-Fa-f]{{2}})|[^{_PLAIN}:@/?%]")


def _escape_match(match: re.Match[str]) -> str:
    found = match[0]
    if found > "\xa0" and re.fullmatch(f"[{_UCS}]", found) and not found.isspace():
        return found
    return quote(found, safe="", errors="replace")


def _escape(text: str) -> str:
    return _UNSAFE_ASCII.sub(_escape_match, text)


def as_iri(address: str) -> str | None:
    """An absolute address with what IRIs forbid percent-encoded; None if it isn't one or can't be mended."""
    if _PLAIN_WEB_ADDRESS.fullmatch(address):
        return address
    if not (parts := _PARTS.fullmatch(address)):
        return None
    scheme, authority, rest, fragment = parts.groups()
    iri = scheme.lower() + ":"
    if authority is not None:
        if not (pieces := _AUTHORITY.fullmatch(authority)) or not _is_host(pieces[2], iri):
            return None
        user = "" if pieces[1] is None else _escape(pieces[1]).replace("@", "%40") + "@"
        iri += "//" + user + (pieces[2] if pieces[2].startswith("[") else _escape(pieces[2])) + (pieces[3] or "")
    return iri + _escape(rest) + ("" if fragment is None else "#" + _escape(fragment))


def _is_host(host: str, scheme: str) -> bool:
    if not host.startswith("["):
        return bool(host) or scheme not in ("http:", "https:")
    from ipaddress import IPv6Address

    try:
        IPv6Address(host[1:-1])
    except ValueError:
        return False
    return True


def resolve(base: str, address: str) -> str | None:
    """Where a link leads from a page at `base`, as a valid IRI; None if it leads nowhere."""
    address = re.sub("[\t\r\n]", "", address.strip(_SURROUNDING))
    if "\\" in address:  # browsers read a backslash before the query as a slash
        address = re.sub(r"^[^?#]*", lambda path: path[0].replace("\\", "/"), address)
    try:
        return as_iri(urljoin(base, address))
    except ValueError:
        return None
