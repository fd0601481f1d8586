"""Finding templates in the registry: by words or a URL, and the place where a page's template belongs."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from icdl.forms.source import Source
from icdl.urls.page_url import covering_keys, page_url
from pml.errors import InputError
from registry.catalog.catalog import Catalog
from registry.catalog.layers import DirectoryLayer
from registry.workbench.drafts import Draft


def place_for(catalog: Catalog, url: str) -> tuple[Draft, str | None]:
    """The host and layer where a page's template is or would go, and its file."""
    host = page_url(url).host
    for layer, key in ((layer, key) for layer in catalog.directories for key in covering_keys(host)[:-1]):
        try:
            routes = files.routes if (files := layer.files(key)) else []
        except InputError:
            return Draft(host=key, layer=str(layer.path)), None  # a lookup stops here too
        if route := next((route for route in routes if route.pattern.match(page_url(url)) is not None), None):
            return Draft(host=key, layer=str(layer.path)), Path(route.file).name
    own = ((layer, key) for layer in catalog.writable() for key in covering_keys(host)[:-1] if layer.paths(key))
    layer, key = next(own, (catalog.writable()[0], host))
    return Draft(host=key, layer=str(layer.path)), None


def _sources(layer: DirectoryLayer, host: str) -> Iterator[tuple[Path, Source | None, str | None]]:
    for path in layer.paths(host):
        try:
            yield path, Source.read(path, layer.limits), None
        except InputError as error:
            yield path, None, str(error).removeprefix(f"{path.parent}/")


def _mistakes(layer: DirectoryLayer, host: str) -> list[str]:
    """Only the user's own files are checked: there may be thousands of the others."""
    try:
        if layer.is_own and (files := layer.files(host)):
            files.check()
    except InputError as error:
        return str(error).replace(f"{layer.folder(host)}/", "").splitlines()
    return []


def _takes(source: Source, template: str, url: str) -> bool:
    with suppress(InputError):
        routes = (route for route in source.routes if route.template == template and not route.is_platform)
        return any(route.pattern.match(page_url(url)) is not None for route in routes)
    return False


def _is_on(host: str, url: str) -> bool:
    with suppress(InputError):
        return host != "*" and host in covering_keys(page_url(url).host)
    return False


def listing(catalog: Catalog, search: str, most: int) -> dict[str, Any]:
    """A row for each template, and for each file with none. `search` has words from their names, or is a URL."""
    words, url = search.lower().split(), search.strip() if "://" in search else f"https://{search.strip()}"
    rows: list[dict[str, Any]] = []
    for layer, host in ((one, host) for one in catalog.directories for host in one.hosts()):
        is_on, found = _is_on(host, url), list[dict[str, Any]]()
        for path, source, mistake in _sources(layer, host):
            for name in (list(source.data["templates"]) if source else []) or [None]:
                if is_on or all(word in f"{host} {name or ''} {path.name} {layer.name}".lower() for word in words):
                    takes = bool(is_on and source and name and _takes(source, name, url))
                    found.append({"file": path.name, "template": name, "mistake": mistake, "takes_url": takes})
        mistakes = _mistakes(layer, host) if found and len(rows) < most else []
        for row in found:
            own = next((line for line in mistakes if line.startswith(f"{row['file']}:")), None)
            place = {"host": host, "layer": str(layer.path), "layer_name": layer.name}
            rows.append(row | place | {"mistake": row["mistake"] or own})
    rows.sort(key=lambda row: not row["takes_url"])
    return {"rows": rows[:most], "more": max(len(rows) - most, 0)}
