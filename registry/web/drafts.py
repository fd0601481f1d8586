"""A draft template, or uploaded rules, run on a sample page."""

from collections import defaultdict
from functools import cached_property, lru_cache
from typing import Any

from pydantic import BaseModel
from turbohtml import Text

from icdl.compiler import PART
from icdl.entities import Extraction
from icdl.functions import LIBRARY
from icdl.source import Source
from icdl.urls import page_url
from pml.document import Document
from pml.engine import Segmenter, generic, installed
from pml.nodes import Attribute
from pml.rules.reader import read_rules
from pml.rules.thresholds import read_thresholds
from registry.api import Registry
from registry.page.result import Result
from registry.web.context import Sample

DRAFT = "template"
"""The draft's name in messages."""


class Draft(BaseModel):
    """With `rules` and `thresholds`, those run in place of the template."""

    text: str = ""
    rules: str = ""
    thresholds: str = ""

    def source(self) -> Source | None:
        return Source(self.text.encode(errors="replace"), DRAFT) if self.text.strip() else None


@lru_cache(maxsize=8)
def _registry(text: str) -> Registry:
    source = Draft(text=text).source()
    return Registry._of([source] if source else [])


class Numbered:
    """A document's elements by their numbers."""

    def __init__(self, document: Document) -> None:
        self.elements = list(document.tree.iter_elements())

    @cached_property
    def _numbers(self) -> dict[object, int]:
        return {element: number for number, element in enumerate(self.elements)}

    def of(self, items: Any) -> list[int]:
        """The numbers of the elements that the items are, or stand in."""
        nodes = (getattr(item, "node", item) for item in items)
        elements = (node.parent if isinstance(node, (Text, Attribute)) else node for node in nodes)
        return list(dict.fromkeys(self._numbers[element] for element in elements if element in self._numbers))


def result_of(draft: Draft, sample: Sample) -> tuple[Result, Segmenter]:
    if draft.rules and draft.thresholds:
        rules = read_rules(draft.rules.encode(), "rules", LIBRARY)
        segmenter = Segmenter(rules, read_thresholds(draft.thresholds.encode(), "thresholds", LIBRARY))
        return Result(sample.url, page_url(sample.url), segmenter.segment(sample.document()), Extraction()), segmenter
    result = _registry(draft.text).parse(sample.url, sample.body, encoding=sample.encoding)
    return result, result.match._compiled.segmenter if result.match else generic()


def summary(draft: Draft, sample: Sample) -> dict[str, Any]:
    """The result, and the elements of each dimension, each field and each line of the template."""
    result, _ = result_of(draft, sample)
    segmentation, data = result._segmentation, result.to_dict("metadata")
    numbered, declarations = Numbered(segmentation.document), [*segmentation.own, *segmentation.imported("content")]
    for name in () if draft.rules else ("structure", "presentation", "behaviour", *["metadata"] * (not result.match)):
        declarations += installed(name).segment(segmentation.document).own
    dimensions, fields, lines = (defaultdict[str, list[int]](list) for _ in range(3))
    scopes = result.match._compiled.outline.page.walk() if result.match else []
    picks = [pick for scope in scopes for binding in scope.bindings.values() for pick in binding.picks]
    places = {str(pick.part): pick.place.rpartition(":")[2] for pick in picks}
    for declaration in declarations:
        numbers, part = numbered.of(declaration.content), dict(declaration.notes).get(PART)
        dimensions["block" if part and declaration.name == "Block" else declaration.dimension] += numbers
        if part in places:
            fields[declaration.name] += numbers
            lines[places[part or ""]] += numbers
    data.pop("text", None)
    return data | {"dimensions": dimensions, "fields": fields, "lines": lines}
