"""A parsed page in each of its forms, by name."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from registry.net.raw_page import utc_text
from registry.page.format_names import FILE, RDF_FORMATS, SKETCH, split_key
from registry.page.parsed import ParsedPage
from registry.page.tables import lineages, with_blank_prices

if TYPE_CHECKING:
    import rdflib


def as_dict(page: ParsedPage, include: Iterable[str] = ()) -> dict[str, Any]:
    """A page with no template, or a lenient one, always has its metadata and text."""
    keys = [*(("metadata", "text") if page.is_generic else ()), *include]
    asked = dict(map(split_key, keys))
    # These come first, since the other texts can be made from their IML.
    anchored = {name: form(page, name, *asked[name]) for name in ("chunks", FILE) if name in asked}
    added = {name: anchored[name] if name in anchored else form(page, name) for name in asked}
    return page.core() | added


def _file(page: ParsedPage) -> dict[str, Any]:
    return {"draft": page.anchored.draft(), "metadata": page.metadata()}


def _sketch(page: ParsedPage) -> str:
    from registry.page.sketch import sketch

    return sketch(page.iml.text())


def _pml(page: ParsedPage) -> str:
    from pml.markup import write_pml

    return write_pml(page.segmentation)


def _pmlp(page: ParsedPage) -> str:
    from patterning.api import to_pmlp

    return to_pmlp(page.segmentation)


def _front_matter(page: ParsedPage) -> str:
    from patterning.api import front_matter

    return front_matter({**page.metadata(), "url": page.url})


def _embedded(page: ParsedPage) -> dict[str, Any]:
    from pml.html.structured_data.embedded import embedded_data

    return embedded_data(page.segmentation)


def _rdf(page: ParsedPage, syntax: str, ontology: bool = False) -> str:
    from registry.page.graph import page_quads
    from registry.rdf.syntaxes import write_rdf

    return write_rdf(page_quads(page, ontology), syntax, page.chosen.files.site if page.chosen else None)


def _graph(page: ParsedPage, ontology: bool) -> "rdflib.Graph":
    from registry.page.graph import page_quads
    from registry.rdf.syntaxes import to_rdflib

    return to_rdflib(page_quads(page, ontology), page.address.iri)


_FORMS: dict[str, Callable[..., Any]] = {
    "dict": as_dict,
    "table": lambda page, include: with_blank_prices(as_dict(page, include), page.site),
    "text": ParsedPage.text,
    "markdown": lambda page: page.iml.markdown(),
    "front_matter": _front_matter,
    "chunks": lambda page, size: page.anchored.chunks(page.address.iri, size),
    FILE: _file,
    SKETCH: _sketch,
    "html": lambda page: page.iml.html(),
    "iml": lambda page: page.iml.xml(),
    "pandoc": lambda page: page.iml.pandoc_json(),
    "pml": _pml,
    "pmlp": _pmlp,
    "metadata": ParsedPage.metadata,
    "embedded": _embedded,
    "lineages": lambda page: lineages(page.site),
    "time": lambda page: (time := page.segmentation.document.retrieved) and utc_text(time),
    "rdf": _rdf,
    "graph": _graph,
}


def form(page: ParsedPage, name: str, *arguments: object) -> Any:
    """One of the forms above, an RDF syntax, or a format of pandoc's."""
    if name in _FORMS:
        return _FORMS[name](page, *arguments)
    return _rdf(page, name) if name in RDF_FORMATS else page.iml.convert(name)
