"""The part of a page around its headline, where the byline and the date stand."""

from collections.abc import Iterator
from itertools import islice

from turbohtml import Element, Node, Text

from pml.html.reading import UNSEEN
from pml.text import collapse

MAX_NODES = 1500
PROSE_LENGTH = 160
_HEADINGS = frozenset({"h1", "h2", "h3", "h4"})
_PASSED_OVER = UNSEEN | {"svg", "nav", "select", "figcaption", "dialog"}


def _onward(start: Node, *, forward: bool) -> Iterator[Node]:
    """The nodes after or before `start`, nearest first, each element ahead of what it holds."""
    step = "next_sibling" if forward else "previous_sibling"
    node: Node | None = start
    while node is not None:
        if (sibling := getattr(node, step)) is None:
            node = node.parent
            continue
        node = sibling
        while True:
            if isinstance(node, Element) and node.tag in _PASSED_OVER:
                break
            assert node is not None
            yield node
            if not len(node):
                break
            node = node[0 if forward else len(node) - 1]


def _leads_elsewhere(heading: Element, headline: Node) -> bool:
    """Whether this heads the teaser of another page, whose byline and date follow."""
    link = heading.closest("a[href]") or heading.select_one("a[href]")
    if link is None or (link.attr("href") or "").startswith("#") or len(link.text.split()) < 4:
        return False
    return collapse(headline.text) not in collapse(heading.text)


def _until_prose(nodes: Iterator[Node], texts: int, headline: Node) -> Iterator[Node]:
    """A long text counts as several, so that the search stops soon after the article starts."""
    for node in islice(nodes, MAX_NODES):
        if isinstance(node, Element):
            if node.tag in _HEADINGS and _leads_elsewhere(node, headline):
                return
            yield node
        elif isinstance(node, Text) and (length := len(node.data.strip())):
            if length < PROSE_LENGTH:
                yield node
            if (texts := texts - (1 if length < PROSE_LENGTH else 8)) <= 0:
                return


def around(headline: Node, after: int, before: int) -> list[Node]:
    """Elements and short texts within so many texts of the headline. The nearest after it come first."""
    following = list(_until_prose(_onward(headline, forward=True), after, headline)) if after > 0 else []
    preceding = list(_until_prose(_onward(headline, forward=False), before, headline)) if before > 0 else []
    texts = [at for at, node in enumerate(following) if isinstance(node, Text)]
    cut = texts[2 * before] + 1 if 0 <= 2 * before < len(texts) else len(following)
    return following[:cut] + preceding + following[cut:]
