"""The folders of saved pages that a client may read, and nothing outside them."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from icdl.urls.page_url import page_url
from pml.errors import InputError
from registry.arguments import StrPath
from registry.sources.manifests import entries

_MANIFESTS, _PAGES = (".jsonl", ".csv"), (".html", ".htm", ".xhtml", ".xml", ".json")


class PageFolders:
    def __init__(self, folders: Sequence[StrPath]) -> None:
        self.roots = [Path(folder).expanduser().resolve() for folder in folders]
        if missing := next((root for root in self.roots if not root.is_dir()), None):
            raise InputError(f"--folder {missing}: there is no such folder")

    def file(self, name: str) -> Path:
        """The real path, after every link. The refusal doesn't tell whether a file outside exists."""
        for root in self.roots:
            with suppress(OSError, ValueError, RuntimeError):
                path = (root / name).resolve()
                if any(map(path.is_relative_to, self.roots)) and path.is_file():
                    return path
        given = ", ".join(map(str, self.roots)) or "none; --folder gives one"
        raise InputError(f"{name}: no such file in the server's folders, which are {given}")

    def _name(self, path: Path) -> str:
        return str(path.relative_to(self.roots[0]) if path.is_relative_to(self.roots[0]) else path)

    def _listed(self) -> Iterator[tuple[str, Path]]:
        """The URLs and paths in the manifests at the top of each folder. Other files may have such a name too."""
        for manifest in (one for root in self.roots for one in sorted(root.iterdir())):
            if manifest.suffix.lower() in _MANIFESTS:
                with suppress(InputError, OSError), self.file(str(manifest)).open("rb") as file:
                    for _, entry in entries(file, manifest.name):
                        if not isinstance(entry, str) and entry.get("url") and entry.get("path"):
                            with suppress(InputError):
                                yield page_url(str(entry["url"])).iri, manifest.parent / str(entry["path"])

    def saved(self, url: str) -> Path | None:
        """The file that a manifest has for the URL."""
        wanted = page_url(url).iri
        return next((self.file(str(path)) for listed, path in self._listed() if listed == wanted), None)

    def pages(self) -> Iterator[tuple[str, str | None]]:
        """Each page's file, with its URL if a manifest gives that."""
        walked = (
            (None, Path(folder, name))
            for root in self.roots
            for folder, _, names in sorted(os.walk(root))
            for name in sorted(names)
            if name.lower().endswith(_PAGES)
        )
        seen = set()
        for url, path in (*self._listed(), *walked):
            with suppress(InputError):
                if (real := self.file(str(path))) not in seen:
                    seen.add(real)
                    yield self._name(real), url
