"""Running a template that was just made, to see whether it extracts what was discovered."""

from turbohtml import Element

from icdl.compile.site import Site
from icdl.extract.entities import Extraction, extract
from icdl.forms.source import Source
from icdl.model.template import IcdlFile
from icdl.records.discovery import Discovery
from icdl.urls.page_url import page_url
from pml.document import Document
from pml.errors import Problem

_NO_ADDRESS = "https://site.example/"


def _markup(document: Document, element: Element) -> str:
    return element.inner_html


def trial(model: IcdlFile, document: Document, file: str = "template") -> Extraction:
    """What the file's first template extracts from the page, whatever the page's URL."""
    compiled = Site([Source.of(model, file)]).compiled(next(iter(model.templates)))
    return extract(compiled, compiled.segmenter.segment(document), page_url(document.url or _NO_ADDRESS), {}, _markup)


def differences(model: IcdlFile, discovery: Discovery, file: str = "template") -> list[Problem]:
    """Where the template's result departs from the discovered records, as warnings."""
    document = discovery.document
    if not document.url:  # links need some address to be read against
        document = Document(document.tree, _NO_ADDRESS, limits=document.limits, syntax=document.syntax)
    extraction = trial(model, document, file)
    found, wanted = extraction.entities, discovery.records
    causes = [problem.message for problem in extraction.problems if problem.level == "error"][:3]
    if len(found) != len(wanted):
        causes.append(f"{file} extracts {len(found)} records where {len(wanted)} were discovered")
    elif found:
        for field in (field for field in discovery.fields if field.name in found[0]):
            if wrong := sum(e[field.name] != v for e, v in zip(found, field.values(document), strict=True)):
                causes.append(f"{file} gives another {field.name} for {wrong} of {len(wanted)} records")
    return [Problem("warning", "template-differs", cause) for cause in causes]
