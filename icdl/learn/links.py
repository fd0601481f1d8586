"""Selectors for links: to a listing's next page, or to pages of another template."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from turbohtml import Element

from icdl.extract.next_page import onward_address
from icdl.learn.selectors.locators import as_xpath_sees
from icdl.learn.selectors.paths import NodePath, hops, paths_to
from icdl.learn.selectors.search import Target, best_selector
from icdl.learn.selectors.trial import texts
from icdl.model.template import Tag
from icdl.urls.page_numbers import is_same_list
from icdl.xpath.item_texts import link_address
from pml.addresses import resolve
from pml.document import Document
from pml.errors import InputError
from pml.html.lexicon.names import name_words
from pml.html.lexicon.paging import says_next
from pml.html.node_text import seen_text
from pml.xpath import syntax as s

_PAGERS_TRIED, _SELECTORS_TRIED = 6, 60
_CURRENT = re.compile(r"(?i)current|(?<!in)active|selected")
_LINK = s.Step("attribute", "href")
_TEXT = s.Call("normalize-space")
NEXT_PAGE = "Next Page"
_ARROWS = ">›→»"


def link_at(element: Element) -> Element | None:
    """The link that the element is, stands in, or holds alone."""
    inside = element.select("a[href]")
    addresses = {link.attr("href") for link in inside}
    return element.closest("a[href]") or (inside[0] if len(addresses) == 1 else None)


def _has(attribute: str, value: str) -> s.Expr:
    return s.Binary("=", s.Step("attribute", attribute), s.Literal(value))


def _meanings(link: Element) -> Iterator[s.Expr]:
    """Tests of what the link says. Its place would be the previous page's link on the next page."""
    if any(character.isdigit() for character in link.text):
        if words := re.match(r"\s*([^\W\d]{2,})", link.text):  # as in "Next 20"
            yield s.Call("starts-with", (_TEXT, s.Literal(words[1])))
    elif link.text.strip():
        yield s.Binary("=", _TEXT, as_xpath_sees(link.text))
    for element in link.iter_elements(include_self=True):
        for name in ("aria-label", "title", "alt", "class", "src"):
            value = element.attr(name) or ""
            says_it = {"next", "right", "forward"}.intersection(name_words(value)) or name not in ("class", "src")
            if value and says_it and not re.search(r"\d", value):
                test = _has(name, value)
                yield test if element is link else s.Step("descendant", "*", (test,))


def _after_the_current_page(link: Element) -> Iterator[list[s.Expr]]:
    """In a pager of numbers, the steps to the link after the number that is marked or is no link."""
    is_number = s.Binary(">", s.Call("number", (_TEXT,)), s.Number("0"))
    item = link.parent if isinstance(link.parent, Element) and link.parent.text.strip() == link.text.strip() else link
    before = next((node for node in item.previous_siblings if node.text.strip(" \n\t|·,")), None)
    if before is None or not link.text.strip().isdigit() or not before.text.strip().isdigit():
        return
    onward = [s.Step("following-sibling", "*", (is_number, s.Number("1"))), s.Step("descendant-or-self", "a")]
    unlinked = s.Call("not", (s.Step("descendant-or-self", "a", (_LINK,)),))
    yield [s.Step("descendant", "node()", (is_number, unlinked)), *onward]
    for element in before.iter_elements(include_self=True) if isinstance(before, Element) else ():
        marks: list[s.Expr] = [s.Step("attribute", "aria-current")] * bool(element.attr("aria-current"))
        for word in _CURRENT.findall(element.attr("class") or ""):
            marks.append(s.Call("contains", (s.Step("attribute", "class"), s.Literal(word))))
        for mark in marks:
            yield [s.Step("descendant", "*", (is_number, s.Step("descendant-or-self", "*", (mark,)))), *onward]


def _next_selectors(link: Element) -> Iterator[NodePath]:
    if "next" in (link.attr("rel") or "").lower().split():
        yield NodePath(
            s.path(
                s.Root(),
                s.Step("descendant", "a", (s.Call("contains", (s.Step("attribute", "rel"), s.Literal("next"))),)),
            ),
            "a[rel~=next]",
        )
    cheapest = sorted(paths_to(link), key=lambda selector: selector.cost)[:_SELECTORS_TRIED]
    yield from (one for one in cheapest if one.css and "next" in name_words(one.css) and ":nth" not in one.css)
    around = (node for node in islice(link.ancestors, _PAGERS_TRIED) if isinstance(node, Element))
    pagers = [[hop.step("descendant")] for element in around for hop in hops(element, 2)[:-1]]
    for start in ([], *pagers):
        for test in _meanings(link):
            yield NodePath(s.path(s.Root(), *start, s.Step("descendant", "a", (test,))))
    for start in (*pagers, []):
        yield from (NodePath(s.path(s.Root(), *start, *steps)) for steps in _after_the_current_page(link))


def next_page_selector(document: Document, link: Element) -> NodePath:
    wanted = link_address(document, link) or ""
    if not wanted.startswith("http") or (link.attr("href") or "").startswith("#"):
        cause = f"it leads to '{link.attr('href')}', so a script turns the page; use `paging` or `render` in the text"
        raise InputError(f"that link has no address to follow: {cause}")
    for selector in _next_selectors(link):
        with suppress(ValueError):
            if onward_address(document, selector.select(document), document.url) == wanted:
                return selector
    raise InputError("nothing marks that link as the next page's; click the one that says so, or the next number")


def links_selector(document: Document, link: Element, scope: Element | None, leads: Callable[[str], bool]) -> NodePath:
    """The link in its record, or outside a record all those like it. Each must lead where `leads` is true."""
    fitting: list[tuple[int, NodePath]] = []
    for selector in sorted(paths_to(link, scope), key=lambda selector: selector.cost)[:_SELECTORS_TRIED]:
        addresses = {link_address(document, node) or "" for node in selector.select(document, scope)}
        if all(map(leads, addresses)):
            fitting.append((len(addresses) if scope is None else 1, selector))
    if not fitting:
        raise InputError("no selector reaches that link")
    return max(fitting, key=lambda pair: pair[0])[1]


def _says_next(text: str) -> bool:
    return says_next(text) or text in tuple(_ARROWS)


def _links(document: Document) -> list[Element]:
    return [
        link for link in document.tree.select("a[href]") if not (link.attr("href") or "#").startswith(("#", "java"))
    ]


def _is_named_next(link: Element) -> bool:
    around = [link, *([link.parent] if isinstance(link.parent, Element) and link.parent.tag in ("li", "span") else [])]
    names = " ".join(element.attr(name) or "" for element in around for name in ("class", "id", "aria-label", "title"))
    return "next" in name_words(names)


def _next_tags(documents: Sequence[Document]) -> Iterator[Tag]:
    if any(document.tree.select_one(":is(a, link)[rel~=next i][href]") for document in documents):
        yield Tag(content=NEXT_PAGE, css="[rel~=next][href]")
    links = {document: _links(document) for document in documents}
    saying = {text: link for own in links.values() for link in own if _says_next(text := seen_text(link))}
    # Where a pager has several arrows, the double one leads to the last page.
    for text in sorted(saying, key=lambda text: _ARROWS.find(text))[:1]:
        says_it = s.Binary("=", s.Call("normalize-space"), as_xpath_sees(saying[text].text))
        yield Tag(
            content=NEXT_PAGE, xpath=NodePath(s.path(s.Root(), s.ANYWHERE, s.Step("child", "a", (says_it,)))).xpath
        )
    named = [Target(document, [a for a in own if _is_named_next(a)]) for document, own in links.items()]
    if (choice := best_selector(named)) and not choice.mistakes:
        yield Tag(content=NEXT_PAGE, **choice.selector.options)


def next_address(tag: Tag, document: Document) -> str | None:
    """Where the tag leads, if that is the same address but for a number or the query, and not a next chapter."""
    addresses = (resolve(document.base, text) for text in texts(tag, document, None, "url")[:1])
    return next((one for one in addresses if one and one.startswith("http") and is_same_list(document.url, one)), None)


def next_page_tag(documents: Sequence[Document]) -> Tag | None:
    """By `rel`, or else by the link's words, or else by its names."""
    return next((tag for tag in _next_tags(documents) if any(next_address(tag, page) for page in documents)), None)
