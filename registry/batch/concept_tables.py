"""Results as a table for each concept. A first pass finds the columns, so memory doesn't grow with the rows."""

import csv
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from registry.page.tables import Row, cell, column_name, rows

_GROUP_ROWS = 5000
_PROBLEMS = "@problems"


def _rows(results: Path) -> Iterator[tuple[str, Row]]:
    with results.open("rb") as file:
        for result in map(json.loads, file):
            yield from ((row["@type"], row) for row in rows(result))
            yield from ((_PROBLEMS, {"@page": result["url"], **problem}) for problem in result["problems"])


def _file_names(concepts: list[str], suffix: str) -> dict[str, str]:
    names: dict[str, str] = {}
    for concept in concepts:
        stem = "_problems" if concept == _PROBLEMS else re.sub(r"[^\w-]+", "-", concept).strip("-_")[:80] or "concept"
        while f"{stem}.{suffix}".lower() in map(str.lower, names.values()):
            stem += "_"
        names[concept] = f"{stem}.{suffix}"
    return names


def _kind(value: object) -> str:
    if isinstance(value, bool | int | float | str):
        return "str" if isinstance(value, int) and abs(value) >= 2**63 else type(value).__name__
    return "json"


def write_tables(results: Path, folder: Path, format: str) -> None:
    kinds: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for concept, row in _rows(results):
        for key, value in row.items():
            items = value if isinstance(value, list) else [value]
            kinds[concept][key] |= {_kind(item) for item in items if item is not None}
            kinds[concept][key] |= {"list"} if isinstance(value, list) else set()
    (folder / f"_problems.{format}").unlink(missing_ok=True)
    with ExitStack() as stack:
        table = _Csv if format == "csv" else _Parquet
        writers = {c: table(folder / name, kinds[c], stack) for c, name in _file_names(list(kinds), format).items()}
        for concept, row in _rows(results):
            writers[concept].add(row)


class _Csv:
    def __init__(self, path: Path, kinds: dict[str, set[str]], stack: ExitStack) -> None:
        # Excel needs the byte-order mark to read UTF-8.
        self.writer = csv.writer(stack.enter_context(path.open("w", encoding="utf-8-sig", newline="")))
        self.columns = list(kinds)
        self.writer.writerow(cell(column_name(key)) for key in self.columns)

    def add(self, row: Row) -> None:
        self.writer.writerow(cell(row.get(key)) for key in self.columns)


class _Parquet:
    """A column whose values are of several kinds holds text."""

    def __init__(self, path: Path, kinds: dict[str, set[str]], stack: ExitStack) -> None:
        import pyarrow
        import pyarrow.parquet

        plain = {("int",): "int64", ("float",): "float64", ("float", "int"): "float64", ("bool",): "bool"}
        self.types = {k: (plain.get(tuple(sorted(of - {"list"})), "string"), "list" in of) for k, of in kinds.items()}
        fields = [
            (column_name(key), pyarrow.list_(pyarrow.type_for_alias(name)) if many else name)
            for key, (name, many) in self.types.items()
        ]
        self.schema, self.make = pyarrow.schema(fields), pyarrow.table
        self.writer = stack.enter_context(pyarrow.parquet.ParquetWriter(path, self.schema))
        self.waiting: list[list[Any]] = []
        stack.callback(self.flush)

    def add(self, row: Row) -> None:
        def fitted(value: Any, name: str, many: bool) -> Any:
            if many and value is not None:
                return [fitted(item, name, False) for item in (value if isinstance(value, list) else [value])]
            if name == "float64" and value is not None:
                return float(value)
            return value if name != "string" or isinstance(value, str | None) else json.dumps(value, ensure_ascii=False)

        self.waiting.append([fitted(row.get(key), *kind) for key, kind in self.types.items()])
        if len(self.waiting) == _GROUP_ROWS:
            self.flush()

    def flush(self) -> None:
        if self.waiting:
            self.writer.write_table(self.make(list(map(list, zip(*self.waiting, strict=True))), schema=self.schema))
        self.waiting = []
