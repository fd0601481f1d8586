"""From a page's bytes to its result. Nothing here reads the network, or any file but the registry's."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from turbohtml import Element

from icdl.extract.entities import Extraction
from icdl.urls.page_url import PageUrl, page_url
from icdl.xpath.paths import condition
from pml.document import Document
from pml.engine import generic
from pml.errors import InputError, PageError, Problem
from pml.html.notices import Obstacle, obstacle
from pml.limits import Limits
from pml.pages import read_any
from registry.catalog.catalog import Catalog
from registry.catalog.lookup import Candidate, Match, candidates
from registry.catalog.usual_fields import all_usual_fields, filled_fields, fixture_stamps, usual_fields
from registry.net.raw_page import RawPage
from registry.page.format_names import BLOCKED
from registry.page.parsed import ParsedPage

if TYPE_CHECKING:
    from registry.page.doubt.case import Doubt
    from registry.page.doubt.profile import Profile

DOUBTFUL = "doubtful"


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


def parse(catalog: Catalog, page: RawPage, judged: bool = True) -> ParsedPage:
    """The first template whose test the page passes is run. One that only adds gives way if it finds nothing.

    With `auto`, an HTML page gets no platform or bundled template, so that a kind has one shape on every site.
    If it is `judged`, a page that departs from its template's fixtures gets a warning.
    """
    url = page_url(page.url)
    document, warnings = read_page(page, catalog.limits, url), list[Problem]()
    blocking = obstacle(document) if document.syntax == "html" else None
    is_auto = catalog.auto and document.syntax == "html"
    matching = catalog.candidates(url, platforms=not is_auto)
    allowed = (one for one in matching if not (is_auto and one.match.layer == "bundled"))
    for chosen in (one for one in allowed if passes(one, document)):
        from icdl.extract.assembly import extract  # with the model, which a page with no template does without

        template, compiled = chosen.template, chosen.compiled
        segmentation = compiled.segmenter.segment(_rewritten(chosen, page, document) if template.replace else document)
        extraction = extract(compiled, segmentation, url, chosen.match.captures, _write_html)
        if blocking and (blocking.is_sure or not _vouches(extraction, chosen)):
            return ParsedPage(page.url, url, segmentation, _blocked(url, blocking), chosen)
        if chosen.adds_only and not extraction.found:
            if not chosen.route.is_platform:  # that one only guessed at the site's software
                cause = f"the template '{chosen.match.template}' found nothing on this page, so it was not used"
                warnings.append(Problem("warning", "nothing-found", f"{chosen.place}: {cause}"))
            continue
        if template.lenient:
            for problems in (extraction.problems, segmentation.problems):
                problems[:] = [problem._replace(level="warning") for problem in problems]
        extraction.problems[:0] = [*warnings, *chosen.files.site.warnings]
        extraction.problems += _lacks(catalog, chosen, extraction)
        parsed = ParsedPage(page.url, url, segmentation, extraction, chosen)
        if chosen.adds_only and not parsed.names_content:
            parsed.frame = _frame(catalog, url, document)
        if judged and (doubt := fixture_doubt(catalog, parsed)):
            extraction.problems.append(Problem("warning", DOUBTFUL, f"{chosen.place}: unlike the fixtures, {doubt}"))
        return parsed
    if blocking:
        return ParsedPage(page.url, url, generic().segment(document), _blocked(url, blocking))
    parsed = ParsedPage(page.url, url, generic().segment(document), Extraction(problems=catalog.warnings() + warnings))
    parsed.frame = _frame(catalog, url, document)
    if is_auto:
        parsed.add_auto_entities()
    return parsed


def _frame(catalog: Catalog, url: PageUrl, document: Document) -> Candidate | None:
    """The learned template that fits the page."""
    if catalog.learned is None or document.syntax != "html":
        return None
    return next((one for one in candidates([catalog.learned], url, platforms=True) if passes(one, document)), None)


def _blocked(url: PageUrl, blocking: Obstacle) -> Extraction:
    cause = f"this is {blocking.kind}, and not the page that was asked for: {blocking.sign}"
    return Extraction(problems=[Problem("error", BLOCKED, f"{url.iri}: {cause}")])


def _vouches(extraction: Extraction, chosen: Candidate) -> bool:
    """Whether the template found more than a notice's heading and paragraph would give it, such as a price."""
    values = [
        value
        for entity in extraction.entities
        for key, value in entity.items()
        if key[0] != "@" and value not in (None, [], False) and f"{entity['@type']}.{key}" not in chosen.match.captures
    ]
    return extraction.found and (len(values) > 2 or any(isinstance(value, dict | int | float) for value in values))


def _lacks(catalog: Catalog, chosen: Candidate, extraction: Extraction) -> list[Problem]:
    """A platform's template serves many sites, so its fixtures say little about this one."""
    if chosen.adds_only or not (usual := usual_fields(catalog, chosen.match.host, chosen.match.template)):
        return []
    if not extraction.found or not (missing := sorted(usual - filled_fields(extraction.entities))):
        return []
    cause = f"this page has no {', '.join(missing)}, which all of the template's fixtures have"
    return [Problem("warning", "missing-field", f"{chosen.place}: {cause}")]


def fixture_profile(catalog: Catalog, host: str, template: str) -> "Profile | None":
    """A platform's or a bundled template has none, as its fixtures say little about the page at hand."""
    layers = (layer for layer in catalog.directories if layer.name != "bundled")
    if not (catalog.known_profiles or any(fixture_stamps(layer, host) for layer in layers)):
        return None
    from registry.page.doubt.fixtures import profile_of_fixtures

    return profile_of_fixtures(catalog, host, template, partial(parse, catalog, judged=False))


def fixture_doubt(catalog: Catalog, parsed: ParsedPage) -> "Doubt | None":
    """Why the page departs from its template's fixtures, if it does."""
    if (chosen := parsed.chosen) is None or chosen.adds_only or chosen.match.layer == "bundled" or parsed.errors:
        return None
    if (profile := fixture_profile(catalog, chosen.match.host, chosen.match.template)) is None:
        return None
    from registry.page.doubt.fixtures import doubt_about

    return doubt_about(parsed, profile)


def with_fixtures_known(catalog: Catalog) -> Catalog:
    """A copy for machines that lack its directories."""
    usual = all_usual_fields(catalog)
    profiles = {key: profile for key in usual if (profile := fixture_profile(catalog, *key))}
    return replace(catalog.portable(usual), known_profiles=profiles)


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
    import turbohtml.detect  # noqa: F401  registers the browsers' codecs, which differ from Python's

    text, limits = page.body, document.limits
    if isinstance(text, bytes):
        own = document.tree.encoding if document.syntax == "html" else page.encoding
        text = text.decode(f"whatwg-{own or 'utf-8'}").removeprefix("\ufeff")
    for change in chosen.template.replace:
        if len(text) + text.count(change.find) * (len(change.replace) - len(change.find)) > limits.max_bytes:
            raise PageError(f"{chosen.match.file}:{change.line}: this makes the page larger than {limits.page_bytes}")
        text = text.replace(change.find, change.replace)
    return read_page(page._replace(body=text), limits)


def _write_html(document: Document, element: Element) -> str:
    from patterning.api import clean_html

    return clean_html(document, element)
