"""A run's results in memory, as a table for each concept."""

import warnings
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from pml.errors import InputError, Problem, expected
from registry.display import counted
from registry.errors import need_extra
from registry.page.tables import Row
from registry.runs.batch.arrow import ArrowColumns, ColumnKinds, note_kinds
from registry.runs.batch.concept_tables import PROBLEMS, concept_rows

if TYPE_CHECKING:
    import pyarrow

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
