"""What a run's owner asks of it: fill rates, and the hosts whose doubtful pages are to be taken as true."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from icdl.urls.page_url import covering_keys, host_key
from pml.errors import InputError

Accept: TypeAlias = bool | str | Iterable[str]


@dataclass(frozen=True)
class Standards:
    """`min_fill` has the least share of entities that must have each `concept.field`.

    `accepted` has the keys of the hosts whose readings are taken as true, or `*` for all. With `heal`, a
    template is first repaired where that is sure.
    """

    min_fill: Mapping[str, float] = field(default_factory=dict)
    accepted: frozenset[str] = frozenset()
    heal: bool = False

    def __post_init__(self) -> None:
        for name, share in self.min_fill.items():
            if not re.fullmatch(r"[^.]+\.[^.]+", name) or not isinstance(share, int | float) or not 0 <= share <= 1:
                raise InputError(f"--min-fill {name}={share}: expected a share from 0 to 1, such as item.price=0.9")

    def accepts(self, host: str) -> bool:
        return "*" in self.accepted or not self.accepted.isdisjoint(covering_keys(host))


def accepted_hosts(accept: Accept) -> frozenset[str]:
    """A host may be given by any URL on it."""
    if isinstance(accept, bool):
        return frozenset("*" if accept else ())
    names = [accept] if isinstance(accept, str) else accept
    return frozenset(host_key(re.sub(r"(?i)^https?://", "", name.strip()).partition("/")[0]) for name in names)
