"""YAML text that is changed one value at a time. A path names a value by its keys and positions."""

from collections.abc import Iterator
from typing import Any, TypeAlias

import yaml
from yaml import CollectionNode, MappingNode, Node, ScalarNode, SequenceNode

YamlPath: TypeAlias = tuple[str | int, ...]
_STR, _SEQ, _MAP = (f"tag:yaml.org,2002:{kind}" for kind in ("str", "seq", "map"))
_UNWRAPPED = 10_000
_STEP = 2


class _Alias(ScalarNode):
    target: Node


class _Composer(yaml.BaseLoader):
    """It keeps each alias as a node with a place of its own."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.aliases: list[_Alias] = []

    def compose_node(self, parent: Node | None, index: Node | int | None) -> Node:
        event: Any = self.peek_event()  # type: ignore[no-untyped-call]
        is_alias, node = self.check_event(yaml.AliasEvent), super().compose_node(parent, index)
        if not is_alias:
            return node
        self.aliases.append(alias := _Alias(_STR, "*", event.start_mark, event.end_mark))
        alias.target = node
        return alias


class _Writer(yaml.BaseDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def scalar(text: str) -> Node:
    return ScalarNode(_STR, text)


def sequence(*items: Node, flow: bool = False) -> Node:
    return SequenceNode(_SEQ, list(items), flow_style=flow)


def pair(key: str, value: Node, flow: bool = False) -> Node:
    return MappingNode(_MAP, [(scalar(key), value)], flow_style=flow)


def node_of(value: Any) -> Node:
    """Text, a truth value or a mapping of them, to be written on one line."""
    if isinstance(value, dict):
        return MappingNode(_MAP, [(scalar(key), node_of(part)) for key, part in value.items()], flow_style=True)
    return scalar(str(value).lower() if isinstance(value, bool) else str(value))


def _resolved(node: Node) -> Node:
    return node.target if isinstance(node, _Alias) else node


def _copied(node: Node) -> Node:
    """On one line, with its aliases written out."""
    if isinstance(node := _resolved(node), MappingNode):
        return MappingNode(_MAP, [(_copied(key), _copied(value)) for key, value in node.value], flow_style=True)
    return sequence(*map(_copied, node.value), flow=True) if isinstance(node, SequenceNode) else scalar(node.value)


def _written(node: Node, column: int = 0) -> str:
    text: str = yaml.serialize(node, Dumper=_Writer, allow_unicode=True, width=_UNWRAPPED)
    return text.rstrip("\n").replace("\n", "\n" + " " * column)


def _is_block(node: Node) -> bool:
    return isinstance(node, CollectionNode) and not node.flow_style


def _members(node: Node) -> list[tuple[Node, Node]]:
    """Each member's first node and its value."""
    if isinstance(node, MappingNode):
        return list(node.value)
    return [(item, item) for item in node.value] if isinstance(node, SequenceNode) else []


def _position(node: Node, step: str | int) -> int | None:
    if isinstance(step, int):
        return step if isinstance(node, SequenceNode) and step < len(node.value) else None
    keys = [str(_resolved(key).value).strip() for key, _ in node.value] if isinstance(node, MappingNode) else []
    return next((spelled.index(step) for spelled in (keys, [key.lower() for key in keys]) if step in spelled), None)


class YamlText:
    def __init__(self, text: str) -> None:
        self._read(text)

    def _read(self, text: str) -> None:
        composer = _Composer(text)
        root = composer.get_single_node()
        assert root is not None
        self.text, self._root, self._aliases = text, root, composer.aliases

    def _splice(self, *changes: tuple[int, int, str]) -> None:
        text = self.text
        for start, end, new in sorted(changes, reverse=True):
            text = text[:start] + new + text[end:]
        self._read(text)

    def _along(self, path: YamlPath) -> Iterator[Node]:
        yield (node := self._root)
        for step in path:
            if (position := _position(node := _resolved(node), step)) is None:
                return
            yield (node := _members(node)[position][1])

    def get(self, path: YamlPath) -> Node | None:
        nodes = list(self._along(path))
        return _resolved(nodes[-1]) if len(nodes) > len(path) else None

    def __getitem__(self, path: YamlPath) -> Node:
        if (node := self.get(path)) is None:
            raise LookupError(path)
        return node

    def keys(self, path: YamlPath) -> list[str]:
        node = self.get(path)
        return [str(_resolved(key).value).strip() for key, _ in node.value] if isinstance(node, MappingNode) else []

    def items(self, path: YamlPath) -> list[YamlPath]:
        """A list's items. One value stands for a list of one."""
        if isinstance(node := self.get(path), SequenceNode):
            return [(*path, position) for position in range(len(node.value))]
        return [path] if node and node.value else []

    def _own(self, path: YamlPath, whole: bool = False) -> Node:
        """The node, after writing out each alias that shares it or, with `whole`, a part of it."""
        while True:
            nodes, last = list(self._along(path)), self[path]
            inside = range(last.start_mark.index, last.end_mark.index if whole else 0)
            shared = (
                a for a in self._aliases if a in nodes or a.target in nodes or a.target.start_mark.index in inside
            )
            if (alias := next(shared, None)) is None:
                return last
            self._splice(
                (alias.start_mark.index, alias.end_mark.index, _written(sequence(_copied(alias), flow=True))[1:-1])
            )

    def _end(self, node: Node) -> int:
        if _is_block(node):
            return self._end(_members(node)[-1][1])
        return len(self.text[: node.end_mark.index].rstrip())

    def _line_start(self, index: int) -> int:
        return self.text.rfind("\n", 0, index) + 1

    def _line_end(self, index: int) -> int:
        return found if (found := self.text.find("\n", index)) >= 0 else len(self.text)

    def _start(self, parent: Node, position: int) -> int:
        """Where a member starts: at its key, or its dash."""
        start: int = _members(parent)[position][0].start_mark.index
        return self.text.rindex("-", 0, start) if isinstance(parent, SequenceNode) and _is_block(parent) else start

    def _column(self, parent: Node) -> int:
        return (start := self._start(parent, 0)) - self._line_start(start)

    def replace(self, path: YamlPath, value: Node) -> None:
        old = self._own(path, whole=True)
        parent, end = self[path[:-1]], self._end(old)
        start = min(old.start_mark.index, end)
        if _is_block(value) and _is_block(parent) and isinstance(parent, MappingNode) and not _is_block(old):
            column, line_end = self._column(parent) + _STEP, self._line_end(end)
            lines = f"\n{' ' * column}{_written(value, column)}"
            self._splice((len(self.text[:start].rstrip(" ")), line_end, self.text[end:line_end] + lines))
        elif _is_block(parent) and isinstance(value, ScalarNode):
            self._splice((start, end, " " * (start == end) + _written(sequence(value), self._column(parent))[2:]))
        else:
            self._splice((start, end, " " * (start == end) + _written(sequence(value, flow=True))[1:-1]))

    def _add(self, path: YamlPath, position: int, alone: Node) -> None:
        """`alone` is a list or mapping of just the new member."""
        if not (members := _members(parent := self._own(path))):
            self.replace(path, alone)
        elif not _is_block(parent):
            new = _written(_copied(alone))[1:-1]
            at = self._end(members[position - 1][1]) if position else self._start(parent, 0)
            self._splice((at, at, f", {new}" if position else f"{new}, "))
        elif position:
            at, column = self._line_end(self._end(members[position - 1][1])), self._column(parent)
            self._splice((at, at, f"\n{' ' * column}{_written(alone, column)}"))
        else:
            at, column = self._start(parent, 0), self._column(parent)
            self._splice((at, at, f"{_written(alone, column)}\n{' ' * column}"))

    def put(self, path: YamlPath, value: Node) -> None:
        """Give a key this value. It is added where it is missing, with the keys above it."""
        above, key = path[:-1], str(path[-1])
        if self.get(path):
            self.replace(path, value)
        elif parent := self.get(above):
            self._add(above, len(_members(parent)), pair(key, value))
        else:
            self.put(above, pair(key, value))

    def insert(self, path: YamlPath, position: int, item: Node) -> None:
        if self.get(path):
            self.make_list(path)
            self._add(path, position, sequence(item))
        else:
            self.put(path, sequence(item))

    def make_list(self, path: YamlPath) -> None:
        """A single value that stands for a list becomes one."""
        if isinstance(node := self._own(path), SequenceNode) or not node.value:
            return
        if not _is_block(node):
            self.replace(path, sequence(node))
            return
        start, end = self._start(node, 0), self._end(node)
        self._splice((start, end, "- " + self.text[start:end].replace("\n", "\n" + " " * _STEP)))

    def split(self, path: YamlPath, key: str) -> None:
        """Make two items of a list's item, the second from this key on."""
        item = self._own(path)
        if not (position := _position(item, key)):
            return
        start = self._start(item, position)
        if _is_block(item):
            column = self._column(self[path[:-1]])
            self._splice((self._line_start(start), start, f"{' ' * column}-".ljust(self._column(item))))
        else:
            parent = self[path[:-1]]
            between = f"}}\n{' ' * self._column(parent)}- {{" if _is_block(parent) else "}, {"
            self._splice((self._end(item.value[position - 1][1]), start, between))

    def rename(self, path: YamlPath, key: str) -> None:
        parent = self._own(path[:-1])
        old = parent.value[_position(parent, path[-1])][0]
        self._splice((old.start_mark.index, old.end_mark.index, _written(sequence(scalar(key), flow=True))[1:-1]))

    def remove(self, path: YamlPath) -> None:
        self._own(path, whole=True)
        members, position = _members(parent := self[path[:-1]]), _position(parent, path[-1]) or 0
        start, end = self._start(parent, position), self._end(members[position][1])
        if _is_block(parent) and not self.text[self._line_start(start) : start].strip():
            start, end = max(self._line_start(start) - 1, 0), self._line_end(end)
        elif position + 1 < len(members):
            end = self._start(parent, position + 1)
        elif position:
            start = self._end(members[position - 1][1])
        self._splice((start, end, ""))
