"""The fields that all of a template's fixtures have, and that its pages should therefore have too."""

import os
from functools import lru_cache
from typing import Any

from registry.catalog.catalog import Catalog
from registry.catalog.layers import DirectoryLayer, folder_name
from registry.defaults import FIXTURES_FOLDER


def usual_fields(catalog: Catalog, host: str, template: str) -> frozenset[str]:
    """By the strongest layer that has fixtures for it. They are read again when they change."""
    if catalog.known_usual_fields is not None:
        return catalog.known_usual_fields.get((host, template), frozenset())
    for layer in catalog.directories:
        if (stamps := fixture_stamps(layer, host)) and template in (fields := _read(layer, host, stamps)):
            return fields[template]
    return frozenset()


def all_usual_fields(catalog: Catalog) -> dict[tuple[str, str], frozenset[str]]:
    """For a copy of the catalog that will lack its directories."""
    hosts = ((layer, host) for layer in reversed(catalog.directories) for host in layer.hosts())
    found = ((host, _read(layer, host, stamps)) for layer, host in hosts if (stamps := fixture_stamps(layer, host)))
    return {(host, template): names for host, fields in found for template, names in fields.items()}


def filled_fields(entities: list[dict[str, Any]]) -> set[str]:
    filled, pending = set(), list(entities)
    for entity in pending:
        for key, value in entity.items():
            if key[0] != "@" and value is not None and value != []:
                filled.add(f"{entity['@type']}.{key}")
                pending += [v for v in value if isinstance(v, dict) and "@type" in v] if isinstance(value, list) else []
    return filled


def fixture_stamps(layer: DirectoryLayer, host: str) -> tuple[tuple[str, int, int], ...]:
    if not os.access(folder := f"{layer.path}/{folder_name(host)}/{FIXTURES_FOLDER}", os.R_OK):
        return ()  # as for most hosts, and quicker than an error
    stamps = []
    try:
        with os.scandir(folder) as entries:
            for entry in entries:
                if os.access(path := f"{entry.path}/expected.json", os.R_OK):
                    status = os.stat(path)  # noqa: PTH116
                    stamps.append((entry.name, status.st_mtime_ns, status.st_size))
    except OSError:
        return ()
    return tuple(stamps)


@lru_cache(maxsize=1024)
def _read(layer: DirectoryLayer, host: str, stamps: object) -> dict[str, frozenset[str]]:
    from registry.catalog.fixtures import fixtures_in

    fields: dict[str, frozenset[str]] = {}
    for fixture in fixtures_in(layer, host):
        if template := fixture.template:
            filled = frozenset(filled_fields(fixture.expected.entities))
            fields[template] = fields.get(template, filled) & filled
    return fields
