"""The JSON texts that a page holds, where a value stands in them, and the paths to it, each with a cost."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, product
from typing import Any, NamedTuple

from turbohtml import Element

from icdl.learn.selectors.search import Target, best_selector
from icdl.learn.selectors.trial import run
from icdl.model.template import Group
from pml.document import Document
from pml.html.lexicon.names import name_words
from pml.html.structured_data.json_ld import types_of
from pml.html.structured_data.view import structured_data
from pml.json_node import JsonNode, members, written_path
from pml.text import collapse

MAX_SOURCES, MAX_VALUES = 30, 200_000
# How long each kind should last. JSON-LD is a promise to search engines, and the others are the site's own affair.
_PAGE, _LINKED, _SCRIPT, _VARIABLE, _ATTRIBUTE = 0.5, 0.9, 1.3, 1.5, 1.6

_ASSIGNMENT = re.compile(r"(?<![\w$.])([A-Za-z_$][\w$.]{2,60})\s*=\s*(?:[{\[]\s*[\"'\w{]|JSON\.parse\()")
_HOLDERS = "//*[@*[starts-with(., '{\"') or starts-with(., '[{\"')]]"
# What each step adds to a path's cost, by how it is written.
_KEY, _FILTER, _EVERY, _FIRST, _INDEX, _OWN_KEY, _ANYWHERE = 0.05, 0.3, 0.3, 0.7, 2.5, 4.0, 1.2
_NAMED_ALIKE, _NAMED_OTHERWISE = -0.4, 0.8
_MOST_SPELLINGS = 24
_LABEL_KEYS = ("name", "label", "key", "title", "type", "@type", "propertyID")
_GENERATED_KEY = re.compile(r"\d{3}|^\d+$|[({]")


class JsonSource(NamedTuple):
    """`options` are the keys of a tag that say where the JSON is. The lower its `cost`, the longer it should last."""

    label: str
    options: dict[str, str]
    node: JsonNode
    cost: float


def _selecting(document: Document, element: Element) -> Iterator[tuple[str, dict[str, str], float]]:
    if choice := best_selector([Target(document, [element])]):
        key, text = ("css", choice.selector.css) if choice.selector.css else ("xpath", choice.selector.xpath)
        yield text, {key: text}, max(choice.selector.cost - _SCRIPT, 0)


def _places(document: Document) -> Iterator[tuple[str, dict[str, str], float]]:
    if document.syntax == "json":
        yield "The page", {}, _PAGE
        return
    scripts = [(script, (script.attr("type") or "").lower()) for script in document.tree.select("script")]
    types = (name for thing in structured_data(document).json_ld.everything for name in types_of(thing))
    for name in islice(dict.fromkeys(filter(str.isalnum, types)), MAX_SOURCES):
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


def json_places(document: Document, value: str, scope: JsonNode | None = None) -> list[JsonNode]:
    """The nodes whose text is the value, in all the page's JSON or under `scope`."""

    def index() -> dict[str, list[JsonNode]]:
        found = defaultdict(list)
        for node in (node for source in json_sources(document) for node in descendants(source.node)):
            found[collapse(node.text)].append(node)
        return found

    if scope is not None:
        return [node for node in descendants(scope) if collapse(node.text) == value]
    return document.memo(json_places, index).get(value, []) if value else []


def _spellings(top: JsonNode, step: str | int, member: Any, following: object) -> Iterator[tuple[str, float]]:
    if isinstance(step, str):
        is_own = _GENERATED_KEY.search(step)
        yield top.at((step,), None).path.removeprefix(top.path), _OWN_KEY if is_own else _KEY
        yield from [(".*", _FIRST)] if is_own else []
        return
    if top.is_linked and not step:
        yield "", 0.0  # JSON-LD's list of one is the same as its member
    yield f"[{step}]", _INDEX if step else _FIRST
    yield "[*]", _EVERY
    for key in (key for key in _LABEL_KEYS if isinstance(member, dict) and key != following):
        if isinstance(label := member.get(key), str) and re.fullmatch(r"[^\W\d][\w :/-]{0,40}", label):
            yield f"[?@{top.at((key,), None).path.removeprefix(top.path)} == '{label}']", _FILTER + _EVERY


def paths_in(top: JsonNode, node: JsonNode) -> Iterator[tuple[str, float]]:
    """Paths from `top` that reach the node. They may reach others too."""
    steps, value, options = node.steps[len(top.steps) :], top.value, []
    for step, following in zip(steps, [*steps[1:], None], strict=False):
        value = value[step]
        options.append(sorted(_spellings(top, step, value, following), key=lambda spelling: spelling[1]))
    for parts in islice(product(*options), _MOST_SPELLINGS):
        yield "".join(text for text, _ in parts).removeprefix(".") or "$", sum(cost for _, cost in parts)
    yield written_path(top, steps), sum(_INDEX if isinstance(step, int) else _KEY for step in steps) + _ANYWHERE
    if len(steps) > 2 and all(isinstance(step, str) and step.isidentifier() for step in steps[-2:]):
        yield f"$..{steps[-2]}.{steps[-1]}", _ANYWHERE


def json_options(
    document: Document, node: JsonNode, scope: JsonNode | None = None, field: str = "", varied: bool = True
) -> Iterator[tuple[dict[str, str], float]]:
    """The keys of the tags or groups that would select the node. Under another name, one value may match by chance."""
    keys = [step for step in node.steps if isinstance(step, str)][-2:]
    is_named = not set(name_words(field)).isdisjoint(word for key in keys for word in name_words(key))
    hint = _NAMED_ALIKE if is_named else 0.0 if varied else _NAMED_OTHERWISE
    own = (s for s in json_sources(document) if (s.node.parent, s.node.name) == (node.parent, node.name))
    for options, top, cost in [({}, scope, 0.0)] if scope else [(s.options, s.node, s.cost) for s in own]:
        for path, more in paths_in(top, node):
            yield (
                options | ({} if path == "$" and options.keys() & {"json_ld", "variable"} else {"json_path": path}),
                cost + more + hint,
            )
