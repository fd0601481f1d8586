"""What a reader sees in a node: its text, or the address that it stands for."""

import re

from turbohtml import Element, Node, Text

from pml.nodes import Item, string_value
from pml.text import collapse, xml_safe

UNSEEN = frozenset({"script", "style", "template", "noscript", "noembed", "noframes", "iframe", "head"})
BREAKING = frozenset(
    """address article aside blockquote body br caption center dd details dialog dir div dl dt fieldset figcaption
    figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li listing main menu nav ol optgroup option p pre
    search section summary table tbody td tfoot th thead tr ul xmp""".split()  # noqa: SIM905
)
_HIDING_STYLE = re.compile(r"(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse))", re.I)
_LAZY_SOURCES = ("data-src", "data-lazy-src", "data-original", "data-lazy", "data-original-src", "data-hi-res-src")
_SOURCE_SETS = ("data-srcset", "data-lazy-srcset", "srcset")
_CANDIDATE = re.compile(r"[\s,]*(\S*[^\s,])(?:,+\s|\s+([\d.]*)[^,]*|,*$)")
_PLACEHOLDER = re.compile(r"^data:|^about:|(?:^|/)(?:blank|spacer|placeholder|transparent|pixel|1x1)\.\w+$", re.I)


def is_hidden(element: Element) -> bool:
    """Whether the element's own attributes hide it. What a search of the page would reveal is not hidden."""
    if (hidden := element.attr("hidden")) is not None and hidden.lower() != "until-found":
        return True
    return bool((style := element.attr("style")) and _HIDING_STYLE.search(style))


def seen_text(element: Node, *, with_hidden: bool = True) -> str:
    """Text without scripts and styles, with a space where blocks meet and none added around inline elements.

    Without `with_hidden`, hidden descendants are left out. The element itself is read even if it is hidden.
    """
    if len(element) == 1 and type(only := element[0]) is Text:
        return collapse(only.data)
    parts: list[str] = []
    pending: list[Node | None] = [*reversed(element.children)]
    while pending:
        node = pending.pop()
        if node is None:
            parts.append(" ")
        elif isinstance(node, Text):
            parts.append(node.data)
        elif isinstance(node, Element) and (tag := node.tag) not in UNSEEN and (with_hidden or not is_hidden(node)):
            if tag in BREAKING:
                parts.append(" ")
                pending.append(None)
            pending += list(node.children)[::-1]
    return collapse("".join(parts))


def image_address(image: Element) -> str:
    """The address of the real image as the page writes it, which lazy loading keeps out of `src`."""
    for name in _LAZY_SOURCES:
        if (address := (image.attr(name) or "").strip()) and re.search("[./]", address):
            return address
    source = (image.attr("src") or "").strip()
    if source and not _PLACEHOLDER.search(source):
        return source
    for name in _SOURCE_SETS:
        if largest := largest_source(image.attr(name) or ""):
            return largest
    return source


def largest_source(source_set: str) -> str:
    """The address in a `srcset` with the greatest width or density. Sizes are compared as text, so none can fail."""
    candidates = [(size, url) for url, size in _CANDIDATE.findall(source_set) if not _PLACEHOLDER.search(url)]
    return str(max(candidates, key=lambda pair: (len(pair[0].partition(".")[0]), pair[0]), default=("", ""))[1])


def value_of(item: Item, *, address: bool = False, with_hidden: bool = False) -> str:
    """An item's value, unresolved. With `address`, an element that points somewhere gives where it points.

    `with_hidden` keeps the text of hidden descendants, as microdata does.
    """
    if not isinstance(item, Node):
        return collapse(string_value(item))
    if not isinstance(item, Element):
        return seen_text(item) if len(item) else collapse(string_value(item))
    tag = item.tag
    if tag == "img":
        return collapse(image_address(item))
    if tag == "meta":
        return collapse(item.attr("content") or "")
    if tag == "time" and (moment := collapse(item.attr("datetime") or "")):
        return moment
    if address:
        target = item.attr("href") or item.attr("src")
        if target or tag == "a":
            return xml_safe(target or "").strip()
    return seen_text(item, with_hidden=with_hidden)
