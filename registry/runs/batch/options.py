"""What a batch is asked to do."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from pml.errors import InputError
from registry.arguments import StrPath, choice
from registry.defaults import CONCURRENCY, CONNECTIONS
from registry.page.format_names import run_keys
from registry.runs.batch.checkpoint import digest
from registry.runs.guard.standards import Standards
from registry.sources.reader import absolute, expanded, identities


@dataclass
class BatchOptions:
    """The keywords of `Registry.batch`, checked. `names` are the sources with their wildcards expanded."""

    sources: Sequence[StrPath]
    base_url: str | None
    workers: int | None
    scheduler: str | None
    split: str
    auto: bool
    min_fill: Mapping[str, float] | None
    include: str | Iterable[str] = field(default=(), kw_only=True)
    chunk_size: int | None = field(default=None, kw_only=True)
    unique: bool = field(default=False, kw_only=True)
    learn: bool = field(default=False, kw_only=True)
    delay: float = field(default=0, kw_only=True)
    concurrency: int = field(default=CONCURRENCY, kw_only=True)
    connections: int = field(default=CONNECTIONS, kw_only=True)

    def __post_init__(self) -> None:
        self.keys, self.standards = run_keys(self.include, self.chunk_size, self.unique), Standards(self.min_fill or {})
        self.by_file = choice("--split", self.split, ("chunk", "file")) == "file"
        for name, least in {"workers": 1, "delay": 0, "concurrency": 1, "connections": 1}.items():
            if (given := getattr(self, name)) is not None and given < least:
                raise InputError(f"{name}={given}: expected {least} or more")
        if not self.sources or not all(isinstance(source, str | os.PathLike) for source in self.sources):
            raise InputError("expected one or more sources, each a path or a URL; unpack a list with *")
        names = expanded([os.fspath(source) for source in self.sources])
        if self.by_file and (not self.scheduler or "-" in names):
            raise InputError("--split file needs --scheduler, and sources that its workers can read")
        self.names = absolute(names) if self.by_file else names

    def run_name(self, *destination: object) -> str:
        """What `--resume` knows the run by. Progress files hold it, so its parts and their order must stay."""
        name = digest(identities(self.names), *destination, self.base_url, self.by_file)
        name = digest(name, "learn") if self.learn else name
        return digest(name, "auto") if self.auto else name
