"""What a click on a node can become: a field's name and type, and Dome's three ways to select it."""

import re
from collections.abc import Iterator
from typing import NamedTuple, cast

from turbohtml import Element, Text

from icdl.learn.edit.choices import TagChoice
from icdl.learn.selectors.locators import Locator, TableColumn, column_of, is_label
from icdl.learn.selectors.places import Place, leaves_of, wrappers
from icdl.learn.selectors.scorer import Effort, FieldSample, ranked
from icdl.learn.selectors.search import Target, best_selector
from icdl.learn.selectors.trial import run
from icdl.model.template import Tag, ValueType
from icdl.records.names import describe
from icdl.records.samples import spread
from icdl.xpath.item_texts import text_of
from pml.document import Document
from pml.html.lexicon.names import name_words
from pml.text import collapse

_EFFORT = Effort(samples=1, tags=150, forgives=False)
_OTHER_RECORDS = 8
_TITLES = "h1, h2, h3, h4, h5, h6, a"
_LABEL_WORDS, _LABEL_NAMES = 4, frozenset({"label", "key", "term"})
_COLONS = (":", "：")
_LABELLED = re.compile(r"([^:]{2,40}:) (.+)")


class Suggestion(NamedTuple):
    name: str
    type: ValueType


class ClickedNode(NamedTuple):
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
        is_header = any(getattr(e, "tag", "") in ("th", "dt") for e in before.ancestors)
        return label if has_colon or is_header or self._is_bare_label(before) else ""

    def _is_bare_label(self, text: Text) -> bool:
        """Whether a text with no colon names the value after it: by its markup, or by making a row with it."""
        label, leaves, own = collapse(text.data), leaves_of(self.document), cast(Element, text.parent)
        row = next(above for above in self.node.ancestors if above in set(text.ancestors))
        is_pair = (leaves.start(row), leaves.end(row)) == (leaves.start(text), leaves.end(self.node))
        if self._is_title or own.closest(_TITLES) or len(label.split()) > _LABEL_WORDS or any(map(str.isdigit, label)):
            return False
        # Among records or pages, a label stays while the values change.
        if (self.scope or self.kin) and sum(leaves_of(p).texts.count(label) for p in (self.document, *self.kin)) < 2:
            return False
        is_marked = own.tag == "label" or not _LABEL_NAMES.isdisjoint(name_words(own.attr("class") or ""))
        rows = [one for one in (row.parent or row).children if getattr(one, "tag", "") == getattr(row, "tag", None)]
        is_one_of_rows = sum(leaves.end(one) - leaves.start(one) == 2 for one in rows) > 1
        return is_marked or (is_pair and (own.tag in ("b", "strong", "td") or is_one_of_rows))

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
        return element.closest(_TITLES) is not None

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

    def _is_in_a_grid(self, column: TableColumn) -> bool:
        """Whether its table has headers above its columns, and not only a first row."""
        row = column.table.select_one("tr")
        return row is not None and (len(row.select("th")) > 1 or row.closest("thead") is not None)

    def column_choice(self, in_table: bool) -> TagChoice | None:
        """`in_table` says that the template has the node's table already."""
        if (column := column_of(self.document, self.node)) is None or not (in_table or self._is_in_a_grid(column)):
            return None
        if in_table:
            return TagChoice("column", {"column": column.header})
        choice = None if self.scope else best_selector([Target(self.document, [column.table])])
        return choice and TagChoice("column", {"column": column.header}, {"kind": "table", **choice.selector.options})

    def choices(self, name: str, kind: ValueType, many: bool = False) -> list[TagChoice]:
        """For `structure`, `label` and `guard`, the most lasting way that gives this value, where there is one."""
        places = list(self._places(kind)) if self.value or kind in ("url", "html") else []
        wanted = text_of(self.document, places[0].node, kind) if places and kind == "url" else self.value
        if kind == "url":  # the address is read whole, whatever the link shows
            places = [place._replace(text=wanted) if wanted not in place.text else place for place in places]
        others = [(self.document, one) for one in spread(self.records, _OTHER_RECORDS)] if self.scope else []
        samples = [FieldSample(self.document, [wanted], places, self.scope, is_open=True)]
        samples += [FieldSample(page, None, (), scope, is_open=True) for page, scope in others]
        samples += [FieldSample(page, None, is_open=True) for page in self.kin if not self.scope]
        best: dict[str, Locator] = {}
        for _, tried in sorted(ranked(samples, name, many, kind, _EFFORT), key=lambda pair: pair[1].cost):
            if tried.right:
                best.setdefault(_style_of(tried.locator), tried.locator)
        return [TagChoice(style, locator.options()) for style, locator in best.items()]


def _style_of(locator: Locator) -> str:
    return "guard" if locator.after and locator.css else "label" if locator.is_by_label else "structure"
