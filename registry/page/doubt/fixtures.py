"""A profile that is made from a template's fixtures."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from pml.errors import InputError
from registry.catalog.catalog import Catalog
from registry.catalog.usual_fields import filled_fields, fixture_stamps
from registry.net.raw_page import RawPage
from registry.page.doubt.case import Doubt, PageCase
from registry.page.doubt.judge import judge
from registry.page.doubt.profile import Profile
from registry.page.doubt.second_look import SecondLook
from registry.page.doubt.trace import PageReading, trace_of
from registry.page.parsed import ParsedPage

_MAX_FIXTURES, _MAX_KNOWN = 8, 1024
_known: dict[object, Profile] = {}


def profile_of_fixtures(
    catalog: Catalog, host: str, template: str, parse: Callable[[RawPage], ParsedPage]
) -> Profile | None:
    """It is made again when the fixtures change, or the host's templates do."""
    if catalog.known_profiles is not None:
        return catalog.known_profiles.get((host, template))
    stamps = tuple(
        (layer.path, fixture_stamps(layer, host)) for layer in catalog.directories if layer.name != "bundled"
    )
    plans = tuple(files.sha256 for layer in catalog.layers if layer.name != "bundled" and (files := layer.files(host)))
    if (key := (host, template, plans, stamps)) not in _known:
        if len(_known) >= _MAX_KNOWN:
            _known.clear()
        _known[key] = Profile(_readings(catalog, host, template, parse))
    return profile if (profile := _known[key]).pages else None


def _readings(
    catalog: Catalog, host: str, template: str, parse: Callable[[RawPage], ParsedPage]
) -> Iterator[PageReading]:
    """A fixture that no longer gives its fields is from before a redesign."""
    from registry.catalog.fixtures import fixtures_of

    for fixture in fixtures_of(catalog, host, template)[:_MAX_FIXTURES]:
        with suppress(InputError):
            parsed, wanted = parse(fixture.page()), filled_fields(fixture.expected.entities)
            if parsed.template == template and not parsed.errors and wanted <= filled_fields(parsed.entities):
                yield PageReading.of(parsed.core(), trace_of(parsed))


def doubt_about(parsed: ParsedPage, profile: Profile) -> Doubt | None:
    """For a page that has no earlier reading."""
    reading = PageReading.of(parsed.core(), trace_of(parsed))
    return judge([PageCase(reading, SecondLook(lambda: parsed))], profile).get(reading.url)
