"""The `x:` functions that compiled rules call."""

from collections import defaultdict
from functools import lru_cache, partial
from itertools import islice

from turbohtml import Element, Node, Text

from icdl.urls.page_url import page_url
from icdl.urls.pattern import UrlPattern
from icdl.xpath import labels, tables
from icdl.xpath.item_texts import has_text, link_address
from icdl.xpath.item_texts import text_of as text_of
from icdl.xpath.jsondata import functions as json_functions
from icdl.xpath.page_functions import PUBLIC
from icdl.xpath.typed_values import readable
from pml.document import Document
from pml.errors import InputError
from pml.json_node import JsonNode
from pml.nodes import AnyNode, Excerpt, Item, NodeSet, ancestors_or_self, is_node, string_value
from pml.regex import compile_regex
from pml.text import collapse
from pml.xpath import Function, Library
from pml.xpath.expression import only_nodes
from pml.xpath.functions import MANY


def _keep(items: list[Item], kept: list[Item]) -> list[Item]:
    return NodeSet(kept) if isinstance(items, NodeSet) else kept


def _text(items: list[Item], default: str = "") -> str:
    return string_value(items[0]) if items else default


def _filled(document: Document, items: list[Item], kind: list[Item] | None = None) -> list[Item]:
    name, kept = string_value(kind[0]) if kind else "", NodeSet() if isinstance(items, NodeSet) else []
    for item in items:
        if isinstance(item, float):
            has_value = item == item  # NaN is what XPath gives for a number that is missing
        else:
            pictured = name == "html" and isinstance(item, Element) and item.select_one("img") is not None
            has_value = pictured or has_text(document, item, name)
        if has_value:
            kept.append(item)
    return kept


def _matches(
    most: int | None, document: Document, items: list[Item], pattern: list[Item], kind: list[Item] | None = None
) -> list[Item]:
    """Up to `most` matches in each item's text."""
    regex, values = compile_regex(_text(pattern)), list[Item]()
    for item in items:
        for found in islice(regex.finditer(text_of(document, item, _text(kind or []))), most):
            # With alternatives, the first group that took part is the one that was meant.
            groups = found.groups() if regex.groups else (found.group(),)
            if value := next((group for group in groups if group is not None), "").strip():
                values.append(Excerpt.of(value, item) if is_node(item) else value)
    return values


def _in_the_page(roots: list[Item]) -> list[AnyNode]:
    """Inside JSON, a selector looks where the one that led to the JSON did."""
    return [root.origin if isinstance(root, JsonNode) else root for root in only_nodes(roots)]


def _within(document: Document, roots: list[Item], items: list[Item]) -> list[Item]:
    def by_ancestor() -> tuple[list[Item], dict[AnyNode, list[Item]]]:
        held: dict[AnyNode, list[Item]] = defaultdict(NodeSet)
        for node in only_nodes(items):
            for ancestor in ancestors_or_self(node):
                held[ancestor].append(node)
        return items, held  # the list is kept so that its id stays its own

    held = document.memo((_within, id(items)), by_ancestor)[1]
    found = [held.get(root, NodeSet()) for root in _in_the_page(roots)]
    return found[0] if len(found) == 1 else document.arranged([node for nodes in found for node in nodes])


def _after(document: Document, roots: list[Item], label: list[Item]) -> list[Item]:
    if not (words := collapse(_text(label))):
        return []
    nodes = labels.label_nodes(document, words)
    values: list[Item | None] = []
    for root in _in_the_page(roots):
        inside = nodes if root.parent is None else _within(document, [root], nodes)
        own = labels.without_longer_labels([node for node in inside if isinstance(node, Text)], words)
        values += (labels.value_after(document, node, words, root) for node in own)
    return [value for value in values if value is not None]


def _follows(document: Document, items: list[Item], label: list[Item]) -> list[Item]:
    words = collapse(_text(label))
    return _keep(items, [item for item in items if words and labels.follows(document, item, words)])


@lru_cache(maxsize=1024)
def _pattern(text: str, host: str) -> UrlPattern:
    return UrlPattern(text, host)


def _leads(document: Document, item: Item, host: list[Item], patterns: tuple[list[Item], ...]) -> bool:
    try:
        url = page_url(link_address(document, item, _text(host)) or "")
    except InputError:
        return False
    # A template for any host describes the site that the page is on, and no other.
    key = page_url(document.url).host if _text(host) == "*" and document.url else _text(host)
    return any(_pattern(_text(pattern), key).match(url) is not None for pattern in patterns)


def _leading_to(document: Document, items: list[Item], host: list[Item], *patterns: list[Item]) -> list[Item]:
    return _keep(items, [item for item in items if _leads(document, item, host, patterns)])


def _not_leading_to(document: Document, items: list[Item], host: list[Item], *patterns: list[Item]) -> list[Item]:
    parts = (i for i in items if isinstance(i, Element) or (isinstance(i, JsonNode) and not i.text))
    return _keep(items, [part for part in parts if not _leads(document, part, host, patterns)])


def _astray(document: Document, items: list[Item], host: list[Item], *patterns: list[Item]) -> list[Item]:
    """The first link, if none of them leads to the patterns."""
    if any(_leads(document, item, host, patterns) for item in items):
        return []
    return _keep(items, [item for item in items if (link_address(document, item) or "").startswith("http")][:1])


def _nodes(document: Document, items: list[Item]) -> list[Item]:
    return _keep(items, [item for item in items if isinstance(item, (Node, JsonNode))])


LIBRARY: Library = {
    **PUBLIC,
    "x:filled": Function(_filled, 1, 2),
    "x:match": Function(partial(_matches, 1), 2, 3),
    "x:match-all": Function(partial(_matches, None), 2, 3),
    "x:variable": Function(json_functions.variable, 2, 3),
    "x:things": Function(json_functions.things, 2, 3),
    "x:records": Function(json_functions.records, 1, 1),
    "x:members": Function(json_functions.members, 1, 1),
    "x:scalars": Function(json_functions.scalars, 1, 2),
    "x:rows": Function(tables.body_rows, 1, 1),
    "x:cell": Function(tables.cells, 2, 3),
    "x:readable": Function(readable, 3, 3),
    "x:within": Function(_within, 2, 2),
    "x:after": Function(_after, 2, 2),
    "x:follows": Function(_follows, 2, 2),
    "x:leading-to": Function(_leading_to, 3, MANY),
    "x:not-leading-to": Function(_not_leading_to, 3, MANY),
    "x:astray": Function(_astray, 3, MANY),
    "x:nodes": Function(_nodes, 1, 1),
}
