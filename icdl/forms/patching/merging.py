"""Two people's changes to one text, put together."""

from difflib import unified_diff
from typing import NamedTuple

from merge3 import Merge3

MINE, BETWEEN, THEIRS = "<<<<<<< your text\n", "=======\n", ">>>>>>> the saved file\n"


class Merged(NamedTuple):
    """Where both changed the same lines, `text` has both versions between marks. `clashes` counts those places."""

    text: str
    clashes: int


def difference(old: str, new: str, name: str = "") -> str:
    return "\n".join(unified_diff(old.splitlines(), new.splitlines(), name, name, lineterm="", n=1))


def _lines(text: str) -> list[str]:
    return [f"{line}\n" for line in text.removesuffix("\n").split("\n")] if text else []


def merged(base: str, mine: str, theirs: str) -> Merged:
    lines, clashes = list[str](), 0
    for group in Merge3(_lines(base), _lines(mine), _lines(theirs)).merge_groups():
        if group[0] == "conflict":
            lines += [MINE, *group[2], BETWEEN, *group[3], THEIRS]
            clashes += 1
        else:
            lines += group[1]
    return Merged("".join(lines), clashes)
