"""From a page's bytes to its result. Nothing here reads a file or the network."""

from collections.abc import Iterator

from turbohtml import Element

from icdl.entities import Extraction, extract
from icdl.urls import PageUrl
from pml.document import MAX_PAGE_BYTES, Document, read_html
from pml.engine import generic
from pml.errors import Problem
from registry.errors import PageError
from registry.lookup import Match
from registry.result import Result


def read_page(url: PageUrl, html: bytes | str, encoding: str | None = None) -> Document:
    if len(html) > MAX_PAGE_BYTES:
        raise PageError(f"{url.iri}: the page is larger than the limit of {MAX_PAGE_BYTES:,} bytes")
    return read_html(html, url.iri, encoding)


def process(
    given: str, url: PageUrl, html: bytes | str, encoding: str | None, matches: Iterator[Match], warnings: list[Problem]
) -> Result:
    document = read_page(url, html, encoding)
    if (match := next(matches, None)) is None:
        return Result(given, url, generic().segment(document), Extraction(problems=warnings))
    site = match._files.site
    compiled = site.compiled(match.template)
    segmentation = compiled.segmenter.segment(document)
    extraction = extract(compiled, segmentation, url, match.captures, _write_html)
    extraction.problems[:0] = site.warnings
    return Result(given, url, segmentation, extraction, match)


def _write_html(document: Document, element: Element) -> str:
    from patterning.api import clean_html

    return clean_html(document, element)
