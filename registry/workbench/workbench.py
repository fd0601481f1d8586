"""The workbench's calls. Whatever runs a template or reads a page does so in a worker, within the time limit."""

from collections.abc import Callable
from typing import Any, TypeVar

from icdl.urls.page_url import covering_keys, page_url
from pml.errors import InputError
from registry.arguments import StrPath
from registry.catalog.catalog import Catalog
from registry.catalog.fixtures import Fixture
from registry.net.raw_page import RawPage
from registry.page.timed_call import TimedCall
from registry.workbench import edits, files, fixtures, sandbox, search
from registry.workbench.doubts import SyncDoubt, sync_doubt
from registry.workbench.drafts import Draft
from registry.workbench.fixtures import TestRequest
from registry.workbench.storage import Storage
from registry.workbench.workspace import Workspace, WorkspaceRequest

MAX_LISTED = 200
_T = TypeVar("_T")


def _in_workspace(
    catalog: Catalog,
    request: WorkspaceRequest,
    pages: dict[str, RawPage],
    function: Callable[..., _T],
    *arguments: object,
) -> _T:
    return function(Workspace(catalog, request, pages), *arguments)


class Workbench:
    """The browser holds the draft and sends it along. The `storage` holds pages, and a copy of each tab's state."""

    def __init__(
        self, catalog: Catalog, call: TimedCall, fetch: Callable[[str], RawPage], states: StrPath | None
    ) -> None:
        self._catalog, self._call, self._fetch, self._states = catalog, call, fetch, states
        self.storage = Storage(catalog.writable()[0].path)
        self.storage.tidy()

    def open_page(self, url: str, body: bytes) -> dict[str, Any]:
        if body and not url:
            url = self._call(sandbox.own_address, body, place="the file")
        url = page_url(url if "://" in url else f"https://{url}").iri
        return self.keep(RawPage(url, body) if body else self._fetch(url))

    def keep(self, page: RawPage) -> dict[str, Any]:
        """`hosts` are those whose draft can take the page, and `place` is where its template belongs."""
        about = self._call(sandbox.described, page, place=page.url)
        place, file = search.place_for(self._catalog, page.url)
        hosts = covering_keys(page_url(page.url).host)
        return about | {"id": self.storage.put_page(page), "hosts": hosts, "place": place.model_dump() | {"file": file}}

    def view(self, name: str, styled: bool) -> str:
        return self._call(sandbox.shown, page := self.storage.page(name), styled, place=page.url)

    def json_of(self, name: str) -> list[dict[str, Any]]:
        return self._call(sandbox.json_trees, page := self.storage.page(name), place=page.url)

    def ask(self, function: Callable[..., _T], request: WorkspaceRequest, *arguments: object) -> _T:
        """Call `function` with the request's workspace and the arguments."""
        pages = {name: self.storage.page(name) for name in request.pages}
        place = pages[request.page].url if request.page in pages else "the draft"
        answer: _T = self._call(
            _in_workspace, request, pages, function, *arguments, place=place, pages=max(len(pages), 1)
        )
        return answer

    def _doubt(self, request: WorkspaceRequest) -> SyncDoubt | None:
        is_open = request.page in request.pages
        return sync_doubt(self._catalog, self._states, self.storage.page(request.page).url) if is_open else None

    def repair(self, request: WorkspaceRequest, fixture: str | None, guesses: bool, keep_old: bool) -> dict[str, Any]:
        return self.ask(edits.repair, request, fixture, guesses, keep_old, self._doubt(request))

    def offer_page(self, request: WorkspaceRequest, is_held: bool) -> dict[str, Any]:
        return self.ask(fixtures.offer_page, request, is_held, self._doubt(request))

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

    def _outcome(self, request: TestRequest, fixture: Fixture) -> dict[str, Any]:
        try:
            return self._call(fixtures.outcome, request, fixture, place=str(fixture))
        except InputError as error:
            return fixtures.described(fixture) | {"ok": False, "differences": [str(error)]}

    def test(self, request: TestRequest) -> list[dict[str, Any]]:
        return [self._outcome(request, fixture) for fixture in fixtures.fixtures_for(self._catalog, request)]

    def accept_values(self, place: Draft, fixture: str, digest: str) -> None:
        self._call(fixtures.accept_values, place, fixture, digest, place=fixture)

    def open_fixture(self, place: Draft, name: str) -> dict[str, Any]:
        return self.keep(fixtures.find(self._catalog, place, name, to_change=False).page())

    def remove_fixture(self, place: Draft, name: str) -> None:
        fixtures.find(self._catalog, place, name).remove()
