"""A template with its repairs made."""

from collections.abc import Iterator, Sequence

from icdl.induction.repair.outcome import Repair
from icdl.model import Group, IcdlFile, Tag
from icdl.patching.patches import with_entries
from icdl.paths import selector
from pml.xpath import syntax as s
from pml.xpath.writer import write


def usable(repairs: Sequence[Repair], with_guesses: bool) -> Iterator[Repair]:
    """What is inside a container or block that isn't repaired can't be either."""
    barred = set[int]()
    for repair in repairs:
        if repair.new and (repair.is_sure or with_guesses) and id(repair.old) not in barred:
            yield repair
        else:
            barred |= set(map(id, getattr(repair.old, "tags", ())))


def _either(old: Group, new: Group) -> Group:
    if old.css and new.css:
        return new.changed(css=f"{old.css}, {new.css}")
    return new.changed(css=None, xpath=write(s.Binary("|", selector(old), selector(new))))


def _entries(repair: Repair, keep_old: bool) -> list[Tag | Group]:
    old, new = repair.old, repair.new
    assert new is not None
    if not keep_old or repair.fits_both:
        return [new]
    if isinstance(old, Group) and isinstance(new, Group) and not (old.reads_json or new.reads_json):
        return [_either(old, new)]
    # The first tag that finds something is used, so one that misleads on the new page must come second.
    return [new, old] if repair.misleads else [old, new]


def repaired(model: IcdlFile, repairs: Sequence[Repair], keep_old: bool = False) -> IcdlFile:
    """With `keep_old`, an old selector stays as a fallback wherever the new one doesn't fit the old page."""
    return with_entries(model, {id(repair.old): _entries(repair, keep_old) for repair in repairs})
