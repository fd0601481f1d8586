"""Results as a table for each concept, in files or in memory. Files take two passes, so that memory stays flat."""

import csv
import json
import re
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, TypeAlias

from pml.errors import InputError, Problem, expected
from registry.display import counted
from registry.errors import need_extra
from registry.page.tables import TIME, Row, cell, column_name, rows

if TYPE_CHECKING:
    import pyarrow

ColumnKinds: TypeAlias = dict[str, set[str]]
"""For each column, the kinds of value that it holds, and "list" if some are in lists."""

_TYPES = {("int",): "int64", ("float",): "float64", ("float", "int"): "float64", ("bool",): "bool"}


def _kind(value: object) -> str:
    if isinstance(value, bool | int | float | str):
        return "str" if isinstance(value, int) and abs(value) >= 2**63 else type(value).__name__
    return "json"


def note_kinds(kinds: ColumnKinds, row: Row) -> None:
    for key, value in row.items():
        items = value if isinstance(value, list) else [value]
        kinds.setdefault(key, set()).update(_kind(item) for item in items if item is not None)
        if isinstance(value, list):
            kinds[key].add("list")


def _fitted(value: Any, name: str, many: bool) -> Any:
    if many and value is not None:
        return [_fitted(item, name, False) for item in (value if isinstance(value, list) else [value])]
    if name == "timestamp" and value is not None:
        return datetime.fromisoformat(value)
    if name == "float64" and value is not None:
        return float(value)
    return value if name != "string" or isinstance(value, str | None) else json.dumps(value, ensure_ascii=False)


class ArrowColumns:
    """A column whose values are of several kinds holds text."""

    def __init__(self, kinds: ColumnKinds) -> None:
        import pyarrow

        self._types = {k: (_TYPES.get(tuple(sorted(of - {"list"})), "string"), "list" in of) for k, of in kinds.items()}
        if TIME in self._types:
            self._types[TIME] = "timestamp", False

        def arrow_type(name: str, many: bool) -> "pyarrow.DataType":
            one = pyarrow.timestamp("ms", "UTC") if name == "timestamp" else pyarrow.type_for_alias(name)
            return pyarrow.list_(one) if many else one

        self.schema = pyarrow.schema((column_name(key), arrow_type(*kind)) for key, kind in self._types.items())

    def table(self, rows: Sequence[Row]) -> "pyarrow.Table":
        import pyarrow

        columns = [[_fitted(row.get(key), *kind) for row in rows] for key, kind in self._types.items()]
        return pyarrow.table(columns, schema=self.schema)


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


_PROBLEM_COLUMNS = ("@page", "level", "code", "message")


class ConceptFrames:
    def __init__(self, results: Iterable[dict[str, Any]]) -> None:
        need_extra("parquet", "pyarrow")
        self._rows: dict[str, list[Row]] = defaultdict(list)
        for concept, row in concept_rows(results):
            self._rows[concept].append(row)
        self._problems = self._rows.pop(PROBLEMS, [])

    def table(self, concept: str | None, alarms: Sequence[Problem]) -> "pyarrow.Table":
        """A page with an error may lack its rows, so that gives a warning, as each of the run's `alarms` does."""
        if concept == "_problems":
            return ArrowColumns({name: {"str"} for name in _PROBLEM_COLUMNS}).table(self._problems)
        errors = [problem for problem in self._problems if problem["level"] == "error"]
        failed = f"{counted(len(errors), 'error')}, which to_arrow('_problems') lists" if errors else ""
        outer = [name for name, rows in self._rows.items() if any("@parent" not in row for row in rows)]
        if concept is None and len(outer) == 1:
            concept = outer[0]
        if concept not in self._rows:
            cause = f"no page gave a '{concept}'" if concept else "name the concept whose table you want"
            known = f"{cause}; {expected(concept or '', self._rows)}" if self._rows else "the run gave no rows"
            raise InputError(f"{known}; it had {failed}" if errors else known)
        if errors:
            warnings.warn(f"the run had {failed}; the first: {errors[0]['message']}", stacklevel=3)
        for alarm in alarms:
            warnings.warn(alarm.message, stacklevel=3)
        kinds: ColumnKinds = {}
        for row in self._rows[concept]:
            note_kinds(kinds, row)
        return ArrowColumns(kinds).table(self._rows[concept])
