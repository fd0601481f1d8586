"""A host's concepts as RDFS, and as OWL."""

from collections import defaultdict
from collections.abc import Iterator

from pyoxigraph import Literal, NamedNode, Triple

from icdl.ontology import Property, minted
from icdl.site import Site
from registry.rdf.terms import RANGES, TYPE, class_term, property_term, term


def ranges(site: Site) -> dict[Property, list[NamedNode]]:
    """What each field holds. One that has a concept's name holds entities or values, as each template decides."""
    ontology, uses = site.ontology, defaultdict[Property, set[bool]](set)
    for made in (forms for name in site.templates for forms in site.compiled(name).shape.made.values()):
        for form in made:
            for key, slot in form.slots.items():
                uses[ontology.fields(form.concept)[key]].add(slot.nested)
    found = {}
    for field in (field for name in ontology.classes for field in ontology.fields(name).values()):
        is_amount = field.type == "price" and property_term(site.host, field) == term("schema:price")
        plain = RANGES["decimal" if is_amount else field.type]
        nested = sorted(uses[field]) or [field.name in ontology.classes]
        found[field] = [class_term(site.host, ontology.classes[field.name]) if inner else plain for inner in nested]
    return found


def rdfs_triples(site: Site, owl: bool = False) -> Iterator[Triple]:
    """A property from another vocabulary gets no domain or range here, since those aren't ours to narrow."""
    classes, allowed = site.ontology.classes, ranges(site)
    if owl:
        yield Triple(NamedNode(minted(site.host).removesuffix("#")), TYPE, term("owl:Ontology"))
    for name, concept in classes.items():
        subject = class_term(site.host, concept)
        yield Triple(subject, TYPE, term("owl:Class" if owl else "rdfs:Class"))
        yield Triple(subject, term("rdfs:label"), Literal(name))
        for parent in concept.parents:
            if parent in classes:
                yield Triple(subject, term("rdfs:subClassOf"), class_term(site.host, classes[parent]))
        for field in site.ontology.fields(name).values():
            if field.concept == name and not field.iri:
                predicate, (kind, *others) = property_term(site.host, field), allowed[field]
                is_literal = kind == RANGES["html"] or kind.value.startswith(term("xsd:").value)
                sort = "rdf:Property" if others or not owl else f"owl:{'Datatype' if is_literal else 'Object'}Property"
                yield Triple(predicate, TYPE, term(sort))
                yield Triple(predicate, term("rdfs:label"), Literal(field.name))
                yield Triple(predicate, term("rdfs:domain"), subject)
                if not others and kind != RANGES["url"]:
                    yield Triple(predicate, term("rdfs:range"), kind)
