"""The text that a page states in its JSON-LD, for pages that show it only once their scripts have run."""

import re
from html import escape, unescape

from pml.document import Document, read_html
from pml.html.content import MainContent
from pml.html.node_text import seen_text
from pml.html.structured_data.json_ld import types_of
from pml.html.structured_data.view import structured_data
from pml.html.visibility import LITTLE_TEXT

LEAD = 3
"""The stated text stands in for the page's only if it is so many times as long."""

_WORK = re.compile(r"(?:Article|Posting|Report)$")
_TAG = re.compile(r"</?(?:p|br|div|h[1-6]|ul|li|a|b|i|em|strong|span)\b[^<>]*>", re.I)


def _bodies(document: Document) -> list[str]:
    data = structured_data(document).json_ld
    values = [value for thing in data.top for value in data.values(thing, "articleBody")]
    works = (thing for thing in data.top if any(map(_WORK.search, types_of(thing))))
    values += [value for thing in works for value in data.values(thing, "text")]
    return [value for value in values if isinstance(value, str)]


def _as_html(body: str) -> str:
    """Sites state their text as HTML, as escaped HTML, or as plain lines."""
    if _TAG.search(body):
        return body
    if _TAG.search(plain := unescape(body)):
        return plain
    return "".join(f"<p>{escape(line)}</p>" for line in plain.splitlines() if line.strip())


def stated_text(document: Document, content: MainContent) -> Document | None:
    """The stated text as a page of its own, if it is far longer than the content that the page shows."""
    if len(body := max(_bodies(document), key=len, default="")) < LITTLE_TEXT:
        return None
    if len(body) < (least := max(LEAD * content.length(), LITTLE_TEXT)):
        return None
    stated = read_html(f"<body>{_as_html(body)}", document.base, limits=document.limits)
    return stated if len(seen_text(stated.root)) >= least else None
