"""A draft template, or uploaded rules, run on a sample page."""

from collections import defaultdict
from functools import cached_property, lru_cache
from typing import Any

from pydantic import BaseModel
from turbohtml import Text

from icdl.compiler import PART
from icdl.entities import Extraction
from icdl.source import Source
from icdl.urls import page_url
from pml.document import Document
from pml.engine import Segmenter, installed
from pml.limits import Limits
from pml.nodes import Attribute
from registry.catalog.catalog import Catalog
from registry.engines.input_file import InputFile
from registry.engines.segmenting import segmenter_of
from registry.page.formats import as_dict
from registry.page.live import LocalResult
from registry.page.parsed import ParsedPage
from registry.page.pipeline import parse, read_page
from registry.page.raw import RawPage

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
def _catalog(text: str, limits: Limits) -> Catalog:
    source = Draft(text=text).source()
    return Catalog.of_sources([source] if source else [], limits)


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


def run_draft(draft: Draft, page: RawPage, limits: Limits) -> tuple[ParsedPage, Segmenter]:
    if draft.rules and draft.thresholds:
        segmenter = segmenter_of(
            InputFile("rules", draft.rules.encode()), InputFile("thresholds", draft.thresholds.encode())
        )
        return ParsedPage(
            page.url, page_url(page.url), segmenter.segment(read_page(page, limits)), Extraction()
        ), segmenter
    parsed = parse(_catalog(draft.text, limits), page)
    return parsed, parsed.segmenter


def converted(catalog: Catalog, page: RawPage, draft: Draft, to: str) -> str | bytes:
    return LocalResult(run_draft(draft, page, catalog.limits)[0]).convert(to)


def summary(catalog: Catalog, page: RawPage, draft: Draft) -> dict[str, Any]:
    """The result, and the elements of each dimension, each field and each line of the template."""
    result, _ = run_draft(draft, page, catalog.limits)
    segmentation, data = result.segmentation, as_dict(result, ["metadata"])
    numbered, declarations = Numbered(segmentation.document), [*segmentation.own, *segmentation.imported("content")]
    for name in () if draft.rules else ("structure", "presentation", "behaviour", *["metadata"] * (not result.match)):
        declarations += installed(name).segment(segmentation.document).own
    dimensions, fields, lines = (defaultdict[str, list[int]](list) for _ in range(3))
    scopes = result.chosen.compiled.outline.page.walk() if result.chosen else []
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
