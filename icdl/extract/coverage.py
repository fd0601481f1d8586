"""What counts as found on a page: a value that depends on the page, and a link that leads on."""

import re
from collections.abc import Mapping, Sequence

from turbohtml import Element, Text

from icdl.compile.compiler import PART
from icdl.messages import quoted
from icdl.xpath.item_texts import link_address
from pml.document import Document, read_html
from pml.engine import Segmenter
from pml.errors import InputError
from pml.html.node_text import value_of
from pml.html.visibility import is_hidden
from pml.json_node import JsonNode
from pml.nodes import Excerpt, Item, is_node

_SWITCHED_OFF = re.compile(r"(?<![\w:\]])(?:[\w-]*[-_])?(?:disabled|inactive|unavailable)(?![\w:=])|[a-z]Disabled\b")


def is_computed(item: Item) -> bool:
    """Whether an expression made the item, rather than took it from the page."""
    return not (is_node(item) or isinstance(item, Excerpt))


def same_on_an_empty_page(segmenter: Segmenter, document: Document, computed: Mapping[int, tuple[Item, ...]]) -> bool:
    """Whether each part of a template would give these very items on a page with nothing in it."""
    try:
        declarations = segmenter.segment(read_html("", document.url, limits=document.limits)).own
    except InputError:
        return False
    blank = {part: d.content for d in declarations for key, part in d.notes if key == PART}
    return all(blank.get(str(part)) == items for part, items in computed.items())


def onward_address(document: Document, items: Sequence[Item], own_address: str) -> str | None:
    """The first other page that the items lead to, or None on the last page.

    Raises ValueError if there is none and an item leads nowhere, since the pages after it would be lost in silence.
    """
    dead_end = None
    for item in items:
        written = value_of(item, address=True)
        is_prose = isinstance(item, (Text, JsonNode)) and not set("./?") & set(written)
        address = "" if is_prose or written.startswith("#") else link_address(document, item) or ""
        if address.startswith("http"):
            if address.partition("#")[0] != own_address:
                return address
        elif dead_end is None and (written or isinstance(item, Element)) and not _is_switched_off(item):
            dead_end = f"<{item.tag}> {quoted(value_of(item))}" if isinstance(item, Element) else quoted(written)
    if dead_end:
        raise ValueError(f"matched {dead_end}, which has no address; select the link or the attribute that has one")
    return None


def _is_switched_off(item: Item) -> bool:
    """On a last page, sites keep the link and mark it, or its parent, as disabled."""
    element = item if isinstance(item, Element) else getattr(item, "parent", None)
    return isinstance(element, Element) and any(
        marked.attr("disabled") is not None
        or marked.attr("aria-disabled") == "true"
        or _SWITCHED_OFF.search(marked.attr("class") or "")
        or is_hidden(marked)
        for marked in (element, element.parent)
        if isinstance(marked, Element)
    )
