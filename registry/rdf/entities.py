"""A template's entities as triples."""

from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256
from typing import Any
from urllib.parse import quote

from pyoxigraph import Literal, NamedNode, Triple

from icdl.compile.ontology import Property
from icdl.compile.site import Site
from icdl.extract.entities import Entity
from icdl.extract.languages import TextPlace
from icdl.urls.page_url import PageUrl, page_url
from pml.errors import InputError
from registry.rdf.embedded_terms import as_member
from registry.rdf.identity import linked_entity
from registry.rdf.terms import RANGES, TYPE, class_term, property_term, term, text_term, value_term

_PRICE = term("schema:price")
_LIST_NAME_DIGITS = 12


class EntityTriples:
    """Writes one page's entities. `lists` gathers the triples of the ordered fields, which no range may rearrange."""

    def __init__(self, site: Site, languages: Mapping[TextPlace, Sequence[str | None]]) -> None:
        self.site, self._languages = site, languages
        self.lists: list[Triple] = []

    def of(self, entity: Entity) -> Iterator[Triple]:
        subject, host = NamedNode(entity["@id"]), self.site.host
        yield Triple(subject, TYPE, class_term(host, self.site.ontology.classes[entity["@type"]]))
        details: list[Triple] = []
        nested: list[Entity] = []
        for name, field in self.site.ontology.fields(entity["@type"]).items():
            given, predicate = entity.get(name), property_term(host, field)
            members: list[NamedNode | Literal] = []
            for position, value in enumerate(given if isinstance(given, list) else [given]):
                terms: Sequence[NamedNode | Literal] = ()
                if isinstance(value, dict) and "@id" in value:
                    nested.append(value)
                    terms = [NamedNode(value["@id"])]
                elif isinstance(value, dict) and is_amount(host, field):
                    yield from _price_triples(subject, value)
                elif isinstance(value, dict):
                    node = NamedNode(_under(subject, name) + f"/{position + 1}" * isinstance(given, list))
                    details += [Triple(node, TYPE, RANGES["price"]), *_price_triples(node, value)]
                    terms = [node]
                elif value is not None and field.entity:
                    terms = [self._linked(value, field.entity, details)]
                elif value is not None:
                    terms = self._values(TextPlace(subject.value, name, position, value), field)
                terms = [as_member(predicate, one) for one in terms]
                members += terms[:1]
                yield from () if field.ordered else (Triple(subject, predicate, one) for one in terms)
            if field.ordered and members:
                self.lists += _list_triples(subject, predicate, name, members)
        yield from details
        for inner in nested:
            yield from self.of(inner)

    def aliases(self, entities: Sequence[Entity], page: PageUrl, template: str) -> Iterator[Triple]:
        """A link can't know an id that only this page shows, so the page says that both names are one."""
        ontology, compiled = self.site.ontology, self.site.compiled(template)
        own = entities[: len(compiled.shape.made[compiled.outline.page])]
        for concept in ontology.linked_concepts:
            first = next((entity for entity in own if ontology.is_kind_of(entity["@type"], concept)), None)
            if first and (name := linked_entity(self.site, page, concept)) != first["@id"]:
                yield Triple(NamedNode(name), term("owl:sameAs"), NamedNode(first["@id"]))

    def _values(self, place: TextPlace, field: Property) -> Sequence[NamedNode | Literal]:
        if not field.language:
            return [value_term(place.text, field.type)]
        languages = [field.language] if isinstance(field.language, str) else self._languages.get(place, [None])
        return [text_term(place.text, language) for language in languages]

    def _linked(self, address: str, concept: str, details: list[Triple]) -> NamedNode:
        try:
            page = page_url(address)
        except InputError:  # such as a mailto: address
            return NamedNode(address)
        node = NamedNode(linked_entity(self.site, page, concept))
        details.append(Triple(node, term("foaf:page"), NamedNode(page.iri)))
        return node


def is_amount(host: str, field: Property) -> bool:
    """Whether a price is written as the amount itself, which is what schema.org wants of `schema:price`."""
    return field.type == "price" and not field.ordered and property_term(host, field) == _PRICE


def _under(subject: NamedNode, field: str) -> str:
    return f"{subject.value}/{quote(field, safe='')}"


def _price_triples(node: NamedNode, price: dict[str, Any]) -> Iterator[Triple]:
    yield Triple(node, _PRICE, value_term(price["amount"], "decimal"))
    if price["currency"]:
        yield Triple(node, term("schema:priceCurrency"), Literal(price["currency"]))


def _list_triples(
    subject: NamedNode, predicate: NamedNode, field: str, members: Sequence[NamedNode | Literal]
) -> Iterator[Triple]:
    """The cells are named after the members, so that two pages' lists for one entity never run into each other."""
    name = sha256("\n".join(map(str, members)).encode()).hexdigest()[:_LIST_NAME_DIGITS]
    cells = [NamedNode(f"{_under(subject, field)}/{name}/{number + 1}") for number in range(len(members))]
    yield from (Triple(subject, predicate, cells[0]), Triple(cells[0], TYPE, term("rdf:List")))
    for number, (cell, member, rest) in enumerate(zip(cells, members, [*cells[1:], term("rdf:nil")], strict=True)):
        yield Triple(cell, term("rdf:first"), member)
        yield Triple(cell, term("icdl:position"), Literal(number + 1))
        yield Triple(cell, term("rdf:rest"), rest)
