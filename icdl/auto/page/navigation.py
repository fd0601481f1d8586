"""Where a page stands in its site: the trail that leads to it, and the page that follows it."""

from urllib.parse import urlsplit

from turbohtml import Element

from icdl.urls.page_numbers import page_number
from pml.addresses import resolve
from pml.document import Document
from pml.html.lexicon.paging import PAGERS, says_next
from pml.html.structured_data.view import structured_data
from pml.html.view import page_view
from pml.nodes import Excerpt

_TRAILS = "[class*=breadcrumb i], [id*=breadcrumb i], [aria-label*=breadcrumb i], [class*=crumbs i]"
_MAX_CRUMBS, _MAX_TRAIL = 12, 500
_SEPARATORS = " >/»›|\\→·:"
_MAX_LABEL = 30


def stated_trail(document: Document, syntax: str) -> list[str]:
    for trail in structured_data(document).items(syntax, "BreadcrumbList")[:1]:
        crumbs = sorted(trail.parts("itemListElement"), key=lambda crumb: crumb.text("position").zfill(3))
        return [Excerpt.of(name, trail.node) for crumb in crumbs if (name := crumb.text("name item.name"))]
    return []


def shown_trail(document: Document) -> list[str]:
    view = page_view(document)
    for trail in document.tree.select(_TRAILS):
        if 0 < view.size(trail) <= _MAX_TRAIL and trail.select_one("a[href]") and not trail.select_one("h1"):
            start, end = view.span(trail)
            texts = ((piece.text.strip(_SEPARATORS), piece) for piece in view.pieces[start:end])
            crumbs = [Excerpt.of(text, piece.node) for text, piece in texts if text and not piece.text.endswith(":")]
            if 1 < len(crumbs) <= _MAX_CRUMBS:
                return [*crumbs]
    return []


def _first_other_page(document: Document, links: list[Element]) -> Excerpt | None:
    """The first of these links that leads to another page of the same host."""
    for link in links:
        address = (resolve(document.base, link.attr("href") or "") or "").partition("#")[0]
        if address and address != document.url and urlsplit(address).hostname == urlsplit(document.url).hostname:
            return Excerpt.of(address, link)
    return None


def related_next(document: Document) -> Excerpt | None:
    return _first_other_page(document, document.tree.select(":is(link, a)[rel~=next i][href]"))


def labelled_next(document: Document) -> Excerpt | None:
    """A link that says `Next`, or that is named so in a row of page numbers."""
    view, links = page_view(document), document.tree.select("a[href]")
    labels = ((a, a.attr("aria-label") or a.attr("title") or view.text(a)) for a in links if view.size(a) <= _MAX_LABEL)
    named = document.tree.select(f"{PAGERS} :is(a[href][class*=next i], [class*=next i] > a[href])")
    return _first_other_page(document, [*named, *(link for link, label in labels if says_next(label))])


def numbered_next(document: Document) -> Excerpt | None:
    """A link that shows the number after this page's, and has that number in its address."""
    view, following = page_view(document), (page_number(document.url) or 1) + 1
    links = (a for a in document.tree.select("a[href]") if page_number(a.attr("href") or "") == following)
    return _first_other_page(document, [link for link in links if view.text(link).rpartition(" ")[2] == str(following)])
