"""A foreign page, made safe to show. Each element carries its number in our tree, so a click finds the right one
even where a browser would build another tree from this markup."""

from turbohtml import Element

from pml.addresses import resolve
from pml.html.reading import image_address
from registry.catalog.catalog import Catalog
from registry.page.pipeline import read_page
from registry.page.raw import RawPage

NUMBER = "data-icdl"
_ALWAYS = (
    "script, iframe, frame, frameset, object, embed, base, meta, template, noembed, noframes, video, audio, source"
)
_KEPT_PLAIN = ("colspan", "rowspan", "dir", "lang", "start", "alt")
_DROPPED = ("href", "action", "formaction", "ping", "srcset", "autofocus", "target", "contenteditable", "tabindex")


def policy(styled: bool) -> str:
    remote = "http: https: data:" if styled else ""
    sources = f"style-src 'self' 'unsafe-inline' {remote}; img-src data: {remote}; font-src data: {remote}"
    return f"default-src 'none'; {sources}; form-action 'none'; frame-ancestors 'self'; sandbox allow-same-origin"


def shown(catalog: Catalog, page: RawPage, styled: bool) -> str:
    document = read_page(page, catalog.limits)
    tree, base = document.tree, document.base
    for number, element in enumerate(list(tree.iter_elements())):
        _clean(element, base, styled)
        element.attrs[NUMBER] = str(number)
    unwanted = "link:not([rel~=stylesheet i])" if styled else "link, style, svg, input, select, textarea"
    for element in tree.select(f"{_ALWAYS}, {unwanted}"):
        element.extract()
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
