"""Two people's changes to one text, put together."""

from difflib import SequenceMatcher, unified_diff
from typing import NamedTuple

MINE, BETWEEN, THEIRS = "<<<<<<< your text\n", "=======\n", ">>>>>>> the saved file\n"


class Merged(NamedTuple):
    """Where both changed the same lines, `text` has both versions between marks. `clashes` counts those places."""

    text: str
    clashes: int


def difference(old: str, new: str, name: str = "") -> str:
    return "\n".join(unified_diff(old.splitlines(), new.splitlines(), name, name, lineterm="", n=1))


def _lines(text: str) -> list[str]:
    return [f"{line}\n" for line in text.removesuffix("\n").split("\n")] if text else []


def _places(base: list[str], other: list[str]) -> dict[int, int]:
    """For each line of the base that the other text kept, where it stands there."""
    blocks = SequenceMatcher(None, base, other, autojunk=False).get_matching_blocks()
    return {a + step: b + step for a, b, size in blocks for step in range(size)} | {len(base): len(other)}


def merged(base: str, mine: str, theirs: str) -> Merged:
    old, own, other = map(_lines, (base, mine, theirs))
    in_own, in_other = _places(old, own), _places(old, other)
    lines, clashes, done = list[str](), 0, (0, 0, 0)
    for kept in sorted(in_own.keys() & in_other.keys()):
        was, first, second = old[done[0] : kept], own[done[1] : in_own[kept]], other[done[2] : in_other[kept]]
        if was in (first, second) or first == second:
            lines += second if first == was else first
        else:
            lines += [MINE, *first, BETWEEN, *second, THEIRS]
            clashes += 1
        lines += old[kept : kept + 1]
        done = kept + 1, in_own[kept] + 1, in_other[kept] + 1
    return Merged("".join(lines), clashes)
