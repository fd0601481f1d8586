"""What a click on a node can become: a field's name and type, and Dome's three ways to select it."""

import re
from collections.abc import Iterator
from typing import NamedTuple, cast

from turbohtml import Element, Text

from icdl.functions import text_of
from icdl.induction.naming import describe
from icdl.induction.selectors.places import Place, leaves_of, wrappers
from icdl.induction.selectors.recipes import Recipe, is_label, recipes
from icdl.induction.selectors.running import run, texts
from icdl.model import Tag
from pml.document import Document
from pml.text import collapse

_TRIED = 150
_OTHER_RECORDS = 8
_LABELLED = re.compile(r"([^:]{2,40}:) (.+)")


class Suggestion(NamedTuple):
    name: str
    type: str


class Pointed(NamedTuple):
    """`scope` is the record that the node is in, and `records` are all the block's."""

    document: Document
    node: Element | Text
    scope: Element | None = None
    records: tuple[Element, ...] = ()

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
        leaves = leaves_of(self.document)
        before = leaves.nodes[start - 1] if (start := leaves.start(self.node)) else None
        label = collapse(before.data) if before else ""
        heads = before is not None and any(getattr(e, "tag", "") in ("th", "dt") for e in before.ancestors)
        label = label if is_label(label) and (heads or label.endswith(":")) else ""
        label = self.text.removesuffix(self.value) or label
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

    def ways(self, name: str, kind: str) -> dict[str, Recipe]:
        """For `structure`, `label` and `guard`, the most lasting recipe that gives this value, where there is one."""
        costs: dict[Recipe, float] = {}
        places = list(self._places(kind))
        for place in places:
            costs |= recipes(self.document, place, self.value, self.scope, name, varied=False)
        wanted = text_of(self.document, places[0].node, kind) if kind == "url" else self.value
        best: dict[str, tuple[float, Recipe]] = {}
        for recipe, cost in sorted(costs.items(), key=lambda pair: pair[1])[:_TRIED]:
            way = "structure" if not recipe.after else "guard" if recipe.css else "label"
            way = "label" if way == "structure" and "normalize-space() =" in (recipe.xpath or "") else way
            tag = Tag(content="x", **recipe.options())  # type: ignore[arg-type]
            if (way in best and best[way][0] <= cost) or (found := texts(tag, self.document, self.scope, kind))[:1] != [
                wanted
            ]:
                continue
            others = self.records[:_OTHER_RECORDS]
            missed = sum(not run(tag, self.document, record, kind) for record in others) / max(len(others), 1)
            merit = cost + 3 * (len(set(found)) > 1) + 6 * missed, recipe
            best[way] = min(best.get(way, merit), merit, key=lambda pair: pair[0])
        return {way: recipe for way, (_, recipe) in sorted(best.items(), key=lambda pair: pair[1][0])}
