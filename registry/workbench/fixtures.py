"""Fixtures as the workbench shows them. One changes only when the differences that were shown are accepted."""

from dataclasses import replace
from typing import Any

from icdl.records.names import unused
from pml.errors import InputError
from registry.catalog.catalog import Catalog
from registry.catalog.comparison import Expected, columns, compare
from registry.catalog.fixtures import Fixture, fixtures_in, fixtures_of
from registry.errors import ConflictError, NotFoundError
from registry.fixtures.snapshots import add_fixture
from registry.fixtures.suite import FixtureReport, run_fixture, snapshot
from registry.net.raw_page import RawPage
from registry.page.pipeline import parse
from registry.workbench.drafts import Draft
from registry.workbench.storage import version_of

_CHANGED_SINCE = (
    "the template or the test has changed since these differences were shown; save again to see the new ones"
)


def _digest(wanted: Expected, found: Expected | None) -> str:
    """It stands for exactly these differences."""
    return version_of(repr((wanted, found)).encode())


def fixtures_for(catalog: Catalog, place: Draft, template: str | None) -> list[Fixture]:
    """Those of one template of a host in a layer, or of all. A copy of a bundled template has the bundled ones."""
    layer = place.layer_in(catalog)
    files, below = layer.files(place.host), catalog.starting_at(layer)
    names = [template] if template else list(files.site.templates) if files else []
    own = [] if template else fixtures_in(layer, place.host)
    return list(dict.fromkeys([*own, *(one for name in names for one in fixtures_of(below, place.host, name))]))


def _report(catalog: Catalog, place: Draft | None, fixture: Fixture) -> FixtureReport:
    if place is None or (layer := place.layer_in(catalog)) == fixture.layer:
        return run_fixture(catalog, fixture)
    return run_fixture(replace(catalog, layers=[layer]), fixture)


def outcome(catalog: Catalog, place: Draft | None, fixture: Fixture) -> dict[str, Any]:
    """The fixture, run on the templates of the place's layer or else of its own. With a `digest`, it can be updated."""
    report = _report(catalog, place, fixture)
    can_accept = not report.ok and not report.errors and fixture.layer.is_own
    digest = _digest(fixture.expected, report.found) if can_accept else None
    where = {"host": fixture.host, "layer": str(fixture.layer.path), "name": fixture.name}
    return {"fixture": str(fixture), "ok": report.ok, "differences": report.differences(), "digest": digest} | where


def _fixture(catalog: Catalog, place: Draft, name: str) -> Fixture:
    layer = place.layer_in(catalog)
    if layer.is_own and (found := next((one for one in fixtures_in(layer, place.host) if one.name == name), None)):
        return found
    raise NotFoundError(f"{place.host} has no test {name} of your own")


def accept_values(catalog: Catalog, place: Draft, name: str, digest: str) -> None:
    """The fixture keeps its page, and expects what that gives now."""
    report = run_fixture(catalog, fixture := _fixture(catalog, place, name))
    if report.found is None or _digest(fixture.expected, report.found) != digest:
        raise ConflictError(_CHANGED_SINCE)
    fixture.write(report.found)


def _found(catalog: Catalog, place: Draft, page: RawPage) -> Expected:
    parsed = parse(catalog.starting_at(place.layer_in(catalog)), page)
    if parsed.match is None or parsed.match.host != place.host:
        raise InputError(f"{page.url}: not kept as a test, because no template of {place.host} takes it")
    return snapshot(parsed)


def offer_page(catalog: Catalog, place: Draft, page: RawPage) -> dict[str, Any]:
    """Record a page whose URL has no fixture. If it has one with another page, only say how they differ."""
    layer = place.layer_in(catalog)
    try:
        found = _found(catalog, place, page)
        layer = layer if layer.is_own else catalog.writable()[0]
        same = [one for one in fixtures_in(layer, place.host) if one.template and one.expected.url == found.url]
        if not same:
            empty = [name for name, values in columns(found.entities).items() if all(v in (None, []) for v in values)]
            return {"recorded": str(add_fixture(catalog.starting_at(layer), page)), "empty": empty}
    except InputError as error:
        return {"refused": str(error)}
    if any(one.page().body == page.encoded()[0] for one in same):
        return {}
    differences = FixtureReport(old := same[0], compare(old.expected, found)).differences()
    return {"fixture": str(old), "name": old.name, "differences": differences, "digest": _digest(old.expected, found)}


def accept_page(catalog: Catalog, place: Draft, page: RawPage, name: str, digest: str, keep_both: bool) -> str:
    """Record the page beside the fixture of its URL, or in its place."""
    old = _fixture(catalog, place, name)
    if _digest(old.expected, _found(catalog, place, page)) != digest:
        raise ConflictError(_CHANGED_SINCE)
    name = unused(name, [one.name for one in fixtures_in(old.layer, place.host)]) if keep_both else name
    return str(add_fixture(catalog.starting_at(old.layer), page, name, replace=not keep_both))
