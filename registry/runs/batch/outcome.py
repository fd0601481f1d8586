"""What comes back from a worker for one page: small, and picklable."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from registry.catalog.lookup import Match

TIMED_BY_FILE = "timed_by_file"
"""The fact that a page states no time, so that its file's last change stands for it."""


@dataclass(frozen=True)
class Outcome:
    """`data` is the JSON result, and `triples` the N-Triples of the graph named `graph`.

    `slots` counts the entities that have each `concept.field`, and `filled` those where it has a value.
    `facts` is for what another kind of job finds out.
    """

    data: dict[str, Any]
    host: str | None = None
    graph: str | None = None
    triples: str = ""
    slots: Counter[str] = field(default_factory=Counter)
    filled: Counter[str] = field(default_factory=Counter)
    facts: dict[str, Any] = field(default_factory=dict)
    match: Match | None = None

    @property
    def errors(self) -> list[str]:
        return [problem["message"] for problem in self.data["problems"] if problem["level"] == "error"]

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
