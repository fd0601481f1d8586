"""The establish phase: bytes become one tree, whether the host language is HTML or other XML."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypeVar
from weakref import WeakValueDictionary

import turbohtml
from turbohtml import Element, Node

from pml.addresses import base_url, resolve
from pml.errors import InputError
from pml.json_node import JsonNode
from pml.limits import BUILT_IN, Limits
from pml.nodes import AnyNode, Attribute, Item, NodeSet, is_node
from pml.xmlfile import parse_xml

if TYPE_CHECKING:
    from datetime import datetime

    from lxml import etree

# The parser opens unclosed formatting elements again in each paragraph, so `<p>x` can be 18 nodes.
_MOST_NODES_PER_BYTE = 5
_SHORTEST_TAG = len("<p>")
XML_NAMESPACE = "http://www.w3.org/XML/1998/namespace"

Syntax: TypeAlias = Literal["html", "xml", "json"]
_T = TypeVar("_T")
_N = TypeVar("_N", bound=AnyNode)


@dataclass(eq=False)
class Document:
    """A tree and its address.

    Names in the tree are literal (`dc:title`). `namespaces` gives each prefix its one meaning in this document,
    with "" for the default namespace. It is empty for HTML. `syntax` is what a page was written in; a host that
    is read as plain XML, whose names are exact, has none. `faults` is where a function notes an error and goes on.
    """

    tree: turbohtml.Document
    url: str = ""
    namespaces: dict[str, str] = field(default_factory=dict)
    syntax: Syntax | None = field(default="html", kw_only=True)
    faults: list[InputError] = field(default_factory=list, repr=False, kw_only=True)
    limits: Limits = field(default=BUILT_IN, repr=False, kw_only=True)
    retrieved: "datetime | None" = field(default=None, kw_only=True)
    _memo: dict[Hashable, Any] = field(default_factory=dict, repr=False)

    def __post_init__(self) -> None:
        _BY_ROOT.setdefault(self.tree.root, self)

    @property
    def root(self) -> Element:
        assert self.tree.root is not None
        return self.tree.root

    @cached_property
    def base(self) -> str:
        """The address that the page's links are relative to."""
        element = self.tree.select_one("base[href]")
        given = (
            self.root.attr("xml:base") if self.syntax == "xml" else None if element is None else element.attr("href")
        )
        base = given and resolve(self.url, given)
        encoding = self.tree.encoding if self.syntax == "html" else None
        return base_url(base if base and base.startswith(("http:", "https:")) else self.url, encoding)

    @property
    def language(self) -> str | None:
        return (self.root.attr("lang") or self.root.attr("xml:lang") or "").strip().replace("_", "-") or None

    def memo(self, key: Hashable, compute: Callable[[], _T]) -> _T:
        """What `compute` gives, worked out once until the tree changes."""
        if key not in self._memo:
            self._memo[key] = compute()
        value: _T = self._memo[key]
        return value

    def changed(self) -> None:
        """Call this after editing the tree."""
        self._memo.clear()

    def in_order(self, nodes: Iterable[_N]) -> list[_N]:
        """The nodes in document order, each once."""
        unique = list(dict.fromkeys(nodes))
        if len(unique) < 2 or all(isinstance(node, JsonNode) for node in unique):
            return unique
        rank: dict[Node, int] = self.memo("order", lambda: {n: i for i, n in enumerate(self.tree.descendants)})

        def position(node: AnyNode) -> tuple[int, int]:
            if isinstance(node, JsonNode):  # those of one element keep the order that their path gave
                return rank[node.parent], 1 + len(node.parent.attrs)
            if isinstance(node, Attribute):
                return rank[node.parent], 1 + list(node.parent.attrs).index(node.name)
            return rank.get(node, -1), 0

        return sorted(unique, key=position)

    def arranged(self, items: list[Item]) -> list[Item]:
        """What a path gives: nodes in document order and each once, other values as they are."""
        nodes = [item for item in items if is_node(item)]
        return NodeSet(self.in_order(nodes)) if len(nodes) == len(items) else items


_BY_ROOT: WeakValueDictionary[Node | None, Document] = WeakValueDictionary()


def document_of(node: Node) -> Document | None:
    """The HTML page that an element is in, for as long as something holds that page."""
    root = node.closest("html") if isinstance(node, Element) else None
    return None if root is None else _BY_ROOT.get(root)


def _check_tags(markup: bytes | str, name: str, limits: Limits) -> None:
    """Refuse a page with too many start tags before its tree takes any memory."""
    if len(markup) > _SHORTEST_TAG * limits.max_nodes:
        text = markup if isinstance(markup, bytes) else markup.encode(errors="replace")
        _check_nodes(text.count(b"<") - text.count(b"</"), name, limits)


def _check_nodes(count: Any, name: str, limits: Limits) -> None:
    if count > limits.max_nodes:
        raise InputError(f"{name or 'the page'}: it has more than {limits.page_nodes}")


def read_html(
    markup: bytes | str, url: str = "", encoding: str | None = None, *, lines: bool = False, limits: Limits = BUILT_IN
) -> Document:
    """The tree that a browser builds. `encoding` is the HTTP header's; an unknown one is ignored, as browsers do."""
    _check_tags(markup, url, limits)
    try:
        tree = turbohtml.parse(markup, encoding=encoding, positions=lines, allow_declarative_shadow_roots=False)
    except LookupError:
        return read_html(markup, url, lines=lines, limits=limits)
    if len(markup) * _MOST_NODES_PER_BYTE > limits.max_nodes:
        _check_nodes(tree.xpath("count(/descendant::node())"), url, limits)
    for template in reversed(tree.select("template")):
        # A template's content is not part of the page, unless it is a shadow root, which is shown.
        if template.attr("shadowrootmode") and len(template):
            template.insert_after(*template[0].children)
        template.clear()
    return Document(tree, url, limits=limits)


def read_xml(data: bytes, name: str, url: str = "", limits: Limits = BUILT_IN) -> Document:
    """Any XML vocabulary as the host."""
    return from_lxml(parse_host(data, name, limits), url, limits)


def parse_host(data: bytes, name: str, limits: Limits = BUILT_IN) -> "etree._Element":
    _check_tags(data, name, limits)
    root = parse_xml(data, name, deep=True)
    _check_nodes(root.xpath("count(/descendant::node())"), name, limits)
    return root


def from_lxml(root: "etree._Element", url: str = "", limits: Limits = BUILT_IN) -> Document:
    from lxml import etree

    prefixes = {root.nsmap.get(None) or "": "", XML_NAMESPACE: "xml"}

    def literal(name: str, owner: etree._Element) -> str:
        uri, _, local = name[1:].rpartition("}") if name[0] == "{" else ("", "", name)
        if not uri:
            return local
        if uri not in prefixes:
            own = next((p for p, u in owner.nsmap.items() if p and u == uri), None)
            prefixes[uri] = own if own and own not in prefixes.values() else f"ns{len(prefixes)}"
        return f"{prefixes[uri]}:{local}" if prefixes[uri] else local

    def escaped(text: str | None) -> str:
        return turbohtml.escape(text or "").replace("\r", "&#13;")

    parts: list[str] = []
    for event, node in etree.iterwalk(root, events=("start", "end", "comment", "pi")):
        if event == "start" and isinstance(node.tag, str):
            parts.append("<" + literal(node.tag, node))
            for key, value in node.items():
                quoted = escaped(value).replace("\n", "&#10;").replace("\t", "&#9;")
                parts.append(f' {literal(key, node)}="{quoted}"')
            if "" not in prefixes and node.tag[0] != "{":
                parts.append(' xmlns=""')
            parts.append(">" + escaped(node.text))
        elif event == "end" and isinstance(node.tag, str):
            parts.append(f"</{literal(node.tag, node)}>" + ("" if node is root else escaped(node.tail)))
        elif event != "start" and node.getparent() is not None:
            markup = "" if event == "end" else etree.tostring(node, encoding="unicode", with_tail=False)
            parts.append(markup + escaped(node.tail))
    namespaces = {prefix: uri for uri, prefix in prefixes.items() if uri}
    declared = [prefix for prefix in namespaces if prefix not in ("", "xml")]
    parts[0] += "".join(f' xmlns:{prefix}="{escaped(namespaces[prefix])}"' for prefix in declared)
    document = Document(turbohtml.parse_xml("".join(parts)), url, namespaces, syntax=None, limits=limits)
    for prefix in declared:
        del document.root.attrs[f"xmlns:{prefix}"]
    return document
