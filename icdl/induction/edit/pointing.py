"""What a click on a node can become: a field's name and type, and Dome's three ways to select it."""

import re
from collections.abc import Iterator
from typing import NamedTuple, cast

from turbohtml import Element, Text

from icdl.induction.discover.templates import selecting
from icdl.induction.edit.ways import Way
from icdl.induction.naming import describe
from icdl.induction.selectors import Target, lasting_selector, spread
from icdl.induction.selectors.anchors import Column, column_of, leans_on_a_link
from icdl.induction.selectors.places import Place, leaves_of, wrappers
from icdl.induction.selectors.recipes import Recipe, is_label, recipes
from icdl.induction.selectors.running import run, texts
from icdl.item_texts import text_of
from icdl.model import Tag, ValueType
from pml.document import Document
from pml.text import collapse

_TRIED = 150
_OTHER_RECORDS = 8
# What it costs that a way finds other values too, just one for a list, or nothing in the other records or pages.
_RIVALS, _NO_LIST, _MISSED = 3, 9, 12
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
        """Without a label that stands in the same text."""
        found = isinstance(self.node, Text) or len(self.node) == 1
        return (
            labelled[2] if found and (labelled := _LABELLED.fullmatch(self.text)) and not self._is_title else self.text
        )

    @property
    def _is_title(self) -> bool:
        element = self.node if isinstance(self.node, Element) else cast(Element, self.node.parent)
        return element.closest("h1, h2, h3, h4, h5, h6, a") is not None

    def suggestion(self) -> Suggestion:
        if isinstance(self.node, Element) and self.node.tag == "img":
            return Suggestion("image", "url")
        leaves, column = leaves_of(self.document), column_of(self.document, self.node)
        before = leaves.nodes[start - 1] if (start := leaves.start(self.node)) else None
        label = collapse(before.data) if before else ""
        heads = before is not None and any(getattr(e, "tag", "") in ("th", "dt") for e in before.ancestors)
        label = label if is_label(label) and (heads or label.endswith(":")) else ""
        label = self.text.removesuffix(self.value) or label
        label = column.header if column and self._is_in_a_grid(column) else label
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

    def _missed(self, tag: Tag, kind: str) -> float:
        """The share of the other records, or else of the other pages, in which the tag finds nothing."""
        if self.scope:
            found = [run(tag, self.document, record, kind) for record in spread(self.records, _OTHER_RECORDS)]
        else:
            found = [run(tag, page, None, kind) for page in self.kin]
        return found.count([]) / max(len(found), 1)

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
        choice = None if self.scope else lasting_selector([Target(self.document, [column.table])])
        return choice and Way("column", {"column": column.header}, {"kind": "table", **selecting(choice.selector)})

    def ways(self, name: str, kind: str, many: bool = False) -> list[Way]:
        """For `structure`, `label` and `guard`, the most lasting way that gives this value, where there is one."""
        costs: dict[Recipe, float] = {}
        places = list(self._places(kind)) if self.value or kind in ("url", "html") else []
        for place in places:
            costs |= recipes(self.document, place, self.value, self.scope, name, varied=False)
        wanted = text_of(self.document, places[0].node, kind) if places and kind == "url" else self.value
        best: dict[str, tuple[float, Recipe]] = {}
        for recipe, cost in sorted(costs.items(), key=lambda pair: pair[1])[:_TRIED]:
            if (way := _way_of(recipe)) in best and best[way][0] <= cost:
                continue
            found = texts(tag := recipe.tag("x"), self.document, self.scope, kind)
            if wanted in (found if many else found[:1]) and not leans_on_a_link(recipe, self.document):
                count_cost = _NO_LIST * (len(found) == 1) if many else _RIVALS * (len(set(found)) > 1)
                merit = cost + count_cost + _MISSED * self._missed(tag, kind), recipe
                best[way] = min(best.get(way, merit), merit, key=lambda pair: pair[0])
        return [Way(way, recipe.options()) for way, (_, recipe) in sorted(best.items(), key=lambda pair: pair[1][0])]


def _way_of(recipe: Recipe) -> str:
    if recipe.after:
        return "guard" if recipe.css else "label"
    return "label" if "normalize-space() =" in (recipe.xpath or "") else "structure"
