"""Results as a table for each concept. A first pass finds the columns, so memory doesn't grow with the rows."""

import csv
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from registry.batch.arrow import ArrowColumns, ColumnKinds, note_kinds
from registry.page.tables import Row, cell, column_name, rows

_GROUP_ROWS = 5000
PROBLEMS = "@problems"


def concept_rows(results: Iterable[dict[str, Any]]) -> Iterator[tuple[str, Row]]:
    """Each row, with the table that it belongs in."""
    for result in results:
        yield from ((row["@type"], row) for row in rows(result))
        yield from ((PROBLEMS, {"@page": result["url"], **problem}) for problem in result["problems"])


def _rows(results: Path) -> Iterator[tuple[str, Row]]:
    with results.open("rb") as file:
        yield from concept_rows(map(json.loads, file))


def _file_names(concepts: list[str], suffix: str) -> dict[str, str]:
    names: dict[str, str] = {}
    for concept in concepts:
        stem = "_problems" if concept == PROBLEMS else re.sub(r"[^\w-]+", "-", concept).strip("-_")[:80] or "concept"
        while f"{stem}.{suffix}".lower() in map(str.lower, names.values()):
            stem += "_"
        names[concept] = f"{stem}.{suffix}"
    return names


def write_tables(results: Path, folder: Path, format: str) -> None:
    kinds: dict[str, ColumnKinds] = defaultdict(dict)
    for concept, row in _rows(results):
        note_kinds(kinds[concept], row)
    (folder / f"_problems.{format}").unlink(missing_ok=True)
    with ExitStack() as stack:
        table = _Csv if format == "csv" else _Parquet
        writers = {c: table(folder / name, kinds[c], stack) for c, name in _file_names(list(kinds), format).items()}
        for concept, row in _rows(results):
            writers[concept].add(row)


class _Csv:
    def __init__(self, path: Path, kinds: ColumnKinds, stack: ExitStack) -> None:
        # Excel needs the byte-order mark to read UTF-8.
        self.writer = csv.writer(stack.enter_context(path.open("w", encoding="utf-8-sig", newline="")))
        self.columns = list(kinds)
        self.writer.writerow(cell(column_name(key)) for key in self.columns)

    def add(self, row: Row) -> None:
        self.writer.writerow(cell(row.get(key)) for key in self.columns)


class _Parquet:
    def __init__(self, path: Path, kinds: ColumnKinds, stack: ExitStack) -> None:
        import pyarrow.parquet

        self.columns = ArrowColumns(kinds)
        self.writer = stack.enter_context(pyarrow.parquet.ParquetWriter(path, self.columns.schema))
        self.waiting: list[Row] = []
        stack.callback(self.flush)

    def add(self, row: Row) -> None:
        self.waiting.append(row)
        if len(self.waiting) == _GROUP_ROWS:
            self.flush()

    def flush(self) -> None:
        if self.waiting:
            self.writer.write_table(self.columns.table(self.waiting))
        self.waiting = []
