"""A host's concepts as SHACL shapes, which the data of its templates passes."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from pyoxigraph import BlankNode, Literal, NamedNode, Triple

from icdl.ontology import minted
from icdl.site import Site
from registry.rdf.ontology import ranges
from registry.rdf.terms import TYPE, class_term, property_term, term


def shacl_triples(site: Site) -> Iterator[Triple]:
    """There is no upper count, since one entity gathers values from every page that has its id."""
    allowed, numbers = ranges(site), count(1)
    # Concepts and fields can share a term from another vocabulary, and then each may give it its own kind of value.
    kinds: dict[NamedNode, dict[NamedNode, None]] = defaultdict(dict)
    for field, terms in allowed.items():
        kinds[property_term(site.host, field)] |= dict.fromkeys(terms)
    if (author := term("schema:author")) in kinds and site.host == "*":  # a node stands beside the name
        kinds[author][term("schema:Person")] = None

    def blank() -> BlankNode:
        return BlankNode(f"n{next(numbers)}")

    for name, concept in site.ontology.classes.items():
        shape = NamedNode(minted(site.host, name) + ":shape")
        yield Triple(shape, TYPE, term("sh:NodeShape"))
        yield Triple(shape, term("sh:targetClass"), class_term(site.host, concept))
        for key, field in site.ontology.fields(name).items():
            path = property_term(site.host, field)
            yield Triple(shape, term("sh:property"), rule := blank())
            yield Triple(rule, term("sh:path"), path)
            if not concept.iri and _is_always_there(site, name, key):
                yield Triple(rule, term("sh:minCount"), Literal(1))
            if len(options := list(kinds[path])) == 1:
                yield _constraint(rule, options[0])
                continue
            yield Triple(rule, term("sh:or"), cell := blank())
            for kind in options:
                rest = term("rdf:nil") if kind == options[-1] else blank()
                yield from (Triple(cell, term("rdf:first"), option := blank()), Triple(cell, term("rdf:rest"), rest))
                yield _constraint(option, kind)
                cell = rest  # type: ignore[assignment]


def _constraint(node: BlankNode, kind: NamedNode) -> Triple:
    if kind == term("rdfs:Resource"):
        return Triple(node, term("sh:nodeKind"), term("sh:IRI"))
    is_datatype = kind == term("rdf:HTML") or kind.value.startswith(term("xsd:").value)
    return Triple(node, term("sh:datatype" if is_datatype else "sh:class"), kind)


def _is_always_there(site: Site, concept: str, key: str) -> bool:
    """Whether every template that makes the concept, or one that inherits from it, requires the field."""
    forms = [
        form
        for name in site.templates
        for made in site.compiled(name).shape.made.values()
        for form in made
        if concept in (known.name for known in site.ontology.lineage(form.concept))
    ]
    slots = [form.slots.get(key) for form in forms]
    required = (s and not s.optional and any(t.required for b in s.bindings for t in b.tags()) for s in slots)
    return bool(forms) and all(required)
