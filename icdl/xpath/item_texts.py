"""The text and the address of what a selector gives."""

from turbohtml import Element

from icdl.values.items import NUMBER_TYPES, VALUE_IN_ATTRIBUTE, item_text
from pml.addresses import resolve
from pml.document import Document
from pml.html.node_text import seen_text
from pml.nodes import Item, ancestors_or_self


def raw_text(document: Document, item: Item, kind: str) -> str:
    """An element's text is read twice: to see that it has any, and for the field."""
    if document.syntax == "xml" and isinstance(item, Element):
        return _xml_address(document, item) if kind == "url" else seen_text(item, with_hidden=True)
    if kind == "url" or not isinstance(item, Element):
        return item_text(item, kind)
    known: dict[Element, str] = document.memo((raw_text, kind if kind in NUMBER_TYPES else ""), dict)
    if (text := known.get(item)) is None:
        text = known[item] = item_text(item, kind)
    return text


def has_text(document: Document, item: Item, kind: str) -> bool:
    """Whether `raw_text` gives any. An element with several parts isn't read to its end."""
    is_plain = document.syntax != "xml" and kind != "url" and kind not in NUMBER_TYPES
    if is_plain and isinstance(item, Element) and len(item) > 1 and item.tag not in VALUE_IN_ATTRIBUTE:
        return seen_text(item, only_start=True) != ""
    return raw_text(document, item, kind) != ""


def _xml_address(document: Document, element: Element) -> str:
    """XML has an address in an attribute or as text, and any element around it can set a base."""
    address = next(filter(None, map(element.attr, ("href", "src", "url"))), None) or seen_text(
        element, with_hidden=True
    )
    for node in ancestors_or_self(element) if address else ():
        if isinstance(node, Element) and node != document.root and (base := node.attr("xml:base")):
            address = resolve(resolve(document.base, base) or "", address) or address
    return address.strip()


def text_of(document: Document, item: Item, kind: str) -> str:
    """An item's value for a field of type `kind`, before it is read as that type."""
    text = raw_text(document, item, kind)
    is_image = isinstance(item, Element) and item.tag == "img"
    return (resolve(document.base, text) or text) if is_image and text else text


def link_address(document: Document, item: Item, host: str = "") -> str | None:
    """Where an item leads, if it is a link or an address. A document with no URL is taken to be on `host`."""
    if isinstance(item, Element) and item.attr("href") is None and item.tag not in ("iframe", "frame"):
        is_address = document.syntax == "xml" and not any(isinstance(child, Element) for child in item.children)
        if not is_address:
            return None
    address = raw_text(document, item, "url")
    return resolve(document.base or f"https://{host.removeprefix('*.')}/", address) if address else None
