"""What comes back from a worker for one page: small, and picklable."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, cast

from pml.errors import PageError, Problem
from registry.catalog.lookup import Match
from registry.page.format_names import failure
from registry.progress import Reporter


@dataclass(frozen=True)
class Outcome:
    """`data` is the JSON result, and `triples` the N-Triples of the graph named `graph`.

    `slots` counts the entities that have each `concept.field`, and `filled` those where it has a value.
    With `timed_by_file`, the page states no time, so its file's last change stands for it.
    """

    data: dict[str, Any]
    host: str | None = None
    graph: str | None = None
    triples: str = ""
    slots: Counter[str] = field(default_factory=Counter)
    filled: Counter[str] = field(default_factory=Counter)
    timed_by_file: bool = False
    match: Match | None = None

    @classmethod
    def of_failure(cls, url: str | None, cause: object, code: str = PageError.code) -> "Outcome":
        """For a page that couldn't be read at all."""
        return cls(failure(url, cause, code))

    @property
    def url(self) -> str | None:
        return cast(str | None, self.data["url"])

    @property
    def template(self) -> str | None:
        return cast(str | None, self.data["template"])

    @property
    def entities(self) -> list[dict[str, Any]]:
        return cast(list[dict[str, Any]], self.data["entities"])

    @property
    def problems(self) -> list[Problem]:
        return [Problem(**problem) for problem in self.data["problems"]]

    @property
    def errors(self) -> list[str]:
        return [problem.message for problem in self.problems if problem.level == "error"]

    @property
    def error_codes(self) -> list[str]:
        return [problem.code for problem in self.problems if problem.level == "error"]

    def messages(self, code: str) -> list[str]:
        return [problem.message for problem in self.problems if problem.code == code]

    def report_unwritten(self, errors: list[str], reporter: Reporter) -> None:
        url = self.url or ""
        reporter.report(Problem("error", "not-written", one if url in one else f"{url}: {one}") for one in errors)

    def report_missing_fields(self, reporter: Reporter) -> None:
        """For a page whose result goes where its warnings can't be read."""
        for message in self.messages("missing-field"):
            reporter.warn("missing-field", f"{self.url}: {message}")

    def nquads(self) -> str:
        return "".join(f"{line[:-1]}<{self.graph}> .\n" for line in self.triples.split("\n") if line)


def count_fields(entities: list[dict[str, Any]]) -> tuple[Counter[str], Counter[str]]:
    slots, filled, pending = Counter[str](), Counter[str](), list(entities)
    for entity in pending:
        for key, value in entity.items():
            if key[0] != "@":
                slots[name := f"{entity['@type']}.{key}"] += 1
                filled[name] += value is not None and value != []
                pending += [v for v in value if isinstance(v, dict) and "@type" in v] if isinstance(value, list) else []
    return slots, filled
