"""Which template a click on a page goes into, and the URL patterns that lead the page there."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from icdl.forms.source import Source
from icdl.learn.site.clusters import grouped
from icdl.learn.url_patterns import pattern_choices, shape_of
from icdl.urls.page_url import page_url
from icdl.urls.pattern import UrlPattern
from icdl.urls.routes import Route, best_route
from icdl.xpath.paths import condition
from pml.document import Document
from pml.errors import InputError

NEW_TEMPLATE = "+"
"""In place of a template's name, this asks for a new one."""
_ID = re.compile(r"\d{5}")


class Placement(NamedTuple):
    """With no `template`, the page starts a new one. `kin` are the other pages that the template is to serve.

    `is_routed` says that the page's URL leads to the template already.
    """

    template: str | None
    kin: list[Document]
    is_routed: bool = False


def route_of(routes: Sequence[Route], document: Document) -> Route | None:
    return best_route(routes, page_url(document.url), lambda when: condition(when).test(document))


def _have_like_ids(*pages: Document) -> bool:
    """Such pages are of one kind even where each has a layout of its own, as an employer's advert may."""
    urls = [page_url(page.url) for page in pages]
    return len(set(map(shape_of, urls))) == 1 and all(_ID.search(f"{url.path}?{url.query}") for url in urls)


def _alike(document: Document, pages: Sequence[Document]) -> list[Document]:
    if not (others := [page for page in pages if page is not document and page.syntax == document.syntax]):
        return []
    kinds = pages[0].memo((_alike, *pages), lambda: grouped(pages))
    kind = next(kind for kind in kinds if document in kind)
    return [page for page in others if page in kind or _have_like_ids(document, page)]


def placement(
    sources: Sequence[Source], document: Document, pages: Sequence[Document], asked: str = "", *, fits: bool = True
) -> Placement:
    """`pages` are all that are open. `fits` says whether the template that the URL leads to finds anything here.

    A page goes with the open pages that are built like it. One that a wide pattern merely catches starts a template.
    """
    routes = [route for source in sources for route in source.routes]
    routed = {page: route.template if (route := route_of(routes, page)) else None for page in pages}
    own, name = routed[document], None if asked == NEW_TEMPLATE else asked or routed[document]
    served = [page for page in pages if page is not document and name and routed[page] == name]
    if name and (asked or fits or not served):
        return Placement(name, served, name == own)
    alike = _alike(document, pages)
    if not asked and (name := next(filter(None, map(routed.get, alike)), None)):
        return Placement(name, [page for page in pages if page is not document and routed[page] == name], name == own)
    return Placement(None, [page for page in alike if routed[page] in (None, own)])


def patterns_for(
    name: str, own: Sequence[Document], others: Sequence[Document], routes: Sequence[Route], host: str, are_lists: bool
) -> list[str]:
    """The widest patterns that, beside the `routes`, lead the `own` pages to the template and none of the `others`."""

    def template(page: Document, known: Sequence[Route]) -> str | None:
        return route.template if (route := route_of(known, page)) else None

    for patterns in pattern_choices(own, are_lists):
        every = [*routes, *(Route(name, UrlPattern(pattern, host), "", 0) for pattern in patterns)]
        takes_others = any(template(page, every) != template(page, routes) for page in others)
        if not takes_others and all(template(page, every) == name for page in own):
            return patterns
    raise InputError(f"no URL pattern tells {own[0].url} from the other open pages; close those, or type a `when`")
