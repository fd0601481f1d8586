"""The JSON texts that a page holds, and the values in them."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from turbohtml import Element

from icdl.learn.selectors.lasting import Target, lasting_selector
from icdl.learn.selectors.running import run
from icdl.model.template import Group
from pml.document import Document
from pml.json_node import JsonNode, members

MAX_SOURCES, MAX_VALUES = 30, 200_000
# How long each kind should last. JSON-LD is a promise to search engines, and the others are the site's own affair.
_PAGE, _LINKED, _SCRIPT, _VARIABLE, _ATTRIBUTE = 0.5, 0.9, 1.3, 1.5, 1.6
_LINKED_TYPE = re.compile(r'"@type"\s*:\s*\[?\s*"(?:https?://schema\.org/)?(\w+)"')
_ASSIGNMENT = re.compile(r"(?<![\w$.])([A-Za-z_$][\w$.]{2,60})\s*=\s*(?:[{\[]\s*[\"'\w{]|JSON\.parse\()")
_HOLDERS = "//*[@*[starts-with(., '{\"') or starts-with(., '[{\"')]]"


class JsonSource(NamedTuple):
    """`options` are the keys of a tag that say where the JSON is. The lower its `cost`, the longer it should last."""

    label: str
    options: dict[str, str]
    node: JsonNode
    cost: float


def _selecting(document: Document, element: Element) -> Iterator[tuple[str, dict[str, str], float]]:
    if choice := lasting_selector([Target(document, [element])]):
        key, text = ("css", choice.selector.css) if choice.selector.css else ("xpath", choice.selector.xpath)
        yield text, {key: text}, max(choice.selector.cost - _SCRIPT, 0)


def _places(document: Document) -> Iterator[tuple[str, dict[str, str], float]]:
    if document.syntax == "json":
        yield "The page", {}, _PAGE
        return
    scripts = [(script, (script.attr("type") or "").lower()) for script in document.tree.select("script")]
    linked = (script.text for script, kind in scripts if "ld+json" in kind)
    for name in islice(dict.fromkeys(name for text in linked for name in _LINKED_TYPE.findall(text)), MAX_SOURCES):
        yield f"JSON-LD: {name}", {"json_ld": name}, _LINKED
    for script in islice((script for script, kind in scripts if "json" in kind and "ld+" not in kind), MAX_SOURCES):
        yield from ((f"Script: {text}", own, _SCRIPT + cost) for text, own, cost in _selecting(document, script))
    programs = (script.text for script, kind in scripts if "json" not in kind)
    names = (name.removeprefix("window.") for text in programs for name in _ASSIGNMENT.findall(text))
    for name in islice(dict.fromkeys(name for name in names if not name.startswith("this.")), MAX_SOURCES):
        yield f"Variable: {name}", {"variable": name}, _VARIABLE
    holders = (element for element in document.tree.xpath(f"({_HOLDERS})[position() <= 200]"))  # type: ignore[union-attr]
    held = (name for e in holders if isinstance(e, Element) for name in e.attrs if (e.attr(name) or "")[:1] in "{[")
    for name in islice((name for name in dict.fromkeys(held) if re.fullmatch(r"data-[\w-]+", name)), MAX_SOURCES):
        yield f"Attribute: {name}", {"css": f"[{name}]::attr({name})"}, _ATTRIBUTE


def json_sources(document: Document) -> list[JsonSource]:
    """Those that can be read, the most lasting first."""

    def find() -> Iterator[JsonSource]:
        for label, options, cost in _places(document):
            earlier = len(document.faults)
            found = run(Group.from_data({"kind": "container", "json_path": "$", **options}), document)
            del document.faults[earlier:]  # most of what scripts assign is code, and no tag has asked for it
            if found and isinstance(node := found[0], JsonNode) and isinstance(node.value, dict | list) and node.value:
                yield JsonSource(label, options, node, cost)

    return document.memo(json_sources, lambda: list(find()))


def descendants(top: JsonNode) -> Iterator[JsonNode]:
    """The node and all below it, in the text's order, up to a limit."""
    pending = [top]
    for _ in range(MAX_VALUES):
        if not pending:
            return
        yield (node := pending.pop())
        pending += members(node)[::-1]
