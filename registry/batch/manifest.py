"""A manifest lists pages: a JSON object a line, with a `url` and, if the page is saved, a `path`."""

import json
from collections.abc import Iterator
from pathlib import Path

from pml.document import MAX_PAGE_BYTES
from pml.errors import InputError, read_file
from registry.api import Registry
from registry.result import Result


def parse_manifest(registry: Registry, manifest: Path) -> Iterator[tuple[str | None, Result | InputError]]:
    """Each page's URL, with its result or the reason why it has none."""
    try:
        file = manifest.open("rb")
    except OSError as error:
        raise InputError(f"{manifest}: can't be read: {error.strerror}") from None
    with file:
        for number, line in enumerate(file, start=1):
            if not line.strip():
                continue
            try:
                entry = json.loads(line)
                url, path = str(entry["url"]), entry.get("path")
            except (ValueError, KeyError, TypeError):
                yield None, InputError(f'{manifest}:{number}: expected {{"url": …, "path": …}}')
                continue
            try:
                yield url, registry.parse(url, read_file(manifest.parent / str(path), MAX_PAGE_BYTES) if path else None)
            except InputError as error:
                yield url, error
