"""A crawl's files, written from its state: its pages or its records, and a WARC file."""

import io
import json
import os
from collections.abc import Container, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from pml.errors import InputError
from registry.arguments import choice
from registry.files import is_replaceable, replacing
from registry.progress import Reporter
from registry.runs.batch.outputs import FORMATS, Destination, Output, format_of, output_lock, path_of
from registry.runs.context import Context
from registry.runs.crawl.records import disagreements, outcomes, stored_records
from registry.runs.crawl.rows import Row
from registry.runs.crawl.settings import CrawlOptions
from registry.runs.crawl.state import CrawlState


class CrawlOutputs:
    def __init__(self, context: Context, options: CrawlOptions) -> None:
        self._context, self._output = context, options.output
        self._path, self._warc = path_of(options.output), path_of(options.warc)
        self.format = choice("--to", options.to or format_of(options.output), (*FORMATS, "records"))
        if options.to and options.output is None:
            raise InputError(f"to='{self.format}' is the format of an output, and none is given")
        self._lines = None
        if options.output is not None and self.format != "records":
            self._lines = Output(self.format, options.output, context.catalog, staged=True)

    @contextmanager
    def locked(self) -> Iterator[None]:
        with self._lines.locked() if self._lines else output_lock(self._path), output_lock(self._warc):
            yield

    def in_use(self) -> list[Path]:
        """Those that hold an earlier run."""
        return [path for path in (self._path, self._warc) if path and _holds_something(path)]

    def write(self, state: CrawlState, kept: Container[Path]) -> None:
        """All but those that are to be `kept`. The problems that no output holds are reported."""
        reporter, is_due = self._context.reporter, self._path not in kept
        if self._lines and is_due:
            with closing(self._lines) as lines:
                lines.open(0)
                for page in outcomes(state, self._context.catalog):
                    lines.write(page)
                lines.settle()
                lines.finish()
        if not (self._lines and is_due and self.format == "jsonl"):
            for outcome in filter(None, map(Row.own_outcome, state.rows())):
                outcome.report_unwritten(outcome.errors, reporter)
                outcome.report_missing_fields(reporter)
        _write_records(state, self._output if self.format == "records" and is_due else None, reporter)
        if self._warc and self._warc not in kept:
            _write_archive(state, self._warc)


def _holds_something(path: Path) -> bool:
    if path.is_dir():
        return any(not entry.name.startswith(".") for entry in path.iterdir())
    return is_replaceable(path) and path.exists() and path.stat().st_size > 0


def _write_records(state: CrawlState, output: Destination | None, reporter: Reporter) -> None:
    """Values that disagree are reported, whether there is an output or not."""
    with ExitStack() as stack:
        file = stack.enter_context(replacing(Path(output))) if isinstance(output, str | os.PathLike) else output
        for record in stored_records(state):
            reporter.report(disagreements(record))
            if file:
                file.write(json.dumps(record, ensure_ascii=False).encode(errors="replace") + b"\n")


def _write_archive(state: CrawlState, path: Path) -> None:
    """Each page is a response with its decoded body. Of its headers, only the type is kept, so no cookie is."""
    from warcio.statusandheaders import StatusAndHeaders
    from warcio.warcwriter import WARCWriter

    with replacing(path) as file:
        writer = WARCWriter(file, gzip=path.suffix.lower() == ".gz")
        for page in (row.page() for row in state.rows() if row.status == "done"):
            assert isinstance(page.body, bytes) and page.retrieved is not None
            kind = (page.media_type or "text/html") + (f"; charset={page.encoding}" if page.encoding else "")
            http = StatusAndHeaders("200 OK", [("Content-Type", kind)], "HTTP/1.1")
            dated, body = {"WARC-Date": page.retrieved.strftime("%Y-%m-%dT%H:%M:%SZ")}, io.BytesIO(page.body)
            record = writer.create_warc_record(page.url, "response", body, warc_headers_dict=dated, http_headers=http)
            writer.write_record(record)
