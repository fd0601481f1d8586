"""What repairing one tag or group came to."""

from dataclasses import dataclass

from icdl.model.template import Group, Tag


@dataclass(frozen=True)
class Repair:
    """With no `new` entry, nothing like the old value was found. `found` is what the new entry gives.

    `misleads` says that the old entry finds something else on the new page, and `fits_both` that the new one gives
    the old page's value too.
    """

    name: str
    old: Tag | Group
    new: Tag | Group | None
    was: str
    found: str = ""
    is_sure: bool = False
    misleads: bool = False
    fits_both: bool = False


def matches(count: int) -> str:
    """What a group gave, where a tag has a value."""
    return f"{count} match{'es' * (count != 1)}"
