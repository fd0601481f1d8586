"""Results as a table for each concept. A first pass finds the columns, so memory doesn't grow with the rows."""

import csv
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from registry.page.tables import Row, cell, column_name, rows
from registry.runs.batch.arrow import ArrowColumns, ColumnKinds, note_kinds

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
    names = _file_names(list(kinds), format)
    with TemporaryDirectory(prefix=".tables-", dir=folder) as unfinished:
        with ExitStack() as stack:
            table = _Csv if format == "csv" else _Parquet
            writers = {concept: table(Path(unfinished, name), kinds[concept], stack) for concept, name in names.items()}
            for concept, row in _rows(results):
                writers[concept].add(row)
        for name in names.values():
            Path(unfinished, name).replace(folder / name)
    for path in folder.glob(f"*.{format}"):
        if path.name not in names.values() and _is_ours(path):
            path.unlink()


def _is_ours(path: Path) -> bool:
    """Whether an earlier run wrote it. A copy that someone made of such a file has another name, and stays."""
    try:
        if path.suffix == ".csv":
            with path.open(encoding="utf-8-sig", newline="") as file:
                first = next(csv.DictReader(file))
        else:
            import pyarrow.parquet

            with pyarrow.parquet.ParquetFile(path) as table:
                first = next(table.iter_batches(1)).to_pylist()[0]
    except (OSError, ValueError, StopIteration, csv.Error):
        return False
    concept = str(first.get("_type", PROBLEMS))
    return next(iter(first)) == "_page" and _file_names([concept], path.suffix[1:])[concept] == path.name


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
