"""What differs between two visits to a page."""

import re

from registry.batch.outcome import Outcome
from registry.fixtures.comparison import Expected, compare


def changes(old: Outcome, new: Outcome) -> dict[str, list[str]]:
    """For each field that changed, lines for a person to read."""

    def values(outcome: Outcome) -> Expected:
        metadata = [{"@type": "metadata", **outcome.data["metadata"]}] if outcome.data.get("metadata") else []
        return Expected("", "", outcome.data["entities"] or metadata, outcome.data["links"])

    def reworded(line: str) -> str:
        line = re.sub(r"^((?:\w+ \d+: )?)expected (.*?), got ", r"\1was \2, now ", line)
        return re.sub(r"^not in the fixture; got ", "now ", line)

    checks = compare(values(old), values(new))
    fields = {check.field: list(map(reworded, check.differences)) for check in checks if check.differences}
    return fields | ({"Content": ["the main text changed"]} if old.facts["text"] != new.facts["text"] else {})
