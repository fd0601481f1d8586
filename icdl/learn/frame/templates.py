"""A frame for each of a site's layouts: the element that holds the text, the clutter in it, and a test of the page."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import TypeAlias

from turbohtml import Element

from icdl.learn.frame.clutter import Clutter, find_clutter
from icdl.learn.frame.pages import SamplePage, sample_pages, shared_texts
from icdl.learn.selectors.paths import Hop, NodePath, hops
from icdl.model.template import CONTENT, IcdlFile, Tag, Template, Url
from pml.document import Document
from pml.html.blocks.signs import WRAPPERS, shows, size
from pml.xpath import syntax as s
from pml.xpath.writer import write

SAMPLE = 20
"""The most pages that are worth learning from."""
LEAST_PAGES = 5
"""Fewer pages than this say too little of what they share."""
MAX_LAYOUTS = 3
NAME = "Main text"
_AGREEING = 0.8
# What may be left in the text of all that the generic rules drop. Outside manuals they also drop some text by mistake.
_LEFT_IN_MANUAL, _LEFT_ELSEWHERE = 0.005, 0.08
_XML_SPACES = " \t\r\n"
_BODY = NodePath(s.path(s.Root(), s.Step("child", "html"), s.Step("child", "body")), "body")

Holders: TypeAlias = dict[SamplePage, Element]


@dataclass(frozen=True)
class Frame:
    """With no `content`, the generic rules find the text. `test` holds on the pages that the frame fits."""

    content: NodePath | None
    clutter: list[NodePath]
    test: s.Expr

    def fits(self, document: Document) -> bool:
        return bool(NodePath(s.Filter(s.Root(), (self.test,))).select(document))

    def tags(self, tested: bool = False) -> list[Tag]:
        """Unless the template has `tested` the page, `Content` does, and finds nothing on one that doesn't fit."""
        content = self.content
        if content and not tested and self.test != content.tree:
            content = content.where(self.test, None, 0) if content is _BODY else NodePath(self.test)
        tags = [Tag(content=CONTENT, **content.options)] if content else []
        return tags + [Tag(content="Clutter", **selector.options) for selector in self.clutter]


def _matching(hop: Hop, parent: Element) -> list[Element]:
    return [child for child in parent.children if isinstance(child, Element) and child.matches(hop.css or "")]


def _step_down(holders: Holders) -> tuple[Hop, Holders] | None:
    """The child that holds all the text on most pages. A page that lacks it has another layout."""
    only = {page: parts[0] for page, holder in holders.items() if len(parts := list(page.own_parts(holder))) == 1}
    votes = Counter(
        hop
        for page, child in only.items()
        if isinstance(child, Element) and (child.tag in WRAPPERS or child.tag in ("table", "tbody", "tr", "td"))
        for hop in hops(child)
        if hop.css and _matching(hop, holders[page]) == [child]
    )
    for hop in sorted(votes, key=lambda hop: (-votes[hop], hop.cost, hop.css)):
        found = {page: one for page, holder in holders.items() if (one := _matching(hop, holder))}
        if votes[hop] == len(found) >= max(_AGREEING * len(holders), LEAST_PAGES):
            return hop, {page: elements[0] for page, elements in found.items()}
    return None


def _is_marked(holders: Holders) -> bool:
    return all(holder.matches("main, [role=main], article") for holder in holders.values())


def _known_neighbours(holders: Holders) -> s.Expr:
    """True for an element with no text beside it in a place where the sample had none, such as one for footnotes."""
    beside = (one for holder in holders.values() for one in (*holder.previous_siblings, *holder.next_siblings))
    known = {hops(one, 1)[0] for one in beside if isinstance(one, Element) and one.text.strip(_XML_SPACES)}
    others = [s.Call("not", (hop.step("self"),)) for hop in sorted(known, key=lambda hop: write(hop.step()))]
    sides = (
        s.Step(side, "*", (*others, s.Call("normalize-space"))) for side in ("preceding-sibling", "following-sibling")
    )
    return s.Call("not", (s.Binary("or", *sides),))


def _content(pages: Sequence[SamplePage]) -> tuple[NodePath, s.Expr, Holders]:
    """The outermost element that leaves out all the frame that any does, its test, and its place on each page."""
    holders = {page: page.body for page in pages}
    selector, best = _BODY, (_BODY, holders)
    while not _is_marked(holders) and (step := _step_down(holders)):
        hop, inner = step
        selector = NodePath(s.path(selector.tree, hop.step()), f"{selector.css} > {hop.css}")
        if _is_marked(inner) or any(sum(map(shows, holders[page].children)) > 1 for page in inner):
            best = selector, inner
        holders = inner
    selector, holders = best
    is_sure = selector is _BODY or _is_marked(holders)
    return selector, (selector if is_sure else selector.where(_known_neighbours(holders), None, 0)).tree, holders


def _is_clean(page: SamplePage, holder: Element, clutter: Sequence[Clutter]) -> bool:
    """Whether the element, less the clutter, has little of what the generic rules drop."""
    cut = {element for one in clutter for element in one.found[page]}
    left = 0
    for element in page.dropped:
        if holder in element.ancestors and element not in cut and cut.isdisjoint(element.ancestors):
            left += max(size(element) - sum(size(part) for part in cut if element in part.ancestors), 0)
    return left <= (_LEFT_IN_MANUAL if page.is_manual else _LEFT_ELSEWHERE) * size(holder)


def _signs(clutter: Sequence[Clutter], holders: Holders) -> list[s.Expr]:
    """Two parts of the frame that nearly all the pages have."""
    usual = (one for one in clutter if sum(bool(one.found[page]) for page in holders) >= _AGREEING * len(holders))
    return [one.selector.tree for one in usual][:2]


def _frame(pages: Sequence[SamplePage]) -> Frame | None:
    shared = shared_texts(pages)
    for page in pages:
        page.find_frame(shared)
    clutter = find_clutter(pages, shared)
    content, test, holders = _content(pages)
    inside = [one for one in clutter if any(holders[p] in e.ancestors for p in holders for e in one.found[p])]
    tests = _signs(inside, holders) if content is _BODY else [test]
    if tests and sum(_is_clean(page, holder, inside) for page, holder in holders.items()) >= _AGREEING * len(holders):
        return Frame(content, [one.selector for one in inside], reduce(lambda a, b: s.Binary("and", a, b), tests))
    missed = [one for one in clutter if any(page.keeps(e) for page, found in one.found.items() for e in found)]
    if not missed:
        return None
    selectors = [one.selector for one in missed]
    return Frame(None, selectors, reduce(lambda a, b: s.Binary("or", a, b), [one.tree for one in selectors]))


def _layouts(pages: list[SamplePage]) -> Iterator[list[SamplePage]]:
    """The pages whose bodies have the commonest part, then those of the others that have theirs."""
    parts = {
        page: {hops(one, 1)[0] for one in page.body.children if isinstance(one, Element) and shows(one)}
        for page in pages
    }
    while len(pages) >= LEAST_PAGES:
        counts = Counter(hop for page in pages for hop in parts[page])
        named = [hop for hop in counts if hop.predicates and counts[hop] >= LEAST_PAGES]
        usual = min(named, key=lambda hop: (-counts[hop], write(hop.step())), default=None)
        yield (alike := [page for page in pages if usual is None or usual in parts[page]])
        pages = [page for page in pages if page not in alike]


def learn_frames(documents: Sequence[Document]) -> list[Frame]:
    """The commonest layout's first. The order of the pages makes no difference."""
    pages = sample_pages(sorted(documents, key=lambda document: document.url))
    return [frame for layout in list(_layouts(pages))[:MAX_LAYOUTS] if (frame := _frame(layout))]


def frame_file(host: str, frames: Sequence[Frame]) -> IcdlFile:
    """A template for each frame, on all the host's pages that it fits."""
    model = IcdlFile(host=host)
    for number, frame in enumerate(frames, start=1):
        name = NAME if number == 1 else f"{NAME} {number}"
        model.templates[name] = Template(when=write(frame.test), lenient=True, tags=[*frame.tags(tested=True)])
        model.urls[name] = {"": [Url(pattern="/.*")]}
    return model
