"""A page as a document, whether it is HTML, XHTML, other XML or JSON."""

import codecs
import json
import re
from html import escape
from html.entities import html5
from typing import TYPE_CHECKING

from turbohtml import Element

from pml.document import Document, Syntax, from_lxml, parse_host, read_html
from pml.errors import InputError
from pml.json_node import JsonNode
from pml.limits import BUILT_IN, Limits
from pml.nodes import Item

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
_PLAIN_HTML = re.compile(rb"(?i)(?:\xef\xbb\xbf)?\s*+<(?:!doctype html>|(html[\s>]))")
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


def _start(body: bytes | str) -> str:
    if isinstance(body, str):
        return body[:_START_LENGTH].lstrip("\ufeff \t\r\n")
    is_wide = body.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return body[:_START_LENGTH].decode("utf-16" if is_wide else "utf-8-sig", "replace").lstrip()


def syntax_of(body: bytes | str, media_type: str | None = None) -> Syntax:
    """Told by the media type, unless the start is plainly something else: many servers call everything text/html."""
    start, declared = _start(body), syntax_of_type(media_type)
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
    if media_type in (None, "text/html") and isinstance(body, bytes) and _is_plain_html(body):
        return read_html(body, url, encoding, limits=limits)  # most pages, with no further look
    if (syntax := syntax_of(body, media_type)) == "json":
        return _json_page(_text(body, encoding), url, limits)
    if syntax == "xml":
        document = from_lxml(_xml_root(body, url, encoding, limits), url, limits)
        document.syntax = "xml"
        return document
    return read_html(_xhtml_as_html(body, encoding, media_type, limits) or body, url, encoding, limits=limits)


def _is_plain_html(body: bytes) -> bool:
    start = _PLAIN_HTML.match(body)
    return bool(start and (not start[1] or body.find(b"/1999/xhtml", 0, _START_LENGTH) < 0))


def _text(body: bytes | str, encoding: str | None) -> str:
    if isinstance(body, str):
        return body
    own = json.detect_encoding(body)  # a byte-order mark comes before the header
    try:
        return body.decode(encoding if encoding and own == "utf-8" else own, "replace")
    except (LookupError, UnicodeError):
        return body.decode(own, "replace")


def _json_page(text: str, url: str, limits: Limits) -> Document:
    """An empty page with the text in a script, so that nothing reads it before a tag asks."""
    document = read_html(_JSON_PAGE, url, limits=limits)
    document.tree.select("script")[0].set_text(text)
    document.syntax = "json"
    return document


def _xml_root(body: bytes | str, url: str, encoding: str | None, limits: Limits) -> "etree._Element":
    if isinstance(body, str) or encoding or json.detect_encoding(body) != "utf-8":
        text = _text(body, encoding).lstrip("\ufeff")
        data = (text[found.end() :] if (found := _XML_DECLARATION.match(text)) else text).encode(errors="replace")
    else:
        data = body.lstrip()
    # Feeds are often written as HTML is, with &nbsp; and with a bare & in an address.
    return parse_host(_REFERENCE.sub(_as_xml_reference, data), url or "the page", limits)


def _as_xml_reference(found: re.Match[bytes]) -> bytes:
    if found[0].startswith(b"<"):
        return found[0]
    characters = html5.get((found[1] or b"").decode())
    return b"".join(b"&#%d;" % ord(one) for one in characters) if characters else b"&amp;" + found[0][1:]


def _xhtml_as_html(body: bytes | str, encoding: str | None, media_type: str | None, limits: Limits) -> str | None:
    """XHTML with what only XML can say, such as `<script/>`, spelled as HTML does. None for any other page."""
    if not (media_type and "xml" in media_type.lower()):
        start = _start(body)
        if syntax_of_type(media_type) or not ("/1999/xhtml" in start or start.startswith("<?xml")):
            return None
        # Much HTML only looks like XHTML, so a saved page must be well-formed, and say that it is XML or need to be.
        if not start.startswith("<?xml") and not _SWALLOWS.search(start):
            return None
    try:
        root = _xml_root(body, "", encoding, limits)
    except InputError:
        return None
    from lxml import etree

    return "<!DOCTYPE html>" + etree.tostring(_without_namespaces(root), method="html", encoding="unicode")


def _without_namespaces(root: "etree._Element") -> "etree._Element":
    """libxml2 only knows HTML's void and raw-text elements outside a namespace."""
    from lxml import etree

    for element in root.iter("{http://www.w3.org/1999/xhtml}*"):
        element.tag = etree.QName(element).localname
    etree.cleanup_namespaces(root, keep_ns_prefixes=[prefix for prefix in root.nsmap if prefix])
    return root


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
