"""The limits on input and time, as one object that is passed down."""

import os
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pml.errors import InputError

DEFAULTS = {"max_bytes": 32 * 2**20, "max_nodes": 500_000, "max_template_bytes": 4 * 2**20, "max_references": 12}
HIGHEST = dict.fromkeys(DEFAULTS, 2**40) | {"max_references": 40}
PAGE_SECONDS = 60.0
LONGEST_SECONDS = 1e6


class Limit(NamedTuple):
    """One limit, as messages name it."""

    value: int
    unit: str = "bytes"
    flag: str = ""

    def __str__(self) -> str:
        return f"the limit of {self.value:,} {self.unit}" + (f" ({self.flag})" if self.flag else "")


def _default(name: str) -> int:
    if not (given := os.environ.get(variable := f"ICDL_{name.upper()}")):
        return DEFAULTS[name]
    if not (given.isdecimal() and len(given) < 20 and 0 < int(given) <= HIGHEST[name]):
        raise InputError(f"{variable}={given}: expected a whole number from 1 to {HIGHEST[name]:,}")
    return int(given)


@dataclass(frozen=True, kw_only=True)
class Limits:
    """A size that isn't given is read from its variable, such as ICDL_MAX_BYTES, when the object is made.

    `timeout` is the seconds for one page. With None, a call on one page has no limit, and a page of a run has 60.
    """

    max_bytes: int = field(default_factory=partial(_default, "max_bytes"))
    max_nodes: int = field(default_factory=partial(_default, "max_nodes"))
    max_template_bytes: int = field(default_factory=partial(_default, "max_template_bytes"))
    max_references: int = field(default_factory=partial(_default, "max_references"))
    timeout: float | None = None

    def __post_init__(self) -> None:
        for name, highest in HIGHEST.items():
            if not isinstance(value := getattr(self, name), int) or not 0 < value <= highest:
                raise InputError(f"{name}={value!r}: expected a whole number from 1 to {highest:,}")
        if not isinstance(self.timeout, int | float | None) or not 0 < self.seconds <= LONGEST_SECONDS:
            raise InputError(f"timeout={self.timeout!r}: expected seconds, above 0 and up to {LONGEST_SECONDS:,.0f}")

    @property
    def page_bytes(self) -> Limit:
        return Limit(self.max_bytes, "bytes", "--max-bytes")

    @property
    def page_nodes(self) -> Limit:
        return Limit(self.max_nodes, "nodes", "--max-nodes")

    @property
    def template_bytes(self) -> Limit:
        return Limit(self.max_template_bytes, "bytes", "--max-template-bytes")

    @property
    def references(self) -> Limit:
        return Limit(self.max_references, "references", "--max-references")

    @property
    def seconds(self) -> float:
        """The time for a page of a run."""
        return PAGE_SECONDS if self.timeout is None else self.timeout


BUILT_IN = Limits(**DEFAULTS)
"""The defaults, whatever the environment says."""


def too_slow(seconds: float) -> str:
    return f"it took longer than the limit of {seconds:g} seconds (--timeout)"


def read_file(path: Path, limit: Limit) -> bytes:
    most = limit.value
    try:
        with path.open("rb") as file:
            data = file.read(most + 1) if not path.is_file() or path.stat().st_size > most else file.read()
    except (OSError, ValueError) as error:
        raise InputError(f"{path}: can't be read: {getattr(error, 'strerror', error)}") from None
    if len(data) > most:
        raise InputError(f"{path}: larger than {limit}")
    return data
