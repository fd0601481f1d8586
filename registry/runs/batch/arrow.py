"""Rows as Arrow tables, with a type for each column."""

import json
from collections.abc import Sequence
from datetime import datetime
from typing import TYPE_CHECKING, Any, TypeAlias

from registry.page.tables import TIME, Row, column_name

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
