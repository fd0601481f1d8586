"""The links of a changed page that stand for some of the old one: they are known by where they lead."""

from collections.abc import Sequence

from turbohtml import Element

from icdl.learn.selectors.search import Target, candidates
from icdl.xpath.functions import text_of
from pml.addresses import resolve
from pml.document import Document
from pml.nodes import Item

_FRAME = "nav, aside, footer"


def _address(page: Document, item: Item) -> str | None:
    return resolve(page.base, text_of(page, item, "url"))


def same_links(
    old: Document, olds: Sequence[Item], new: Document, scope: Element | None, is_list: bool
) -> tuple[list[Element], bool]:
    """With whether they are sure. A list's new links stand among those that were there."""
    is_framed = any(isinstance(item, Element) and item.closest(_FRAME) for item in olds)
    anchors = [a for a in (scope or new.root).select("a[href]") if is_framed or not a.closest(_FRAME)]
    wanted, best = {_address(old, item): text_of(old, item, "text") for item in olds}, dict[str | None, Element]()
    # Of several links to one page, as "2" and "Next" are, that with the old text is meant.
    for anchor in sorted(anchors, key=lambda a: wanted.get(_address(new, a)) != text_of(new, a, "text")):
        best.setdefault(_address(new, anchor), anchor)
    known = {anchor for url, anchor in best.items() if url in wanted}
    like = known
    if known and is_list:
        target, allowed = Target(new, [a for a in anchors if a in known], scope), set(anchors)
        reached = (set(selector.select(new, scope)) for selector in candidates([target]))
        like = next((allowed & nodes for nodes in reached if known <= nodes <= allowed), known)
    return [anchor for anchor in anchors if anchor in like], 2 * len(known) > max(len(wanted), len(like))
