"""Addresses as pages write them, resolved by WHATWG's URL Standard and spelled as IRIs (RFC 3987)."""

import re
from urllib.parse import quote, unquote

_UCS = "\u00a1-\ud7ff\uf900-\ufdcf\ufdf0-\uffef" + "".join(
    f"{chr(plane << 16)}-{chr(plane << 16 | 0xFFFD)}" for plane in range(1, 14)
)
_PLAIN = r"A-Za-z0-9\-._~!$&'()*+,;="
_PARTS = re.compile(r"([A-Za-z][A-Za-z0-9+.\-]*):(?://([^/?#]*))?([^#]*)(?:#(.*))?", re.DOTALL)
_AUTHORITY = re.compile(r"(?:(.*)@)?(\[[0-9A-Fa-f:.]+\]|[^\[\]:\s<>\\^|\"]*)(:[0-9]*)?", re.DOTALL)
_PLAIN_WEB_ADDRESS = re.compile(rf"https?://[A-Za-z0-9.\-]++(?:[/?][{_PLAIN}:@/?]*+)?")  # has nothing to mend
_SURROUNDING = "".join(map(chr, range(0x21))) + "\xa0"
_OCTET = r"(?:25[0-5]|(?:2[0-4]|1[0-9]|[1-9])?[0-9])"
# What the URL parser would leave as it is. Most links are so, and need not wait for it to load.
PLAIN_ORIGIN = re.compile(
    rf"https?://(?:(?:(?!xn--)[a-z0-9\-]++\.)*+(?!xn--)[a-z][a-z0-9\-]*+|(?:{_OCTET}\.){{3}}{_OCTET})"
    r"(?::[1-9][0-9]{3}|:[1-5][0-9]{4})?(?=[/?]|\Z)"
)
PLAIN_PATH = re.compile(rf"(?:/(?!\.)[{_PLAIN}:@]*+)*+(?:\?[{_PLAIN}:@/?]++)?")
_AFTER_HOST = re.compile(r"(?s)((?:[A-Za-z]+:)?[/\\]{2,}[^/\\?#]*|)(.*)")
_WRITTEN_ESCAPE = re.compile(r"(?i)%(?=[89a-f][0-9a-f]|27|~)")
_PARSER_ESCAPES = re.compile(r"(?:%[89A-F][0-9A-F]|%27)+")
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


class BaseUrl(str):
    """The base of a page that isn't in UTF-8. Browsers write the queries of its links in its `encoding`."""

    encoding: str


def base_url(url: str, encoding: str | None) -> str:
    if not encoding or encoding.lower().startswith(("utf-", "replacement")):
        return url
    base = BaseUrl(url)
    base.encoding = encoding
    return base


def ascii_host(name: str) -> str:
    """A host's name as the DNS has it, by UTS 46; empty if it can't be one."""
    if name.isascii():
        return name.lower()
    from ada_url import idna

    return idna.encode(name.encode(errors="replace")).decode()


def resolve(base: str, address: str) -> str | None:
    """Where a link leads from a page at `base`, as a valid IRI; None if it leads nowhere.

    Letters outside ASCII stay as they were written, escaped or not, and an empty query or fragment goes.
    """
    if origin := PLAIN_ORIGIN.match(address):
        if PLAIN_PATH.fullmatch(address, origin.end()):
            return address
    elif address[:1] == "/" != address[1:2] and PLAIN_PATH.fullmatch(address) and (origin := PLAIN_ORIGIN.match(base)):
        return origin[0] + address
    import ada_url

    address = address.strip(_SURROUNDING)
    if not address.isascii():
        address = address.encode(errors="replace").decode()
        address = _with_encoded_query(address, base.encoding) if isinstance(base, BaseUrl) else address
    try:
        href = ada_url.join_url(_marked(base) if ada_url.check_url(base) else "about:blank", _marked(address))
    except ValueError:
        return None
    if href.startswith("about:blank#"):
        return None
    if "%" in href:
        href = _PARSER_ESCAPES.sub(lambda found: unquote(found[0]), href).replace("%~", "%")
    if "xn--" in href and (host := ada_url.URL(href).hostname) not in f"{base} {address}".lower():
        href = href.replace(host, ada_url.idna.decode(host), 1)
    located, _, fragment = href.partition("#")
    path, _, query = located.partition("?")
    return as_iri(path + "?" * bool(query) + query + "#" * bool(fragment) + fragment)


def _marked(address: str) -> str:
    """With `%~` for the `%` of the page's own escapes, to tell them from those that the parser adds."""
    if "%" not in address:
        return address
    parts = _AFTER_HOST.fullmatch(address)
    assert parts is not None
    return parts[1] + _WRITTEN_ESCAPE.sub("%~", parts[2])


def _with_encoded_query(address: str, encoding: str) -> str:
    import webencodings

    located, mark, fragment = address.partition("#")
    path, _, query = located.partition("?")
    codec = webencodings.lookup(encoding)
    if query.isascii() or codec is None or re.match(r"(?i)(?!https?:)[a-z][a-z0-9+.\-]*:", path):
        return address

    def escaped(found: re.Match[str]) -> str:
        return quote(codec.codec_info.encode(found[0], "xmlcharrefreplace")[0], safe="")

    return path + "?" + re.sub(r"[^\x00-\x7f]+", escaped, query) + mark + fragment
