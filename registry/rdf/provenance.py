"""Where a page's graph came from, in PROV-O."""

from collections.abc import Iterator
from datetime import UTC, datetime
from urllib.parse import quote

from pyoxigraph import Literal, NamedNode, Triple

from registry.page.parsed import ParsedPage
from registry.rdf.terms import TYPE, term, value_term


def provenance(parsed: ParsedPage, retrieved: datetime) -> Iterator[Triple]:
    """The time is the page's and not the run's, so that the same saved page always gives the same graph."""
    page, extract = NamedNode(parsed.address.iri), NamedNode(f"{parsed.address.iri}#icdl:extract")
    time = retrieved.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    yield Triple(extract, TYPE, term("prov:Entity"))
    yield Triple(extract, term("prov:hadPrimarySource"), page)
    yield Triple(extract, term("prov:generatedAtTime"), value_term(time, "datetime"))
    if chosen := parsed.chosen:
        match = chosen.match
        plan = NamedNode(f"urn:icdl:template:{chosen.files.sha256}:{quote(match.template, safe='')}")
        yield Triple(extract, term("prov:wasInfluencedBy"), plan)
        yield Triple(plan, TYPE, term("prov:Plan"))
        yield Triple(plan, term("rdfs:label"), Literal(match.template))
        yield Triple(plan, term("icdl:sha256"), Literal(chosen.files.sha256))
