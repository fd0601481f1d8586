"""The vocabularies that icdl writes, and the terms for a template's concepts and values."""

from contextlib import suppress
from decimal import Decimal

from pyoxigraph import Literal, NamedNode

from icdl.compile.ontology import Class, Property, minted
from icdl.model.prefixes import PREFIXES
from icdl.model.template import ValueType


def term(name: str) -> NamedNode:
    prefix, _, local = name.partition(":")
    return NamedNode(PREFIXES[prefix] + local)


TYPE = term("rdf:type")
RANGES: dict[ValueType, NamedNode] = {
    "text": term("xsd:string"),
    "integer": term("xsd:integer"),
    "decimal": term("xsd:decimal"),
    "price": term("schema:PriceSpecification"),
    "boolean": term("xsd:boolean"),
    "date": term("xsd:date"),
    "datetime": term("xsd:dateTime"),
    "duration": term("xsd:duration"),
    "url": term("rdfs:Resource"),
    "html": term("rdf:HTML"),
}


def _given(iri: str) -> NamedNode:
    return NamedNode(
        iri.replace("http://schema.org/", PREFIXES["schema"], 1) if iri.startswith("http://schema.org/") else iri
    )


def class_term(host: str, concept: Class) -> NamedNode:
    return _given(concept.iri or minted(host, concept.name))


def property_term(host: str, field: Property) -> NamedNode:
    return _given(field.iri or minted(host, field.concept, field.name))


def value_term(value: str | int | float | bool, kind: ValueType) -> NamedNode | Literal:
    if kind == "url":
        return NamedNode(str(value))
    if isinstance(value, bool):
        return Literal(value)
    return Literal(f"{Decimal(repr(value)):f}" if isinstance(value, float) else str(value), datatype=RANGES[kind])


def text_term(text: str, language: str | None) -> Literal:
    """A page's `lang` may be no language at all, and then the text gets none."""
    with suppress(ValueError):
        return Literal(text, language=language)
    return Literal(text)
