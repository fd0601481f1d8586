"""What a run has found on each host, and how its doubts are reported."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from typing import Any, Self

from pml.errors import Problem
from registry.display import counted
from registry.net.raw_page import utc_text
from registry.page.pipeline import DOUBTFUL

FAILED, NO_TEMPLATE, MIN_FILL = "failed", "no-template", "min-fill"
"""Kinds of doubt that don't come from the judge."""


def now_text() -> str:
    return utc_text(datetime.now(UTC))


@dataclass(frozen=True)
class DoubtfulPage:
    """`since` is when it was first doubtful without a break. The rest is as in `Doubt`."""

    url: str
    host: str
    template: str
    since: str
    kind: str
    field: str | None
    reason: str
    evidence: str = ""

    @property
    def line(self) -> str:
        return f"{self.reason}; {self.evidence}" if self.evidence else self.reason


@dataclass(frozen=True)
class HostRecord:
    """A host's last run, at `time`. `last_good` is that of the last one with no doubtful page and no other alarm.

    `pages` counts those that have values, `changes` those of each kind of change, and `fills` the entities that have
    each field, of how many. `alarms` are the lines that the run printed for this host.
    """

    host: str
    time: str
    last_good: str | None
    pages: int
    changes: dict[str, int]
    fills: dict[str, list[int]]
    alarms: list[str]
    doubtful: list[DoubtfulPage] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return not self.alarms

    def to_dict(self) -> dict[str, Any]:
        return {"host": self.host, "ok": self.ok} | asdict(self)

    @classmethod
    def from_dict(cls, saved: Mapping[str, Any], doubtful: Iterable[DoubtfulPage]) -> Self:
        return cls(
            **{key: value for key, value in saved.items() if key not in ("ok", "doubtful")}, doubtful=[*doubtful]
        )


def alarms_of(pages: Iterable[DoubtfulPage], is_accepted: bool = False) -> Iterator[Problem]:
    """One line for the pages that have like reasons, the most pages first."""
    alike = defaultdict[object, list[DoubtfulPage]](list)
    for page in pages:
        alike[page.host, page.template, page.kind, page.field].append(page)
    for own in sorted(alike.values(), key=len, reverse=True):
        first = own[0]
        if len(own) == 1:
            text = f"{first.line} ({first.url})"
        elif all(page.reason == first.reason for page in own):
            evidence = f"; {first.evidence}" if first.evidence else ""
            text = f"{first.reason} on {len(own):,} pages{evidence} (such as {first.url})"
        else:
            text = f"{first.line} ({first.url}, and the like on {counted(len(own) - 1, 'more page')})"
        code = NO_TEMPLATE if first.kind == NO_TEMPLATE else DOUBTFUL
        prefix = f"{first.host} {first.template}: {'accepted: ' * is_accepted}"
        yield Problem("warning" if is_accepted else "error", code, prefix + text)


def advice(pages: Iterable[DoubtfulPage]) -> Iterator[Problem]:
    """What was done about the pages that --accept would apply."""
    if own := [page for page in pages if page.kind != FAILED]:
        hosts = {page.host for page in own}
        flag = "--accept" if len(hosts) == 1 else "--accept, or --accept-host HOST for one host,"
        kept = "1 doubtful page keeps" if len(own) == 1 else f"{len(own):,} doubtful pages keep"
        cause = (
            f"{kept} what was stored, and the rest is applied. If the site really is so now, {flag} takes it as true"
        )
        yield Problem("error", DOUBTFUL, cause)
