"""A host's concepts as RDFS, and as OWL."""

from collections import defaultdict
from collections.abc import Iterator

from pyoxigraph import Literal, NamedNode, Triple

from icdl.compile.ontology import Property, minted
from icdl.compile.site import Site
from registry.rdf.entities import is_amount
from registry.rdf.terms import RANGES, TYPE, class_term, property_term, term


def ranges(site: Site) -> dict[Property, list[NamedNode]]:
    """What each field, or its list, holds. One with a concept's name holds entities or values, by the template."""
    ontology, uses = site.ontology, defaultdict[Property, set[bool]](set)
    for made in (forms for name in site.templates for forms in site.compiled(name).shape.made.values()):
        for form in made:
            for key, slot in form.slots.items():
                uses[ontology.fields(form.concept)[key]].add(slot.nested)
    found: dict[Property, list[NamedNode]] = {}
    for field in (field for name in ontology.classes for field in ontology.fields(name).values()):
        found[field] = []
        for is_nested in sorted(uses[field]) or [field.name in ontology.classes and not field.entity]:
            found[field] += [class_term(site.host, ontology.classes[field.name])] if is_nested else _plain(site, field)
    return found


def _plain(site: Site, field: Property) -> list[NamedNode]:
    if field.language:  # a page need not state its language
        return [term("rdf:langString"), *[RANGES["text"]] * (field.language is True)]
    return [RANGES["decimal" if is_amount(site.host, field) else field.type]]


def is_datatype(kind: NamedNode) -> bool:
    return kind in (RANGES["html"], term("rdf:langString")) or kind.value.startswith(term("xsd:").value)


def _stated_range(site: Site, field: Property, kinds: list[NamedNode]) -> NamedNode | None:
    if field.ordered:
        return term("rdf:List")
    if len(kinds) > 1:
        return term("rdfs:Literal") if all(map(is_datatype, kinds)) else None
    return class_term(site.host, site.ontology.classes[field.entity]) if field.entity else kinds[0]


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
                predicate, kind = property_term(site.host, field), _stated_range(site, field, allowed[field])
                is_literal = not field.ordered and all(map(is_datatype, allowed[field]))
                sort = f"owl:{'Datatype' if is_literal else 'Object'}Property" if kind and owl else "rdf:Property"
                yield Triple(predicate, TYPE, term(sort))
                yield Triple(predicate, term("rdfs:label"), Literal(field.name))
                yield Triple(predicate, term("rdfs:domain"), subject)
                if kind and kind != RANGES["url"]:
                    yield Triple(predicate, term("rdfs:range"), kind)
