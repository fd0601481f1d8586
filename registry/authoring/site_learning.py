"""The templates of a whole site, learned from a sample of its pages, and fixtures for them."""

from dataclasses import dataclass, field, replace

from icdl.forms.source import Source
from icdl.learn.site.templates import learn_site
from icdl.records.samples import spread
from icdl.urls.page_url import page_url
from pml.errors import InputError, Problem
from registry.authoring.made import MadeTemplate
from registry.catalog import store
from registry.catalog.catalog import Catalog
from registry.catalog.fixtures import Fixture
from registry.fixtures.recording import add_fixture
from registry.net.messages import without_secrets
from registry.net.raw_page import RawPage
from registry.page.pipeline import read_page
from registry.page.timed_call import TimedCall

FILE_NAME = "learned.yaml"
FIXTURES_A_TEMPLATE = 2


@dataclass(frozen=True)
class MadeSite(MadeTemplate):
    """`pages` has the sampled URLs under their template's name. `fixtures` were recorded when it was registered."""

    pages: dict[str, list[str]] = field(default_factory=dict)
    fixtures: list[Fixture] = field(default_factory=list)


def _learned(catalog: Catalog, pages: list[RawPage], types: bool) -> MadeSite:
    learned = learn_site([read_page(page, catalog.limits) for page in pages], types=types)
    return MadeSite(learned.model, learned.problems, learned.types, learned.pages)


def _check_free(catalog: Catalog, host: str) -> None:
    if paths := catalog.writable()[0].paths(host):
        raise InputError(
            f"{paths[0]}: {host} has templates already; write the new ones to a file with -o, "
            f"or first run: icdl remove {host} --fixtures"
        )


def _registered(catalog: Catalog, made: MadeSite, pages: list[RawPage], call: TimedCall) -> MadeSite:
    """Each template gets a small page and a middling one as fixtures."""
    problems = [*made.problems, *store.register(catalog.writable()[0], [Source(made.text().encode(), FILE_NAME)])]
    by_url, fixtures = {page_url(page.url).iri: page for page in pages}, []
    for urls in made.pages.values():
        by_size = sorted((by_url[url] for url in urls), key=lambda page: len(page.body))
        for page in spread(by_size[: len(by_size) // 2 + 1], FIXTURES_A_TEMPLATE):
            try:
                fixtures.append(call(add_fixture, page, None, True, place=page.url))
            except InputError as error:
                problems.append(Problem("warning", "no-fixture", str(error)))
    return replace(made, problems=problems, fixtures=fixtures)


def learn_from_sample(
    catalog: Catalog, source: str, pages: list[RawPage], types: bool, register: bool, call: TimedCall
) -> MadeSite:
    source = without_secrets(source)
    if len(pages) < 2:
        raise InputError(
            f"{source}: {len(pages)} of the site's pages could be read, and learning needs several; "
            "if scripts make its links, give a file that lists some of its URLs"
        )
    if register:
        _check_free(catalog, page_url(pages[0].url).host)
    made = call(_learned, pages, types, place=source, pages=len(pages))
    return _registered(catalog, made, pages, call) if register else made
