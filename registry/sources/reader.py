"""Everything that `batch` and `export` take, as one stream of pages."""

import io
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING
from urllib.parse import quote

from icdl.urls.page_url import page_url
from pml.errors import InputError, expected
from registry.catalog.catalog import Catalog
from registry.net.access import Access
from registry.sources.filesystems import (
    ARC_START,
    ARCHIVE_NAME,
    WARC_START,
    ZIP_START,
    files_in,
    inner_name,
    is_folder,
    is_web_address,
    matching,
    opened,
    renamed,
    shown_name,
)
from registry.sources.manifests import Entry, entries
from registry.sources.page import SourcePage, moment

if TYPE_CHECKING:
    from registry.sources.archives import ArchiveReader

UNKNOWN_SITE = "https://saved.invalid/"
_PAGE_NAME = re.compile(r"(?i)\.(?:x?html?|shtml|rss|atom)(?:\.gz)?$")
_XML_NAME = re.compile(r"(?i)\.xml(?:\.gz)?$")
_DATA_NAME = re.compile(r"(?i)\.(?:json|xml)(?:\.gz)?$")
_LIST_NAME = re.compile(r"(?i)\.(?:jsonl|ndjson|csv|tsv|txt)(?:\.gz|\.zst)?$")
_MIRRORED_HOST = re.compile(r"(?:[a-z0-9-]+\.)+[a-z]{2,}/")


def expanded(sources: Sequence[str]) -> list[str]:
    """The sources with their patterns filled in. One that isn't there stops the run before it starts."""
    names = [name for source in sources for name in matching(source)]
    if missing := next((n for n in names if n != "-" and "://" not in n and not Path(n).exists()), None):
        raise InputError(f"{missing}: there is no such file or folder")
    return [name if name == "-" or "://" in name else str(Path(name)) for name in names]


def absolute(names: Sequence[str]) -> list[str]:
    """Names that mean the same in any folder."""
    return [name if name == "-" or "://" in name else str(Path(name).absolute()) for name in names]


def identities(names: Sequence[str]) -> list[str]:
    """What a run is known by when it is resumed, by which time an address may have been signed anew."""
    return [
        shown_name(name) if is_web_address(name) and _is_file(shown_name(name)) else name for name in absolute(names)
    ]


def _is_file(name: str) -> bool:
    return bool(_LIST_NAME.search(name) or ARCHIVE_NAME.search(name))


def is_web_page(name: str) -> bool:
    """Whether it is an address, and not that of a list or an archive."""
    return is_web_address(name) and not (_is_file(name) or _is_file(shown_name(name)))


def pages_of(
    sources: Sequence[str],
    catalog: Catalog,
    base_url: str | None = None,
    warn: Callable[[str, str], None] = lambda code, message: None,
    access: Access | None = None,
) -> Iterator[SourcePage]:
    """A source that breaks off gives a page with that error, and the next source is read."""
    return _SourceReader(catalog, base_url and page_url(base_url).iri.rstrip("/") + "/", warn, access).pages(sources)


class _SourceReader:
    def __init__(
        self, catalog: Catalog, base_url: str | None, warn: Callable[[str, str], None], access: Access | None
    ) -> None:
        self._catalog, self._base_url, self._warn = catalog, base_url, warn
        self._opened = partial(opened, access=access)
        self._archives: ArchiveReader | None = None

    def pages(self, sources: Sequence[str]) -> Iterator[SourcePage]:
        for name in sources:
            own = Path(inner_name(name)).name
            if is_web_page(name):
                yield SourcePage(name, name)
            elif is_web_address(name):
                yield from self._file(name)
            elif _PAGE_NAME.search(own) or _XML_NAME.search(own) or self._is_wanted(own):
                yield _saved(name if "://" in name else str(Path(name).absolute()), own, self._base_url)
            else:
                yield from self._folder(name) if is_folder(name) else self._file(name)
        if self._archives:
            yield from self._archives.revisited(self._opened)

    def _folder(self, name: str) -> Iterator[SourcePage]:
        found = False
        for path, inner in files_in(name):
            if ARCHIVE_NAME.search(inner):
                yield from self._file(path)
            elif _PAGE_NAME.search(inner) or self._is_wanted(inner):
                yield _saved(path, inner, self._base_url)
            else:
                continue
            found = True
        if not found:
            raise InputError(
                f"{name}: this folder holds no .html or .warc files, no feeds, and no JSON or XML with a template"
            )

    def _is_wanted(self, name: str) -> bool:
        """A .json or .xml file may be anything, so it is a page only if a template has the URL that its name gives."""
        is_data = bool(_DATA_NAME.search(name))
        return is_data and _has_template(self._catalog, _saved(name, name, self._base_url).url or "")

    def _file(self, name: str) -> Iterator[SourcePage]:
        shown, started, page = shown_name(name), False, None
        try:
            with self._opened(name) as file:
                if file.peek().startswith((WARC_START, ARC_START, ZIP_START)):
                    started = not file.peek().startswith(ZIP_START) or bool(ARCHIVE_NAME.search(shown))
                    found = self._archived(file, name)
                else:
                    found = (source_page(entry, place, name) for place, entry in entries(file, shown))
                for page in found:
                    yield page
        except InputError as error:
            if not (started or page):
                raise
            yield (page := SourcePage(None, shown, error=str(error)))
        if page is None:
            self._warn("empty-source", f"{shown}: it lists no pages")

    def _archived(self, file: io.BufferedReader, name: str) -> Iterator[SourcePage]:
        from registry.sources.archives import ArchiveReader

        has_template = partial(_has_template, self._catalog)
        self._archives = self._archives or ArchiveReader(self._catalog.limits, has_template, self._warn)
        return self._archives.pages(file, name)


def _has_template(catalog: Catalog, url: str) -> bool:
    try:
        return catalog.best(url) is not None
    except InputError:
        return False


def _saved(path: str, inner: str, base_url: str | None) -> SourcePage:
    address = quote(
        re.sub(r"(^|/)index\.html?$", r"\1", inner.removesuffix(".gz")), "/?=&+,@:", errors="surrogateescape"
    )
    if base_url:
        return SourcePage(base_url + address, path, path)
    return SourcePage(
        ("https://" if _MIRRORED_HOST.match(address) else UNKNOWN_SITE) + address, path, path, guessed=True
    )


def source_page(entry: Entry | str, place: str, source: str) -> SourcePage:
    """A path is relative to the file that lists it."""
    if isinstance(entry, str):
        return SourcePage(None, place, error=f"{place}: {entry}")
    url, path, time = entry.get("url"), entry.get("path"), entry.get("time")
    if not isinstance(url, str):
        return SourcePage(None, place, error=f'{place}: it has no url; expected {{"url": …, "path": …}}')
    if not isinstance(path, str | None):
        return SourcePage(url, place, error=f"{place}: the path must be text")
    if slip := None if path else next((key for key in ("file", "filename", "html", "paths") if entry.get(key)), None):
        return SourcePage(
            url, place, error=f"{place}: there is no key '{slip}'; {expected('path', ['url', 'path', 'time'])}"
        )
    if path and "://" not in path:
        path = _beside(source, path)
    try:
        return SourcePage(url.strip(), place, path or None, time=moment(str(time)) if time else None)
    except (ValueError, OverflowError) as error:
        return SourcePage(url, place, error=f"{place}: the time '{time}' can't be read: {error}")


def _beside(source: str, path: str) -> str:
    if "://" in source:  # so a list from elsewhere can't name a local file by accident
        source = source.partition("?")[0] if is_web_address(source) else source
        return renamed(source, f"{inner_name(source).rpartition('/')[0]}/{PurePosixPath(path.lstrip('/'))}")
    found = Path(source).parent.absolute() / Path(path).expanduser()
    return str(found) if "\\" not in path or found.exists() else str(found).replace("\\", "/")
