"""A tag or group as one expression: its column, selector and label, then its JSON, then its regex."""

from collections.abc import Callable

from icdl.model.template import Group, Reading, Tag
from icdl.values.items import NUMBER_TYPES
from icdl.xpath.paths import attribute, confined, selector
from pml.xpath import syntax as s
from pml.xpath.syntax import Expr

Share = Callable[[Expr], Expr]
"""Turns a path from the root into a variable. It is given inside a container or block, as for `confined`."""

_HERE = s.ContextItem()


def selection(entry: Reading | Group, share: Share | None, *, has_fallback: bool = False) -> Expr:
    """What an entry selects. With `has_fallback`, a table may lack its column."""
    nodes = _nodes(entry, share, has_fallback)
    if not entry.reads_json:
        assert nodes is not None
        return s.Call("x:rows", (nodes,)) if isinstance(entry, Group) and entry.kind == "table" else nodes
    if nodes and isinstance(entry, Reading) and entry.attribute:
        nodes = s.path(nodes, attribute(entry.attribute))
    found = _json(entry, nodes)
    return s.Call("x:records", (found,)) if isinstance(entry, Group) and entry.repeats else found


def _nodes(entry: Reading | Group, share: Share | None, has_fallback: bool) -> Expr | None:
    """The nodes of the page that the entry names, if it names any."""
    nodes = None
    if entry.selectors:
        nodes = confined(selector(entry), share) if share else selector(entry)
    if isinstance(entry, Group):
        return nodes
    if entry.after:
        label = s.Literal(entry.after)
        nodes = s.Call("x:follows", (nodes, label)) if nodes else s.Call("x:after", (_HERE, label))
    if entry.column:
        cell = s.Call("x:cell", (_HERE, s.Literal(entry.column), *[s.Literal("optional")] * has_fallback))
        nodes = s.path(cell, nodes) if nodes else cell
    return nodes


def _json(entry: Reading | Group, nodes: Expr | None) -> Expr:
    scripts = (nodes,) if nodes else ()
    if name := entry.variable or entry.json_ld:
        start = s.Call("x:variable" if entry.variable else "x:things", (s.Literal(name), _HERE, *scripts))
        return s.Call("x:json", (start, s.Literal(entry.json_path))) if entry.json_path else start
    path = s.Literal(entry.json_path or "$")
    return s.Call("x:json", (nodes, path, _HERE) if nodes else (_HERE, path))


def reading(tag: Reading, selected: Expr) -> Expr:
    """What a tag reads of its `selection`."""
    return s.path(selected, attribute(tag.attribute)) if tag.attribute and not tag.reads_json else selected


def scalars(tag: Reading, read: Expr, kind: str) -> Expr:
    """A tag's `reading`, with JSON's arrays opened."""
    return s.Call("x:scalars", (read, *[s.Literal(kind)] * (kind == "url"))) if tag.reads_json else read


def field_values(tag: Reading, read: Expr, kind: str) -> Expr:
    """The values in a tag's `reading`, for a field of type `kind`."""
    typed = (s.Literal(kind),) if kind in ("url", "html", *NUMBER_TYPES) else ()
    read = scalars(tag, read, kind)
    if isinstance(tag, Tag) and tag.regex_all:
        return s.Call("x:match-all", (read, s.Literal(tag.regex_all), *typed))
    return s.Call("x:match", (read, s.Literal(tag.regex), *typed)) if tag.regex else s.Call("x:filled", (read, *typed))


def currency_values(tag: Tag, share: Share | None) -> Expr | None:
    """What a tag's `currency` selects. With only a `json`, it starts in the JSON that the tag reads."""
    if not isinstance(own := tag.currency, Reading):
        return None
    if tag.reads_json and not (own.selectors or own.variable or own.json_ld or own.after or own.column):
        own = tag.changed(json_path=own.json_path, regex=own.regex, regex_all=None)
    return field_values(own, reading(own, selection(own, share)), "text")
