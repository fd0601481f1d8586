"""Checks on what callers pass."""

import os
import re
from collections.abc import Collection
from pathlib import Path
from typing import TypeAlias, TypeVar, cast

from pml.errors import InputError, expected

StrPath: TypeAlias = str | os.PathLike[str]
_Choice = TypeVar("_Choice", bound=str)
ARCHIVE = re.compile(r"(?i)\.(?:zip|tar|tgz|tar\.(?:gz|bz2|xz))$")
GIT = re.compile(r"git\+|git@|ssh://|(?:https?|file)://.*\.git/?(?:#.*)?$")


def choice(option: str, given: str, choices: Collection[_Choice]) -> _Choice:
    """The given choice in lower case."""
    if given.lower() not in choices:
        raise InputError(f"{option} {given} is not known; {expected(given, choices)}")
    return cast("_Choice", given.lower())


def is_source(name: str) -> bool:
    """Whether it names a shared source of templates, and not one file."""
    return bool("://" in name or GIT.match(name) or ARCHIVE.search(name)) or Path(name).is_dir()
