"""A fixture as it is stored: HOST/fixtures/NAME/ with page.html, expected.json and, for a main text, text.txt."""

import json
import re
import shutil
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from icdl.urls.page_url import host_key
from pml.errors import InputError, expected
from pml.limits import Limits, read_file
from pml.text import decode_text
from registry.catalog.catalog import Catalog
from registry.catalog.comparison import Expected, columns, preview
from registry.catalog.layers import DirectoryLayer, host_of_folder
from registry.defaults import FIXTURES_FOLDER
from registry.files import write_atomically
from registry.net.raw_page import RawPage

FORMAT = 1
PAGE, EXPECTED, TEXT = "page.html", "expected.json", "text.txt"
_KEYS = {
    "format": int,
    "url": str,
    "encoding": str,
    "media_type": str,
    "template": str,
    "entities": list,
    "links": list,
}


@dataclass(frozen=True)
class Fixture:
    """Its files are read when they are needed, so a damaged one fails alone."""

    layer: DirectoryLayer
    host: str
    name: str

    def __str__(self) -> str:
        return f"{self.host}/{self.name}"

    @property
    def path(self) -> Path:
        return self.layer.folder(self.host) / FIXTURES_FOLDER / self.name

    def page(self) -> RawPage:
        body = read_file(self.path / PAGE, self.layer.limits.page_bytes)
        return RawPage(self.expected.url, body, self.expected.encoding, media_type=self.expected.media_type)

    @cached_property
    def expected(self) -> Expected:
        text = None
        if (self.path / TEXT).exists():
            lines = decode_text(read_file(self.path / TEXT, self.layer.limits.page_bytes))
            text = lines.replace("\r\n", "\n").strip("\n")
        return Expected(**_read(self.path / EXPECTED, self.layer.limits), text=text)

    @property
    def template(self) -> str | None:
        """The template that it tests; None if it can't be read."""
        try:
            return self.expected.template
        except InputError:
            return None

    def previews(self) -> dict[str, str]:
        """The start of each field's expected values, on one line."""
        return {name: preview(values) for name, values in columns(self.expected.entities).items()}

    def write(self, wanted: Expected, page: bytes | None = None) -> None:
        """With no `page`, the saved one stays."""
        data = {"format": FORMAT} | {key: getattr(wanted, key) for key in _KEYS if key != "format"}
        data = {key: value for key, value in data.items() if value or key == "entities"}
        contents = {} if page is None else {self.path / PAGE: page}
        if wanted.text is not None:
            contents[self.path / TEXT] = f"{wanted.text}\n".encode()
        contents[self.path / EXPECTED] = (json.dumps(data, ensure_ascii=False, indent=2) + "\n").encode()
        write_atomically(contents)
        if wanted.text is None:
            (self.path / TEXT).unlink(missing_ok=True)
        vars(self).pop("expected", None)

    def remove(self) -> None:
        try:
            shutil.rmtree(self.path)
            for folder in self.path.parents[:2]:
                if not any(folder.iterdir()):
                    folder.rmdir()
        except OSError as error:
            raise InputError(f"{self.path}: can't be removed: {error.strerror or error}") from None


def _read(path: Path, limits: Limits) -> dict[str, Any]:
    try:
        data = json.loads(read_file(path, limits.page_bytes))
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}: not valid JSON: {error.msg}") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: not valid JSON: {error}") from None
    if not isinstance(data, dict):
        raise InputError(f"{path}: expected an object with the keys url, template and entities")
    if isinstance(version := data.pop("format", FORMAT), int) and version > FORMAT:
        raise InputError(f"{path}: this fixture has format {version}, which needs a newer icdl")
    for key, value in (dict.fromkeys(("url", "template", "entities")) | data).items():
        if key not in _KEYS:
            raise InputError(f"{path}: there is no key '{key}'; {expected(key, _KEYS)}")
        if not isinstance(value, _KEYS[key]) and (key, value) != ("encoding", None):
            raise InputError(f"{path}: '{key}' must be {'a list' if _KEYS[key] is list else 'text'}")
    if not all(isinstance(entity, dict) and isinstance(entity.get("@type"), str) for entity in data["entities"]):
        raise InputError(f'{path}: each entity must be an object with its concept, such as {{"@type": "item"}}')
    return data


def _folders(path: Path) -> list[str]:
    return sorted(entry.name for entry in path.glob("[!.]*") if entry.is_dir())


def fixtures_in(layer: DirectoryLayer, host: str | None = None) -> Iterator[Fixture]:
    """A layer's fixtures, or one host's, by name. Those of a host that has no templates left are among them."""
    for key in [host] if host else map(host_of_folder, _folders(layer.path)):
        yield from (Fixture(layer, key, name) for name in _folders(layer.folder(key) / FIXTURES_FOLDER))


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
