"""A result in any of its formats, by name."""

import json
from collections.abc import Iterable
from typing import TYPE_CHECKING

from patterning.api import PANDOC_FORMATS
from registry.page.tables import rows, to_csv

if TYPE_CHECKING:
    from registry.page.result import Result

DOCUMENT_FORMATS = ("text", "markdown", "html", "iml", "pml", "pmlp")
RDF_FORMATS = ("turtle", "ntriples", "nquads", "jsonld", "rdfxml")
FORMATS = ("json", "csv", *DOCUMENT_FORMATS, *RDF_FORMATS, "pandoc", *PANDOC_FORMATS)


def formatted(result: "Result", format: str, include: Iterable[str] = (), ontology: bool = False) -> str | bytes:
    if format == "json":
        return json.dumps(result.to_dict(include), ensure_ascii=False, indent=2)
    if format == "csv":
        return to_csv(rows(result.to_dict()))
    if format in RDF_FORMATS:
        return result.rdf(format, ontology=ontology)
    if format in DOCUMENT_FORMATS:
        return str(getattr(result, format)())
    return result._iml.pandoc_json() if format == "pandoc" else result._iml.convert(format)
