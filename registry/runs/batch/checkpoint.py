"""How far a run has come, kept on disk so that `--resume` can go on after any kind of stop."""

import json
import time
from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import Any

from pml.errors import InputError
from pml.limits import Limit, read_file
from registry.files import write_atomically
from registry.runs.batch.summary import Counts
from registry.sources.page import SourcePage

FORMAT = 1
SECONDS_BETWEEN_SAVES = 0.5


def digest(*parts: object) -> str:
    return sha256(json.dumps(parts, default=str).encode()).hexdigest()[:32]


class Checkpoint:
    """`done` pages have been written, and the output then had `offset` bytes. With no `path`, nothing is kept."""

    def __init__(self, path: Path | None, command: str, resume: bool) -> None:
        self.path, self.command = path, command
        self.done, self.offset, self.trail, self.counts = 0, 0, "", Counts()
        self._saved_at = time.monotonic()
        if path and resume and path.exists():
            self._restore(path)
        elif path:
            path.unlink(missing_ok=True)

    def _restore(self, path: Path) -> None:
        try:
            saved: dict[str, Any] = json.loads(read_file(path, Limit(2**30)))
            if saved["format"] > FORMAT:
                raise InputError(f"{path}: this run has format {saved['format']}, which needs a newer icdl")
            if saved["command"] != self.command:
                raise InputError(f"{path}: that run had other sources or options; give the same, or leave out --resume")
            self.done, self.offset, self.trail = saved["done"], saved["offset"], saved["trail"]
            self.counts = Counts(saved["tally"])
        except (ValueError, KeyError, TypeError):
            raise InputError(f"{path}: this record of a run is damaged; leave out --resume to start again") from None

    def remaining(self, pages: Iterable[SourcePage]) -> Iterator[SourcePage]:
        """The pages that are not done. Those that are must be the same as before."""
        pages, trail = iter(pages), ""
        for page in islice(pages, self.done):
            trail = digest(trail, page.url)
        if trail != self.trail:
            raise InputError(
                f"the first {self.done:,} pages are no longer those of the earlier run; leave out --resume"
            )
        return pages

    def advance(self, url: str | None) -> bool:
        """Count a page, and say whether it is time to save."""
        self.done, self.trail = self.done + 1, digest(self.trail, url)
        return self.path is not None and time.monotonic() - self._saved_at > SECONDS_BETWEEN_SAVES

    def save(self, offset: int) -> None:
        if self.path:
            saved = {"format": FORMAT, "command": self.command, "done": self.done, "offset": offset}
            write_atomically({self.path: json.dumps(saved | {"trail": self.trail, "tally": self.counts.rows}).encode()})
        self._saved_at = time.monotonic()

    def finish(self) -> None:
        if self.path:
            self.path.unlink(missing_ok=True)
