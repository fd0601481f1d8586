"""Where a batch's outcomes go. Every format is first a stream of lines, which can be cut back to resume."""

import json
import os
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import BinaryIO, Protocol, TypeAlias, get_args

from pml.errors import InputError
from registry.arguments import StrPath, choice
from registry.catalog.catalog import Catalog
from registry.endings import format_for
from registry.errors import need_extra
from registry.files import is_replaceable, unfinished_name
from registry.locks import lock_beside, sole_writer
from registry.page.format_names import BatchFormat
from registry.page.tables import for_tables
from registry.progress import Reporter
from registry.runs.batch.outcome import Outcome
from registry.runs.batch.repeats import DUPLICATE, Repeats

FORMATS: tuple[str, ...] = get_args(BatchFormat)
_TABLES = ("csv", "parquet")
_FOLDERS = (*_TABLES, "markdown")


class Sink(Protocol):
    def locked(self) -> AbstractContextManager[None]:
        """Keep other writers out."""

    def open(self, offset: int) -> None:
        """Start, from what `settle` last gave, or from 0."""

    def write(self, outcome: Outcome) -> list[str]:
        """Give the errors that a person must be told of, since the output doesn't hold them."""

    def settle(self) -> int:
        """Make what was written last."""

    def finish(self) -> None: ...

    def close(self) -> None:
        """Let go, whether it has finished or not."""


Destination: TypeAlias = StrPath | BinaryIO


def path_of(output: Destination | None) -> Path | None:
    return Path(output) if isinstance(output, str | os.PathLike) else None


def output_lock(path: Path | None, is_folder: bool = False) -> AbstractContextManager[None]:
    """A stream or a device needs none."""
    if path is None or not (is_folder or is_replaceable(path)):
        return nullcontext()
    return sole_writer(lock_beside(path / "tables" if is_folder else path), path)


def format_of(output: Destination | None, to: str | None = None, formats: Sequence[str] = FORMATS) -> str:
    """`to`, or else the one that the output's name stands for."""
    return format_for("-o", path_of(output), formats, "jsonl", choice("--to", to, formats) if to else None)


class Output:
    """A file or a stream for the formats of lines, and a folder for the tables and for Markdown.

    A `staged` file is written beside its place, and takes that place only when it is whole.
    """

    def __init__(
        self, format: str, output: Destination, catalog: Catalog, staged: bool = False, reporter: Reporter | None = None
    ) -> None:
        path, self._reporter, self._repeats = path_of(output), reporter or Reporter(), Repeats()
        self.format, self.path, self._lines, self._catalog = format, path, path, catalog
        self._file: BinaryIO | None = None if isinstance(output, str | os.PathLike) else output
        if format in _FOLDERS:
            if path is None or path.is_file():
                each = "concept" if format in _TABLES else "page"
                raise InputError(f"--to {format} writes a file for each {each}, so it needs -o with a folder")
            self._lines = path / ".results.jsonl"
        elif staged and path and is_replaceable(path):
            self._lines = unfinished_name(path)
        if format == "parquet":
            need_extra("parquet", "pyarrow")

    @property
    def progress_path(self) -> Path | None:
        is_file = self._lines and (self._lines.is_file() or not self._lines.exists())
        return self._lines.with_name(self._lines.name + ".progress") if self._lines and is_file else None

    @property
    def _seen_path(self) -> Path | None:
        """Where `--unique` keeps the texts so far, for `--resume`."""
        return self.progress_path and self.progress_path.with_suffix(".seen")

    def locked(self) -> AbstractContextManager[None]:
        return output_lock(self.path, is_folder=self.format in _FOLDERS)

    def open(self, offset: int) -> None:
        if self._lines:
            if offset and (not self._lines.exists() or self._lines.stat().st_size < offset):
                raise InputError(f"{self._lines}: it has lost what the earlier run wrote; leave out --resume")
            self._lines.parent.mkdir(parents=True, exist_ok=True)
            self._file = self._lines.open("ab" if offset else "wb")
            if offset:
                self._file.truncate(offset)
                self._file.seek(offset)
        self._repeats = Repeats(self._seen_path, offset)

    def write(self, outcome: Outcome) -> list[str]:
        assert self._file is not None
        outcome = self._repeats.sifted(outcome)
        if self.format == "markdown":
            self._file.write(self._page_line(outcome))
        elif self.format != "nquads":
            data = for_tables(outcome.data, self._catalog) if self.format in _TABLES else outcome.data
            self._file.write(json.dumps(data, ensure_ascii=False).encode(errors="replace") + b"\n")
        elif not outcome.errors:
            self._file.write(outcome.nquads().encode())
        if not self._lines:
            self._file.flush()
        return [] if self.format == "jsonl" else outcome.errors

    def _page_line(self, outcome: Outcome) -> bytes:
        """A page that gets no file is reported, since the folder can't show why."""
        from registry.runs.batch.markdown_folder import folder_line

        line = folder_line(outcome)
        self._reporter.report(problem for problem in outcome.problems if problem.code == DUPLICATE)
        if not (line["draft"] or line["target"] or outcome.errors):
            self._reporter.warn("no-text", f"{outcome.url}: the page has no main text, so it has no file")
        return json.dumps(line, ensure_ascii=False).encode(errors="replace") + b"\n"

    def settle(self) -> int:
        assert self._file is not None
        self._file.flush()
        if not self.progress_path:
            return 0
        os.fsync(self._file.fileno())
        self._repeats.settle(offset := self._file.tell())
        return offset

    def finish(self) -> None:
        if self.format in _TABLES and self._lines and self.path:
            from registry.runs.batch.tables import write_tables

            write_tables(self._lines, self.path, self.format)
        elif self.format == "markdown" and self._lines and self.path:
            from registry.runs.batch.markdown_folder import write_folder

            write_folder(self._lines, self.path)
        elif self._lines and self.path and self._lines != self.path:
            self._lines.replace(self.path.resolve())

    def close(self) -> None:
        self._repeats.close()
        if self._lines and self._file:
            self._file.close()
            may_resume = self.progress_path and self.progress_path.exists()
            if self._seen_path and not may_resume:
                self._seen_path.unlink(missing_ok=True)
            if self.format in _FOLDERS and not may_resume:
                self._lines.unlink()
            elif self.format not in _FOLDERS and self._lines != self.path:
                self._lines.unlink(missing_ok=True)
