"""From a page's bytes to its result. Nothing here reads a file or the network."""

from turbohtml import Element

from icdl.entities import Extraction, extract
from icdl.paths import condition
from icdl.urls import PageUrl, page_url
from pml.document import Document
from pml.engine import generic
from pml.errors import InputError, PageError, Problem
from pml.limits import Limits
from pml.pages import read_any
from registry.catalog.catalog import Catalog
from registry.catalog.lookup import Candidate, Match
from registry.page.parsed import ParsedPage
from registry.page.raw import RawPage


def read_page(page: RawPage, limits: Limits, address: PageUrl | None = None) -> Document:
    """The page's tree. `address` is its URL, where the caller has read that already."""
    iri = (address or page_url(page.url)).iri
    if len(page.body) > limits.max_bytes:
        raise PageError(f"{iri}: the page is larger than {limits.page_bytes}")
    try:
        document = read_any(page.body, iri, page.encoding, page.media_type, limits=limits)
    except InputError as error:
        raise PageError(str(error)) from None
    document.retrieved = page.retrieved
    return document


def parse(catalog: Catalog, page: RawPage) -> ParsedPage:
    """The first template whose test the page passes is run. One that only adds gives way if it finds nothing.

    With `auto`, an HTML page gets no platform template, so that its shape doesn't depend on the site's software.
    """
    url = page_url(page.url)
    document, warnings = read_page(page, catalog.limits, url), list[Problem]()
    is_auto = catalog.auto and document.syntax == "html"
    for chosen in (one for one in catalog.candidates(url, platforms=not is_auto) if passes(one, document)):
        template, compiled = chosen.template, chosen.compiled
        segmentation = compiled.segmenter.segment(_rewritten(chosen, page, document) if template.replace else document)
        extraction = extract(compiled, segmentation, url, chosen.match.captures, _write_html)
        if chosen.adds_only and not extraction.found:
            cause = f"the template '{chosen.match.template}' found nothing on this page, so it was not used"
            warnings.append(Problem("warning", "nothing-found", f"{chosen.place}: {cause}"))
            continue
        if template.lenient:
            for problems in (extraction.problems, segmentation.problems):
                problems[:] = [problem._replace(level="warning") for problem in problems]
        extraction.problems[:0] = [*warnings, *chosen.files.site.warnings]
        return ParsedPage(page.url, url, segmentation, extraction, chosen)
    parsed = ParsedPage(page.url, url, generic().segment(document), Extraction(problems=catalog.warnings() + warnings))
    if is_auto:
        parsed.add_auto_entities()
    return parsed


def passes(candidate: Candidate, document: Document) -> bool:
    """Whether the page passes the template's `when`."""
    try:
        return candidate.route.when is None or condition(candidate.route.when).test(document)
    except InputError as error:
        raise InputError(f"{candidate.place}: {error}") from None


def passing(catalog: Catalog, page: RawPage) -> list[Match]:
    """The templates that match the URL and whose test the page passes, the best first."""
    document = read_page(page, catalog.limits)
    return [one.match for one in catalog.candidates(page_url(page.url), platforms=True) if passes(one, document)]


def _rewritten(chosen: Candidate, page: RawPage, document: Document) -> Document:
    text, limits = (
        page.body if isinstance(page.body, str) else page.body.decode(_codec(document), "replace"),
        document.limits,
    )
    for change in chosen.template.replace:
        if len(text) + text.count(change.find) * (len(change.replace) - len(change.find)) > limits.max_bytes:
            raise PageError(f"{chosen.match.file}:{change.line}: this makes the page larger than {limits.page_bytes}")
        text = text.replace(change.find, change.replace)
    return read_page(page._replace(body=text), limits)


def _codec(document: Document) -> str:
    """Browsers and Python name a few encodings differently."""
    name = (document.tree.encoding or "utf-8").lower()
    return {
        "windows-874": "cp874",
        "iso-8859-8-i": "iso-8859-8",
        "x-mac-cyrillic": "mac-cyrillic",
        "replacement": "ascii",
    }.get(name, name)


def _write_html(document: Document, element: Element) -> str:
    from patterning.api import clean_html

    return clean_html(document, element)
