"""The records of pages with no template, and a template for them."""

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, cast

from icdl.records.discovery import Discovery, Method, discover
from icdl.urls.page_url import page_url
from pml.errors import InputError, Problem
from pml.pages import read_any
from registry.arguments import StrPath, choice
from registry.authoring.learned_template import MadeTemplate
from registry.catalog.catalog import Catalog
from registry.files import read_input
from registry.net.raw_page import RawPage
from registry.page.address import stated_url
from registry.page.tables import rows, to_csv
from registry.page.timed_call import TimedCall
from registry.progress import Reporter

_URL = re.compile(r"\s*[a-z][a-z0-9+.-]+://", re.I)


@dataclass(frozen=True)
class Listing:
    """One page's list. Each field has its `name`, `type` and `many`, and each record its `text` and `values`."""

    source: str
    url: str | None = None
    fields: list[dict[str, Any]] = field(default_factory=list)
    records: list[dict[str, Any]] = field(default_factory=list, repr=False)
    problems: list[Problem] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return all(problem.level != "error" for problem in self.problems)

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"problems": [problem._asdict() for problem in self.problems]}


def _discovery(catalog: Catalog, page: RawPage, method: str) -> Discovery:
    document = read_any(
        page.body, page.url and page_url(page.url).iri, page.encoding, page.media_type, limits=catalog.limits
    )
    document.url = document.url or stated_url(document) or ""
    return discover(document, cast("Method", method))


def _listing(catalog: Catalog, source: str, page: RawPage, method: str) -> Listing:
    found = _discovery(catalog, page, method)
    problems = [problem._replace(message=f"{source}: {problem.message}") for problem in found.problems]
    return Listing(source, **found.to_dict(), problems=problems)


def _template(catalog: Catalog, pages: dict[str, RawPage], method: str, concept: str, name: str) -> MadeTemplate:
    from icdl.learn.listings import draft

    found = {source: _discovery(catalog, page, method) for source, page in pages.items()}
    model, problems = draft(found, concept, name)
    return MadeTemplate(model, problems)


def _addresses(sources: Sequence[str], urls: Sequence[str]) -> list[str]:
    """For each source, the address that `urls` gives it."""
    files = sum(not _URL.match(source) for source in sources)
    if urls and not files:
        raise InputError("--url is the address of a saved page, and no file was given")
    if len(urls) not in (0, 1, files):
        raise InputError(f"--url was given {len(urls)} times for {files} files; expected once, or once for each file")
    given = iter([page_url(url).iri for url in urls] * files)
    return ["" if _URL.match(source) else next(given, "") for source in sources]


class Listings(Sequence[Listing]):
    """What `discover` found on each page."""

    def __init__(self, listings: list[Listing], pages: dict[str, RawPage], method: str, call: TimedCall) -> None:
        self._listings, self._pages, self._method, self._call = listings, pages, method, call

    def __len__(self) -> int:
        return len(self._listings)

    def __getitem__(self, index: Any) -> Any:
        return self._listings[index]

    def csv(self) -> str:
        """A row for each record."""
        pages = ({"url": one.url or one.source, "entities": [r["values"] for r in one.records]} for one in self)
        return to_csv(row for page in pages for row in rows(page))

    def template(self, concept: str = "item", name: str = "the template") -> MadeTemplate:
        """A template for these pages, which calls a record `concept`. Its problems call it `name`."""
        return self._call(_template, self._pages, self._method, concept, name, place=name, pages=len(self._pages) or 1)


def discover_all(
    catalog: Catalog,
    sources: Sequence[StrPath],
    urls: Sequence[str],
    method: str,
    fetch: Callable[[str], RawPage],
    call: TimedCall,
    reporter: Reporter,
) -> Listings:
    method, names = choice("--method", method, ("default", "stavies")), [os.fspath(source) for source in sources]
    listings, with_fields = [], dict[str, RawPage]()
    for name, address in zip(names, _addresses(names, urls), strict=True):
        shown = re.sub(r"(?<=://)[^/]*@", "", name)  # a password is never shown
        try:
            page = (
                fetch(name) if _URL.match(name) else RawPage(address, read_input(Path(name), catalog.limits.page_bytes))
            )
            listing = call(_listing, shown, page, method, place=shown)
        except InputError as error:
            listing = Listing(shown, address or None, problems=[Problem("error", "bad-page", str(error))])
        if listing.fields:
            with_fields[shown] = page
        listings.append(listing)
        reporter.advance(not listing.ok, listing)
    return Listings(listings, with_fields, method, call)
