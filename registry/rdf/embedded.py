"""A page's JSON-LD, microdata, RDFa and Open Graph as triples that any store accepts."""

import re
from collections.abc import Hashable, Iterable
from typing import Any

from pyoxigraph import BlankNode, Literal, NamedNode, Triple

from pml.addresses import resolve
from pml.engine import Segmentation
from pml.errors import InputError
from pml.html.structured_data.embedded import read_embedded, warn
from pml.html.structured_data.rdfa.names import ABSOLUTE, Resource
from pml.html.structured_data.rdfa.processor import Statement
from pml.html.structured_data.things import Thing, Value
from registry.rdf import embedded_terms as terms
from registry.rdf.json_ld import statements

_TYPE = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type"
_HCARD = "http://microformats.org/profile/hcard"
_MAX_QUOTED = 200
_ADDRESS = re.compile(r"(?i)(?:https?:/)?/\S*")


class _EmbeddedGraph:
    """Collects a page's triples. `faults` says what was left out."""

    def __init__(self, page_iri: str, base: str) -> None:
        self.page_iri, self._base = page_iri, base
        self.triples: dict[Triple, None] = {}
        self.faults: list[str] = []
        self._minted: dict[Hashable, NamedNode] = {}
        self._added: set[Thing] = set()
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
            self.faults.append(
                f"{place}: the type '{value.value[:_MAX_QUOTED]}' has no usable IRI, and gives no triple"
            )
        elif predicate := self._predicates[name]:
            value = self._address_in(value, predicate) or terms.as_member(predicate, value)
            self.triples[Triple(subject, predicate, value)] = None
        else:
            self.faults.append(f"{place}: the property '{name[:_MAX_QUOTED]}' has no usable IRI, and gives no triples")

    def _address_in(self, value: NamedNode | Literal, predicate: NamedNode) -> NamedNode | None:
        """An address that is written as text, as in `<meta itemprop="url" content="/p/7">`."""
        if isinstance(value, NamedNode) or predicate.value.removeprefix(terms.SCHEMA) not in terms.ADDRESS_PROPERTIES:
            return None
        return self.named(resolve(self._base, value.value) or "") if _ADDRESS.fullmatch(value.value) else None

    def add_block(self, place: str, objects: list[dict[str, Any]], base: str) -> None:
        try:
            quads, remote = statements(objects, base, self.page_iri)
        except InputError as error:
            self.faults.append(f"{place} gives no triples: {error}")
            return
        self.faults += [f"{place}: the context {address[:_MAX_QUOTED]} is not fetched" for address in remote]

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
        if value.is_address and (address := self.named(value.text)):
            return address
        datatype = value.datatype if ABSOLUTE.match(value.datatype) else None
        if fitting := next((kind for kind in value.likely_types if terms.fits(value.text, kind)), None):
            return terms.value(value.text, None, fitting)
        return terms.value(value.text, value.language, datatype)

    def add_item(self, item: Thing, vocabulary: str) -> NamedNode:
        """A microdata item. Its names belong to the vocabulary of its type, or else to that of the item around it."""
        subject = (self.named(item.id) if item.id else None) or self.mint(item.id or item)
        if item in self._added:
            return subject
        self._added.add(item)
        types = [kind for name in item.types if ABSOLUTE.match(name) and (kind := self.named(name))]
        if types:
            first = types[0].value
            vocabulary = _HCARD + "#" if first.startswith(_HCARD) else re.sub(r"[^/#]*$", "", first)
        for kind in types:
            self.add("microdata", subject, _TYPE, kind)
        for name, values in item.properties.items():
            iri = name if ABSOLUTE.match(name) else vocabulary + name
            for value in values:
                term = self.value(value) if isinstance(value, Value) else self.add_item(value, vocabulary)
                self.add("microdata", subject, iri, term)
                if (
                    iri == terms.SCHEMA + "additionalType"
                    and isinstance(term, NamedNode)
                    and terms.predicate(term.value)
                ):
                    self.add("microdata", subject, _TYPE, term)
        for name, others in item.reverse.items():
            iri = name if ABSOLUTE.match(name) else vocabulary + name
            for other in others:
                self.add("microdata", self.add_item(other, vocabulary), iri, subject)
        return subject

    def _resource(self, resource: Resource) -> NamedNode:
        return (None if resource.is_blank else self.named(resource.name)) or self.mint(resource)

    def add_statement(self, statement: Statement) -> None:
        """A statement of RDFa."""
        subject, predicate, value = statement
        is_type = predicate == _TYPE and isinstance(value, Resource) and not value.is_blank
        node = self._resource(subject)
        if not ABSOLUTE.match(name := value[0] if is_type else predicate):
            self.faults.append(f"RDFa: '{name[:_MAX_QUOTED]}' belongs to no declared vocabulary, and gives no triples")
        else:
            self.add("RDFa", node, predicate, self.value(value) if isinstance(value, Value) else self._resource(value))


def embedded_triples(segmentation: Segmentation, page_iri: str) -> Iterable[Triple]:
    """Things with no IRI of their own get one under the page's. What is left out adds a warning."""
    embedded, graph = read_embedded(segmentation), _EmbeddedGraph(page_iri, segmentation.document.base)
    base = terms.named(segmentation.document.base)
    for number, objects in embedded.json_ld.items():
        graph.add_block(f"JSON-LD block {number}", objects, base.value if base else page_iri)
    for thing in embedded.microdata:
        graph.add_item(thing, segmentation.document.base.partition("#")[0] + "#")
    for statement in embedded.rdfa:
        graph.add_statement(statement)
    for key, values in embedded.open_graph.items():
        prefix, _, name = key.partition(":")
        iri = f"http://ogp.me/ns{'' if prefix == 'og' else '/' + prefix}#{name}"
        for value in values:
            graph.add("Open Graph", NamedNode(page_iri), iri, graph.value(value))
    warn(segmentation, graph.faults)
    return list(graph.triples)
