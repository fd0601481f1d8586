"""A page's named graph: its node, its entities or its metadata and embedded data, and its provenance in PROV-O."""

from collections.abc import Iterator
from datetime import datetime
from urllib.parse import quote

from pyoxigraph import Literal, NamedNode, Quad, Triple

from registry.net.raw_page import utc_text
from registry.page.parsed import ParsedPage
from registry.rdf.embedded import embedded_triples
from registry.rdf.embedded_terms import named
from registry.rdf.entities import EntityTriples
from registry.rdf.identity import same_thing
from registry.rdf.ontology import rdfs_triples
from registry.rdf.schema_org import within_ranges
from registry.rdf.terms import TYPE, term, value_term

_METADATA_TERMS = {
    "title": "dcterms:title",
    "author": "dcterms:creator",
    "published": "dcterms:issued",
    "language": "dcterms:language",
    "description": "dcterms:description",
    "site": "dcterms:publisher",
    "modified": "dcterms:modified",
    "image": "schema:image",
    "canonical": "schema:url",
}


def page_quads(parsed: ParsedPage, ontology: bool) -> list[Quad]:
    page = NamedNode(parsed.address.iri)
    triples = [Triple(page, TYPE, term("foaf:Document"))]
    if chosen := parsed.chosen:
        triples.append(Triple(page, term("icdl:template"), Literal(chosen.match.template)))
    if site := parsed.site:
        triples += (Triple(page, term("foaf:topic"), NamedNode(entity["@id"])) for entity in parsed.entities)
        triples += (Triple(page, term("dcterms:references"), NamedNode(link["url"])) for link in parsed.links)
        writer = EntityTriples(site, parsed.languages)
        own = (triple for entity in parsed.entities for triple in writer.of(entity))
        # A user's own template for a site maps its fields as its author chose.
        is_ours = chosen is None or chosen.match.layer == "bundled" or site.host == "*"
        triples += within_ranges(own, rearrange=parsed.is_auto) if is_ours else own
        triples += writer.lists
        triples += writer.aliases(parsed.entities, parsed.address, chosen.match.template) if chosen else ()
        triples += rdfs_triples(site) if ontology else ()
    if parsed.is_generic:
        triples += _metadata_triples(page, parsed.metadata())
        embedded = list(embedded_triples(parsed.segmentation, page.value))
        if parsed.is_auto and parsed.entities:
            triples += list(same_thing(NamedNode(parsed.entities[0]["@id"]), triples, embedded))
        triples += embedded
    return [Quad(triple.subject, triple.predicate, triple.object, page) for triple in dict.fromkeys(triples)]


def _metadata_triples(page: NamedNode, metadata: dict[str, str | None]) -> Iterator[Triple]:
    for key, name in _METADATA_TERMS.items():
        if value := metadata[key]:
            address = named(value) if key in ("image", "canonical") else None
            literal = _moment(value) if key in ("published", "modified") else Literal(value)
            yield Triple(page, term(name), address or literal)


def _moment(text: str) -> NamedNode | Literal:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        return Literal(text)
    return value_term(moment.isoformat(), "datetime") if "T" in text else value_term(str(moment.date()), "date")


PLANS = "urn:icdl:template:"


def extract_of(page: str) -> NamedNode:
    """The node that stands for what was read from a page."""
    return NamedNode(f"{page}#icdl:extract")


def time_term(time: datetime) -> NamedNode | Literal:
    return value_term(utc_text(time), "datetime")


def provenance(parsed: ParsedPage, retrieved: datetime) -> Iterator[Triple]:
    """The time is the page's and not the run's, so that the same saved page always gives the same graph."""
    page, extract = NamedNode(parsed.address.iri), extract_of(parsed.address.iri)
    yield Triple(extract, TYPE, term("prov:Entity"))
    yield Triple(extract, term("prov:hadPrimarySource"), page)
    yield Triple(extract, term("prov:generatedAtTime"), time_term(retrieved))
    if chosen := parsed.chosen:
        match = chosen.match
        plan = NamedNode(f"{PLANS}{chosen.files.sha256}:{quote(match.template, safe='')}")
        yield Triple(extract, term("prov:wasInfluencedBy"), plan)
        yield Triple(plan, TYPE, term("prov:Plan"))
        yield Triple(plan, term("rdfs:label"), Literal(match.template))
        yield Triple(plan, term("icdl:sha256"), Literal(chosen.files.sha256))
