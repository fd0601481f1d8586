"""What a page gave. Each form of it is worked out when it is first asked for."""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from icdl.entities import Extraction
from icdl.urls import PageUrl
from pml.engine import Segmentation, generic
from pml.errors import Problem
from pml.html.metadata.declared import page_metadata
from registry.catalog.lookup import Match
from registry.page.includes import included

if TYPE_CHECKING:
    import pyoxigraph
    import rdflib

    from patterning.api import Iml

# A lenient template's text is taken for stale if it is this short, and the generic rules find so many times as much.
STALE_TEXT, STALE_RATIO = 500, 4


class Result:
    """`Registry.parse` makes these."""

    def __init__(
        self, url: str, address: PageUrl, segmentation: Segmentation, extraction: Extraction, match: Match | None = None
    ) -> None:
        self.url, self.match = url, match
        self.template = match.template if match else None
        self.entities, self.links = extraction.entities, extraction.links
        self._address, self._segmentation, self._problems = address, segmentation, extraction.problems

    def __repr__(self) -> str:
        return f"<Result {self.url} template={self.template!r} entities={len(self.entities)}>"

    @property
    def problems(self) -> list[Problem]:
        """Those of the template, and of the forms that have been asked for so far."""
        return list(dict.fromkeys([*self._problems, *self._segmentation.problems]))

    @property
    def _is_generic(self) -> bool:
        return self.match is None or self.match._adds_only

    @property
    def ok(self) -> bool:
        """Whether no problem is an error."""
        return all(problem.level != "error" for problem in self.problems)

    def to_dict(self, include: str | Iterable[str] = ()) -> dict[str, Any]:
        """The result as JSON values. A page with no template, or a lenient one, always has its metadata and text."""
        keys = [*(("metadata", "text") if self._is_generic else ()), *included(include)]
        added = {key: self.rdf(key) if key == "nquads" else getattr(self, key)() for key in dict.fromkeys(keys)}
        return self._core() | added

    def _core(self) -> dict[str, Any]:
        core = {"url": self.url, "template": self.template, "entities": self.entities, "links": self.links}
        return core | {"problems": [problem._asdict() for problem in self.problems]}

    @cached_property
    def _iml(self) -> "Iml":
        from patterning.api import to_iml

        own = to_iml(self._segmentation)
        if not (self.match and self.match._template.lenient and self.match._compiled.outline.names_content):
            return own
        if (size := len(own.text())) < STALE_TEXT:
            usual = to_iml(generic().segment(self._segmentation.document))
            if len(usual.text()) > STALE_RATIO * size:
                cause = "Content matched next to nothing, so the generic rules find the text"
                self._problems.append(Problem("warning", "no-content", f"{self.match.file}:{self.match.line}: {cause}"))
                return usual
        return own

    def text(self) -> str:
        if not (text := self._iml.text()) and self._is_generic:
            cause = "the page has no main text; it may build its content with JavaScript"
            self._problems.append(Problem("warning", "no-text", f"{self.url}: {cause}"))
        return text

    def markdown(self) -> str:
        return self._iml.markdown()

    def html(self) -> str:
        """The main content as a clean page of its own."""
        return self._iml.html()

    def iml(self) -> str:
        return self._iml.xml()

    def pml(self) -> str:
        from pml.markup import write_pml

        return write_pml(self._segmentation)

    def pmlp(self) -> str:
        from patterning.api import to_pmlp

        return to_pmlp(self._segmentation)

    def metadata(self) -> dict[str, str | None]:
        """The page's title, author, published, language, description and site."""
        return page_metadata(self._segmentation)

    def embedded(self) -> dict[str, Any]:
        """The page's own JSON-LD, microdata, RDFa and Open Graph."""
        from pml.html.embedded.declared import embedded_data

        return embedded_data(self._segmentation)

    def _quads(self, ontology: bool = False) -> list["pyoxigraph.Quad"]:
        from registry.rdf.page import page_quads

        return page_quads(self, ontology)

    def rdf(self, syntax: str = "turtle", *, ontology: bool = False) -> str:
        """The page's graph as turtle, ntriples, nquads, jsonld or rdfxml. `ontology` adds the concepts as RDFS."""
        from registry.rdf.syntaxes import write_rdf

        return write_rdf(self._quads(ontology), syntax, self.match.host if self.match else None)

    def graph(self, *, ontology: bool = False) -> "rdflib.Graph":
        """The page's graph for rdflib, named by the page's URL."""
        from registry.rdf.syntaxes import to_rdflib

        return to_rdflib(self._quads(ontology), self._address.iri)
