"""Where a page's graph came from, in PROV-O."""

from collections.abc import Iterator
from datetime import datetime
from urllib.parse import quote

from pyoxigraph import Literal, NamedNode, Triple

from registry.net.raw_page import utc_text
from registry.page.parsed import ParsedPage
from registry.rdf.terms import TYPE, term, value_term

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
