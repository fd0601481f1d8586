"""A draft: one host's files in one layer, each with the version that it was opened at."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from pydantic import BaseModel, ConfigDict, field_validator

from icdl.forms.patch.text import file_content
from icdl.forms.source import Source
from icdl.urls.page_url import host_key
from pml.errors import InputError, Problem
from pml.limits import Limits
from registry.catalog import store
from registry.catalog.catalog import Catalog
from registry.catalog.layers import SUFFIXES, DirectoryLayer, HostFiles
from registry.errors import NotFoundError

_FILE_NAME = re.compile(r'[^./\\:*?"<>|\x00-\x1f][^/\\:*?"<>|\x00-\x1f]{0,150}')
_CACHED_DRAFTS = 4


class DraftFile(BaseModel):
    """A new file has no `version`, and one that is to be removed has no `text`."""

    model_config = ConfigDict(frozen=True)

    name: str
    text: str | None
    version: str | None = None

    def source(self, limits: Limits, earlier: bytes = b"") -> Source:
        """`earlier` is the file as it was opened, whose encoding and line ends are kept."""
        if not (_FILE_NAME.fullmatch(self.name) and self.name.lower().endswith(SUFFIXES)):
            raise InputError(f"'{self.name}' can't name a template's file; expected one such as shop.yaml or shop.icdl")
        if len(content := file_content(self.text or "", earlier)) > limits.template_bytes.value:
            raise InputError(f"{self.name}: larger than {limits.template_bytes}")
        return Source(content, self.name)

    @property
    def counts(self) -> bool:
        """A new file isn't one until something is in it."""
        return self.text is not None and bool(self.version or self.text.strip())


class Draft(BaseModel):
    """`layer` is the layer's directory. With none, the draft is for the strongest."""

    model_config = ConfigDict(frozen=True)

    host: str = ""
    layer: str = ""
    files: tuple[DraftFile, ...] = ()

    @field_validator("host")
    @classmethod
    def _as_a_key(cls, host: str) -> str:
        return host and host_key(host)

    def layer_in(self, catalog: Catalog) -> DirectoryLayer:
        if not self.layer:
            return catalog.writable()[0]
        if layer := next((layer for layer in catalog.directories if layer.path == Path(self.layer)), None):
            return layer
        raise NotFoundError(f"{self.layer} is no longer a layer of this registry; copy the text into a new draft")

    def file(self, name: str) -> DraftFile | None:
        return next((file for file in self.files if file.name == name), None)

    def with_files(self, files: Iterable[DraftFile]) -> "Draft":
        """A file that was never stored needs no removing."""
        return self.model_copy(update={"files": tuple(f for f in files if f.version or f.text is not None)})

    def with_text(self, name: str, text: str | None) -> "Draft":
        files = [file.model_copy(update={"text": text}) if file.name == name else file for file in self.files]
        return self.with_files(files if self.file(name) else [*files, DraftFile(name=name, text=text)])


class CheckedDraft:
    """A draft whose files have no mistakes. While none of them is stored, their text says which host it is for."""

    def __init__(self, draft: Draft, limits: Limits) -> None:
        self.sources = [file.source(limits) for file in draft.files if file.counts]
        is_stored = any(file.version for file in draft.files)
        self.host = self.sources[0].host if self.sources and not is_stored else draft.host
        for source in self.sources:
            if source.host != self.host:
                cause = f"it is for {source.host}, but this draft is for {self.host}; New starts one for another host"
                raise InputError(f"{source.file}:{source.data['line']}: {cause}")
        self.warnings: list[Problem] = store.check(self.sources, limits) if self.sources else []
        self.files = HostFiles(self.sources, limits) if self.sources else None


@lru_cache(_CACHED_DRAFTS)
def checked(draft: Draft, limits: Limits) -> CheckedDraft:
    return CheckedDraft(draft, limits)


class _DraftedLayer(DirectoryLayer):
    def __init__(self, layer: DirectoryLayer, draft: CheckedDraft) -> None:
        super().__init__(layer.name, layer.path, layer.limits)
        self._stored, self._draft = layer, draft

    def files(self, host: str) -> HostFiles | None:
        return self._draft.files if host == self._draft.host else self._stored.files(host)


def with_draft(catalog: Catalog, draft: Draft) -> Catalog:
    """The catalog from the draft's layer down, as it would be with the draft saved there."""
    layer = draft.layer_in(catalog)
    weaker = catalog.starting_at(layer).layers[1:]
    return replace(catalog, layers=[_DraftedLayer(layer, checked(draft, catalog.limits)), *weaker])
