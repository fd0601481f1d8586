"""A page's JSON-LD, microdata, RDFa and Open Graph as triples that any store accepts."""

import re
from collections.abc import Hashable, Iterable
from typing import Any

from pyoxigraph import BlankNode, Literal, NamedNode, Triple

from pml.engine import Segmentation
from pml.errors import InputError
from pml.html.embedded.declared import read_embedded, warn
from pml.html.embedded.items import Thing, Value
from registry.rdf import embedded_terms as terms
from registry.rdf.json_ld import statements

_TYPE = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type"
_ABSOLUTE = re.compile(r"[A-Za-z][A-Za-z0-9+.\-]*:/|urn:")


class _Graph:
    def __init__(self, page_iri: str) -> None:
        self.page_iri = page_iri
        self.triples: dict[Triple, None] = {}
        self.faults: list[str] = []
        self._minted: dict[Hashable, NamedNode] = {}
        self._predicates: dict[str, NamedNode | None] = {}
        self._nodes: dict[str, NamedNode | None] = {}

    def mint(self, key: Hashable) -> NamedNode:
        if key not in self._minted:
            self._minted[key] = NamedNode(f"{self.page_iri.partition('#')[0]}#embedded-{len(self._minted) + 1}")
        return self._minted[key]

    def named(self, address: str) -> NamedNode | None:
        if address not in self._nodes:
            self._nodes[address] = terms.named(address)
        return self._nodes[address]

    def add(self, place: str, subject: NamedNode, name: str, value: NamedNode | Literal) -> None:
        if name not in self._predicates:
            self._predicates[name] = terms.predicate(name)
        if name == _TYPE and not terms.predicate(value.value):
            self.faults.append(f"{place}: the type '{value.value[:200]}' has no usable IRI, and gives no triple")
        elif predicate := self._predicates[name]:
            self.triples[Triple(subject, predicate, value)] = None
        else:
            self.faults.append(f"{place}: the property '{name[:200]}' has no usable IRI, and gives no triples")

    def add_block(self, place: str, objects: list[dict[str, Any]], base: str) -> None:
        try:
            quads, remote = statements(objects, base)
        except InputError as error:
            self.faults.append(f"{place} gives no triples: {error}")
            return
        self.faults += [f"{place}: the context {address[:200]} is not fetched" for address in remote]

        def node(term: Any) -> NamedNode:
            return (None if isinstance(term, BlankNode) else self.named(term.value)) or self.mint(str(term))

        for quad in quads:
            subject, found = node(quad.subject), quad.object
            value = (
                terms.value(found.value, found.language, found.datatype.value)
                if isinstance(found, Literal)
                else node(found)
            )
            self.add(place, subject, quad.predicate.value, value)

    def value(self, value: Value) -> NamedNode | Literal:
        datatype = re.sub("^xsd:", terms.XSD, value.datatype.strip())
        address = self.named(value.text) if value.is_address else None
        return address or terms.value(value.text, value.language, datatype if _ABSOLUTE.match(datatype) else None)

    def add_thing(self, place: str, thing: Thing, vocabulary: str | None) -> NamedNode:
        """In microdata, names belong to the vocabulary of the item's type. In RDFa, `vocabulary` is None."""
        subject = (self.named(thing.id) if thing.id else None) or self.mint(thing.id or id(thing))
        types = [kind for name in thing.types if _ABSOLUTE.match(name) and (kind := self.named(name))]
        if types and vocabulary is not None:
            vocabulary = re.sub(r"[^/#]*$", "", types[0].value)
        for kind in types:
            self.add(place, subject, _TYPE, kind)
        for name, values in thing.properties.items():
            iri = name if _ABSOLUTE.match(name) else vocabulary + name if vocabulary else None
            for value in values:
                term = self.value(value) if isinstance(value, Value) else self.add_thing(place, value, vocabulary)
                if iri:
                    self.add(place, subject, iri, term)
                else:
                    self.faults.append(f"{place}: properties that belong to no vocabulary give no triples")
        return subject


def embedded_triples(segmentation: Segmentation, page_iri: str) -> Iterable[Triple]:
    """Things with no IRI of their own get one under the page's. What is left out adds a warning."""
    embedded, graph = read_embedded(segmentation), _Graph(page_iri)
    base = terms.named(segmentation.document.base)
    for number, objects in embedded.json_ld.items():
        graph.add_block(f"JSON-LD block {number}", objects, base.value if base else page_iri)
    for thing in embedded.microdata:
        graph.add_thing("microdata", thing, "")
    for thing in embedded.rdfa:
        graph.add_thing("RDFa", thing, None)
    for key, values in embedded.open_graph.items():
        prefix, _, name = key.partition(":")
        iri = f"http://ogp.me/ns{'' if prefix == 'og' else '/' + prefix}#{name}"
        for value in values:
            graph.add("Open Graph", NamedNode(page_iri), iri, graph.value(value))
    warn(segmentation, graph.faults)
    return list(graph.triples)
