"""A file that has been read, so that a worker needs neither the file nor standard input."""

from pathlib import Path
from typing import NamedTuple, Self

from pml.limits import Limit
from registry.arguments import StrPath
from registry.files import read_input


class InputFile(NamedTuple):
    name: str
    content: bytes

    @classmethod
    def read(cls, path: StrPath, limit: Limit) -> Self:
        return cls("standard input" if str(path) == "-" else str(path), read_input(Path(path), limit))

    @property
    def suffix(self) -> str:
        return Path(self.name).suffix.lower()
