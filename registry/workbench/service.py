"""A registry with what its server adds: the workbench, queries, and changes to files that lose no one's work."""

from functools import partial
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple, cast

from icdl.forms.source import Source
from icdl.urls.page_url import host_key, page_url
from pml.errors import InputError, Problem
from pml.limits import Limits
from registry.api import Registry
from registry.arguments import StrPath
from registry.catalog import store
from registry.catalog.catalog import Catalog
from registry.catalog.fixtures import find_fixtures
from registry.errors import ConflictError, ExistsError, NotFoundError
from registry.fixtures.suite import as_data, run_fixtures
from registry.net.access import Access
from registry.net.raw_page import RawPage
from registry.page.format_names import AnswerFormat
from registry.workbench.sites import StatusPage
from registry.workbench.storage import version_of
from registry.workbench.workbench import Workbench


class QueryResponse(NamedTuple):
    """`text` is None if no format was given for this kind of answer."""

    has_triples: bool
    text: str | None


def _answer(_: Catalog, sparql: str, store: str | None, rows_as: str | None, triples_as: str | None) -> QueryResponse:
    from registry.progress import Reporter
    from registry.stores.query import query
    from registry.stores.sparql import refuse_service

    refuse_service(sparql)
    answer = query(sparql, store, Reporter())
    try:
        to = triples_as if answer.has_triples else rows_as
        return QueryResponse(answer.has_triples, answer.convert(cast("AnswerFormat", to)) if to else None)
    finally:
        del answer  # it holds the store open


class StoredFile(NamedTuple):
    name: str
    content: bytes
    is_own: bool

    @property
    def version(self) -> str:
        """As an ETag."""
        return f'"{version_of(self.content)}"'


class RegistryService(Registry):
    def __init__(
        self,
        directory: StrPath | None,
        store: str | None,
        *,
        limits: Limits,
        access: Access,
        state: StrPath | None = None,
    ) -> None:
        super().__init__(directory, limits=limits, access=access)
        self.workbench = Workbench(self._catalog, self._call, self.fetch, state)
        self.sites = StatusPage(partial(self.status, state=state), self.workbench, self.fetch)
        self._store, self._writing, self._querying = store, Lock(), Lock()

    def query_response(self, sparql: str, rows_as: str | None, triples_as: str | None) -> QueryResponse:
        """Ask the store, within the time limit. An embedded store can be open just once, so queries take turns."""
        with self._querying:
            return self._call(_answer, sparql, self._store, rows_as, triples_as, place="the query")

    def sent_or_fetched(
        self, url: str, body: bytes, encoding: str | None = None, media_type: str | None = None
    ) -> RawPage:
        return RawPage(page_url(url).iri, body, encoding, media_type=media_type) if body else self.fetch(url)

    def fixture_reports(self, host: str | None) -> list[dict[str, Any]]:
        """Unlike `test`, this takes having no fixtures for an answer."""
        return [as_data(r) for r in run_fixtures(self._catalog, find_fixtures(self._catalog, [host] if host else []))]

    def _stored(self, host: str, name: str) -> StoredFile | None:
        """The strongest layer's file of that name, in any form."""
        for layer in self._catalog.directories:
            for path in layer.paths(host_key(host)):
                if path.stem.lower() == Path(name).stem.lower():
                    return StoredFile(path.name, path.read_bytes(), layer.is_own)
        return None

    def stored_file(self, host: str, name: str) -> StoredFile:
        if (found := self._stored(host, name)) is None:
            raise NotFoundError(f"{host} has no file {name}")
        return found

    def _check_unchanged(self, host: str, name: str, version: str | None) -> None:
        found = self._stored(host, name)
        if version is None and found and found.is_own:
            raise ExistsError(f"{host} has a file {name} already; open it from the registry, or choose another name")
        if version is not None and (found is None or found.version != version):
            raise ConflictError(f"{name} has changed since you opened it; open it again, or choose another name")

    def save_file(self, host: str, name: str, content: bytes, version: str | None) -> tuple[StoredFile, list[Problem]]:
        """Register a template, and give its warnings. To replace a file, `version` must be the one that it has."""
        if (source := Source(content, name)).host != host_key(host):
            raise InputError(f"{name}: it is for {source.host}, not {host}")
        with self._writing:
            self._check_unchanged(host, stored_name := store.stored_name(source), version)
            return StoredFile(stored_name, content, True), store.register(self._catalog.writable()[0], [source])

    def remove_file(self, host: str, name: str, version: str | None) -> None:
        with self._writing:
            self._check_unchanged(host, name, version)
            self.remove(host, name)
