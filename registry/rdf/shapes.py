"""A host's concepts as SHACL shapes, which the data of its templates passes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count

from pyoxigraph import BlankNode, Literal, NamedNode, Triple

from icdl.compile.ontology import Property, minted
from icdl.compile.site import Site
from registry.rdf.embedded_terms import AVAILABILITY
from registry.rdf.ontology import is_datatype, ranges
from registry.rdf.terms import TYPE, class_term, property_term, term


def shacl_triples(site: Site) -> Iterator[Triple]:
    """An entity gathers values from every page that has its id, so pages that disagree break an upper count."""
    return _Shapes(site).triples()


class _Shapes:
    def __init__(self, site: Site) -> None:
        self.site, self._numbers = site, count(1)
        # Concepts and fields can share a term from another vocabulary, and each may give it its own kind of value.
        self._kinds: dict[NamedNode, dict[NamedNode, None]] = defaultdict(dict)
        self._members: dict[NamedNode, dict[NamedNode, None]] = defaultdict(dict)
        self._languages: dict[NamedNode, set[bool | str]] = defaultdict(set)
        for field, terms in ranges(site).items():
            path = property_term(site.host, field)
            self._kinds[path] |= dict.fromkeys([term("rdf:List")] if field.ordered else terms)
            self._members[path] |= dict.fromkeys(terms if field.ordered else [])
            self._languages[path].add(field.language)
        if AVAILABILITY in self._kinds:
            self._kinds[AVAILABILITY][term("rdfs:Resource")] = None
        if (author := term("schema:author")) in self._kinds and site.host == "*":  # a node stands beside the name
            self._kinds[author][term("schema:Person")] = None

    def _blank(self) -> BlankNode:
        return BlankNode(f"n{next(self._numbers)}")

    def triples(self) -> Iterator[Triple]:
        site = self.site
        for name, concept in site.ontology.classes.items():
            shape = NamedNode(minted(site.host, name) + ":shape")
            yield Triple(shape, TYPE, term("sh:NodeShape"))
            yield Triple(shape, term("sh:targetClass"), class_term(site.host, concept))
            for key, field in site.ontology.fields(name).items():
                is_required = not concept.iri and _is_always_there(site, name, key)
                yield from self._field(shape, field, is_required, _is_single(site, name, field))

    def _field(self, shape: NamedNode, field: Property, is_required: bool, is_single: bool) -> Iterator[Triple]:
        path = property_term(self.site.host, field)
        yield Triple(shape, term("sh:property"), rule := self._blank())
        yield Triple(rule, term("sh:path"), path)
        if is_required:
            yield Triple(rule, term("sh:minCount"), Literal(1))
        if is_single:
            yield Triple(rule, term("sh:maxCount"), Literal(1))
        yield from self._one_of(rule, list(self._kinds[path]))
        if field.ordered:
            yield Triple(shape, term("sh:property"), rule := self._blank())
            yield Triple(cells := self._blank(), term("sh:zeroOrMorePath"), term("rdf:rest"))
            yield from self._listed(rule, "sh:path", [path, cells, term("rdf:first")])
            yield from self._one_of(rule, list(self._members[path]))
        named = sorted(tag for tag in self._languages[path] if isinstance(tag, str))
        if len(named) == len(self._languages[path]) and (field.ordered or not self._members[path]):
            yield from self._listed(rule, "sh:languageIn", [Literal(tag.lower()) for tag in named])

    def _one_of(self, rule: BlankNode, kinds: list[NamedNode]) -> Iterator[Triple]:
        options = [rule] if len(kinds) == 1 else [self._blank() for _ in kinds]
        yield from self._listed(rule, "sh:or", options) if len(kinds) > 1 else ()
        yield from map(_constraint, options, kinds)

    def _listed(
        self, owner: BlankNode, name: str, items: Sequence[NamedNode | BlankNode | Literal]
    ) -> Iterator[Triple]:
        cells = [self._blank() for _ in items]
        yield Triple(owner, term(name), cells[0])
        for cell, item, rest in zip(cells, items, [*cells[1:], None], strict=True):
            yield from (Triple(cell, term("rdf:first"), item), Triple(cell, term("rdf:rest"), rest or term("rdf:nil")))


def _constraint(node: BlankNode, kind: NamedNode) -> Triple:
    if kind == term("rdfs:Resource"):
        return Triple(node, term("sh:nodeKind"), term("sh:IRI"))
    return Triple(node, term("sh:datatype" if is_datatype(kind) else "sh:class"), kind)


def _is_single(site: Site, concept: str, field: Property) -> bool:
    """Whether no template gives an entity of the concept's class two values of the field's property."""
    ontology, path = site.ontology, property_term(site.host, field)
    if path == term("schema:author"):  # a node may stand beside the name
        return False
    target = class_term(site.host, ontology.classes[concept])
    sharing = [name for name, other in ontology.classes.items() if class_term(site.host, other) == target]
    kinds = [name for name in ontology.classes if any(ontology.is_kind_of(name, other) for other in sharing)]
    forms = [form for name in site.templates for made in site.compiled(name).shape.made.values() for form in made]
    for kind in kinds:
        fields = {key: one for key, one in ontology.fields(kind).items() if property_term(site.host, one) == path}
        if len(fields) > 1:
            return False
        for key, one in fields.items():
            many = any(form.concept == kind and key in form.slots and form.slots[key].many for form in forms)
            if (many or one.language is True) and not one.ordered:  # each translation of a page adds a text
                return False
    return True


def _is_always_there(site: Site, concept: str, key: str) -> bool:
    """Whether every template that makes the concept, or one that inherits from it, requires the field."""
    forms = [
        form
        for name in site.templates
        for made in site.compiled(name).shape.made.values()
        for form in made
        if site.ontology.is_kind_of(form.concept, concept)
    ]
    slots = [form.slots.get(key) for form in forms]
    required = (s and not s.optional and any(t.required for b in s.bindings for t in b.tags()) for s in slots)
    return bool(forms) and all(required)
