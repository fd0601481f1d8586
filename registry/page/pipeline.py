"""From a page's bytes to its result. Nothing here reads a file or the network."""

from collections.abc import Callable, Iterator

from turbohtml import Element

from icdl.entities import Extraction, extract
from icdl.paths import condition
from icdl.urls import PageUrl
from pml.document import Document, read_html
from pml.engine import generic
from pml.errors import InputError, PageError, Problem
from pml.limits import Limits
from registry.catalog.lookup import Match
from registry.page.result import Result


def read_page(url: PageUrl, html: bytes | str, encoding: str | None = None) -> Document:
    if len(html) > Limits().page_bytes.value:
        raise PageError(f"{url.iri}: the page is larger than {Limits().page_bytes}")
    try:
        return read_html(html, url.iri, encoding, limits=Limits())
    except InputError as error:
        raise PageError(str(error)) from None


def process(
    given: str,
    url: PageUrl,
    html: bytes | str,
    encoding: str | None,
    matches: Iterator[Match],
    unmatched: Callable[[], list[Problem]],
) -> Result:
    """The first template whose test the page passes is run. One that only adds gives way if it finds nothing.

    `unmatched` gives the warnings for a page that gets no template.
    """
    document, warnings = read_page(url, html, encoding), list[Problem]()
    for match in (match for match in matches if passes(match, document)):
        own = _rewritten(match, url, html, document) if match._template.replace else document
        segmentation = match._compiled.segmenter.segment(own)
        extraction = extract(match._compiled, segmentation, url, match.captures, _write_html)
        if match._adds_only and not extraction.found:
            cause = f"the template '{match.template}' found nothing on this page, so it was not used"
            warnings.append(Problem("warning", "nothing-found", f"{match.file}:{match.line}: {cause}"))
            continue
        if match._template.lenient:
            for problems in (extraction.problems, segmentation.problems):
                problems[:] = [problem._replace(level="warning") for problem in problems]
        extraction.problems[:0] = [*warnings, *match._files.site.warnings]
        return Result(given, url, segmentation, extraction, match)
    return Result(given, url, generic().segment(document), Extraction(problems=unmatched() + warnings))


def passes(match: Match, document: Document) -> bool:
    try:
        return match._route.when is None or condition(match._route.when).test(document)
    except InputError as error:
        raise InputError(f"{match.file}:{match.line}: {error}") from None


def _rewritten(match: Match, url: PageUrl, html: bytes | str, document: Document) -> Document:
    text = html if isinstance(html, str) else html.decode(_codec(document), "replace")
    for change in match._template.replace:
        if len(text) + text.count(change.find) * (len(change.replace) - len(change.find)) > Limits().page_bytes.value:
            raise PageError(f"{match.file}:{change.line}: this makes the page larger than {Limits().page_bytes}")
        text = text.replace(change.find, change.replace)
    return read_page(url, text)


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
