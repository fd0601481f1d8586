"""The prefixes that an `iri` and a query can use, and those that a template file adds."""

import re
from collections.abc import Mapping

from pml.addresses import as_iri
from pml.errors import InputError, expected

PREFIXES = {
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
    "dcterms": "http://purl.org/dc/terms/",
    "foaf": "http://xmlns.com/foaf/0.1/",
    "schema": "https://schema.org/",
    "prov": "http://www.w3.org/ns/prov#",
    "owl": "http://www.w3.org/2002/07/owl#",
    "sh": "http://www.w3.org/ns/shacl#",
    "icdl": "urn:icdl:terms#",
}
_SCHEMES = ("http", "https", "urn", "tag")
_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_-]*")


def _is_whole(iri: str) -> bool:
    return as_iri(iri) == iri and ("//" in iri or iri.startswith(("urn:", "tag:")))


def check_prefix(name: str, iri: str) -> None:
    if not _NAME.fullmatch(name) or name.lower() in _SCHEMES:
        raise InputError(f"'{name}' can't be a prefix; expected a name such as gr, with no colon, that is no scheme's")
    if not _is_whole(iri):
        raise InputError(f"the prefix '{name}' is '{iri}'; expected a whole IRI such as http://example.org/terms#")


def whole_iri(written: str, declared: Mapping[str, str]) -> str:
    """`schema:Person` written out. A file's own prefixes come before the built-in ones."""
    known, (prefix, _, local) = PREFIXES | dict(declared), written.partition(":")
    is_short = bool(local) and not local.startswith("//") and prefix not in _SCHEMES
    if is_short and prefix not in known and _NAME.fullmatch(prefix):
        raise InputError(f"'{written}': there is no prefix '{prefix}' under prefixes; {expected(prefix, known)}")
    iri = known[prefix] + local if is_short and prefix in known else written
    if not _is_whole(iri):
        raise InputError(f"'{written}' is not a whole IRI; expected one such as https://schema.org/Product")
    return iri
