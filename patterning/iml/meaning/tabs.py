"""Pairing each tab's label with its panel."""

import re
from collections.abc import Iterator
from itertools import islice

from turbohtml import Element

from patterning.iml.meaning.neighbours import child_elements, has_words
from pml.html.node_text import seen_text
from pml.text import collapse

_STRIP_NAME = re.compile(r"(?<![a-z])tab(?:s|bed|list|bar|nav|set)?(?![a-z])|Tab(?:s|List|Bar)?(?![a-z])|nav-pills")
_POINTERS = ("aria-controls", "data-bs-target", "data-target", "href", "data-tab", "data-tab-target")
_PANEL_TAGS = frozenset({"div", "section", "pre", "li", "article", "figure", "table"})
_NOT_IN_LABEL = "p, pre, table, ul, ol, h1, h2, h3"
MAX_TABS, MAX_LABEL_LENGTH = 30, 60
# How many wrappers may stand around the labels, or around the panels.
MAX_WRAPPERS = 3


def tab_groups(candidates: list[Element], scope: Element) -> Iterator[list[tuple[Element, Element]]]:
    """Each group's labels with their panels. A candidate holds labels, or is one."""
    taken: set[Element] = set()
    ids: dict[str | None, Element] = {}
    for strip in dict.fromkeys(filter(None, map(_strip, candidates))):
        if not (labels := _labels(strip)) or not taken.isdisjoint(labels):
            continue
        ids = ids or {element.attr("id"): element for element in scope.select("[id]")[::-1]}
        if panels := _named_panels(labels, ids) or _panels_in_order(strip, labels):
            taken.update(labels)
            yield list(zip(labels, panels, strict=True))


def label_text(label: Element) -> str:
    """A label that is only an icon has its words in an attribute."""
    text = seen_text(label)
    return text if any(map(str.isalnum, text)) else collapse(label.attr("aria-label") or label.attr("title") or "")


def _strip(element: Element) -> Element | None:
    if element.tag == "label" or element.attr("role") == "tab":
        strip = element.closest("[role=tablist]") or element.parent
        return strip if isinstance(strip, Element) else None
    return element if _STRIP_NAME.search(element.attr("class") or "") else None


def _labels(strip: Element) -> list[Element]:
    children = [child for child in child_elements(strip) if has_words(child)]
    labels = [tab for tab in strip.select("[role=tab]") if tab.closest("[role=tablist]") == strip]
    labels = labels or [c for c in children if c.tag in ("label", "button") or c.attr("role") == "tab"] or children
    if not 1 < len(labels) <= MAX_TABS or any(label.select_one(_NOT_IN_LABEL) for label in labels):
        return []
    links = (link.attr("href") or "#" for label in labels for link in (label, *label.select("a")))
    if not all(link.startswith(("#", "javascript:")) for link in links):  # they lead to other pages
        return []
    return labels if all(0 < len(label_text(label)) <= MAX_LABEL_LENGTH for label in labels) else []


def _named_panels(labels: list[Element], ids: dict[str | None, Element]) -> list[Element]:
    labelled = {element.attr("aria-labelledby"): element for element in ids.values()}
    panels = []
    for label in labels:
        parts = [label, *label.select("a, button")]
        named = (ids.get((part.attr(name) or "").lstrip("#")) for part in parts for name in _POINTERS)
        found = [*named, *(labelled.get(part.attr("id") or "") for part in parts)]
        panels += [one for one in found if one is not None and one.tag in _PANEL_TAGS and one not in label.ancestors][
            :1
        ]
    return panels if len(set(panels)) == len(labels) else []


def _panels_in_order(strip: Element, labels: list[Element]) -> list[Element]:
    """As many like elements as there are labels: beside the labels, or after their strip, perhaps in a wrapper."""
    holder = strip
    others = [child for child in child_elements(strip) if child not in labels and child not in labels[0].ancestors]
    for _ in range(MAX_WRAPPERS + 1):
        found = [element for element in others if _may_be_panel(element)]
        for _ in range(MAX_WRAPPERS):
            if len(found) == len(labels) and len({element.tag for element in found}) == 1:
                return found
            if len(found) == 1:
                found = list(filter(_may_be_panel, child_elements(found[0])))
        if others and any(map(_may_be_panel, others)) and holder != strip:
            break
        following = (node for node in holder.next_siblings if isinstance(node, Element))
        others = list(_until_prose(islice(following, MAX_TABS + 1)))
        if not isinstance(parent := holder.parent, Element):
            break
        holder = parent
    return []


def _may_be_panel(element: Element) -> bool:
    return element.tag in _PANEL_TAGS and (has_words(element) or element.select_one("img") is not None)


def _until_prose(elements: Iterator[Element]) -> Iterator[Element]:
    for element in elements:
        if element.tag in ("p", "h1", "h2", "h3", "h4") or element.attr("role") == "tablist":
            return
        yield element
