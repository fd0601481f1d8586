"""Cards: like elements that each lead to another page, as the items of a shelf or of a row of suggestions do."""

from collections import defaultdict
from dataclasses import dataclass

from turbohtml import Element

from pml.document import Document
from pml.html import zones
from pml.html.view import PageView, page_view

LEAST_CARDS = 3
_LEAST_TEXTS = 2
_CARD_SIZES = range(12, 1500)
_TAGS = frozenset({"div", "li", "article", "a", "tr", "section", "td", "dl", "figure"})


@dataclass(frozen=True)
class CardRow:
    """A group of cards, and the characters that they show."""

    cards: list[Element]
    size: int


def card_target(card: Element) -> str:
    link = card if card.tag == "a" else card.select_one("a[href]:not([href^='#'], [href^=javascript])")
    return "" if link is None else (link.attr("href") or "").partition("#")[0]


def _groups(view: PageView) -> list[list[Element]]:
    groups: dict[tuple[object, ...], list[Element]] = defaultdict(list)
    for element, (start, end) in view.spans.items():
        if end - start < _LEAST_TEXTS or view.pieces[start].zones & zones.FRAME:
            continue
        tag, parent = element.tag, element.parent
        if (tag in _TAGS or "-" in tag) and view.size(element) in _CARD_SIZES and parent is not None:
            names = (element.attr("class") or "").split(maxsplit=1)[:1]
            groups[parent.parent if names else parent, tag, *names].append(element)
    return [group for group in groups.values() if len(group) >= LEAST_CARDS]


def card_rows(document: Document) -> list[CardRow]:
    """The groups of cards outside the site's frame, the largest first."""

    def find() -> list[CardRow]:
        view, found = page_view(document), []
        for group in _groups(view):
            cards = {target: card for card in group if (target := card_target(card))}
            if len(cards) >= max(LEAST_CARDS, 0.7 * len(group)):
                found.append(CardRow(list(cards.values()), sum(map(view.size, cards.values()))))
        return sorted(found, key=lambda group: -group.size)

    return document.memo(card_rows, find)
