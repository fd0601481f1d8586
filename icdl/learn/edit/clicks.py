"""What a click on a node can become: a field's name and type, and Dome's three ways to select it."""

import re
from collections.abc import Iterator
from typing import NamedTuple, cast

from turbohtml import Element, Text

from icdl.learn.edit.previews import Way
from icdl.learn.selectors.locators import Column, Locator, column_of, is_label, leans_on_a_link, locators
from icdl.learn.selectors.places import Place, leaves_of, wrappers
from icdl.learn.selectors.search import Target, best_selector
from icdl.learn.selectors.trial import run, texts
from icdl.model.template import Tag, ValueType
from icdl.records.names import describe
from icdl.records.samples import spread
from icdl.values import Conventions, read_value
from icdl.xpath.item_texts import text_of
from pml.document import Document
from pml.text import collapse

_TRIED = 150
_OTHER_RECORDS = 8
# What it costs that a way finds other values too, just one for a list, or nothing in the other records or pages.
_RIVALS, _NO_LIST, _MISSED = 3, 9, 12
# Finding an unreadable text, or several values where one is meant, is worse than a miss, which a fallback mends.
_DOUBTFUL = 1.5
_COLONS = (":", "：")
_LABELLED = re.compile(r"([^:]{2,40}:) (.+)")


class Suggestion(NamedTuple):
    name: str
    type: ValueType


class Pointed(NamedTuple):
    """`scope` is the record that the node is in, and `records` are all the block's. `kin` are pages like it."""

    document: Document
    node: Element | Text
    scope: Element | None = None
    records: tuple[Element, ...] = ()
    kin: tuple[Document, ...] = ()

    @property
    def text(self) -> str:
        return text_of(self.document, self.node, "text")

    @property
    def value(self) -> str:
        """Without a label that stands in the same text, or the colon of one that stands before it."""
        if self._has_labels_colon:
            return self.text[1:].strip()
        found = isinstance(self.node, Text) or len(self.node) == 1
        return (
            labelled[2] if found and (labelled := _LABELLED.fullmatch(self.text)) and not self._is_title else self.text
        )

    @property
    def _text_before(self) -> Text | None:
        leaves = leaves_of(self.document)
        earlier = range(leaves.start(self.node) - 1, -1, -1)
        return next((leaves.nodes[at] for at in earlier if leaves.texts[at] not in _COLONS), None)

    @property
    def _has_labels_colon(self) -> bool:
        """As in `<b>Publisher</b>: Zebra`."""
        before = self._text_before if self.text.startswith(_COLONS) and len(self.text) > 1 else None
        return before is not None and is_label(label := collapse(before.data)) and not label.endswith(_COLONS)

    def _label(self) -> str:
        """The words that name the value, in its own text or before it."""
        if not self._has_labels_colon and (own := self.text.removesuffix(self.value)):
            return own
        if (before := self._text_before) is None or not is_label(label := collapse(before.data)):
            return ""
        leaves = leaves_of(self.document)
        has_colon = self._has_labels_colon or leaves.texts[leaves.start(self.node) - 1].endswith(_COLONS)
        return label if has_colon or any(getattr(e, "tag", "") in ("th", "dt") for e in before.ancestors) else ""

    def is_read_by(self, tag: Tag) -> bool:
        """Whether the tag takes its value from just the texts that were clicked."""
        leaves = leaves_of(self.document)
        own = leaves.start(self.node), leaves.end(self.node)
        items = run(tag, self.document, self.scope)
        nodes = (getattr(item, "node", item) for item in (items if tag.many else items[:1]))
        spans = ((leaves.start(node), leaves.end(node)) for node in nodes if isinstance(node, Element | Text))
        return own[0] < own[1] and own in spans

    @property
    def _is_title(self) -> bool:
        element = self.node if isinstance(self.node, Element) else cast(Element, self.node.parent)
        return element.closest("h1, h2, h3, h4, h5, h6, a") is not None

    def suggestion(self) -> Suggestion:
        if isinstance(self.node, Element) and self.node.tag == "img":
            return Suggestion("image", "url")
        column = column_of(self.document, self.node)
        label = column.header if column and self._is_in_a_grid(column) else self._label()
        naming = describe([self.value], [self.node], label, [self.scope] if self.scope else [])
        is_linked = self._is_title and naming.name == "text"
        return Suggestion("title" if is_linked else naming.name, "text" if naming.regex else naming.type)

    def _places(self, kind: str) -> Iterator[Place]:
        element = self.node if isinstance(self.node, Element) else cast(Element, self.node.parent)
        if kind == "url" and element.tag != "img" and (link := element.closest("a[href]")):
            yield Place(link, self.value)
            return
        leaves = leaves_of(self.document)
        inner = leaves.nodes[leaves.start(self.node) : leaves.end(self.node)]
        is_one_text = len(inner) == 1 and kind != "html" and collapse(inner[0].data) == self.text
        yield from wrappers(self.document, inner[0] if is_one_text else self.node, self.text)
        if is_one_text and self._has_labels_colon:  # `after` drops the colon, with no regex
            yield Place(inner[0], self.value)

    def _missed(self, tag: Tag, kind: str, is_alone: bool) -> float:
        """The share of the other records, or else of the other pages, in which the tag finds nothing of use.

        `is_alone` says that it is for one value, and finds no other here.
        """

        def miss(page: Document, record: Element | None) -> float:
            if not (found := texts(tag, page, record, kind)):
                return 1
            is_unreadable = _reads(kind, self.value, self.document) and not _reads(kind, found[0], page)
            return _DOUBTFUL * (is_unreadable or (is_alone and len(set(found)) > 1))

        if self.scope:
            misses = [miss(self.document, record) for record in spread(self.records, _OTHER_RECORDS)]
        else:
            misses = [miss(page, None) for page in self.kin]
        return sum(misses) / max(len(misses), 1)

    def _is_in_a_grid(self, column: Column) -> bool:
        """Whether its table has headers above its columns, and not only a first row."""
        row = column.table.select_one("tr")
        return row is not None and (len(row.select("th")) > 1 or row.closest("thead") is not None)

    def column_way(self, in_table: bool) -> Way | None:
        """`in_table` says that the template has the node's table already."""
        if (column := column_of(self.document, self.node)) is None or not (in_table or self._is_in_a_grid(column)):
            return None
        if in_table:
            return Way("column", {"column": column.header})
        choice = None if self.scope else best_selector([Target(self.document, [column.table])])
        return choice and Way("column", {"column": column.header}, {"kind": "table", **choice.selector.options})

    def ways(self, name: str, kind: str, many: bool = False) -> list[Way]:
        """For `structure`, `label` and `guard`, the most lasting way that gives this value, where there is one."""
        costs: dict[Locator, float] = {}
        places = list(self._places(kind)) if self.value or kind in ("url", "html") else []
        for place in places:
            costs |= locators(self.document, place, self.value, self.scope, name, varied=False)
        wanted = text_of(self.document, places[0].node, kind) if places and kind == "url" else self.value
        best: dict[str, tuple[float, Locator]] = {}
        for locator, cost in sorted(costs.items(), key=lambda pair: pair[1])[:_TRIED]:
            if (way := _way_of(locator)) in best and best[way][0] <= cost:
                continue
            found = texts(tag := locator.tag("x"), self.document, self.scope, kind)
            if wanted in (found if many else found[:1]) and not leans_on_a_link(locator, self.document):
                count_cost = _NO_LIST * (len(found) == 1) if many else _RIVALS * (len(set(found)) > 1)
                merit = cost + count_cost + _MISSED * self._missed(tag, kind, not (many or count_cost)), locator
                best[way] = min(best.get(way, merit), merit, key=lambda pair: pair[0])
        return [Way(way, locator.options()) for way, (_, locator) in sorted(best.items(), key=lambda pair: pair[1][0])]


def _reads(kind: str, text: str, document: Document) -> bool:
    try:
        read_value(text, cast(ValueType, kind), Conventions(document.language or "en"), document.base)
    except ValueError:
        return False
    return True


def _way_of(locator: Locator) -> str:
    if locator.after:
        return "guard" if locator.css else "label"
    return "label" if "normalize-space() =" in (locator.xpath or "") else "structure"
