"""Everything that `batch` and `export` take, as one stream of pages."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from icdl.urls import page_url
from pml.errors import InputError, expected
from registry.batch.filesystems import files_in, is_folder, matching, opened
from registry.batch.listed import ListedPage
from registry.batch.listing import Entry, entries
from registry.batch.times import moment
from registry.catalog.catalog import Catalog

UNKNOWN_SITE = "https://saved.invalid/"
_PAGE_NAME = re.compile(r"(?i)\.(?:x?html?|shtml|rss|atom)(?:\.gz)?$")
_XML_NAME = re.compile(r"(?i)\.xml(?:\.gz)?$")
_DATA_NAME = re.compile(r"(?i)\.(?:json|xml)(?:\.gz)?$")
_ARCHIVE_NAME = re.compile(r"(?i)\.warc(?:\.gz)?$")
_LIST_NAME = re.compile(r"(?i)\.(?:warc|jsonl|ndjson|csv|tsv|txt)(?:\.gz)?$")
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


def pages_of(
    sources: Sequence[str],
    catalog: Catalog,
    base_url: str | None = None,
    on_empty: Callable[[str], None] = lambda _: None,
) -> Iterator[ListedPage]:
    """A source that breaks off gives a page with that error, and the next source is read."""
    base_url = base_url and page_url(base_url).iri.rstrip("/") + "/"
    for name in sources:
        if re.match(r"(?i)https?://", name) and not _LIST_NAME.search(name):
            yield ListedPage(name, name)
        elif _PAGE_NAME.search(name) or _XML_NAME.search(name) or _is_wanted(Path(name).name, base_url, catalog):
            yield _saved(name if "://" in name else str(Path(name).absolute()), Path(name).name, base_url)
        elif is_folder(name):
            yield from _folder(name, base_url, catalog)
        elif first := next(pages := _file(name, catalog), None):
            yield from chain([first], pages)
        else:
            on_empty(f"{'standard input' if name == '-' else name}: it lists no pages")


def _folder(name: str, base_url: str | None, catalog: Catalog) -> Iterator[ListedPage]:
    found = False
    for path, inner in files_in(name):
        if _ARCHIVE_NAME.search(inner):
            yield from _file(path, catalog)
        elif _PAGE_NAME.search(inner) or _is_wanted(inner, base_url, catalog):
            yield _saved(path, inner, base_url)
        else:
            continue
        found = True
    if not found:
        raise InputError(
            f"{name}: this folder holds no .html or .warc files, no feeds, and no JSON or XML with a template"
        )


def _is_wanted(name: str, base_url: str | None, catalog: Catalog) -> bool:
    """A .json or .xml file may be anything, so it is a page only if a template has the URL that its name gives."""
    return bool(_DATA_NAME.search(name)) and _has_template(catalog, _saved(name, name, base_url).url or "")


def _has_template(catalog: Catalog, url: str) -> bool:
    try:
        return catalog.best(url) is not None
    except InputError:
        return False


def _saved(path: str, inner: str, base_url: str | None) -> ListedPage:
    address = quote(
        re.sub(r"(^|/)index\.html?$", r"\1", inner.removesuffix(".gz")), "/?=&+,@:", errors="surrogateescape"
    )
    if base_url:
        return ListedPage(base_url + address, path, path)
    return ListedPage(
        ("https://" if _MIRRORED_HOST.match(address) else UNKNOWN_SITE) + address, path, path, guessed=True
    )


def _file(name: str, catalog: Catalog) -> Iterator[ListedPage]:
    shown, started = "standard input" if name == "-" else name, False
    try:
        with opened(name) as file:
            if file.peek()[:5] == b"WARC/":
                from registry.batch.archives import archived_pages

                started = True
                yield from archived_pages(file, shown, catalog.limits, partial(_has_template, catalog))
                return
            for place, entry in entries(file, shown):
                started = True
                yield listed_page(entry, place, name)
    except InputError as error:
        if not started:
            raise
        yield ListedPage(None, shown, error=str(error))


def listed_page(entry: Entry | str, place: str, source: str) -> ListedPage:
    """A path is relative to the file that lists it."""
    if isinstance(entry, str):
        return ListedPage(None, place, error=f"{place}: {entry}")
    url, path, time = entry.get("url"), entry.get("path"), entry.get("time")
    if not isinstance(url, str):
        return ListedPage(None, place, error=f'{place}: it has no url; expected {{"url": …, "path": …}}')
    if not isinstance(path, str | None):
        return ListedPage(url, place, error=f"{place}: the path must be text")
    if slip := None if path else next((key for key in ("file", "filename", "html", "paths") if entry.get(key)), None):
        return ListedPage(
            url, place, error=f"{place}: there is no key '{slip}'; {expected('path', ['url', 'path', 'time'])}"
        )
    if path and "://" not in path:
        path = _beside(source, path)
    try:
        return ListedPage(url.strip(), place, path or None, time=moment(str(time)) if time else None)
    except (ValueError, OverflowError) as error:
        return ListedPage(url, place, error=f"{place}: the time '{time}' can't be read: {error}")


def _beside(source: str, path: str) -> str:
    if "://" in source:  # so a list from elsewhere can't name a local file by accident
        return f"{source.rpartition('/')[0]}/{PurePosixPath(path.lstrip('/'))}"
    found = Path(source).parent.absolute() / Path(path).expanduser()
    return str(found) if "\\" not in path or found.exists() else str(found).replace("\\", "/")
