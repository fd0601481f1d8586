"""XPath's own functions that need the document: for its namespaces, its ids or its address."""

from collections.abc import Callable

from turbohtml import Element

from pml.document import XML_NAMESPACE, Document
from pml.errors import InputError
from pml.nodes import Attribute, ancestors_or_self
from pml.xpath import typed
from pml.xpath.atoms import Values, nodes, text
from pml.xpath.axes import name_of


def _local_name(document: Document, values: Values) -> Values:
    name = name_of(nodes(values)[0]) if values else ""
    return [name.rpartition(":")[2] if document.namespaces else name]


def _namespace_uri(document: Document, values: Values) -> Values:
    node = nodes(values)[0] if values else None
    prefix = name_of(node).rpartition(":")[0]
    in_default = isinstance(node, Element) and node.attr("xmlns") != ""
    return [({"xml": XML_NAMESPACE} | document.namespaces).get(prefix, "") if prefix or in_default else ""]


def _id(document: Document, values: Values, _node: Values | None = None) -> Values:
    def index() -> dict[str | None, Element]:
        return {e.attr("id") or e.attr("xml:id"): e for e in reversed(list(document.tree.iter_elements()))}

    by_id = document.memo(_id, index)
    return document.in_order(by_id[word] for value in values for word in text(value).split() if word in by_id)


def _lang(_: Document, wanted: Values, context: Values) -> Values:
    if not context:
        raise InputError("lang() needs a node as its second argument, and that selects none")
    elements = (node for node in ancestors_or_self(nodes(context)[0]) if isinstance(node, Element))
    given = (Attribute(e, name).text for e in elements for name in ("xml:lang", "lang") if name in e.attrs)
    return [f"{next(given, '?')}-".lower().startswith("".join(map(text, wanted[:1])).lower() + "-")]


WITH_DOCUMENT: dict[str, Callable[..., Values]] = {
    "local-name": _local_name,
    "namespace-uri": _namespace_uri,
    "id": _id,
    "lang": _lang,
    "base-uri": lambda document, values: [document.base] if nodes(values) and document.base else [],
    "static-base-uri": lambda document: [document.base] if document.base else [],
    "document-uri": lambda document, values: [
        document.url for node in values if node == document.tree and document.url
    ],
    "resolve-uri": lambda document, address, base=None: typed.call(
        "resolve-uri", address, [document.base] if base is None else base
    ),
}
