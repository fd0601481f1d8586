"""The address that a Next Page or Single Page tag leads to."""

import re
from collections.abc import Sequence

from turbohtml import Element, Text

from icdl.messages import quoted
from icdl.xpath.item_texts import link_address
from pml.document import Document
from pml.html.node_text import value_of
from pml.html.visibility import is_hidden
from pml.json_node import JsonNode
from pml.nodes import Item

_SWITCHED_OFF = re.compile(r"(?<![\w:\]])(?:[\w-]*[-_])?(?:disabled|inactive|unavailable)(?![\w:=])|[a-z]Disabled\b")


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
