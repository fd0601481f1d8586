"""The `x:` functions with which compiled rules read JSON. Each loads what it needs when it is first called."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from icdl.messages import shortened
from pml.document import Document
from pml.json_node import COMPUTED, JsonNode
from pml.json_text import JsonError, decode_json
from pml.nodes import AnyNode, Item, is_node, string_value

# The property that stands for a JSON-LD thing, as its `url` does for an image.
_STAND_INS = {"url": ("url", "contentUrl", "@id", "@value"), "": ("@value", "name", "value", "text")}
# The `name` of these is only a heading, such as "Step 1".
_WITH_HEADINGS = ("HowToStep", "HowToSection", "HowToDirection", "HowToTip", "ItemList", "Answer", "Comment", "Review")


def _origin(document: Document, context: list[Item] | None) -> AnyNode:
    return context[0] if context and is_node(context[0]) else document.tree


def _text(items: list[Item]) -> str:
    return string_value(items[0]) if items else ""


def json(document: Document, items: list[Item], path: list[Item], context: list[Item] | None = None) -> list[Item]:
    """What a path selects in each item. One that isn't JSON yet has its text read as JSON."""
    from icdl.xpath.jsondata.queries import find
    from icdl.xpath.jsondata.sources import read_json

    text, found = _text(path), list[Item]()
    for item in items:
        start = item if isinstance(item, JsonNode) else read_json(document, item, _origin(document, context or [item]))
        if start is not None:
            found += find(text, _opened(start, text), document)
        if len(found) > document.limits.max_nodes:
            raise JsonError(f"the JSONPath '{text}' selects more than {document.limits.page_nodes}")
    return found


def _opened(start: JsonNode, path: str) -> JsonNode:
    """A path can go on into JSON that is written inside a string."""
    if isinstance(start.value, str) and start.value.startswith(("{", "[")) and path.strip() != "$":
        with suppress(ValueError):
            return start.at((), decode_json(start.value))
    return start


def variable(
    document: Document, name: list[Item], context: list[Item], scripts: list[Item] | None = None
) -> list[Item]:
    from icdl.xpath.jsondata.sources import variables

    return [*variables(document, _text(name), _origin(document, context), scripts)]


def things(document: Document, types: list[Item], context: list[Item], scripts: list[Item] | None = None) -> list[Item]:
    from icdl.xpath.jsondata.sources import linked_things

    return [*linked_things(document, _text(types), _origin(document, context), scripts)]


def _members(node: JsonNode) -> Iterator[JsonNode]:
    return (node.at((index,), member) for index, member in enumerate(node.value) if member is not None)


def members(_: Document, items: list[Item]) -> list[Item]:
    """The items, with each array's members in its place."""
    opened = (_members(one) if isinstance(one, JsonNode) and isinstance(one.value, list) else [one] for one in items)
    return [member for own in opened for member in own]


def records(document: Document, items: list[Item]) -> list[Item]:
    """A block's repetitions. An array of objects stands for the objects."""
    found: list[Item] = []
    for item in items:
        if isinstance(item, JsonNode) and isinstance(item.value, list):
            is_records = all(isinstance(member, dict | None) for member in item.value)
            found += _members(item) if is_records else [item]
        else:
            found.append(item)
    if len(found) > document.limits.max_nodes:
        raise JsonError(f"the block repeats past {document.limits.page_nodes}")
    return found


def _stand_ins(thing: dict[str, Any], is_address: bool) -> tuple[str, ...]:
    if is_address:
        return _STAND_INS["url"]
    types = str(thing.get("@type"))
    if any(name in types for name in _WITH_HEADINGS):
        return ("text", "itemListElement", "reviewBody", *_STAND_INS[""])
    return _STAND_INS[""]


def scalars(document: Document, items: list[Item], kind: list[Item] | None = None) -> list[Item]:
    """A tag's values. An array stands for its members, and an object is an error."""
    is_address, found, pending = _text(kind or []) == "url", list[Item](), items[::-1]
    while pending:
        value: Any = item.value if isinstance(item := pending.pop(), JsonNode) else item
        if not isinstance(item, JsonNode):
            found.append(item)
        elif isinstance(value, list):
            pending += [*_members(item)][::-1]
        elif isinstance(value, dict):
            keys = _stand_ins(value, is_address) if item.is_linked else ()
            if key := next((key for key in keys if value.get(key) is not None), None):
                pending.append(item.at((key,), value[key]))
            elif value and value.keys().isdisjoint(keys):  # a thing whose name is null has no value
                listed = shortened(", ".join(key or "''" for key in value))
                cause = f"found a JSON object, not a value; select one of its keys: {listed}"
                document.faults.append(JsonError(cause))
        elif value is COMPUTED:
            document.faults.append(JsonError(f"{item.path} is computed by code, not given as JSON or a literal"))
        elif not (is_address and value is False):  # some APIs write false for no address
            found.append(item)
    return found
