"""Quads as text in each RDF syntax, and as an rdflib graph."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from pyoxigraph import Literal, NamedNode, Quad, RdfFormat, Triple, serialize

from icdl.compile.ontology import minted
from icdl.model.prefixes import PREFIXES
from pml.errors import InputError, expected
from registry.rdf.terms import RANGES

if TYPE_CHECKING:
    import rdflib

    from icdl.compile.site import Site

SYNTAXES = {
    "turtle": RdfFormat.TURTLE,
    "ntriples": RdfFormat.N_TRIPLES,
    "nquads": RdfFormat.N_QUADS,
    "jsonld": RdfFormat.JSON_LD,
    "rdfxml": RdfFormat.RDF_XML,
}


def write_rdf(statements: Iterable[Quad | Triple], syntax: str, site: "Site | None" = None) -> str:
    """A syntax with no named graphs gets the triples. `site` adds its prefixes, and `site:` for minted terms."""
    if (form := SYNTAXES.get(syntax)) is None:
        raise InputError(f"there is no RDF syntax '{syntax}'; {expected(syntax, SYNTAXES)}")
    listed = [s.triple if isinstance(s, Quad) and not form.supports_datasets else s for s in statements]
    prefixes: dict[str, str] = {}
    if syntax in ("turtle", "rdfxml"):
        nodes = (n.datatype if isinstance(n, Literal) else n for s in listed for n in (s.predicate, s.object))
        used = {node.value for node in nodes if isinstance(node, NamedNode)}
        known = PREFIXES | ({"site": minted(site.host)} | site.ontology.prefixes if site else {})
        prefixes = {prefix: iri for prefix, iri in known.items() if any(value.startswith(iri) for value in used)}
    text = (serialize(listed, format=form, prefixes=prefixes) or b"").decode()  # type: ignore[arg-type]
    return text if text.endswith("\n") or not text else text + "\n"


def n_triples(triples: Iterable[Triple]) -> str:
    return (serialize(triples, format=RdfFormat.N_TRIPLES) or b"").decode()


def to_rdflib(quads: Iterable[Quad], name: str) -> "rdflib.Graph":
    import rdflib

    def converted(node: object) -> rdflib.URIRef | rdflib.Literal:
        if isinstance(node, NamedNode):
            return rdflib.URIRef(node.value)
        assert isinstance(node, Literal)
        plain = node.language or node.datatype == RANGES["text"]
        return rdflib.Literal(node.value, node.language, None if plain else node.datatype.value, normalize=False)

    graph = rdflib.Graph(identifier=rdflib.URIRef(name))
    for quad in quads:
        graph.add((converted(quad.subject), converted(quad.predicate), converted(quad.object)))
    return graph
