"""The vocabularies that icdl writes, and the terms for a template's concepts and values."""

from decimal import Decimal

from pyoxigraph import Literal, NamedNode

from icdl.model import ValueType
from icdl.ontology import Class, Property, minted

PREFIXES = {
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
    "dcterms": "http://purl.org/dc/terms/",
    "foaf": "http://xmlns.com/foaf/0.1/",
    "schema": "https://schema.org/",
    "prov": "http://www.w3.org/ns/prov#",
    "owl": "http://www.w3.org/2002/07/owl#",
    "sh": "http://www.w3.org/ns/shacl#",
    "icdl": "urn:icdl:terms#",
}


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
