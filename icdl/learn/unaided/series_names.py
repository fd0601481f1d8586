"""A series' name: from `--auto`, its label, its `itemprop` or key, its markup or the form of its values."""

from collections import Counter
from collections.abc import Mapping
from itertools import islice

from turbohtml import Element

from icdl.learn.unaided.lineup import LinedPage
from icdl.learn.unaided.matching import Series
from icdl.learn.unaided.recognising import Subject, says
from icdl.records.marks import name_words
from icdl.records.names import describe, field_name
from pml.json_node import JsonNode
from pml.nodes import ancestors_or_self

Known = Mapping[LinedPage, Subject]
_LISTS = frozenset({"author", "breadcrumbs", "keywords", "ingredients", "steps", "performers"})


def stated_name(series: Series) -> str:
    """The `itemprop` of the values, their key in JSON, or the name of their `meta` element."""
    node = next(iter(series.spots.values())).nodes[0]
    if isinstance(node, JsonNode):
        keys = [step for step in node.steps if isinstance(step, str) and step != "offers" and step.isidentifier()]
        keys = keys[:-1] if len(keys) > 1 and keys[-1] in ("name", "value") else keys
        return field_name(" ".join(name_words(keys[-1]))) if keys else ""
    for element in islice((n for n in ancestors_or_self(node) if isinstance(n, Element)), 2):
        name = element.attr("itemprop") if element.attr("itemscope") is None else ""
        if not series.boxes:
            name = name or element.attr("property") or element.attr("name") or element.tag
        if name:
            return field_name(" ".join(name_words(name.partition(":")[2] or name)))
    return ""


def padding_around(series: Series, core: Series) -> str:
    """The words that the series has around the core's value, if they are the same on every page."""
    found = set()
    for page, spot in series.spots.items():
        if page not in core.spots or (inner := core.spots[page].values[0]) not in spot.values[0]:
            return ""
        found.add(spot.values[0].replace(inner, " ").strip())
    return found.pop() if len(found) == 1 else ""


class SeriesNamer:
    """`known` has what `--auto` takes each page for."""

    def __init__(self, title: Series | None, known: Known) -> None:
        self.title, self.known = title, known
        self._known_names: dict[Series, str] = {}

    def known_name(self, series: Series) -> str:
        if series not in self._known_names:
            self._known_names[series] = self._voted_name(series)
        return self._known_names[series]

    def _voted_name(self, series: Series) -> str:
        votes = Counter(
            name
            for page, spot in series.spots.items()
            for name, value in self.known[page].values.items()
            if (name in _LISTS or not series.many) and says(page.document, spot.values[0], value)
        )
        return next((name for name, count in votes.most_common(1) if count > len(series.spots) / 2), "")

    def name(self, series: Series) -> str:
        name = self.known_name(series)
        if series is self.title:
            return name if name == "name" else "title"
        if name:
            return name
        if name := field_name(series.label) or stated_name(series):
            return "page_title" if name == "title" and not series.boxes else name
        if series.is_address:
            return "images" if series.many else "image"
        name = describe(series.values, [spot.nodes[0] for spot in series.spots.values()]).name
        if name in ("title", "text") and self.title and padding_around(self.title, series):
            return "name"
        return "heading" if name == "title" else name
