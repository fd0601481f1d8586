"""The link from a listing to its next page."""

import re
from collections.abc import Iterator, Sequence
from urllib.parse import urlsplit

from turbohtml import Element

from icdl.learn.listings.templates import selecting
from icdl.learn.selectors import Selector, Target, lasting_selector
from icdl.learn.selectors.recipes import as_xpath_sees
from icdl.learn.selectors.running import texts
from icdl.model.template import Tag
from icdl.records.marks import name_words
from pml.addresses import resolve
from pml.document import Document
from pml.html.reading import seen_text
from pml.xpath import syntax as s

NEXT_PAGE = "Next Page"
_SAYS_NEXT = re.compile(
    r"(?:(?:next|older|weiter|nächste|suivante?|page suivante|siguiente|successiva|avanti|próxima|volgende|następna"
    r"|далее|следующая|次へ|下一页|다음)(?: (?:page|posts|entries|seite))?)? ?[>›»→]?",
    re.I,
)
_PAGING = re.compile(r"(?:[/_,-](?:p|pg|page|seite|pagina|index)?)?[/_=-]?\d+|/(?:index\.\w+)?$|\.\w+$", re.I)
_ARROWS = ">›→»"


def _says_next(text: str) -> bool:
    return bool(text and _SAYS_NEXT.fullmatch(text))


def _links(document: Document) -> list[Element]:
    return [
        link for link in document.tree.select("a[href]") if not (link.attr("href") or "#").startswith(("#", "java"))
    ]


def _is_named_next(link: Element) -> bool:
    around = [link, *([link.parent] if isinstance(link.parent, Element) and link.parent.tag in ("li", "span") else [])]
    names = " ".join(element.attr(name) or "" for element in around for name in ("class", "id", "aria-label", "title"))
    return "next" in name_words(names)


def _ways(documents: Sequence[Document]) -> Iterator[Tag]:
    if any(document.tree.select_one(":is(a, link)[rel~=next i][href]") for document in documents):
        yield Tag(content=NEXT_PAGE, css="[rel~=next][href]")
    links = {document: _links(document) for document in documents}
    saying = {text: link for own in links.values() for link in own if _says_next(text := seen_text(link))}
    # Where a pager has several arrows, the double one leads to the last page.
    for text in sorted(saying, key=lambda text: _ARROWS.find(text))[:1]:
        says_it = s.Binary("=", s.Call("normalize-space"), as_xpath_sees(saying[text].text))
        yield Tag(
            content=NEXT_PAGE, xpath=Selector(s.path(s.Root(), s.ANYWHERE, s.Step("child", "a", (says_it,)))).xpath
        )
    named = [Target(document, [a for a in own if _is_named_next(a)]) for document, own in links.items()]
    if (choice := lasting_selector(named)) and not choice.mistakes:
        yield Tag(content=NEXT_PAGE, **selecting(choice.selector))


def _turns_page(tag: Tag, document: Document) -> bool:
    """Whether it leads to the same address but for a number or the query, and not to a next chapter."""
    addresses = [document.url, *(resolve(document.base, text) for text in texts(tag, document, None, "url")[:1])]
    stems = [_PAGING.sub("", urlsplit(address).path) for address in addresses if address]
    return len(stems) == 2 and stems[0] == stems[1]


def next_page_tag(documents: Sequence[Document]) -> Tag | None:
    """By `rel`, or else by the link's words, or else by its names."""
    return next((tag for tag in _ways(documents) if any(_turns_page(tag, page) for page in documents)), None)
