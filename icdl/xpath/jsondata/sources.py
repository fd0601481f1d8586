"""Where a page's JSON is. Each text is read once, when a tag first asks. A broken one is noted, and the rest go on."""

import re
from collections.abc import Iterator
from typing import Any

from turbohtml import Element, Node

from icdl.xpath.jsondata.scripts import assigned
from pml.document import Document
from pml.errors import InputError
from pml.html.structured_data.json_ld import LinkedData
from pml.html.structured_data.view import structured_data
from pml.json_node import COMPUTED, JsonNode
from pml.json_text import JsonError, decode_json
from pml.nodes import AnyNode, Attribute, Excerpt, Item, ancestors_or_self, is_node, string_value

_NOT_A_PROGRAM = re.compile("json|template|html", re.IGNORECASE)


def _holder(document: Document, item: Item) -> Element:
    node = item.node if isinstance(item, Excerpt) else item
    around = ancestors_or_self(node) if is_node(node) else ()
    return next((one for one in around if isinstance(one, Element)), document.root)


def _described(document: Document, item: Item) -> str:
    if isinstance(item, Attribute):
        return f"the attribute {item.name}"
    if not isinstance(item, Element):
        return "the text"
    return "the page" if document.syntax == "json" else f"the text of <{item.tag}>"


def read_json(document: Document, item: Item, origin: AnyNode) -> JsonNode | None:
    """An item's text as JSON. The document's root stands for a page that is JSON."""
    if isinstance(item, Node) and item.parent is None:
        if document.syntax != "json":
            raise JsonError("the page is not JSON; beside json, say where it is with a selector, variable or json-ld")
        item = document.tree.select("script")[0]

    def read() -> tuple[Any, int]:
        text = (item.attr("content") or "") if isinstance(item, Element) and item.tag == "meta" else string_value(item)
        try:
            return decode_json(text), len(text)
        except ValueError as error:
            return JsonError(f"{_described(document, item)} is not JSON: {error}"), 0

    value, size = document.memo((read_json, item), read)
    if isinstance(value, JsonError):
        document.faults.append(value)
        return None
    name = item.name if isinstance(item, Attribute) else "" if isinstance(item, Element) else string_value(item)
    return JsonNode.top(_holder(document, item), name, origin, value, size)


def variables(document: Document, name: str, origin: AnyNode, scripts: list[Item] | None) -> list[JsonNode]:
    """The literals that the scripts, or else all of the page's, assign to a name."""

    def in_script(script: Item) -> list[tuple[Item, Any, int]]:
        def read() -> list[tuple[Item, Any, int]]:
            text = string_value(script)
            return [(script, value, len(text)) for value in assigned(text, name)]

        return document.memo((variables, name, script), read)

    def everywhere() -> list[tuple[Item, Any, int]]:
        programs = (one for one in document.tree.select("script") if not _NOT_A_PROGRAM.search(one.attr("type") or ""))
        return [found for script in programs for found in in_script(script)]

    if scripts is None:
        found = document.memo((variables, name), everywhere)
    else:
        found = [one for script in scripts for one in in_script(script)]
    if found and all(value is COMPUTED for _, value, _ in found):
        document.faults.append(JsonError(f"the variable {name} is computed by code, not given as JSON or a literal"))
    nodes = []
    for number, (script, value, size) in enumerate(found):
        if isinstance(value, ValueError):
            document.faults.append(JsonError(f"the variable {name} is neither JSON nor a literal: {value}"))
        elif value is not COMPUTED:
            nodes.append(JsonNode.top(_holder(document, script), f"{name} {number}", origin, value, size))
    return nodes


def linked_things(document: Document, types: str, origin: AnyNode, scripts: list[Item] | None) -> list[JsonNode]:
    """The JSON-LD things of some types: those that the page is about, or else those at any depth."""

    def find() -> list[tuple[Element, dict[str, Any]]]:
        chosen = data.scripts if scripts is None else [s for s in scripts if isinstance(s, Element)]
        blocks = [(script, LinkedData(objects, document.base)) for script, objects in _blocks(document, chosen, [])]
        for nested in (False, True):
            if things := [(s, thing) for s, block in blocks for thing in block.of_type(*names, nested=nested)]:
                return things
        return []

    def broken() -> list[InputError]:
        """The faults of the blocks that may have held such a thing."""
        faults: list[InputError] = []
        list(_blocks(document, [s for s in data.scripts if any(name in s.text for name in names)], faults))
        return faults[:1]

    data, names = structured_data(document), types.replace(",", " ").split()
    things = document.memo((linked_things, types, None if scripts is None else tuple(scripts)), find)
    if not things:
        document.faults += document.memo((linked_things, types), broken)
    size = document.memo(linked_things, lambda: sum(len(script.text) for script in data.scripts))
    return [
        JsonNode.top(script, f"{types} {number}", origin, thing, size, is_linked=True)
        for number, (script, thing) in enumerate(things)
    ]


def _blocks(
    document: Document, scripts: list[Element], faults: list[InputError]
) -> Iterator[tuple[Element, list[dict[str, Any]]]]:
    for script in scripts:
        try:
            yield script, structured_data(document).block(script)
        except InputError as error:
            faults.append(JsonError(f"a JSON-LD block can't be read: {error}"))
