"""How RDFa's attributes name things: terms, prefixes and addresses."""

import re
from collections import ChainMap
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from turbohtml import Element

from pml.addresses import resolve
from pml.html.structured_data.things import RDF, XSD

RDFA = "http://www.w3.org/ns/rdfa#"
_XHTML = "http://www.w3.org/1999/xhtml/vocab#"
# The W3C's initial context, which every page may use without declaring it.
TERMS = {
    "describedby": "http://www.w3.org/2007/05/powder-s#describedby",
    "license": _XHTML + "license",
    "role": _XHTML + "role",
}
PREFIXES = {
    "as": "https://www.w3.org/ns/activitystreams#",
    "cc": "http://creativecommons.org/ns#",
    "csvw": "http://www.w3.org/ns/csvw#",
    "ctag": "http://commontag.org/ns#",
    "dc": "http://purl.org/dc/terms/",
    "dc11": "http://purl.org/dc/elements/1.1/",
    "dcat": "http://www.w3.org/ns/dcat#",
    "dcterms": "http://purl.org/dc/terms/",
    "dqv": "http://www.w3.org/ns/dqv#",
    "duv": "https://www.w3.org/ns/duv#",
    "foaf": "http://xmlns.com/foaf/0.1/",
    "gr": "http://purl.org/goodrelations/v1#",
    "grddl": "http://www.w3.org/2003/g/data-view#",
    "ical": "http://www.w3.org/2002/12/cal/icaltzd#",
    "jsonld": "http://www.w3.org/ns/json-ld#",
    "ldp": "http://www.w3.org/ns/ldp#",
    "ma": "http://www.w3.org/ns/ma-ont#",
    "oa": "http://www.w3.org/ns/oa#",
    "odrl": "http://www.w3.org/ns/odrl/2/",
    "og": "http://ogp.me/ns#",
    "org": "http://www.w3.org/ns/org#",
    "owl": "http://www.w3.org/2002/07/owl#",
    "prov": "http://www.w3.org/ns/prov#",
    "qb": "http://purl.org/linked-data/cube#",
    "rdf": RDF,
    "rdfa": RDFA,
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "rev": "http://purl.org/stuff/rev#",
    "rif": "http://www.w3.org/2007/rif#",
    "rr": "http://www.w3.org/ns/r2rml#",
    "schema": "http://schema.org/",
    "sd": "http://www.w3.org/ns/sparql-service-description#",
    "sioc": "http://rdfs.org/sioc/ns#",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "skosxl": "http://www.w3.org/2008/05/skos-xl#",
    "sosa": "http://www.w3.org/ns/sosa/",
    "ssn": "http://www.w3.org/ns/ssn/",
    "time": "http://www.w3.org/2006/time#",
    "v": "http://rdf.data-vocabulary.org/#",
    "vcard": "http://www.w3.org/2006/vcard/ns#",
    "void": "http://rdfs.org/ns/void#",
    "wdr": "http://www.w3.org/2007/05/powder#",
    "wdrs": "http://www.w3.org/2007/05/powder-s#",
    "xhv": _XHTML,
    "xml": "http://www.w3.org/XML/1998/namespace",
    "xsd": XSD,
}
_TERM = re.compile(r"[^\W\d][\w./\-]*")
_DECLARATION = re.compile(r"(?<!\S)([^\W\d][\w.\-]*):\s+(\S+)")
_SCHEME = re.compile(r"[A-Za-z][A-Za-z0-9+.\-]*:")
# A name such as `dct:title` is a valid IRI too, but comes from a prefix that the page forgot to declare.
ABSOLUTE = re.compile(r"[A-Za-z][A-Za-z0-9+.\-]*:/|(?:urn|tag|mailto|info|doi):")


class Resource(NamedTuple):
    """An IRI, or the label of a blank node: a thing with no IRI."""

    name: str
    is_blank: bool = False


def _ended(namespace: str) -> str:
    """A bare host gets its slash, or `https://schema.org` would name `https://schema.orgname`."""
    return namespace + "/" if re.fullmatch(r"(?i)https?://[^/?#]+", namespace) else namespace


@dataclass(frozen=True)
class RdfaNames:
    """The prefixes and the vocabulary that hold in an element."""

    base: str
    url: str
    vocabulary: str = ""
    prefixes: ChainMap[str, str] = field(default_factory=lambda: ChainMap(PREFIXES))

    def inside(self, element: Element) -> "RdfaNames":
        """With what the element itself declares."""
        declared = {name[len("xmlns:") :]: element.attr(name) or "" for name in element.attrs if name[:6] == "xmlns:"}
        declared.update(_DECLARATION.findall(element.attr("prefix") or ""))
        naming = self
        if declared:
            added = {prefix.lower(): _ended(iri.strip()) for prefix, iri in declared.items() if prefix != "_"}
            naming = replace(naming, prefixes=self.prefixes.new_child(added))
        if (vocabulary := element.attr("vocab")) is not None:
            naming = replace(naming, vocabulary=_ended(self.address(vocabulary).name) if vocabulary.strip() else "")
        return naming

    def address(self, text: str) -> Resource:
        """The value of `href` or `src`."""
        text = text.strip()
        if _SCHEME.match(text):
            return Resource(text)
        # Joining addresses drops an empty fragment, with which many vocabularies end.
        iri = resolve(self.base, text) or text
        return Resource(iri + "#" if text.endswith("#") and "#" not in iri else iri)

    def _compact(self, text: str) -> Resource | None:
        """What `prefix:name` stands for, if the prefix is known."""
        prefix, colon, name = text.partition(":")
        if not colon or name.startswith("//"):
            return None
        if prefix == "_":
            return Resource(text, is_blank=True)
        if (start := self.prefixes.get(prefix.lower()) if prefix else _XHTML) is None:
            return None
        return Resource(start + name if _SCHEME.match(start) else resolve(self.url, start + name) or start + name)

    def resource(self, text: str | None) -> Resource | None:
        """The value of `about` or `resource`. One in brackets that names nothing is as good as absent."""
        if text is None:
            return None
        text = text.strip()
        if text.startswith("[") and text.endswith("]"):
            return self._compact(text[1:-1])
        return self._compact(text) or self.address(text)

    def term(self, text: str) -> Resource | None:
        """One value of `typeof`, `property`, `rel`, `rev` or `datatype`."""
        if ":" in text:
            return self._compact(text) or (Resource(text) if ABSOLUTE.match(text) else None)
        if self.vocabulary and _TERM.fullmatch(text):
            return Resource(self.vocabulary + text)
        return Resource(TERMS[text.lower()]) if text.lower() in TERMS else None
