"""The parts of a page that plainly frame its content. They are not read, which saves about a fifth of the work."""

from turbohtml import Element

from pml.html.lexicon.names import bits_of
from pml.html.visibility import holds_the_page

SMALL_PAGE = 600
"""A page with fewer characters than this outside its header, footer and menus is read with them."""

FRAME_TAGS = frozenset({"nav", "noscript", "header", "footer"})
FRAME_KINDS = bits_of("menu", "footer")

_MENU = bits_of("menu")
_FOOTER_NAMES = frozenset({"contentinfo", "footer", "site-footer", "page-footer"})
_OWNERS = "main, [role=main], article, section, blockquote, figure, td"


def frame_part(element: Element, tag: str, names: str, kinds: int) -> str | None:
    """`nav` or `noscript`, or `edge` for the page's own header, footer or a menu. None if it may hold content."""
    if tag == "noscript" or tag == "nav" or element.attr("role") == "navigation":
        return None if holds_the_page(element) else "noscript" if tag == "noscript" else "nav"
    if tag == "footer" or not _FOOTER_NAMES.isdisjoint(names.split()):
        is_edge = not holds_the_page(element)
    elif tag == "header" or (tag == "ul" and kinds & _MENU):
        is_edge = not element.select_one("h1, h2, h3, p, main, article") and element.select_one("a[href]") is not None
    else:
        return None
    return "edge" if is_edge and not element.closest(_OWNERS) else None
