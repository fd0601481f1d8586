"""The limits on input. Those with a flag can be set in the environment too, which is how workers learn of them."""

import os
from pathlib import Path
from typing import NamedTuple

from pml.errors import InputError


class Limit(NamedTuple):
    default: int
    unit: str = "bytes"
    flag: str = ""
    most: int = 2**40

    @property
    def variable(self) -> str:
        return "ICDL_" + self.flag[2:].upper().replace("-", "_")

    @property
    def value(self) -> int:
        if not self.flag or not (given := os.environ.get(self.variable)):
            return self.default
        if not (given.isdecimal() and len(given) < 20 and 0 < int(given) <= self.most):
            raise InputError(f"{self.variable}={given}: expected a whole number from 1 to {self.most:,}")
        return int(given)

    def __str__(self) -> str:
        return f"the limit of {self.value:,} {self.unit}" + (f" ({self.flag})" if self.flag else "")


PAGE_BYTES = Limit(32 * 2**20, "bytes", "--max-bytes")
PAGE_NODES = Limit(500_000, "nodes", "--max-nodes")
SOURCE_BYTES = Limit(4 * 2**20, "bytes", "--max-template-bytes")
REFERENCE_DEPTH = Limit(12, "references", "--max-references", most=40)
PAGE_SECONDS = 60.0
ADJUSTABLE = (PAGE_BYTES, PAGE_NODES, SOURCE_BYTES, REFERENCE_DEPTH)


def in_force() -> dict[str, str]:
    """The environment that gives another process this one's limits."""
    return {limit.variable: str(limit.value) for limit in ADJUSTABLE}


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
