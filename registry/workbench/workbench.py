"""The workbench's calls. Whatever runs a template or reads a page does so in a worker, within the time limit."""

from collections.abc import Callable
from typing import Any, TypeVar

from icdl.urls.page_url import covering_keys, page_url
from pml.errors import InputError, PageError
from registry.catalog.catalog import Catalog
from registry.catalog.fixtures import Fixture, find_fixtures
from registry.net.raw_page import RawPage
from registry.page.timed_call import TimedCall
from registry.workbench import files, fixtures, sandbox, search
from registry.workbench.drafts import Draft
from registry.workbench.storage import Storage
from registry.workbench.workspace import Request, Workspace

MAX_LISTED = 200
_T = TypeVar("_T")


def _in_workspace(
    catalog: Catalog, request: Request, pages: dict[str, RawPage], function: Callable[..., _T], *arguments: object
) -> _T:
    return function(Workspace(catalog, request, pages), *arguments)


class Workbench:
    """The browser holds the draft and sends it along. The `storage` holds pages, and a copy of each tab's state."""

    def __init__(self, catalog: Catalog, call: TimedCall, fetch: Callable[[str], RawPage]) -> None:
        self._catalog, self._call, self._fetch = catalog, call, fetch
        self.storage = Storage(catalog.writable()[0].path)
        self.storage.tidy()

    def open_page(self, url: str, body: bytes) -> dict[str, Any]:
        """Keep a page. `hosts` are those whose draft can take it, and `place` is where its template belongs."""
        if body and not url:
            url = self._call(sandbox.own_address, body, place="the file")
        url = page_url(url if "://" in url else f"https://{url}").iri
        page = RawPage(url, body) if body else self._fetch(url)
        about = self._call(sandbox.described, page, place=page.url)
        place, file = search.place_for(self._catalog, page.url)
        hosts = covering_keys(page_url(page.url).host)
        return about | {"id": self.storage.put_page(page), "hosts": hosts, "place": place.model_dump() | {"file": file}}

    def view(self, name: str, styled: bool) -> str:
        return self._call(sandbox.shown, page := self.storage.page(name), styled, place=page.url)

    def json_of(self, name: str) -> list[dict[str, Any]]:
        return self._call(sandbox.json_trees, page := self.storage.page(name), place=page.url)

    def ask(self, function: Callable[..., _T], request: Request, *arguments: object) -> _T:
        """Call `function` with the request's workspace and the arguments."""
        pages = {name: self.storage.page(name) for name in request.pages}
        place = pages[request.page].url if request.page in pages else "the draft"
        answer: _T = self._call(
            _in_workspace, request, pages, function, *arguments, place=place, pages=max(len(pages), 1)
        )
        return answer

    def listing(self, words: str) -> dict[str, Any]:
        """The registry's templates, and the sessions that have unsaved text."""
        keys = ("name", "time", "unsaved")
        unsaved = [{key: one[key] for key in keys} for one in self.storage.sessions() if one.get("unsaved")]
        unsaved.sort(key=lambda one: -one["time"])
        return search.listing(self._catalog, words, MAX_LISTED) | {"unsaved": unsaved}

    def refreshed(self, draft: Draft) -> Draft:
        return files.refreshed(self._catalog, draft, self.storage)

    def save(self, draft: Draft) -> dict[str, Any]:
        saved = self._call(files.save, draft, self.storage, place="the draft")
        conflicts = [conflict._asdict() for conflict in saved.conflicts]
        return saved._asdict() | {"conflicts": conflicts, "warnings": [problem.message for problem in saved.warnings]}

    def _outcome(self, place: Draft | None, fixture: Fixture) -> dict[str, Any]:
        try:
            return self._call(fixtures.outcome, place, fixture, place=str(fixture))
        except PageError as error:
            return {"fixture": str(fixture), "ok": False, "differences": [str(error)]}

    def test(self, place: Draft | None, template: str | None) -> list[dict[str, Any]]:
        """Run the fixtures of a host in a layer, or of one of its templates. With no `place`, all the user's own."""
        found = fixtures.fixtures_for(self._catalog, place, template) if place else find_fixtures(self._catalog)
        return [self._outcome(place, fixture) for fixture in found]

    def offer_page(self, place: Draft, name: str) -> dict[str, Any]:
        return self._call(fixtures.offer_page, place, page := self.storage.page(name), place=page.url)

    def accept(self, place: Draft, fixture: str, digest: str, page: str | None, keep_both: bool) -> None:
        """Change a fixture as it was shown: to expect its page's present values, or to have the open `page`."""
        if not place.host:
            raise InputError("say which host the test is of")
        if page:
            self._call(fixtures.accept_page, place, self.storage.page(page), fixture, digest, keep_both, place=fixture)
        else:
            self._call(fixtures.accept_values, place, fixture, digest, place=fixture)
