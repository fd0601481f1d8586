"""A registry's layers, the strongest first."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self, TypeVar

from icdl.forms.source import Source
from icdl.urls.page_url import PageUrl, page_url
from pml.errors import InputError, Problem
from pml.limits import Limits
from registry.arguments import StrPath
from registry.catalog.layers import CopiedLayer, DirectoryLayer, FileLayer, Layer, default_layers
from registry.catalog.lookup import Candidate, candidates
from registry.files import read_input

PIPED = "standard input"
_Read = TypeVar("_Read", bound=Source)


def read_source(file: Path, limits: Limits, kind: type[_Read]) -> _Read:
    """A template file, or with `-` standard input."""
    return kind(read_input(file, limits.template_bytes), PIPED) if str(file) == "-" else kind.read(file, limits)


@dataclass(frozen=True)
class Catalog:
    """`directory` or `template_files` say how to open it again. With neither, it has the default layers.

    With `auto`, a page that has no template of its own gets the entities of `icdl.auto`. The templates in `learned`
    give such a page its main text, and nothing else.
    """

    layers: Sequence[Layer]
    limits: Limits
    directory: str | None = None
    template_files: Sequence[str] = ()
    auto: bool = False
    known_usual_fields: Mapping[tuple[str, str], frozenset[str]] | None = None
    known_profiles: Mapping[tuple[str, str], Any] | None = None
    learned: Layer | None = None

    @classmethod
    def in_directory(cls, directory: StrPath | None, limits: Limits, project: Path | None = None) -> Self:
        if not (directory := directory or os.environ.get("ICDL_REGISTRY")):
            return cls(default_layers(limits, project), limits).with_shared()
        layer = DirectoryLayer("registry", Path(directory).expanduser(), limits)
        return cls([layer], limits, str(layer.path)).with_shared()

    @classmethod
    def of_files(cls, files: Sequence[StrPath], limits: Limits) -> Self:
        catalog = cls.of_sources([read_source(Path(file), limits, Source) for file in files], limits)
        return replace(catalog, template_files=[PIPED if str(f) == "-" else str(Path(f).absolute()) for f in files])

    @classmethod
    def of_sources(cls, sources: Sequence[Source], limits: Limits) -> Self:
        """Their mistakes are raised now."""
        layer = FileLayer(sources, limits)
        for files in filter(None, map(layer.files, layer.hosts())):
            files.check()
        return cls([layer], limits)

    def with_shared(self) -> Self:
        """With the shared sources as they are now. They stand after the user's own layers, and before the bundled."""
        own = [layer for layer in self.directories if layer.is_own]
        bundled = [layer for layer in self.layers if layer.name == "bundled"]
        return replace(self, layers=[*own, *(shared for layer in own for shared in layer.shared()), *bundled])

    def read_again(self) -> Self:
        """With its template files as they are now. Directories are watched anyway."""
        if not self.template_files or PIPED in self.template_files:
            return self
        return replace(self, layers=self.of_files(self.template_files, self.limits).layers)

    def with_auto(self, auto: bool) -> Self:
        return self if auto == self.auto else replace(self, auto=auto)

    def portable(self, usual_fields: Mapping[tuple[str, str], frozenset[str]]) -> Self:
        """A copy for machines that lack the directories, with what it needs to know of their fixtures."""
        return replace(self, layers=[CopiedLayer(layer) for layer in self.layers], known_usual_fields=usual_fields)

    def starting_at(self, layer: Layer) -> Self:
        """Without the layers that are stronger than this one."""
        return replace(self, layers=self.layers[self.layers.index(layer) :]) if layer in self.layers else self

    @property
    def directories(self) -> list[DirectoryLayer]:
        return [layer for layer in self.layers if isinstance(layer, DirectoryLayer)]

    @property
    def project(self) -> str | None:
        """The folder of the project's layer."""
        return next((str(layer.path) for layer in self.directories if layer.name == "project"), None)

    def writable(self) -> list[DirectoryLayer]:
        if not (layers := [layer for layer in self.directories if layer.is_own]):
            raise InputError("a registry made from template files can't be changed")
        return layers

    def hosts(self) -> list[str]:
        return sorted({host for layer in self.layers for host in layer.hosts()})

    def has(self, host: str) -> bool:
        return any(layer.files(host) for layer in self.layers)

    def candidates(self, url: PageUrl, platforms: bool = False) -> Iterator[Candidate]:
        return candidates(self.layers, url, platforms)

    def best(self, url: str) -> Candidate | None:
        """By the URL alone."""
        return next(self.candidates(page_url(url)), None)

    def warnings(self) -> list[Problem]:
        """A mistyped directory would otherwise pass for an empty registry."""
        layer = self.layers[0]
        if isinstance(layer, DirectoryLayer) and layer.name == "registry" and not layer.path.is_dir():
            return [Problem("warning", "no-registry", f"{layer.path}: there is no such registry")]
        return []
