"""What a run is held to: the fill rates that its owner asks for, and what counts as a change of the whole site."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

from pml.errors import InputError, Problem
from registry.runs.batch.outcome import Outcome

MIN_PAGES = 5
"""With fewer pages of a template, what happens to most of them may be chance."""


@dataclass(frozen=True)
class Standards:
    """`min_fill` has the least share of entities that must have each `concept.field`.

    With `accept`, a run is applied although it looks as if the site were down or redesigned.
    """

    min_fill: Mapping[str, float] = field(default_factory=dict)
    accept: bool = False

    def __post_init__(self) -> None:
        for name, share in self.min_fill.items():
            if not re.fullmatch(r"[^.]+\.[^.]+", name) or not isinstance(share, int | float) or not 0 <= share <= 1:
                raise InputError(f"--min-fill {name}={share}: expected a share from 0 to 1, such as item.price=0.9")


def is_most(part: int, whole: int) -> bool:
    return whole >= MIN_PAGES and 2 * part > whole


def suspicion(group: str, part: int, whole: int, seen: Iterable[str]) -> Problem:
    return Problem(
        "error", "site-changed", f"{group}: of {whole:,} pages, {part:,} can't be trusted: {'; '.join(seen)}"
    )


def likeness(outcome: Outcome, captured: Iterable[str]) -> str | None:
    """A digest of the values that were read from the page itself, and not from its URL; None if it gave none."""
    from_url = set(captured)

    def own(value: Any) -> Any:
        if isinstance(value, dict) and "@type" in value:
            return {k: own(v) for k, v in value.items() if k[0] != "@" and f"{value['@type']}.{k}" not in from_url}
        return list(map(own, value)) if isinstance(value, list) else value

    if not any(count and name not in from_url for name, count in outcome.filled.items()):
        return None
    return sha256(json.dumps(own(outcome.data["entities"])).encode()).hexdigest()[:32]
