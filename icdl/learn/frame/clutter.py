"""Selectors for the frame, each of which finds frame on the sampled pages and next to nothing else."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from turbohtml import Element

from icdl.learn.frame.pages import SamplePage
from icdl.learn.selectors.paths import Hop, NodePath, bare_hop, hops
from pml.html.blocks.signs import SENTENCE, SHORT, is_named_frame, is_pager, letters, unlinked
from pml.xpath import syntax as s

MAX_TRIED = 300
"""So many selectors are tried on a sample."""
_DOUBTFUL = 0.1  # of a selector's matches, the share that the generic rules may have kept
_FRAME_TAGS = frozenset({"nav", "footer", "button", "select", "textarea", "dialog"})
_QUOTED = slice(4, 40)  # the least and the most characters of a text that a selector quotes


class Clutter(NamedTuple):
    """A selector, and what it finds on each page."""

    selector: NodePath
    found: dict[SamplePage, list[Element]]


def _path(*route: Hop) -> NodePath:
    spelled = [hop.css or "" for hop in route]
    tree = s.path(s.Root(), s.ANYWHERE, *(hop.step() for hop in route))
    return NodePath(tree, " > ".join(spelled) if all(spelled) else None)


def _selectors(element: Element, shared: frozenset[str]) -> Iterator[NodePath]:
    """By its names, by its parent's too, and last by its place and a text that the pages share."""
    *named, bare = hops(element, 2)
    own = [bare] if element.tag in _FRAME_TAGS else []
    yield from map(_path, [*own, *named])
    if not isinstance(parent := element.parent, Element):
        return
    above = bare_hop(parent) if parent.tag == "body" else hops(parent, 1)[0]
    yield from (_path(above, hop) for hop in [*own, *named])
    texts = (text for text in element.stripped_strings if text in shared and letters(text) >= _QUOTED.start)
    if text := next((text[: _QUOTED.stop] for text in texts if text.isprintable()), None):
        quotes = s.Call("contains", (s.ContextItem(), s.Literal(text)))
        for place in (s.Number("1"), s.Call("last")):
            yield _path(above, Hop(bare.test, (*bare.predicates, place, quotes), None, 0))


def _found(selector: NodePath, page: SamplePage) -> list[Element]:
    if selector.css:
        return page.document.tree.select(selector.css)
    return [node for node in selector.select(page.document) if isinstance(node, Element)]


def _is_sound(clutter: Clutter, is_named: bool, is_manual: bool) -> bool:
    """It needs half of the pages, unless its name says what it is, or a manual's structure does."""
    if not (is_named or is_manual) and 2 * sum(map(bool, clutter.found.values())) < len(clutter.found):
        return False
    matches = [(page, element) for page, found in clutter.found.items() for element in found]
    allowed = int(_DOUBTFUL * len(matches))
    for page, element in matches:
        if not page.is_frame(element) and page.has_own_text(element):
            allowed -= 1
            if allowed < 0 or element.select_one("pre, h1") or unlinked(element) > (SHORT if is_named else SENTENCE):
                return False
    return True


def find_clutter(pages: Sequence[SamplePage], shared: frozenset[str]) -> list[Clutter]:
    """Each page's frame gains what the selectors find on it."""
    tried, chosen = set[NodePath](), list[Clutter]()
    covered: dict[SamplePage, set[Element]] = {page: set() for page in pages}
    for page in pages:
        for element in list(page.frame):
            if element in covered[page] or not covered[page].isdisjoint(element.ancestors) or not element.text.strip():
                continue
            for selector in _selectors(element, shared):
                if selector in tried or len(tried) >= MAX_TRIED:
                    continue
                tried.add(selector)
                clutter = Clutter(selector, {one: _found(selector, one) for one in pages})
                is_named = is_named_frame(element) or is_pager(element) or element.tag in _FRAME_TAGS
                if element in clutter.found[page] and _is_sound(clutter, is_named, page.is_manual):
                    chosen.append(clutter)
                    for one, found in clutter.found.items():
                        covered[one].update(found)
                    break
    for page in pages:
        page.frame.update(dict.fromkeys(covered[page]))
    return chosen
