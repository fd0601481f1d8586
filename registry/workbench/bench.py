"""The workbench's calls. Whatever runs a template or reads a page does so in a worker, within the time limit."""

from collections.abc import Callable
from typing import Any, TypeVar

from icdl.urls.page_url import covering_keys, page_url
from pml.errors import InputError, PageError
from registry.catalog.catalog import Catalog
from registry.catalog.fixtures import Fixture, find_fixtures
from registry.net.raw_page import RawPage
from registry.page.timed_call import TimedCall
from registry.workbench import changes, offers, opening, results, reviewing, saving, view
from registry.workbench.drafts import Draft
from registry.workbench.scene import Question, Scene
from registry.workbench.shelf import Shelf

MAX_LISTED = 200
_T = TypeVar("_T")


def _in_scene(
    catalog: Catalog, asked: Question, pages: dict[str, RawPage], function: Callable[..., _T], *arguments: object
) -> _T:
    return function(Scene(catalog, asked, pages), *arguments)


class Workbench:
    """The browser holds the draft and sends it along. The `shelf` holds pages, and a copy of each tab's state."""

    def __init__(self, catalog: Catalog, call: TimedCall, fetch: Callable[[str], RawPage]) -> None:
        self._catalog, self._call, self._fetch = catalog, call, fetch
        self.shelf = Shelf(catalog.writable()[0].path)
        self.shelf.tidy()

    def open_page(self, url: str, body: bytes) -> dict[str, Any]:
        """Keep a page. `hosts` are those whose draft can take it, and `place` is where its template belongs."""
        if body and not url:
            url = self._call(view.own_address, body, place="the file")
        url = page_url(url if "://" in url else f"https://{url}").iri
        page = RawPage(url, body) if body else self._fetch(url)
        about = self._call(view.described, page, place=page.url)
        place, file = opening.place_for(self._catalog, page.url)
        hosts = covering_keys(page_url(page.url).host)
        return about | {"id": self.shelf.put_page(page), "hosts": hosts, "place": place.model_dump() | {"file": file}}

    def view(self, name: str, styled: bool) -> str:
        return self._call(view.shown, page := self.shelf.page(name), styled, place=page.url)

    def json_of(self, name: str) -> list[dict[str, Any]]:
        return self._call(view.json_trees, page := self.shelf.page(name), place=page.url)

    def _ask(self, function: Callable[..., _T], asked: Question, *arguments: object) -> _T:
        pages = {name: self.shelf.page(name) for name in asked.pages}
        place = pages[asked.page].url if asked.page in pages else "the draft"
        answer: _T = self._call(_in_scene, asked, pages, function, *arguments, place=place, pages=max(len(pages), 1))
        return answer

    def summary(self, asked: Question) -> dict[str, Any]:
        return self._ask(results.summary, asked)

    def converted(self, asked: Question, to: str) -> str | bytes:
        return self._ask(results.converted, asked, to)

    def why(self, asked: Question) -> list[dict[str, Any]]:
        return self._ask(results.why, asked)

    def offer(self, asked: offers.FieldQuestion) -> dict[str, Any]:
        return self._ask(offers.offer, asked, asked)

    def change(self, asked: changes.Change) -> dict[str, Any]:
        return self._ask(changes.change, asked, asked)

    def repair(self, asked: Question, guesses: bool, keep_old: bool) -> dict[str, Any]:
        return self._ask(changes.repair, asked, guesses, keep_old)

    def listing(self, search: str) -> dict[str, Any]:
        """The registry's templates, and the desks that have unsaved text."""
        desks = sorted((desk for desk in self.shelf.desks() if desk.get("unsaved")), key=lambda desk: -desk["time"])
        unsaved = [{key: desk[key] for key in ("name", "time", "unsaved")} for desk in desks]
        return opening.listing(self._catalog, search, MAX_LISTED) | {"unsaved": unsaved}

    def refreshed(self, draft: Draft) -> Draft:
        return opening.refreshed(self._catalog, draft, self.shelf)

    def save(self, draft: Draft) -> dict[str, Any]:
        saved = self._call(saving.save, draft, self.shelf, place="the draft")
        conflicts = [conflict._asdict() for conflict in saved.conflicts]
        return saved._asdict() | {"conflicts": conflicts, "warnings": [problem.message for problem in saved.warnings]}

    def _outcome(self, place: Draft | None, fixture: Fixture) -> dict[str, Any]:
        try:
            return self._call(reviewing.outcome, place, fixture, place=str(fixture))
        except PageError as error:
            return {"fixture": str(fixture), "ok": False, "differences": [str(error)]}

    def test(self, place: Draft | None, template: str | None) -> list[dict[str, Any]]:
        """Run the fixtures of a host in a layer, or of one of its templates. With no `place`, all the user's own."""
        fixtures = reviewing.fixtures_for(self._catalog, place, template) if place else find_fixtures(self._catalog)
        return [self._outcome(place, fixture) for fixture in fixtures]

    def offer_page(self, place: Draft, name: str) -> dict[str, Any]:
        return self._call(reviewing.offer_page, place, page := self.shelf.page(name), place=page.url)

    def accept(self, place: Draft, fixture: str, seal: str, page: str | None, keep_both: bool) -> None:
        """Change a fixture as it was shown: to expect its page's present values, or to have the open `page`."""
        if not place.host:
            raise InputError("say which host the test is of")
        if page:
            self._call(reviewing.accept_page, place, self.shelf.page(page), fixture, seal, keep_both, place=fixture)
        else:
            self._call(reviewing.accept_values, place, fixture, seal, place=fixture)
