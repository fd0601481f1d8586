"""A crawl's pages as a WARC file."""

import io
from pathlib import Path

from warcio.statusandheaders import StatusAndHeaders
from warcio.warcwriter import WARCWriter

from registry.files import replacing
from registry.runs.crawl.rows import stored_page
from registry.runs.crawl.state import CrawlState


def write_archive(state: CrawlState, path: Path) -> None:
    """Each page is a response with its decoded body. Of its headers, only the type is kept, so no cookie is."""
    with replacing(path) as file:
        writer = WARCWriter(file, gzip=path.suffix.lower() == ".gz")
        for page in (stored_page(row) for row in state.rows() if row["status"] == "done"):
            assert isinstance(page.body, bytes) and page.retrieved is not None
            kind = (page.media_type or "text/html") + (f"; charset={page.encoding}" if page.encoding else "")
            http = StatusAndHeaders("200 OK", [("Content-Type", kind)], "HTTP/1.1")
            dated, body = {"WARC-Date": page.retrieved.strftime("%Y-%m-%dT%H:%M:%SZ")}, io.BytesIO(page.body)
            record = writer.create_warc_record(page.url, "response", body, warc_headers_dict=dated, http_headers=http)
            writer.write_record(record)
