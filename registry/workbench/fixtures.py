"""Fixtures as the workbench shows them. One changes only when the differences that were shown are accepted."""

from dataclasses import replace
from itertools import chain
from typing import Any

from pydantic import BaseModel

from icdl.records.names import unused
from pml.errors import InputError
from registry.catalog.catalog import Catalog
from registry.catalog.comparison import Expected, columns, compare
from registry.catalog.fixtures import Fixture, find_fixtures, fixtures_in, fixtures_of
from registry.errors import ConflictError, NotFoundError
from registry.fixtures.snapshots import add_fixture, doubts_of
from registry.fixtures.suite import FixtureReport, run_fixture, snapshot
from registry.page.pipeline import parse
from registry.workbench.doubts import SyncDoubt
from registry.workbench.drafts import Draft, with_draft
from registry.workbench.storage import version_of
from registry.workbench.workspace import Workspace, caught_page

_CHANGED_SINCE = "the template or the test has changed since these differences were shown; look at them again"


class TestRequest(BaseModel):
    """The fixtures of a host in a layer, or of one of its templates. With no `place`, all the user's own.

    Those of the `unsaved` draft's host are run on that draft.
    """

    place: Draft | None = None
    template: str | None = None
    unsaved: Draft | None = None


def _digest(*shown: Expected | None) -> str:
    """It stands for exactly these differences."""
    return version_of(repr(shown).encode())


def fixtures_for(catalog: Catalog, request: TestRequest) -> list[Fixture]:
    """A copy of a bundled template has the bundled ones. One that has lost its template may be any template's."""
    if (place := request.place) is None:
        return find_fixtures(catalog)
    layer = place.layer_in(catalog)
    files, below = layer.files(place.host), catalog.starting_at(layer)
    defined = list(files.site.templates) if files else []
    own = (one for one in fixtures_in(layer, place.host) if not request.template or one.template not in defined)
    named = (fixtures_of(below, place.host, name) for name in ([request.template] if request.template else defined))
    return list(dict.fromkeys([*own, *chain.from_iterable(named)]))


def outcome(catalog: Catalog, request: TestRequest, fixture: Fixture) -> dict[str, Any]:
    """The fixture, run on the templates of the place's layer or else of its own. With a `digest`, it can be updated."""
    layer, draft = request.place.layer_in(catalog) if request.place else fixture.layer, request.unsaved
    is_on_draft = draft is not None and (draft.host, draft.layer_in(catalog)) == (fixture.host, layer)
    tested = with_draft(catalog, draft) if draft and is_on_draft else catalog.starting_at(layer)
    report = run_fixture(tested if layer == fixture.layer else replace(tested, layers=tested.layers[:1]), fixture)
    can_accept = not (report.ok or report.errors or is_on_draft) and fixture.layer.is_own
    return described(fixture) | {
        "ok": report.ok,
        "differences": report.differences(),
        "is_on_draft": is_on_draft,
        "digest": _digest(fixture.expected, report.found) if can_accept else None,
    }


def described(fixture: Fixture) -> dict[str, Any]:
    about = {"url": fixture.expected.url, "values": fixture.previews()} if fixture.template else {}
    place = {"host": fixture.host, "layer": str(fixture.layer.path)}
    return about | {"fixture": str(fixture), "name": fixture.name, "place": place, "is_own": fixture.layer.is_own}


def find(catalog: Catalog, place: Draft, name: str, to_change: bool = True) -> Fixture:
    layer = place.layer_in(catalog)
    held = fixtures_in(layer, place.host) if place.host and (layer.is_own or not to_change) else ()
    if found := next((one for one in held if one.name == name), None):
        return found
    raise NotFoundError(f"{place.host} has no test {name}{' of your own' * to_change}")


def accept_values(catalog: Catalog, place: Draft, name: str, digest: str) -> None:
    """The fixture keeps its page, and expects what that gives now."""
    report = run_fixture(catalog, fixture := find(catalog, place, name))
    if report.found is None or _digest(fixture.expected, report.found) != digest:
        raise ConflictError(_CHANGED_SINCE)
    fixture.write(report.found)


class _NewPage:
    """The workspace's current page, as the saved templates read it. `old` are the fixtures of its URL."""

    def __init__(self, workspace: Workspace) -> None:
        place, stored, self.page = workspace.request.draft, workspace.stored, workspace.page
        parsed = parse(stored.starting_at(layer := place.layer_in(stored)), self.page)
        if parsed.match is None or parsed.match.host != place.host:
            raise InputError(f"{self.page.url}: not kept as a test, because no template of {place.host} takes it")
        self.catalog = stored.starting_at(layer := layer if layer.is_own else stored.writable()[0])
        self.found, self.doubts = snapshot(parsed), doubts_of(parsed)
        self.taken = list(fixtures_in(layer, place.host))
        self.old = [one for one in self.taken if one.template and one.expected.url == self.found.url]
        self.digest = _digest(self.found, *(one.expected for one in self.old[:1]))


def offer_page(workspace: Workspace, is_held: bool, doubt: SyncDoubt | None) -> dict[str, Any]:
    """Record the page, unless it is doubtful or its URL has a fixture. Then only say how it differs.

    One that `is_held` was doubtful before, and waits to be accepted though the fixtures have changed since.
    """
    try:
        new = _NewPage(workspace)
        if any(one.page().body == new.page.encoded()[0] for one in new.old):
            return {}
        if new.old:
            differences = FixtureReport(old := new.old[0], compare(old.expected, new.found)).differences()
            return {"fixture": str(old), "differences": differences, "digest": new.digest}
        caught_by = workspace.placement().caught_by
        doubts = [caught_page(caught_by), *new.doubts] if caught_by else new.doubts
        doubts = doubts or (doubt.against(new.found) if doubt else [])
        if doubts or is_held:
            return {"differences": doubts, "digest": new.digest}
        fixture = add_fixture(new.catalog, new.page)
    except InputError as error:
        return {"refused": str(error)}
    empty = [name for name, values in columns(new.found.entities).items() if all(v in (None, []) for v in values)]
    return {"recorded": str(fixture), "empty": empty}


def accept_page(workspace: Workspace, digest: str, replaces: bool) -> None:
    """Record the page as it was shown: beside the fixture of its URL, or in its place."""
    if (new := _NewPage(workspace)).digest != digest:
        raise ConflictError(_CHANGED_SINCE)
    name = new.old[0].name if new.old else None
    name = unused(name, [one.name for one in new.taken]) if name and not replaces else name
    add_fixture(new.catalog, new.page, name, replaces, accept=True)
