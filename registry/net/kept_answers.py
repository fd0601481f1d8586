"""What was fetched ahead of a run, kept on disk so that the run need not ask for it again."""

import pickle
from hashlib import sha256
from pathlib import Path
from typing import Generic, TypeVar, cast

_T = TypeVar("_T")


class KeptAnswers(Generic[_T]):
    """A file for each in a temporary folder. Each is given out once, so a second look asks the server."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def _path(self, request: object) -> Path:
        return self._folder / sha256(ascii(request).encode()).hexdigest()

    def keep(self, request: object, answer: _T) -> None:
        self._path(request).write_bytes(pickle.dumps(answer))

    def take(self, request: object) -> _T | None:
        if not (path := self._path(request)).exists():
            return None
        answer = pickle.loads(path.read_bytes())
        path.unlink()
        return cast(_T, answer)
