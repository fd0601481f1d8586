"""URL patterns that lead each page to its group's template, and tests of the page where addresses can't."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from os.path import commonprefix
from typing import cast

from turbohtml import Element

from icdl.learn.selectors.paths import Selector, mark_test
from icdl.learn.site.sampler import segments_of, shape_of
from icdl.records.box_tree import box_tree
from icdl.records.marks import MEANINGFUL, Mark, marks
from icdl.urls.page_url import PageUrl, page_url
from icdl.urls.pattern import UrlPattern
from pml.document import Document
from pml.xpath import syntax as s

_ANY = "[^/]+"
# It has no fixed character, so that any other pattern comes before it.
_NO_EXTENSION = "/?((.*/)?[^./]+)?"
_MANY_SECTIONS = 8
_ENOUGH_TO_BE_FIXED = 3


@dataclass
class TemplateRoutes:
    """A template's URL patterns, and the mark that a page must have too, if any."""

    patterns: list[str] = field(default_factory=list)
    mark: Mark | None = None

    @property
    def when(self) -> str | None:
        if self.mark is None:
            return None
        return Selector(s.path(s.Root(), s.ANYWHERE, s.Step("child", "*", (mark_test(self.mark)[0],)))).xpath


def _literal(text: str) -> str:
    return re.sub(r"[\\.^$*+?{}\[\]|()]", r"\\\g<0>", text)


def _numbered(text: str) -> str:
    return "[0-9]+".join(map(_literal, re.split(r"(?<!%)(?<!%\w)\d+", text)))


def _query(urls: Sequence[PageUrl]) -> str:
    shared = set.intersection(*(set(shape_of(url).parameters) for url in urls))
    return next((f"?{name}=.*" for name in sorted(shared) if name.isidentifier()), "")


def _exact(url: PageUrl) -> str:
    return "/" + "/".join(map(_literal, segments_of(url))) + _query([url])


def _segment(column: Sequence[str]) -> str:
    """The closest pattern for these segments that leaves room for others like them."""
    if len(forms := set(map(_numbered, column))) == 1:
        return forms.pop()
    ending = commonprefix([_numbered(text)[::-1] for text in column])[::-1]  # noqa: RUF071
    ending = found[0] if (found := re.search(r"(?:(?<!0)[-_]|\\\.).*", ending)) else ""
    start = found[0] if (found := re.match(r"\w+[-_]", commonprefix(column))) else ""  # noqa: RUF071
    return start + _ANY + ending


def _spellings(urls: Sequence[PageUrl], keeps_section: bool) -> Iterator[str]:
    """Patterns for addresses of one depth, from the widest to the narrowest."""
    columns, shape = list(zip(*map(segments_of, urls), strict=True)), shape_of(urls[0])
    close = list(map(_segment, columns))
    wide = [own if own in ("[0-9]+", "page") else _ANY for own in close]
    if wide[-1:] == [_ANY] and shape.extension:
        wide[-1] += rf"\.{shape.extension}"
    if keeps_section or (len(columns) == 1 and len(set(columns[0])) == 1):
        wide[0] = close[0]
    for segments in (wide, [*wide[:-1], *close[-1:]], close):
        yield "/" + "/".join(segments)
    yield "/" + "/".join(close) + _query(urls)


def _buckets(urls: Sequence[PageUrl]) -> Iterator[tuple[list[PageUrl], bool]]:
    """The addresses by depth, extension and section, unless sections are so many that they are names."""
    by_depth: dict[tuple[int, str], dict[str, list[PageUrl]]] = defaultdict(lambda: defaultdict(list))
    for url in urls:
        shape = shape_of(url)
        by_depth[shape.depth, shape.extension][shape.section].append(url)
    for sections in by_depth.values():
        if len(sections) >= _MANY_SECTIONS:
            yield [url for own in sections.values() for url in own], False
        else:
            yield from ((own, bool(section)) for section, own in sections.items())


def _marks_of(document: Document) -> set[Mark]:
    def find() -> set[Mark]:
        elements = document.tree.select("[class], [id], [itemprop], [itemtype]")
        return {mark for element in elements for mark in marks(element) if mark.cost < MEANINGFUL}

    return document.memo(_marks_of, find)


def _telling_mark(own: Sequence[Document], rivals: Sequence[Document]) -> Mark | None:
    telling = set.intersection(*map(_marks_of, own)).difference(*map(_marks_of, rivals))
    # The name of a large part of the page is the likeliest to be on all pages of the kind.
    boxes = [box for box in box_tree(own[0]).boxes if box.tag != "body"]
    sizes = {mark: box.size for box in boxes for mark in marks(cast(Element, box.node))} if telling else {}
    return min(telling, key=lambda mark: (-sizes.get(mark, 0), mark), default=None)


class Router:
    """`groups` has each template's pages under its name. `rest` names the one for all other pages of the host."""

    def __init__(self, host: str, groups: Mapping[str, Sequence[Document]], rest: str) -> None:
        self.host, self.groups, self.rest = host, groups, rest
        self.urls = {document: page_url(document.url) for own in groups.values() for document in own}
        self._patterns: dict[str, UrlPattern] = {}
        self.routings = {name: self._routing(name) for name in groups if name != rest}
        extensions = sorted({shape_of(url).extension for url in self.urls.values()} - {""})
        self.routings[rest] = TemplateRoutes([_NO_EXTENSION, *(rf"/.*\.{extension}" for extension in extensions)])
        for name, own in groups.items():
            strays = [self.urls[page] for page in own if self.template_for(self.urls[page], page) != name]
            self.routings[name].patterns += dict.fromkeys(map(_exact, strays))

    def _pattern(self, text: str) -> UrlPattern:
        if text not in self._patterns:
            self._patterns[text] = UrlPattern(text, self.host)
        return self._patterns[text]

    def _rivals(self, name: str, pattern: str) -> list[Document]:
        others = (page for other, own in self.groups.items() if other != name for page in own)
        return [page for page in others if self._pattern(pattern).match(self.urls[page]) is not None]

    def _routing(self, name: str) -> TemplateRoutes:
        own, routing, contested = self.groups[name], TemplateRoutes(), list[tuple[str, list[PageUrl], list[Document]]]()
        for urls, keeps_section in _buckets([self.urls[page] for page in own]):
            rivals = {pattern: self._rivals(name, pattern) for pattern in _spellings(urls, keeps_section)}
            widest = next(iter(rivals))
            clear = next((pattern for pattern, pages in rivals.items() if not pages), None)
            # What a few addresses share may be chance, so a test of the page is tried before a narrow pattern.
            is_proven = clear == widest or len(urls) >= _ENOUGH_TO_BE_FIXED or len(own) == 1
            if clear and (is_proven or not _telling_mark(own, rivals[widest])):
                routing.patterns.append(clear)
            else:
                contested.append((widest, urls, rivals[widest]))
        if contested and len(own) > 1:
            routing.mark = _telling_mark(own, [page for _, _, pages in contested for page in pages])
        for pattern, urls, pages in contested:
            routing.patterns += [pattern] if routing.mark or len(urls) > len(pages) else map(_exact, urls)
        routing.patterns = list(dict.fromkeys(routing.patterns))
        return routing

    def template_for(self, url: PageUrl, page: Document | None = None) -> str | None:
        """The template that a lookup gives. With no `page`, every test of the page is taken to pass."""
        found = [
            (self._pattern(text).specificity, routing.mark is not None, name)
            for name, routing in sorted(self.routings.items())
            if not (page and routing.mark) or routing.mark in _marks_of(page)
            for text in routing.patterns
            if self._pattern(text).match(url) is not None
        ]
        return max(found, key=lambda entry: entry[:2])[2] if found else None
