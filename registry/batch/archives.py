"""The pages in a WARC file."""

import io
from collections.abc import Callable, Iterator
from contextlib import suppress
from types import SimpleNamespace
from typing import Any

from warcio.archiveiterator import WARCIterator
from warcio.exceptions import ArchiveLoadFailed

from pml.errors import InputError
from pml.limits import Limits
from pml.pages import is_feed
from registry.batch.listed import ListedPage
from registry.batch.times import moment
from registry.net.codings import CODINGS
from registry.net.messages import HTML_TYPES, content_type, is_page_type


def archived_pages(
    file: io.BufferedReader, name: str, limits: Limits, has_template: Callable[[str], bool]
) -> Iterator[ListedPage]:
    """Requests, redirects, errors, images and the like are passed over.

    So are JSON and XML, which archives of browsing are full of, unless they are feeds or a template has their URL.
    """
    number = 0
    try:
        # read1 gives what there is, so the records before a cut in a zipped file still come.
        for number, record in enumerate(WARCIterator(SimpleNamespace(read=file.read1)), start=1):
            if page := _page(record, f"{name}: record {number}", limits, has_template):
                yield page
    except (ArchiveLoadFailed, AttributeError):  # warcio raises the latter for a record with no URI
        raise InputError(f"{name}: the archive is damaged after record {number}") from None


def _page(record: Any, place: str, limits: Limits, has_template: Callable[[str], bool]) -> ListedPage | None:
    http, url = record.http_headers, record.rec_headers.get_header("WARC-Target-URI") or ""
    if record.rec_type not in ("response", "resource") or not url.startswith(("http:", "https:")):
        return None
    kind, charset = content_type(http.get_header("Content-Type") if http else record.content_type)
    if not is_page_type(kind) or (http and http.get_statuscode() != "200"):
        return None
    body = record.content_stream().read(limits.max_bytes + 1)
    if not (kind in HTML_TYPES or is_feed(body) or has_template(url)):
        return None
    page = ListedPage(url, place, body=body, encoding=charset, media_type=kind)
    if (coding := (http and http.get_header("Content-Encoding")) or "").lower() not in CODINGS:
        return ListedPage(url, place, error=f"{place}: the content encoding '{coding}' can't be read")
    while record.raw_stream.read(2**16):
        pass
    if record.raw_stream.limit > 0 or record.rec_headers.get_header("WARC-Truncated"):
        return ListedPage(url, place, error=f"{place}: the page was cut short in the archive")
    with suppress(ValueError):
        return page._replace(time=moment(record.rec_headers.get_header("WARC-Date") or ""))
    return page
