"""A new path, or a new source, for a tag or group whose JSON has changed."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple, TypeVar

from icdl.compile.site import Site
from icdl.learn.repair.repairs import Repair, matches
from icdl.learn.repair.similarity import MIN_SCORE, json_counterpart
from icdl.learn.selectors.json_paths import descendants, json_options, json_sources, paths_in
from icdl.learn.selectors.trial import run, selected
from icdl.model.template import Group, Tag, predefined
from icdl.records.samples import spread
from icdl.xpath.functions import text_of
from pml.document import Document
from pml.json_node import JsonNode, members
from pml.nodes import AnyNode, Excerpt, Item

_Entry = TypeVar("_Entry", Tag, Group)
_RECORDS_TRIED, _RECORDS_COMPARED = 4, 200
_SOURCE_KEYS = ("xpath", "css", "id", "variable", "json_ld")
_READING_KEYS = ("attribute", "after", "column")


class JsonSide(NamedTuple):
    """A page, and where on it an entry looks."""

    document: Document
    scope: AnyNode | None

    def _items(self, entry: Tag | Group, kind: str) -> list[Item]:
        if entry.json_path and self.lacks_start(entry):
            return []
        return run(entry, self.document, self.scope, kind)

    def lacks_start(self, entry: Tag | Group) -> bool:
        """Whether the entry is for a page that is JSON, and this one is not."""
        return self.document.syntax != "json" and not (entry.selectors or entry.variable or entry.json_ld or self.scope)

    def texts(self, tag: Tag, kind: str) -> list[str]:
        return [text_of(self.document, item, kind) for item in self._items(tag, kind)]

    def nodes(self, entry: Tag | Group, kind: str = "text") -> list[JsonNode]:
        nodes = (item.node if isinstance(item, Excerpt) else item for item in self._items(entry, kind))
        return [node for node in nodes if isinstance(node, JsonNode)]

    def own_tops(self, entry: Tag | Group) -> list[JsonNode]:
        """Where the entry's path starts."""
        if self.lacks_start(entry):
            return []
        keys = (*_SOURCE_KEYS, *(_READING_KEYS if isinstance(entry, Tag) else ()))
        top = Tag.from_data({"content": "x", "json_path": "$", **{key: getattr(entry, key) for key in keys}})
        return [node for node in selected(top, self.document, self.scope) if isinstance(node, JsonNode)][:1]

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
    return (entry.changed(**cleared | options) for options, _ in sorted(ways, key=lambda way: way[1]))


def _mended(entry: _Entry, old: JsonSide, new: JsonSide, kind: str) -> tuple[list[_Entry], bool] | None:
    """Entries for the new page, the best first, and whether they are sure. None if nothing is like the old value."""
    before = old.nodes(entry, kind)
    # An array has no look of its own, and is found by its first member.
    inside = members(before[0])[:1] if before and isinstance(before[0].value, list) else []
    counterpart = json_counterpart((inside or before)[0], old.tops(entry), new.tops(entry)) if before else None
    if counterpart is None or counterpart.score < MIN_SCORE or not isinstance(node := counterpart.node, JsonNode):
        return None
    if inside:
        node = replace(node, steps=node.steps[:-1], value=[node.value])
    is_list = entry.many if isinstance(entry, Tag) else entry.repeats
    fitting = []
    for rewritten in _rewritten(entry, node, new):
        found = new.nodes(rewritten, kind)
        if node in found and (is_list or len(found) == 1 or {one.text for one in found} == {node.text} != {""}):
            fitting.append(rewritten)
    return (fitting, counterpart.is_sure) if fitting else None


class JsonRepairer:
    """Each pair of sides is the old page and the new one, with a record of each where the entries stand in a block."""

    def __init__(self, site: Site, sides: list[tuple[JsonSide, JsonSide]]) -> None:
        self.site, self.sides = site, sides

    def group(self, group: Group) -> Iterator[Repair]:
        old, new = next((pair for pair in self.sides if pair[0].nodes(group)), self.sides[0])
        if not (before := old.nodes(group)):
            return
        entry = group
        if not any(side.nodes(group) for _, side in self.sides):
            was = matches(len(before))
            if (found := _mended(group, old, new, "text")) is None:
                yield Repair(group.kind, group, None, was)
                return
            (entry, *others), is_sure = found
            now, fits_both = matches(len(new.nodes(entry))), old.nodes(entry) == before
            yield Repair(group.kind, group, entry, was, now, is_sure, fits_both=fits_both, others=others.copy)
        news = [node for _, side in self.sides for node in side.nodes(entry)]
        # A change may have reached only some of a page's records.
        known = set(map(_keys, before[:_RECORDS_COMPARED])) if old.document.url == new.document.url else set()
        rebuilt = [node for node in news[:_RECORDS_COMPARED] if known and _keys(node) not in known]
        records = spread(rebuilt or news, _RECORDS_TRIED)
        pairs = [(JsonSide(old.document, _closest(one, before)), JsonSide(new.document, one)) for one in records]
        for repair in JsonRepairer(self.site, pairs).entries(group.tags):
            # What only some records lack may rightly be missing there.
            if repair.is_sure or not any(JsonSide(new.document, one).nodes(repair.old) for one in news):
                yield repair

    def entries(self, entries: list[Tag | Group]) -> Iterator[Repair]:
        fields: dict[str, list[Tag]] = defaultdict(list)
        for entry in entries:
            if isinstance(entry, Group):
                yield from self.group(entry)
            elif entry.content:
                fields[entry.content].append(entry)
        for name, tags in fields.items():
            yield from (replace(repair, tags=tags) for repair in self.field(name, tags))

    def field(self, name: str, tags: list[Tag]) -> Iterator[Repair]:
        kind = "url" if predefined(name) else self.site.ontology.resolve(name)[1].type
        tries = [(tag, old, new) for old, new in self.sides for tag in tags if old.nodes(tag, kind)]
        misleads = any(new.texts(tag, kind) for _, new in self.sides for tag in tags)
        mended = ((one, _mended(*one, kind)) for one in (tries[:1] if misleads else tries))
        for (tag, old, new), found in sorted(mended, key=lambda pair: not (pair[1] and pair[1][1])):
            if found:
                (best, *others), is_sure = found
                if misleads and not (is_sure and _has_moved(tags, best, old, new, kind)):
                    return
                was, now = old.texts(tag, kind)[0], ", ".join(new.texts(best, kind)[:3])
                fits_both = old.texts(best, kind)[:1] == [was]
                yield Repair(name, tag, best, was, now, is_sure, misleads, fits_both, others=others.copy)
                return
        # A listing's last page has no next one.
        if not predefined(name) and not misleads:
            yield from (Repair(name, tag, None, old.texts(tag, kind)[0]) for tag, old, _ in tries[:1])


def _has_moved(tags: list[Tag], mended: Tag, old: JsonSide, new: JsonSide, kind: str) -> bool:
    """Whether the tags now find another value, as an index does once its array has another order."""
    now = next(filter(None, (new.texts(tag, kind) for tag in tags)), [])
    was = next(filter(None, (old.texts(tag, kind) for tag in tags)), [])
    return bool(now) and not mended.many and now != was == old.texts(mended, kind) and now != new.texts(mended, kind)


def _keys(record: JsonNode) -> frozenset[str]:
    return frozenset(step for node in descendants(record) for step in node.steps[-1:] if isinstance(step, str))


def _closest(record: JsonNode, olds: list[JsonNode]) -> JsonNode:
    """The old record that has the most values in common with it."""
    own = {node.text for node in descendants(record)}
    return max(olds[:_RECORDS_COMPARED], key=lambda old: len(own & {node.text for node in descendants(old)}))
