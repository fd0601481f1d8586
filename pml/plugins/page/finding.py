"""The `page:` functions that find nodes and plain values."""

import re
from collections.abc import Callable
from functools import lru_cache

from turbohtml import Element, Node, SelectorSyntaxError, Text

from pml.addresses import as_iri, resolve
from pml.document import Document
from pml.errors import InputError
from pml.html.metadata import headlines, surroundings
from pml.html.metadata.linked import is_work, linked_images, linked_values
from pml.html.metas import metas_of
from pml.html.node_text import value_of
from pml.nodes import Item, NodeSet
from pml.plugins.page.arguments import MAX_CANDIDATES, Items, first_value, number_in, string_in
from pml.xpath import Function, Library

_LANGUAGE = re.compile(r"([A-Za-z]{2,3})((?:-[A-Za-z0-9]{2,8})*)")
_CASE_BY_LENGTH: dict[int, Callable[[str], str]] = {2: str.upper, 4: str.title}  # a region, and a script
_WEB = ("http://", "https://")
_UNFILLED = re.compile(r"[{}<>]|^(?:null|undefined|#?)$")  # what a template leaves where it had no address


def _css(document: Document, selector: Items, among: Items | None = None) -> Items:
    if among == []:
        return []
    text = string_in(selector)
    try:
        if among is None:
            return NodeSet(document.tree.select(text))
        return [item for item in among if type(item) is Element and item.matches(text)]
    except SelectorSyntaxError as error:
        raise InputError(f"bad CSS selector '{text}': {error}") from None


def _first_css(document: Document, selector: Items) -> Items:
    """The first element that a selector matches, without searching the rest of the page."""
    text = string_in(selector)
    try:
        return [] if (element := document.tree.select_one(text)) is None else [element]
    except SelectorSyntaxError as error:
        raise InputError(f"bad CSS selector '{text}': {error}") from None


def _outside(document: Document, items: Items, selector: Items) -> Items:
    """The nodes that are not in an element that the selector matches. A text counts as its element."""
    elements = [item.parent if isinstance(item, Text) else item for item in items[:MAX_CANDIDATES]]
    inside = set(_css(document, selector, [element for element in elements if element is not None]))
    return [item for item, element in zip(items, elements, strict=False) if element not in inside]


@lru_cache(256)
def _keys(names: str) -> list[str]:
    return names.lower().split()


def _meta(document: Document, wanted: Items) -> Items:
    metas = metas_of(document)
    keys = filter(metas.__contains__, _keys(string_in(wanted)))
    return [meta for key in keys for meta in metas[key] if (meta.attr("content") or "").strip()]


def _meta_is(document: Document, name: Items, start: Items) -> Items:
    """The first meta of this name, if its value starts so."""
    return [meta for meta in _meta(document, name)[:1] if value_of(meta).startswith(string_in(start))]


def _json_ld(document: Document, path: Items, type_name: Items | None = None) -> Items:
    return [*linked_values(document, string_in(path), string_in(type_name or []))]


def _around(document: Document, nodes: Items, after: Items, before: Items) -> Items:
    start = next((node for node in nodes if isinstance(node, Node)), None)
    return [] if start is None else [*surroundings.around(start, int(number_in(after)), int(number_in(before)))]


def _opening(document: Document, nodes: Items) -> Items:
    start = next((node for node in nodes if isinstance(node, Node)), None)
    return [] if start is None else [*surroundings.opening_texts(start)]


def _address(document: Document, items: Items) -> Items:
    def read(item: Item) -> str | None:
        given = value_of(item, address=True)
        if _UNFILLED.search(given):
            return None
        address = as_iri(given) if given.startswith(_WEB) and "/." not in given else resolve(document.base, given)
        return address if address and address.startswith(_WEB) else None

    return first_value(items, read)


def _language_tag(item: Item) -> str:
    if not (found := _LANGUAGE.fullmatch(value_of(item).replace("_", "-"))):
        return ""
    return found[1].lower() + "-".join(_CASE_BY_LENGTH.get(len(tag), str)(tag) for tag in found[2].split("-"))


FUNCTIONS: Library = {
    "page:url": Function(lambda document: [document.url], 0, 0),
    "page:is-home": Function(lambda _, items: [headlines.is_home(string_in(items))], 1, 1),
    "page:css": Function(_css, 1, 2),
    "page:first-css": Function(_first_css, 1, 1),
    "page:outside": Function(_outside, 2, 2),
    "page:meta": Function(_meta, 1, 1),
    "page:meta-is": Function(_meta_is, 2, 2),
    "page:json-ld": Function(_json_ld, 1, 2),
    "page:json-ld-image": Function(lambda document: [*linked_images(document)], 0, 0),
    "page:is-work": Function(lambda document: [is_work(document)], 0, 0),
    "page:around": Function(_around, 3, 3),
    "page:beside": Function(lambda _, items: [node for item in items[:1] for node in surroundings.beside(item)], 1, 1),
    "page:opening": Function(_opening, 1, 1),
    "page:texts": Function(lambda _, items: [item for item in items if isinstance(item, Text)], 1, 1),
    "page:value": Function(lambda _, items: first_value(items, value_of), 1, 1),
    "page:address": Function(_address, 1, 1),
    "page:lang": Function(lambda document: [document.language] if document.language else [], 0, 0),
    "page:language": Function(lambda _, items: first_value(items, _language_tag), 1, 1),
}
