"""A foreign page, made safe to show. Each element carries its number in our tree, so a click finds the right one
even where a browser would build another tree from this markup."""

from itertools import islice
from typing import Any

from turbohtml import Comment, Element, Text

from icdl.learn.selectors.json_paths import json_sources
from pml.addresses import resolve
from pml.document import Document, read_html
from pml.errors import InputError
from pml.html.images import image_address
from pml.json_node import JsonNode
from registry.catalog.catalog import Catalog
from registry.net.raw_page import RawPage
from registry.page.address import stated_url
from registry.page.pipeline import read_page
from registry.workbench.workspace import document_of

NUMBER = "data-icdl"
_SHOWN_ITEMS, _SHOWN_KEYS, _SHOWN_CHARACTERS, _SHOWN_DEPTH = 12, 200, 200, 24
_ALWAYS = (
    "script, iframe, frame, frameset, object, embed, base, meta, template, noembed, noframes, video, audio, source"
)
_KEPT_PLAIN = ("colspan", "rowspan", "dir", "lang", "start", "alt")
_DROPPED = ("href", "action", "formaction", "ping", "srcset", "autofocus", "target", "contenteditable", "tabindex")


def policy(styled: bool) -> str:
    remote = "http: https: data:" if styled else ""
    sources = f"style-src 'self' 'unsafe-inline' {remote}; img-src data: {remote}; font-src data: {remote}"
    return f"default-src 'none'; {sources}; form-action 'none'; frame-ancestors 'self'; sandbox allow-same-origin"


def own_address(catalog: Catalog, body: bytes) -> str:
    if url := stated_url(read_html(body, limits=catalog.limits)):
        return url
    raise InputError("this file doesn't say where it is from; type its URL first, then choose the file")


def described(catalog: Catalog, page: RawPage) -> dict[str, Any]:
    document = document_of(page, catalog.limits)
    return {"url": page.url, "syntax": document.syntax, "has_json": bool(json_sources(document))}


def _json_tree(node: JsonNode, depth: int = 0) -> dict[str, Any]:
    """Values are sent as text, so that a browser can't round them."""
    if not isinstance(value := node.value, dict | list):
        return {"text": node.text[:_SHOWN_CHARACTERS]}
    members = islice(value.items(), _SHOWN_KEYS) if isinstance(value, dict) else enumerate(value[:_SHOWN_ITEMS])
    shown = [(key, _json_tree(node.at((key,), part), depth + 1)) for key, part in members if depth < _SHOWN_DEPTH]
    return {"members": shown, "size": len(value)}


def json_trees(catalog: Catalog, page: RawPage) -> list[dict[str, Any]]:
    sources = json_sources(document_of(page, catalog.limits))
    return [{"label": source.label, "tree": _json_tree(source.node)} for source in sources]


def _outlined(document: Document) -> Document:
    """XML as HTML, with a box for each element."""
    page = read_html("")
    boxes = {document.tree: page.tree.select("body")[0]} | {
        element: Element("div", {NUMBER: str(number), "data-name": element.tag})
        for number, element in enumerate(document.tree.iter_elements())
    }
    for node, box in boxes.items():
        for child in node.children:
            if isinstance(child, Element | Text):
                box.append(boxes[child] if isinstance(child, Element) else Text(child.data))
    return page


def shown(catalog: Catalog, page: RawPage, styled: bool) -> str:
    document = read_page(page, catalog.limits)
    if document.syntax == "xml":
        document, styled = _outlined(document), False
    else:
        for number, element in enumerate(list(document.tree.iter_elements())):
            _clean(element, document.base, styled)
            element.attrs[NUMBER] = str(number)
    tree = document.tree
    unwanted = "link:not([rel~=stylesheet i])" if styled else "link, style, svg, input, select, textarea"
    for element in tree.select(f"{_ALWAYS}, {unwanted}"):
        element.replace_with(Comment(""))  # so that the texts on either side stay two
    document.root.attrs["data-icdl-look"] = "own" if styled else "plain"
    (tree.select_one("head") or document.root).append(
        Element("link", {"rel": "stylesheet", "href": "/static/page.css"})
    )
    return "<!doctype html>" + document.root.serialize()


def _clean(element: Element, base: str, styled: bool) -> None:
    address = image_address(element) if element.tag == "img" else element.attr("href")
    for name in list(element.attrs):
        if name.startswith(("on", NUMBER)) or name.endswith(_DROPPED) or not (styled or name in _KEPT_PLAIN):
            del element.attrs[name]
    if element.tag in ("img", "link") and styled:
        element.attrs["src" if element.tag == "img" else "href"] = resolve(base, address or "") or ""
        element.attrs["referrerpolicy"] = "no-referrer"
    elif element.tag == "img":
        element.attrs["alt"] = element.attr("alt") or "image"
