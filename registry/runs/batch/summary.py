"""A run's summary: pages, errors and fill rates for each template."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from icdl.urls.page_url import page_url
from pml.errors import Problem, expected
from registry.catalog.catalog import Catalog
from registry.display import aligned
from registry.runs.batch.outcome import Outcome, count_fields

NO_TEMPLATE = "(no template)"
UNREAD = "(not read)"
# A field's rate is well below its fixtures' when it is under this part of theirs.
ALARMING_SHARE = 0.6
MIN_ENTITIES = 5


@dataclass(frozen=True)
class Summary:
    """A run's figures. `templates` has, for each, its counts of pages and how many of its entities have each field.

    `problems` are the first of those that the run's output doesn't hold, and `alarms` those about the run as a whole.
    `older` counts the pages that an export left out, since its store has newer ones.
    """

    pages: int
    errors: int
    templates: dict[str, Any] = field(repr=False)
    problems: list[Problem] = field(repr=False)
    alarms: list[Problem]
    store: str | None = None
    older: int = 0

    @property
    def ok(self) -> bool:
        return not self.errors and all(alarm.level != "error" for alarm in self.alarms)

    def to_dict(self) -> dict[str, Any]:
        """The figures as JSON values."""
        templates = []
        for key, row in self.templates.items():
            host, name = (None, key) if key in (NO_TEMPLATE, UNREAD) else key.split(" ", 1)
            fields = {
                n: {"filled": got, "of": of, "rate": round(got / of, 4)} for n, (got, of) in row["fields"].items()
            }
            templates.append({"host": host, "template": name, **row, "fields": fields})
        problems = [problem._asdict() for problem in (*self.alarms, *self.problems)]
        return {"ok": self.ok, "pages": self.pages, "errors": self.errors, "templates": templates, "problems": problems}

    def table(self) -> str:
        """The figures for a person to read."""
        lines: list[list[object]] = [["template", "pages", "with errors", "with warnings", "filled"]]
        for key, row in sorted(self.templates.items(), key=lambda pair: (-pair[1]["pages"], pair[0])):
            lines.append([key, *(f"{row[what]:,}" for what in ("pages", "errors", "warnings")), ""])
            lines += [[f". {name}", "", "", "", _rate(*counts)] for name, counts in row["fields"].items()]
        return aligned(lines, ruled=True)


class Counts:
    """`rows` is plain JSON, so that a resumed run goes on counting. The fields in `watched` are counted by host too."""

    def __init__(self, rows: dict[str, Any] | None = None, watched: Collection[str] = ()) -> None:
        self.rows: dict[str, Any] = rows or {}
        self.watched = watched

    def add(self, outcome: Outcome, failed: bool = False) -> None:
        template, levels = outcome.template, {problem.level for problem in outcome.problems}
        key = f"{outcome.host} {template}" if template else NO_TEMPLATE if outcome.graph else UNREAD
        row = self.rows.setdefault(key, {"pages": 0, "errors": 0, "warnings": 0, "fields": {}})
        row["pages"] += 1
        row["errors"] += failed or "error" in levels
        row["warnings"] += "warning" in levels
        for name, slots in outcome.slots.items():
            counts = row["fields"].setdefault(name, [0, 0])
            counts[:] = counts[0] + outcome.filled[name], counts[1] + slots
            if name in self.watched and outcome.graph:
                own = row.setdefault("hosts", {}).setdefault(page_url(outcome.graph).host, {})
                got, of = own.get(name, (0, 0))
                own[name] = [got + outcome.filled[name], of + slots]

    def fills(self) -> dict[str, list[int]]:
        """For each field, the entities that have it, and those that could, whatever their template."""
        fills: dict[str, list[int]] = {}
        for name, (got, of) in (pair for row in self.rows.values() for pair in row["fields"].items()):
            fills[name] = [sum(pair) for pair in zip(fills.get(name, (0, 0)), (got, of), strict=True)]
        return fills

    def total(self, what: str) -> int:
        return sum(row[what] for row in self.rows.values())

    def summary(
        self, catalog: Catalog, problems: list[Problem], min_fill: Mapping[str, float], alarms: Sequence[Problem] = ()
    ) -> Summary:
        """`alarms` are those that the run has raised already."""
        own = [*self._unmatched(catalog), *self._alarms(catalog), *self.shortfalls(min_fill), *self.absences(min_fill)]
        rows = {key: {name: part for name, part in row.items() if name != "hosts"} for key, row in self.rows.items()}
        return Summary(self.total("pages"), self.total("errors"), rows, problems, list(dict.fromkeys([*own, *alarms])))

    def short_fields(self, min_fill: Mapping[str, float]) -> dict[tuple[str, str | None, str], list[int]]:
        """The counts that are too low, by host, template and field."""
        short = {}
        for key, row in self.rows.items():
            own, _, template = key.partition(" ") if key not in (NO_TEMPLATE, UNREAD) else (key, "", "")
            for host, fields in (row.get("hosts") or {own: row["fields"]}).items():
                for name, least in min_fill.items():
                    if (counts := fields.get(name)) and counts[0] / counts[1] < least:
                        short[host, template or None, name] = counts
        return short

    def shortfalls(self, min_fill: Mapping[str, float]) -> Iterator[Problem]:
        for (host, template, name), counts in self.short_fields(min_fill).items():
            cause = f"{name} is {_rate(*counts)} filled ({counts[0]:,} of {counts[1]:,})"
            place = f"{host} {template}" if template else host
            yield Problem("error", "min-fill", f"{place}: {cause}, which is under --min-fill {name}={min_fill[name]:g}")

    def absences(self, min_fill: Mapping[str, float]) -> Iterator[Problem]:
        """A field that no page gave is misspelled, or has gone with its whole concept."""
        known = [name for row in self.rows.values() for name in row["fields"]]
        for name in (name for name, least in min_fill.items() if least and name not in known):
            others = f"; {expected(name, known)}" if known else ""
            yield Problem("error", "min-fill", f"--min-fill: no page gave {name}{others}")

    def _unmatched(self, catalog: Catalog) -> Iterator[Problem]:
        if catalog.template_files and self.rows.keys() - {UNREAD} == {NO_TEMPLATE}:
            cause = "no page fits a template here, so the generic rules ran; compare its host and urls with the pages'"
            yield Problem("warning", "no-match", f"{', '.join(catalog.template_files)}: {cause}")

    def _alarms(self, catalog: Catalog) -> Iterator[Problem]:
        """The fields that are filled far less often than in their template's fixtures."""
        from registry.catalog.fixtures import fixtures_of

        for key, row in self.rows.items():
            host, _, template = key.partition(" ")
            # A platform's template serves many sites, so its bundled fixtures say little about these.
            fixtures = fixtures_of(catalog, host, template) if key not in (NO_TEMPLATE, UNREAD) else []
            fixtures = [fixture for fixture in fixtures if host != "*" or fixture.layer.is_own]
            slots, filled = count_fields([entity for fixture in fixtures for entity in fixture.expected.entities])
            # A concept that no page gave at all is the plainest sign of a change.
            for name in (name for name in slots if filled[name]):
                got, of = row["fields"].get(name, (0, row["pages"]))
                if (of >= MIN_ENTITIES or not got) and got / of < ALARMING_SHARE * filled[name] / slots[name]:
                    cause = f"{name} is {_rate(got, of)} filled, and {_rate(filled[name], slots[name])} in the fixtures"
                    yield Problem("warning", "fill-rate", f"{key}: {cause}; the site may have changed")


def _rate(part: int, whole: int) -> str:
    return f"{100 * part // whole}%"
