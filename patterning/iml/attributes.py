"""The few attributes that IML keeps. Nothing that runs or styles is among them."""

import re

from turbohtml import Element

from pml.addresses import resolve
from pml.reading import collapse, image_address

_LINK_SCHEMES = ("http:", "https:", "ftp:", "mailto:", "tel:", "sms:", "news:", "irc:", "xmpp:", "geo:", "urn:", "doi:")
_RASTER_DATA = re.compile(r"data:image/(?:png|gif|jpeg|webp|avif);base64,[A-Za-z0-9+/=]{200,}", re.I)
_PLAIN_ADDRESS = re.compile(r"https?://[A-Za-z0-9.\-]+(?:/(?!\.)[A-Za-z0-9\-._~=&,+]*)*")
_LANGUAGE = re.compile(r"(?:^|\s)(?:language-|lang-|highlight-source-|highlight-|brush:\s*|sourceCode\s+)([\w+#.-]+)")
_NO_LANGUAGE = frozenset({"default", "none", "plain", "plaintext", "text", "undefined", "auto", "wrapper", "container"})
_NOWHERE = "https://unknown.invalid/"
_COUNT = re.compile(r"\s*(\d{1,9})")


def _address(base: str, written: str, schemes: tuple[str, ...]) -> str | None:
    if _PLAIN_ADDRESS.fullmatch(written):
        return written
    if base.startswith(("http:", "https:")):
        address = resolve(base, written)
    elif (address := resolve(_NOWHERE, written)) and address.startswith(_NOWHERE):
        # The page's own address is unknown, so a relative one stays relative.
        relative = address.removeprefix(_NOWHERE)
        return "/" + relative.lstrip("/") if written.lstrip().startswith("/") else "./" + relative
    return address if address and address.startswith(schemes) else None


def link(element: Element, base: str) -> dict[str, str] | None:
    """None for an anchor that leads nowhere, or somewhere unsafe."""
    if (written := element.attr("href")) is None or not (address := _address(base, written, _LINK_SCHEMES)):
        return None
    title = element.attr("title")
    return {"href": address, "title": title} if title and (title := collapse(title)) else {"href": address}


def image(element: Element, base: str) -> dict[str, str] | None:
    """None for a spacer, a tracking pixel or a placeholder."""
    written = image_address(element)
    tiny = element.attr("width") in ("0", "1") or element.attr("height") in ("0", "1")
    if not written or (tiny and written == (element.attr("src") or "").strip()):
        return None
    address = written if _RASTER_DATA.fullmatch(written) else _address(base, written, ("http:", "https:"))
    return {"src": address, "alt": collapse(element.attr("alt") or "")} if address else None


def cell(element: Element) -> dict[str, str]:
    """Spans, within the limits that browsers set."""
    spans = {}
    for name, most in (("colspan", 1000), ("rowspan", 65534)):
        if (written := element.attr(name)) and (found := _COUNT.match(written)) and int(found[1]) != 1:
            spans[name] = str(min(int(found[1]) or (most if name == "rowspan" else 1), most))
    return spans


def ordered_list(element: Element) -> dict[str, str]:
    found = _COUNT.match(element.attr("start") or "")
    return {"start": str(int(found[1]))} if found and int(found[1]) != 1 else {}


def code(element: Element) -> dict[str, str]:
    """Highlighters name the language on the `pre`, on its `code`, or on a wrapper."""
    parent = element.parent
    for holder in (element.select_one("code"), element, parent, parent and parent.parent):
        if isinstance(holder, Element):
            named = holder.attr("data-language") or holder.attr("data-lang") or ""
            for language in (named, *_LANGUAGE.findall(holder.attr("class") or "")):
                if re.fullmatch(r"[A-Za-z][A-Za-z0-9_+#.-]{0,30}", language) and language.lower() not in _NO_LANGUAGE:
                    return {"language": language.lower()}
    return {}
