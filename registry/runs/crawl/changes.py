"""What differs between two visits to a page."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, Self

from registry.catalog.comparison import Expected, compare
from registry.page.tables import is_nested, without_ids
from registry.runs.batch.outcome import Outcome
from registry.runs.crawl.rows import CrawlOutcome, Row

_Entities = list[dict[str, Any]]


@dataclass(frozen=True)
class PageChange:
    """`changes` has each value's `entity`, `field`, `old` and `new`, and `fields` the same as lines for a person."""

    url: str
    change: Literal["new", "changed", "gone", "moved", "failed", "doubtful"]
    note: str | None = None
    fields: dict[str, list[str]] = field(default_factory=dict)
    changes: list[dict[str, Any]] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if value or key == "changes"}

    @classmethod
    def of(cls, row: Row) -> Self | None:
        """What the row's last visit found, if that has yet to be reported."""
        return cls(row.url, **json.loads(row.change)) if row.change else None

    def column(self) -> str:
        return json.dumps({key: value for key, value in self.to_dict().items() if key != "url"})


def change_between(url: str, old: CrawlOutcome | None, new: CrawlOutcome) -> PageChange | None:
    if old is None:
        return PageChange(url, "new")
    fields = _described(old, new)
    return PageChange(url, "changed", None, fields, value_changes(old, new)) if fields else None


def _entities(outcome: Outcome | None) -> _Entities:
    """A page with no entities is compared by its metadata."""
    if outcome is None:
        return []
    metadata = outcome.data.get("metadata")
    return outcome.entities or ([{"@type": "metadata", "@id": outcome.graph, **metadata}] if metadata else [])


def _described(old: CrawlOutcome, new: CrawlOutcome) -> dict[str, list[str]]:
    """For each field that changed, lines for a person to read."""

    def reworded(line: str) -> str:
        line = re.sub(r"^((?:\w+ \d+: )?)expected (.*?), got ", r"\1was \2, now ", line)
        return re.sub(r"^not in the fixture; got ", "now ", line)

    checks = compare(*(Expected("", "", _entities(one), one.data["links"]) for one in (old, new)))
    fields = {check.field: list(map(reworded, check.differences)) for check in checks if check.differences}
    fields = dict(sorted(fields.items(), key=lambda pair: "." not in pair[0]))  # values before links
    return fields | ({"Content": ["the main text changed"]} if old.facts.text != new.facts.text else {})


def value_changes(old: Outcome | None, new: Outcome | None) -> list[dict[str, Any]]:
    """Each value that differs, with its `entity`, `field`, `old` and `new`. One that is missing is None."""
    return list(_between(_entities(old), _entities(new)))


def _between(old: _Entities, new: _Entities) -> Iterator[dict[str, Any]]:
    for before, after in _paired(old, new):
        entity = after or before
        for key in (key for key in {**before, **after} if key[0] != "@"):
            was, now = (None if (value := one.get(key)) == [] else value for one in (before, after))
            if is_nested(was) or is_nested(now):
                yield from _between(*(value if is_nested(value) else [] for value in (was, now)))
            elif was != now:
                yield {"entity": entity["@id"], "field": f"{entity['@type']}.{key}", "old": was, "new": now}


def _paired(old: _Entities, new: _Entities) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    """By their ids. Those that are only numbered pair up in order, apart from the ones that have merely moved."""

    def content(entity: dict[str, Any]) -> str:
        return json.dumps(without_ids(entity), sort_keys=True)

    unchanged = Counter(map(content, old)) & Counter(map(content, new))
    groups: dict[str, tuple[_Entities, _Entities]] = defaultdict(lambda: ([], []))
    for side, entities in enumerate((old, new)):
        left = unchanged.copy()
        for entity in entities:
            left[text := content(entity)] -= 1
            if left[text] < 0:
                groups[entity["@id"] if entity["@id"].startswith("urn:") else entity["@type"]][side].append(entity)
    for before, after in groups.values():
        for number in range(max(len(before), len(after))):
            yield before[number] if number < len(before) else {}, after[number] if number < len(after) else {}
