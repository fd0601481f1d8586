"""The pages in a run's archives."""

import io
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, suppress
from typing import Any

from pml.errors import InputError
from pml.limits import Limits
from pml.pages import is_feed
from registry.display import counted
from registry.net.messages import HTML_TYPES, content_type, is_page_type
from registry.sources.filesystems import shown_name
from registry.sources.page import SourcePage, moment
from registry.sources.records import body_of, records_in
from registry.sources.revisits import Revisit, Revisits, own_keys, wanted_keys

_NO_PAGE = "not a page"


class ArchiveReader:
    """Redirects, errors, images and the like are passed over, and counted.

    So are JSON and XML, which archives of browsing are full of, unless they are feeds or a template has their URL.
    """

    def __init__(self, limits: Limits, has_template: Callable[[str], bool], warn: Callable[[str, str], None]) -> None:
        self._limits, self._has_template, self._warn = limits, has_template, warn
        self._revisits = Revisits()

    def pages(self, file: io.BufferedReader, source: str) -> Iterator[SourcePage]:
        shown, skipped = shown_name(source), Counter[str]()
        for place, record in records_in(file, source, shown):
            if isinstance(page := self._page(record, place), str):
                skipped[page] += 1
            elif page and record.rec_type == "revisit":
                yield from filter(None, [self._revisits.resolved(wanted_keys(record), Revisit(page, shown))])
            elif page:
                self._revisits.remember(source, [] if page.error else own_keys(record), page)
                yield page
        if skipped:
            causes = ", ".join(f"{count:,} {cause}" for cause, count in skipped.most_common())
            self._warn("skipped", f"{shown}: skipped {counted(skipped.total(), 'record')}: {causes}")

    def revisited(self, opened: Callable[[str], AbstractContextManager[io.BufferedReader]]) -> Iterator[SourcePage]:
        """At the run's end, the revisits whose originals weren't among the recent pages."""
        yield from self._revisits.from_recent()
        for source in (source for source in self._revisits.sources_to_read() if source != "-"):
            try:
                with opened(source) as file:
                    yield from self._answers_in(file, source)
            except InputError as error:
                self._warn("skipped", f"looking for the originals of revisits: {error}")
        for archive, count in Counter(revisit.archive for revisit in self._revisits.unanswered).items():
            cause = "whose original isn't a page of these sources; give the archives that it refers to as well"
            self._warn("skipped", f"{archive}: skipped {counted(count, 'revisit record')} {cause}")

    def _answers_in(self, file: io.BufferedReader, source: str) -> Iterator[SourcePage]:
        for place, record in records_in(file, source, shown_name(source)):
            is_wanted = record.rec_type != "revisit" and self._revisits.is_wanted(keys := own_keys(record))
            if is_wanted and isinstance(page := self._page(record, place), SourcePage) and not page.error:
                yield from self._revisits.answered_by(keys, page)

    def _page(self, record: Any, place: str) -> SourcePage | str | None:
        """The page, or why this answer is skipped. Requests and notes on the crawl give None."""
        http, url = record.http_headers, record.rec_headers.get_header("WARC-Target-URI") or ""
        if record.rec_type not in ("response", "resource", "revisit") or not url.startswith(("http:", "https:")):
            return None
        is_revisit = record.rec_type == "revisit"
        if (status := http.get_statuscode() if http else "200") != "200" and not (is_revisit and status == "304"):
            return "redirected" if status.startswith("3") and status != "304" else f"with status {status[:3] or 'none'}"
        stated = http.get_header("Content-Type") if http else None if is_revisit else record.content_type
        kind, charset = content_type(stated)
        if not is_page_type(kind):
            return _NO_PAGE
        page = SourcePage(url, place, encoding=charset, media_type=kind)
        with suppress(ValueError):
            page = page._replace(time=moment(record.rec_headers.get_header("WARC-Date") or ""))
        is_wanted = kind in HTML_TYPES or self._has_template(url)
        if is_revisit:
            return page if is_wanted or "xml" in kind else _NO_PAGE
        try:
            body = body_of(record, self._limits.page_bytes)
        except ValueError as error:
            is_wanted = is_wanted or kind.endswith(("rss+xml", "atom+xml"))
            return SourcePage(url, place, error=f"{place}: {error}") if is_wanted else _NO_PAGE
        return page._replace(body=body) if is_wanted or is_feed(body) else _NO_PAGE
