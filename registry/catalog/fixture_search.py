"""Finding a catalog's fixtures."""

import re
from collections.abc import Iterable

from icdl.urls.page_url import host_key
from pml.errors import InputError, expected
from registry.catalog.catalog import Catalog
from registry.catalog.fixtures import Fixture, fixtures_in


def find_fixtures(catalog: Catalog, names: Iterable[str] = ()) -> list[Fixture]:
    """The fixtures named by `HOST` or `HOST/NAME`. With no names, all but the bundled ones."""
    layers = catalog.directories
    chosen: list[Fixture] = []
    for given in names:
        written, _, name = re.sub(r"(?i)^https?://", "", given).rstrip("/").partition("/")
        host = host_key(written.replace("@any", "*"))
        held = [fixture for layer in layers for fixture in fixtures_in(layer, host)]
        if not (named := [fixture for fixture in held if name in ("", fixture.name)]):
            known = map(str, held) if held else (f.host for layer in layers for f in fixtures_in(layer))
            raise InputError(f"{given}: there is no such fixture; {expected(given, known)}")
        chosen += named
    return list(dict.fromkeys(chosen)) or [f for layer in layers if layer.is_own for f in fixtures_in(layer)]


def fixtures_of(catalog: Catalog, host: str, template: str) -> list[Fixture]:
    """One template's fixtures, from the strongest layer that has any."""
    by_layer = ([f for f in fixtures_in(layer, host) if f.template == template] for layer in catalog.directories)
    return next(filter(None, by_layer), [])


def orphans(catalog: Catalog, host: str) -> list[Fixture]:
    """A host's fixtures whose template is gone."""
    found, defined = [], set[str]()
    for layer in reversed(catalog.directories):
        try:
            files = layer.files(host)
        except InputError:
            return []  # a file that can't be read may define any of them
        defined |= {name for source in (files.sources if files else ()) for name in source.data["templates"]}
        if layer.is_own:
            found += [f for f in fixtures_in(layer, host) if not defined or f.template not in {*defined, None}]
    return found
