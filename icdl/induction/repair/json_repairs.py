"""A new path, or a new source, for a tag or group whose JSON has changed."""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from icdl.induction.repair.json_likeness import json_twin
from icdl.induction.selectors.json_paths import json_options, paths_in
from icdl.induction.selectors.json_sources import json_sources
from icdl.induction.selectors.running import run, selected
from icdl.model import Group, Tag
from pml.document import Document
from pml.json_node import JsonNode
from pml.nodes import AnyNode, Excerpt, Item

_Entry = TypeVar("_Entry", Tag, Group)
_SOURCE_KEYS = ("xpath", "css", "id", "variable", "json_ld")
_READING_KEYS = ("attribute", "after", "column")


class JsonSide(NamedTuple):
    """A page, and where on it an entry looks."""

    document: Document
    scope: AnyNode | None

    def nodes(self, entry: Tag | Group, kind: str = "text") -> list[JsonNode]:
        faults = len(self.document.faults)
        found: list[Item] = run(entry, self.document, self.scope, kind)
        del self.document.faults[faults:]  # what is broken is what we are here to mend
        nodes = (item.node if isinstance(item, Excerpt) else item for item in found)
        return [node for node in nodes if isinstance(node, JsonNode)]

    def own_tops(self, entry: Tag | Group) -> list[JsonNode]:
        """Where the entry's path starts."""
        if self.document.syntax != "json" and not (entry.selectors or entry.variable or entry.json_ld or self.scope):
            return []
        keys = (*_SOURCE_KEYS, *(_READING_KEYS if isinstance(entry, Tag) else ()))
        top = Tag.model_validate({"content": "x", "json_path": "$", **{key: getattr(entry, key) for key in keys}})
        faults, found = len(self.document.faults), selected(top, self.document, self.scope)
        del self.document.faults[faults:]
        return [node for node in found if isinstance(node, JsonNode)][:1]

    def tops(self, entry: Tag | Group) -> list[JsonNode]:
        """Outside containers and blocks, a value may have moved to any of the page's JSON."""
        others = [source.node for source in json_sources(self.document)] if self.scope is None else []
        return list(dict.fromkeys([*self.own_tops(entry), *others]))


def _is_under(node: JsonNode, top: JsonNode) -> bool:
    return (node.parent, node.name, node.steps[: len(top.steps)]) == (top.parent, top.name, top.steps)


def _rewritten(entry: _Entry, node: JsonNode, new: JsonSide) -> Iterator[_Entry]:
    """The entry with each way to the node, the most lasting first. It keeps its source if the node is in that."""
    if top := next((top for top in new.own_tops(entry) if _is_under(node, top)), None):
        ways = [({"json_path": path}, cost) for path, cost in paths_in(top, node)]
        cleared = {}
    else:
        ways = list(json_options(new.document, node))
        cleared = dict.fromkeys((*_SOURCE_KEYS, "json_path", *(_READING_KEYS if isinstance(entry, Tag) else ())))
    return (entry.model_copy(update=cleared | options) for options, _ in sorted(ways, key=lambda way: way[1]))


def mended(entry: _Entry, old: JsonSide, new: JsonSide, kind: str, least: float) -> tuple[_Entry, bool] | None:
    """The entry for the new page, and whether that is sure. None if no value there scores `least`."""
    before = old.nodes(entry, kind)
    twin = json_twin(before[0], old.tops(entry), new.tops(entry)) if before else None
    if twin is None or twin.score < least or not isinstance(node := twin.node, JsonNode):
        return None
    is_list = entry.many if isinstance(entry, Tag) else entry.repeats
    for rewritten in _rewritten(entry, node, new):
        found = new.nodes(rewritten, kind)
        if node in found and (is_list or len(found) == 1 or {one.text for one in found} == {node.text} != {""}):
            return rewritten, twin.is_sure
    return None
