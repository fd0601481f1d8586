"""The pages in a WARC file."""

import io
from collections.abc import Iterator
from contextlib import suppress
from types import SimpleNamespace
from typing import Any

from warcio.archiveiterator import WARCIterator
from warcio.exceptions import ArchiveLoadFailed

from pml.errors import InputError
from pml.limits import Limits
from registry.batch.listed import ListedPage, moment
from registry.net.messages import PAGE_TYPES, content_type

_CODINGS = ("", "identity", "gzip", "x-gzip", "deflate")


def archived_pages(file: io.BufferedReader, name: str, limits: Limits) -> Iterator[ListedPage]:
    """Requests, redirects, errors, images and the like are passed over."""
    number = 0
    try:
        # read1 gives what there is, so the records before a cut in a zipped file still come.
        for number, record in enumerate(WARCIterator(SimpleNamespace(read=file.read1)), start=1):
            if page := _page(record, f"{name}: record {number}", limits):
                yield page
    except (ArchiveLoadFailed, AttributeError):  # warcio raises the latter for a record with no URI
        raise InputError(f"{name}: the archive is damaged after record {number}") from None


def _page(record: Any, place: str, limits: Limits) -> ListedPage | None:
    http, url = record.http_headers, record.rec_headers.get_header("WARC-Target-URI") or ""
    if record.rec_type not in ("response", "resource") or not url.startswith(("http:", "https:")):
        return None
    kind, charset = content_type(http.get_header("Content-Type") if http else record.content_type)
    if kind not in PAGE_TYPES or (http and http.get_statuscode() != "200"):
        return None
    page = ListedPage(
        url,
        place,
        body=record.content_stream().read(limits.max_bytes + 1),
        encoding=charset,
    )
    if (coding := (http and http.get_header("Content-Encoding")) or "").lower() not in _CODINGS:
        return ListedPage(url, place, error=f"{place}: the content encoding '{coding}' can't be read")
    while record.raw_stream.read(2**16):
        pass
    if record.raw_stream.limit > 0 or record.rec_headers.get_header("WARC-Truncated"):
        return ListedPage(url, place, error=f"{place}: the page was cut short in the archive")
    with suppress(ValueError):
        return page._replace(time=moment(record.rec_headers.get_header("WARC-Date") or ""))
    return page
