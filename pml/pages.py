"""A page as a document, whether it is HTML, XHTML, other XML or JSON."""

import re
from contextlib import suppress
from html import escape
from html.entities import html5
from typing import TYPE_CHECKING

from turbohtml import Element

from pml.document import Document, Syntax, from_lxml, parse_host, read_html
from pml.errors import InputError
from pml.json_node import JsonNode
from pml.limits import BUILT_IN, Limits
from pml.nodes import Item
from pml.text import decode_text

if TYPE_CHECKING:
    from lxml import etree

XHTML = "application/xhtml+xml"
ATOM = "http://www.w3.org/2005/Atom"
_START_LENGTH = 4096
_JSON_START = re.compile(
    r"""(?:\)\]\}',?\s*)?(?:\{\s*["}]|"""
    r"""\[\s*(?:[\[{"\]]|(?:-?\d[\d.eE+-]*|true|false|null)\s*(?:,|\]\s*$)))"""
)
_ROOT = re.compile(r"(?:\s++|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>\[]*+(?:\[.*?\]\s*+)?>)*+<([\w:.-]++)([^>]*+)", re.DOTALL)
_KNOWN_ROOTS = ("rss", "feed", "rdf:RDF", "urlset", "sitemapindex", "opml")
_HTML_ROOTS = ("html", "head", "body", "title", "meta", "link", "script", "div", "p", "table", "h1")
_XML_DECLARATION = re.compile(r"\s*<\?xml\s[^>]*>")
_REFERENCE = re.compile(rb"<!\[CDATA\[.*?(?:\]\]>|\Z)|&(?!#\w+;|(?:amp|lt|gt|quot|apos);)(\w{1,32};)?", re.DOTALL)
_SWALLOWS = re.compile(r"<(?:script|title|textarea|iframe|style)\b[^<>]*/>")
_PREFIX = re.compile(r"(</?)[\w.-]++:")
_JSON_PAGE = '<script type="application/json"></script>'


def syntax_of_type(media_type: str | None) -> Syntax | None:
    """What a media type, or a whole Content-Type, says that a page is. None if it names none of the three."""
    name = (media_type or "").partition(";")[0].strip().lower()
    if name in ("text/html", XHTML):
        return "html"
    if name.endswith(("/json", "+json", "/x-json")):
        return "json"
    return "xml" if name.endswith(("/xml", "+xml")) and not name.startswith("image/") else None


def _text(body: bytes | str, encoding: str | None = None) -> str:
    return body.removeprefix("\ufeff") if isinstance(body, str) else decode_text(body, encoding)


def _start(body: bytes | str) -> str:
    return _text(body[:_START_LENGTH]).lstrip("\ufeff \t\r\n\f")


def syntax_of(body: bytes | str, media_type: str | None = None) -> Syntax:
    """Told by the media type, unless the start is plainly something else: many servers call everything text/html."""
    return _syntax(_start(body), syntax_of_type(media_type))


def _syntax(start: str, declared: Syntax | None) -> Syntax:
    if not start.startswith("<"):
        return "json" if declared == "json" or _JSON_START.match(start) else declared or "html"
    name = root[1] if (root := _ROOT.match(start)) else ""
    if name in _KNOWN_ROOTS:
        return "xml"
    is_xml = declared == "xml" or (declared is None and start.startswith("<?xml "))
    return "xml" if is_xml and name.lower() not in _HTML_ROOTS and (name or declared) else "html"


def is_feed(body: bytes | str) -> bool:
    """Whether it starts as RSS, Atom or a JSON Feed does."""
    root = _ROOT.match(start := _start(body))
    return root[1] in ("rss", "feed") or "purl.org/rss/" in root[2] if root else "jsonfeed.org" in start


def read_any(
    body: bytes | str,
    url: str = "",
    encoding: str | None = None,
    media_type: str | None = None,
    *,
    limits: Limits = BUILT_IN,
) -> Document:
    """`encoding` and `media_type` are those of the page's HTTP header, if it had one."""
    start = _start(body)
    if (syntax := _syntax(start, syntax_of_type(media_type))) == "json":
        return _json_page(_text(body, encoding), url, limits)
    if syntax == "xml":
        document = from_lxml(_xml_root(body, url, encoding, limits), url, limits)
        document.syntax = "xml"
        return document
    if _is_xhtml(start, media_type):
        with suppress(InputError):  # much HTML only looks like XHTML
            body = _as_html(_xml_root(body, url, encoding, limits))
    return read_html(body, url, encoding, limits=limits)


def _json_page(text: str, url: str, limits: Limits) -> Document:
    """An empty page with the text in a script, so that nothing reads it before a tag asks."""
    document = read_html(_JSON_PAGE, url, limits=limits)
    document.tree.select("script")[0].set_text(text)
    document.syntax = "json"
    return document


def _xml_root(body: bytes | str, url: str, encoding: str | None, limits: Limits) -> "etree._Element":
    # The parser reads bytes by their declaration, which a header or a byte-order mark overrules.
    if isinstance(body, str) or encoding or not (data := body.lstrip()).startswith(b"<"):
        text = _text(body, encoding)
        data = (text[found.end() :] if (found := _XML_DECLARATION.match(text)) else text).encode(errors="replace")
    # Feeds are often written as HTML is, with &nbsp; and with a bare & in an address.
    return parse_host(_REFERENCE.sub(_as_xml_reference, data), url or "the page", limits)


def _as_xml_reference(found: re.Match[bytes]) -> bytes:
    if found[0].startswith(b"<"):
        return found[0]
    characters = html5.get((found[1] or b"").decode())
    return b"".join(b"&#%d;" % ord(one) for one in characters) if characters else b"&amp;" + found[0][1:]


def _is_xhtml(start: str, media_type: str | None) -> bool:
    """By its media type. A saved page has none, and must say that it is XML or need to be."""
    if media_type and "xml" in media_type.lower():
        return True
    if syntax_of_type(media_type):
        return False
    return start.startswith("<?xml") or ("/1999/xhtml" in start and bool(_SWALLOWS.search(start)))


def _as_html(root: "etree._Element") -> str:
    """XHTML with what only XML can say, such as `<script/>`, spelled as HTML does."""
    from lxml import etree

    # libxml2 only knows HTML's void and raw-text elements outside a namespace.
    for element in root.iter("{http://www.w3.org/1999/xhtml}*"):
        element.tag = etree.QName(element).localname
    etree.cleanup_namespaces(root, keep_ns_prefixes=[prefix for prefix in root.nsmap if prefix])
    return "<!DOCTYPE html>" + etree.tostring(root, method="html", encoding="unicode")


def held_markup(document: Document, item: Item) -> str | None:
    """The HTML that a JSON string or an XML element holds. None for any other item."""
    if isinstance(item, JsonNode):
        return item.text
    if document.syntax != "xml" or not isinstance(item, Element):
        return None
    if any(isinstance(child, Element) for child in item.children):
        return _PREFIX.sub(r"\1", item.inner_html)
    # Atom's text is plain unless it says otherwise. RSS and most others escape HTML, and don't say so.
    kind = item.attr("type") or ("text" if document.namespaces.get(item.tag.rpartition(":")[0]) == ATOM else "html")
    return escape(item.text) if kind in ("text", "text/plain") else item.text
