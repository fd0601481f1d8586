"""A first pass over a batch's sources for `--learn`, which keeps a sample of each host's pages on disk."""

import pickle
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from functools import partial
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from icdl.learn.frame.templates import LEAST_PAGES, SAMPLE
from icdl.urls.page_url import page_url
from pml.errors import InputError
from registry.catalog.layers import CopiedLayer, DirectoryLayer
from registry.net.kept_answers import KeptAnswers
from registry.net.raw_page import RawPage
from registry.page.address import stated_url
from registry.page.pipeline import read_page
from registry.progress import Reporter
from registry.runs.batch.job import Job
from registry.runs.batch.options import BatchOptions
from registry.runs.frames import FILE_NAME, has_template, learned_files
from registry.sources.page import SourcePage
from registry.sources.reader import pages_of


class Samples:
    """Of each host's pages, those whose URLs hash lowest, so that their order doesn't matter. They are kept on disk."""

    def __init__(self, path: Path) -> None:
        self._db = sqlite3.connect(path, check_same_thread=False)
        self._db.executescript(
            """PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;
            CREATE TABLE pages (host TEXT, rank BLOB, page BLOB, PRIMARY KEY (host, rank))"""
        )

    def close(self) -> None:
        self._db.close()

    def add(self, host: str, page: SourcePage) -> None:
        rank = sha256(str(page.url).encode(errors="replace")).digest()[:8]
        query = "SELECT rank FROM pages WHERE host = ? ORDER BY rank LIMIT 1 OFFSET ?"
        if (last := self._db.execute(query, [host, SAMPLE - 1]).fetchone()) and last[0] <= rank:
            return
        added = self._db.execute("INSERT OR IGNORE INTO pages VALUES (?, ?, ?)", [host, rank, pickle.dumps(page)])
        if last and added.rowcount:
            self._db.execute("DELETE FROM pages WHERE host = ? AND rank = ?", [host, last[0]])

    def __iter__(self) -> Iterator[tuple[str, list[SourcePage]]]:
        """The hosts that have pages enough."""
        for (host,) in self._db.execute("SELECT host FROM pages GROUP BY host HAVING count(*) >= ?", [LEAST_PAGES]):
            rows = self._db.execute("SELECT page FROM pages WHERE host = ? ORDER BY rank", [host])
            yield host, [pickle.loads(row[0]) for row in rows]


def _placed(page: SourcePage, job: Job) -> SourcePage:
    """A saved page's own word on its address counts, as it does when the page is parsed."""
    if not page.guessed or (loaded := page.loaded(job.catalog.limits, job.access)).error:
        return page
    return page._replace(url=stated_url(read_page(loaded.raw(), job.catalog.limits)) or page.url)


def _sample(pages: Iterable[SourcePage], job: Job, samples: Samples, spool: IO[bytes] | None) -> None:
    for page in pages:
        if spool:
            pickle.dump(page, spool)
        try:
            if page.url and not page.error:
                placed = _placed(page, job)
                samples.add(page_url(str(placed.url)).host, placed)
        except InputError:
            continue  # the run itself reports it


def _spooled(spool: IO[bytes]) -> Iterator[SourcePage]:
    end = spool.tell()
    spool.seek(0)
    while spool.tell() < end:
        yield pickle.load(spool)


def _bodies(host_pages: list[SourcePage], job: Job, delay: float, kept: KeptAnswers[RawPage]) -> list[RawPage]:
    loaded = [page.loaded(job.catalog.limits, job.access) for page in host_pages]
    pages = [page.raw() for page in loaded if page.body is not None and not page.error]
    for page in (page for page in loaded if page.is_unfetched):
        from registry.page.fetch import obtain

        with suppress(InputError):  # the run itself reports it
            pages.append(obtain(job.catalog, str(page.url), job.access, render=False))
            kept.keep(page.url, pages[-1])
        time.sleep(delay)
    return pages


def _with_body(page: SourcePage, kept: KeptAnswers[RawPage]) -> SourcePage:
    if not page.is_unfetched or (raw := kept.take(page.url)) is None:
        return page
    url, body, encoding, retrieved, media_type = raw
    assert isinstance(body, bytes)
    return page._replace(url=url, body=body, encoding=encoding, time=retrieved, media_type=media_type)


def with_frames(
    job: Job, options: BatchOptions, stack: ExitStack, reporter: Reporter
) -> tuple[Job, Iterator[SourcePage] | None, Callable[[SourcePage], SourcePage]]:
    """The job with what was learned, and all the pages if their sources can't be read twice.

    The function gives a page its body, if that was fetched for the sample.
    """
    folder = Path(stack.enter_context(TemporaryDirectory(prefix="icdl-learn-")))
    is_local = all(Path(name).is_file() or Path(name).is_dir() for name in options.names if name != "-")
    can_repeat = options.by_file or (is_local and "-" not in options.names)
    spool = None if can_repeat else stack.enter_context((folder / "pages").open("w+b"))
    catalog, kept = job.catalog, KeptAnswers[RawPage](folder)
    layer = DirectoryLayer("learned", folder / "templates", catalog.limits)
    with closing(Samples(folder / "samples")) as samples:
        warn = reporter.warn if spool else Reporter().warn  # or the second pass gives the warnings
        _sample(pages_of(options.names, catalog, options.base_url, warn, job.access), job, samples, spool)
        wanted = ((host, own) for host, own in samples if not has_template(catalog, host))
        readers = ((host, partial(_bodies, own, job, options.delay, kept)) for host, own in wanted)
        for host, text in learned_files(readers, catalog.limits, options.workers, reporter):
            layer.folder(host).mkdir(parents=True, exist_ok=True)
            (layer.folder(host) / FILE_NAME).write_text(text, encoding="utf-8")
    learned = CopiedLayer(layer) if options.scheduler else layer
    job = replace(job, catalog=replace(catalog, learned=learned))
    return job, _spooled(spool) if spool else None, partial(_with_body, kept=kept)
