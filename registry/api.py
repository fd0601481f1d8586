"""The registry: the one object that a program needs."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeAlias

from icdl.source import Source
from icdl.urls import host_key, page_url
from pml.errors import InputError, Problem
from pml.limits import Limits
from registry.catalog.layers import CopiedLayer, DirectoryLayer, FileLayer, Layer, default_layers
from registry.catalog.lookup import Match, matches

if TYPE_CHECKING:
    from registry.page.result import Result

StrPath: TypeAlias = str | os.PathLike[str]


class Registry:
    """Templates by host and URL pattern. Threads can share one, and it can be pickled.

    With no `directory` it is `ICDL_REGISTRY`, or else the project, user and bundled layers.
    """

    def __init__(self, directory: StrPath | None = None) -> None:
        directory = directory or os.environ.get("ICDL_REGISTRY")
        self._layers: list[Layer] = []
        self._find_shared([DirectoryLayer("registry", Path(directory).expanduser())] if directory else default_layers())

    def _find_shared(self, layers: Sequence[Layer]) -> None:
        """What came from others stands after all that is the user's own, and before what is bundled."""
        own = [layer for layer in layers if isinstance(layer, DirectoryLayer) and layer.is_own]
        bundled = [layer for layer in layers if layer.name == "bundled"]
        self._layers = [*own, *(shared for layer in own for shared in layer.shared()), *bundled]

    @classmethod
    def from_templates(cls, *files: StrPath) -> Self:
        """A registry of just these files, which are checked now. Nothing is written."""
        return cls._of([Source.read(Path(file), Limits()) for file in files])

    @classmethod
    def _of(cls, sources: list[Source]) -> Self:
        registry, layer = cls.__new__(cls), FileLayer(sources)
        registry._layers = [layer]
        for host in layer.hosts():
            if files := layer.files(host):
                _ = files.site
        return registry

    def _portable(self) -> Self:
        registry = type(self).__new__(type(self))
        registry._layers = [CopiedLayer(layer) for layer in self._layers]
        return registry

    def _writable(self) -> list[DirectoryLayer]:
        if not (layers := [x for x in self._layers if isinstance(x, DirectoryLayer) and x.is_own]):
            raise InputError("a registry made from template files can't be changed")
        return layers

    def register(self, *files: StrPath) -> list[Problem]:
        """Check the files and copy them into the strongest layer; give their warnings. A mistake changes nothing.

        A folder, an archive, an https URL or a git URL is remembered as a shared source.
        """
        from registry.catalog import shared, store

        layer, names = self._writable()[0], [os.fspath(file) for file in files]
        offers = [shared.offer(layer, name) for name in names if shared.is_source(name)]
        own = [Source.read(Path(name)) for name in names if not shared.is_source(name)]
        problems = store.register(layer, own) if own else []
        for offer in offers:
            offer.install()
            problems += offer.warnings
        if offers:
            self._find_shared(self._layers)
        return problems

    def remove(self, host: str, name: str | None = None) -> list[Path]:
        """Remove a host's files, or the one with this file or template name, from the strongest layer that has any."""
        from registry.catalog import store

        key = host_key(host)
        if layer := next((layer for layer in self._writable() if layer.paths(key)), None):
            return store.remove(layer, key, name)
        if any(other.name == "shared" and key in other.hosts() for other in self._layers):
            raise InputError(f"{key}: its templates are from a shared source; icdl update --forget SOURCE removes that")
        if key in self.hosts():
            raise InputError(f"{key}: its templates are bundled; register your own, which then come first")
        raise InputError(f"{key}: nothing is registered for this host")

    def hosts(self) -> list[str]:
        return sorted({host for layer in self._layers for host in layer.hosts()})

    def _listing(self) -> tuple[list[dict[str, str]], list[Problem]]:
        """A row for each template, and an error for each host that can't be read."""
        listed, problems = [], self._warnings()
        for layer, host in [(one, host) for one in self._layers for host in one.hosts()]:
            try:
                sources = files.sources if (files := layer.files(host)) else []
            except InputError as error:
                problems.append(Problem("error", "bad-template", str(error)))
                continue
            for source in sources:
                place = {"layer": layer.name, "file": source.file}
                listed += [{"host": host, "template": name, **place} for name in source.data["templates"]]
        return listed, problems

    def lookup(self, url: str) -> Match | None:
        """The template that the URL gets. A `when` is not tested, and platform templates need the page."""
        return next(matches(self._layers, page_url(url)), None)

    def matches(self, url: str) -> list[Match]:
        """Every template that matches the URL, the best first."""
        return list(matches(self._layers, page_url(url)))

    def parse(self, url: str, html: bytes | str | None = None, *, encoding: str | None = None) -> "Result":
        """Run the URL's template, or the generic rules, on a page. With no `html`, the page is fetched.

        `encoding` is the charset from the page's HTTP header, if it had one.
        """
        from registry.page.pipeline import process

        url, html, encoding = self._page(url, html, encoding)
        address = page_url(url)
        return process(url, address, html, encoding, matches(self._layers, address, platforms=True), self._warnings)

    def _page(
        self, url: str, html: bytes | str | None, encoding: str | None = None
    ) -> tuple[str, bytes | str, str | None]:
        """The page as it is given, or else fetched, with its final URL and its charset."""
        if html is not None:
            return url, html, encoding
        from registry.net.fetch import fetch

        return fetch(url, headers=self._headers(url))

    def _headers(self, url: str) -> dict[str, str]:
        match = self.lookup(url)
        return {header.name: header.value for header in match._template.headers} if match else {}

    def _warnings(self) -> list[Problem]:
        """A mistyped directory would otherwise pass for an empty registry."""
        layer = self._layers[0]
        if isinstance(layer, DirectoryLayer) and layer.name == "registry" and not layer.path.is_dir():
            return [Problem("warning", "no-registry", f"{layer.path}: there is no such registry")]
        return []
