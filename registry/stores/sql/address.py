"""What `--db` names. A password is split off at once, so that no message and no stored setting can hold it."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self
from urllib.parse import unquote

from pml.errors import InputError
from registry.arguments import StrPath
from registry.endings import check_new_name

_SERVER = re.compile(r"postgres(?:ql)?(?:\+\w+)?://", re.IGNORECASE)
_SECRET = re.compile(r"(?<=[?&])((?:ssl)?password)=([^&]*)&?", re.IGNORECASE)
# Up to the last @, as passwords are often pasted unescaped. In `host:5432/name?user=a@b` there is none.
_LOGIN = re.compile(r"([^:/?]*):(?!\d+(?:/[^@?]*)?\?\w+=)(.*)@", re.DOTALL)
_NO_FILE = re.compile(r"^[\w+:]{2,}:/|:.*@|\b(?:host|dbname|password)\s*=", re.IGNORECASE)


@dataclass(frozen=True)
class DatabaseAddress:
    """`name` is an absolute path, or a `postgresql://` address without its `secrets`."""

    name: str
    secrets: dict[str, str] = field(default_factory=dict, repr=False, compare=False)

    @classmethod
    def of(cls, target: StrPath) -> Self:
        text = os.fspath(target).strip()
        if scheme := _SERVER.match(text):
            rest = text[scheme.end() :]
            secrets = {key.lower(): unquote(value) for key, value in _SECRET.findall(rest)}
            if login := _LOGIN.match(rest := _SECRET.sub("", rest).rstrip("?&")):
                secrets.setdefault("password", unquote(login[2]))
                rest = f"{login[1].replace('@', '%40')}@{rest[login.end() :]}"
            return cls(f"postgresql://{rest}", secrets)
        if _NO_FILE.search(text) or text in ("", "-", ":memory:"):  # not quoted, as it may hold a password
            raise InputError("--db: expected an SQLite file's path, or postgresql://USER@HOST/DATABASE")
        check_new_name("--db", path := Path(text).expanduser(), "sqlite")
        return cls(str(path.absolute()))

    def check_apart(self, *paths: StrPath | None) -> None:
        """From the run's other files."""
        if any(path and Path(path).resolve() == Path(self.name).resolve() for path in paths):
            raise InputError(f"{self.name}: this is the run's output or state too; --db needs a file of its own")

    @property
    def is_server(self) -> bool:
        return self.name.startswith("postgresql://")
