"""Where templates are found: a directory with a folder for each host, or files that stand in for one."""

import os
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from icdl.forms.source import Source
from icdl.urls.routes import Route
from pml.errors import InputError, Problem
from pml.limits import Limits
from registry.catalog.route_index import RouteIndex
from registry.defaults import PROJECT_FOLDER
from registry.files import check_format, data_home

if TYPE_CHECKING:
    from icdl.compile.site import Site

FORMAT = 1
MARKER = "icdl-registry.json"
SHARED_FOLDER = "@shared"
SUFFIXES = (".icdl", ".xml", ".yaml", ".yml", ".wpt")
_CACHED_HOSTS = 1024


class HostFiles:
    """One host's files in one layer. Looking up a URL needs the routes alone, which are cheap."""

    def __init__(self, sources: list[Source], limits: Limits) -> None:
        self.sources, self.limits = sources, limits

    def __reduce__(self) -> tuple[object, ...]:
        return HostFiles, (self.sources, self.limits)

    @cached_property
    def routes(self) -> list[Route]:
        return [route for source in self.sources for route in source.routes]

    @cached_property
    def index(self) -> RouteIndex:
        return RouteIndex(self.routes)

    @cached_property
    def sha256(self) -> str:
        """Of the files one after another, since each can change what another's templates mean."""
        from hashlib import sha256

        return sha256(b"".join(source.content for source in self.sources)).hexdigest()

    @cached_property
    def site(self) -> "Site":
        from icdl.compile.site import Site

        return Site(self.sources, self.limits)

    def check(self) -> list[Problem]:
        """Raise the files' mistakes, or give their warnings."""
        return self.site.warnings


class Layer(Protocol):
    name: str

    def hosts(self) -> list[str]: ...

    def files(self, host: str) -> HostFiles | None: ...


def by_host(sources: Iterable[Source]) -> dict[str, list[Source]]:
    grouped = defaultdict(list)
    for source in sources:
        grouped[source.host].append(source)
    return dict(grouped)


class FileLayer:
    name = "file"

    def __init__(self, sources: Iterable[Source], limits: Limits) -> None:
        self._files = {host: HostFiles(listed, limits) for host, listed in by_host(sources).items()}

    def hosts(self) -> list[str]:
        return sorted(self._files)

    def files(self, host: str) -> HostFiles | None:
        return self._files.get(host)


class CopiedLayer:
    """A layer in memory, for machines that lack its directory. A host that couldn't be read still can't."""

    def __init__(self, layer: Layer) -> None:
        self.name = layer.name
        self._files: dict[str, HostFiles | str | None] = {}
        for host in layer.hosts():
            try:
                self._files[host] = layer.files(host)
            except InputError as error:
                self._files[host] = str(error)

    def hosts(self) -> list[str]:
        return list(self._files)

    def files(self, host: str) -> HostFiles | None:
        if isinstance(files := self._files.get(host), str):
            raise InputError(files)
        return files


def folder_name(host: str) -> str:
    """A name that every file system takes. No host holds `@` or `+`, so no two hosts share one."""
    return "@any" if host == "*" else host.replace("*", "@any").replace(":", "+")


def host_of_folder(name: str) -> str:
    return name.replace("@any", "*").replace("+", ":")


class DirectoryLayer:
    def __init__(self, name: str, path: Path, limits: Limits) -> None:
        self.name, self.path, self.limits = name, path.absolute(), limits
        self._read = lru_cache(_CACHED_HOSTS)(self._read_files)
        self._check_format()

    def __reduce__(self) -> tuple[object, ...]:
        return DirectoryLayer, (self.name, self.path, self.limits)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, DirectoryLayer) and (self.name, self.path) == (other.name, other.path)

    def __hash__(self) -> int:
        return hash(self.path)

    def _check_format(self) -> None:
        if self.path.is_file():
            raise InputError(f"{self.path}: a registry is a directory; for one file, use --template")
        check_format(self.path / MARKER, FORMAT, "registry")

    @property
    def is_own(self) -> bool:
        return self.name not in ("shared", "bundled")

    def shared(self) -> list["DirectoryLayer"]:
        """A layer for each source that was registered here."""
        folders = sorted(entry.path for entry in self._entries(self.path / SHARED_FOLDER) if entry.is_dir())
        return [DirectoryLayer("shared", Path(folder), self.limits) for folder in folders]

    def folder(self, host: str) -> Path:
        return self.path / folder_name(host)

    def hosts(self) -> list[str]:
        names = (entry.name for entry in self._entries(self.path) if entry.is_dir())
        return sorted(host for host in map(host_of_folder, names) if self.paths(host))

    def _entries(self, folder: Path | str) -> list[os.DirEntry[str]]:
        try:
            with os.scandir(folder) as entries:
                return [entry for entry in entries if not entry.name.startswith(".")]
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            raise InputError(f"{folder}: can't be read: {error.strerror}") from None

    def _templates(self, host: str) -> list[os.DirEntry[str]]:
        entries = self._entries(f"{self.path}/{folder_name(host)}")
        return [entry for entry in entries if entry.name.lower().endswith(SUFFIXES) and entry.is_file()]

    def paths(self, host: str) -> list[Path]:
        return sorted(Path(entry.path) for entry in self._templates(host))

    def files(self, host: str) -> HostFiles | None:
        """Files are read again when they change, so an edit or a `git pull` takes effect at once."""
        try:
            stamps = sorted((e.path, e.inode(), e.stat().st_mtime_ns, e.stat().st_size) for e in self._templates(host))
        except FileNotFoundError:  # removed since it was listed
            return self.files(host)
        return self._read(host, *stamps) if stamps else None

    def _read_files(self, host: str, *stamps: tuple[str, int, int, int]) -> HostFiles:
        sources = [Source.read(Path(stamp[0]), self.limits) for stamp in stamps]
        for source in sources:
            if source.host != host:
                raise InputError(f"{source.file}: it is for {source.host}, so it belongs in {self.folder(source.host)}")
        return HostFiles(sources, self.limits)


def _bundled_folder() -> Path:
    packaged = Path(__file__).parent.with_name("_bundled")
    return packaged if packaged.is_dir() else Path(__file__).parents[2] / "templates"


def is_own_path(path: Path) -> bool:
    """False for what is shared or bundled, to which `--template` or a link may lead."""
    real = path.resolve()
    return SHARED_FOLDER not in real.parts and not real.is_relative_to(_bundled_folder().resolve())


def default_layers(limits: Limits, project: Path | None = None) -> list[DirectoryLayer]:
    """Project (the given one, or that of this directory or one above), user and bundled, the strongest first."""
    if project is None:
        here = Path.cwd()
        project = next((p / PROJECT_FOLDER for p in (here, *here.parents) if (p / PROJECT_FOLDER).is_dir()), None)
    paths = {"project": project, "user": data_home() / "registry", "bundled": _bundled_folder()}
    return [DirectoryLayer(name, path, limits) for name, path in paths.items() if path]
