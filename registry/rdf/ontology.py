"""A host's concepts as RDFS."""

from collections.abc import Iterator

from pyoxigraph import Literal, Triple

from icdl.site import Site
from registry.rdf.terms import RANGES, TYPE, class_term, property_term, term


def rdfs_triples(site: Site) -> Iterator[Triple]:
    """A property from another vocabulary gets no domain or range here, since those aren't ours to narrow."""
    classes = site.ontology.classes
    for name, concept in classes.items():
        subject = class_term(site.host, concept)
        yield Triple(subject, TYPE, term("rdfs:Class"))
        yield Triple(subject, term("rdfs:label"), Literal(name))
        for parent in concept.parents:
            if parent in classes:
                yield Triple(subject, term("rdfs:subClassOf"), class_term(site.host, classes[parent]))
        for field in site.ontology.fields(name).values():
            if field.concept == name and not field.iri:
                predicate = property_term(site.host, field)
                yield Triple(predicate, TYPE, term("rdf:Property"))
                yield Triple(predicate, term("rdfs:label"), Literal(field.name))
                yield Triple(predicate, term("rdfs:domain"), subject)
                if field.name not in classes:  # else it holds text or entities, as each template decides
                    yield Triple(predicate, term("rdfs:range"), RANGES[field.type])
