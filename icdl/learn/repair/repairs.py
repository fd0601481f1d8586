"""The repair of one tag or group, and a template with its repairs made."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from icdl.forms.patch.patches import with_entries
from icdl.model.template import Group, IcdlFile, Tag
from icdl.xpath.paths import selector
from pml.xpath import syntax as s
from pml.xpath.writer import write


@dataclass(frozen=True)
class Repair:
    """With no `new` entry, nothing like the old value was found. `found` is what the new entry gives.

    `misleads` says that the old entry finds something else on the new page, and `fits_both` that the new one gives
    the old page's value too. `tags` are all that the field has in that place, and `others` gives more entries that
    would do for `new`, the most lasting first.
    """

    name: str
    old: Tag | Group
    new: Tag | Group | None
    was: str
    found: str = ""
    is_sure: bool = False
    misleads: bool = False
    fits_both: bool = False
    tags: Sequence[Tag] = field(default=(), compare=False)
    others: Callable[[], Iterable[Tag | Group]] = field(default=tuple, compare=False)


def matches(count: int) -> str:
    """What a group gave, where a tag has a value."""
    return f"{count} match{'es' * (count != 1)}"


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


def why_not_kept(repair: Repair) -> str | None:
    """Where the new selector reads the old page too and the old one would do harm beside it, what that harm is."""
    old = repair.old
    if not repair.fits_both:
        return None
    if repair.misleads:
        return "finds a wrong value on the new page"
    in_json = isinstance(old, Group) and any(one and one.reads_json for one in (old, repair.new))
    is_repeated = in_json or (isinstance(old, Tag) and old.reference)  # neither has fallbacks: both entries would run
    return "would read the old page a second time" if is_repeated else None


def _entries(repair: Repair, keep_old: bool) -> list[Tag | Group]:
    old, new = repair.old, repair.new
    assert new is not None
    if not keep_old or why_not_kept(repair):
        return [new]
    if isinstance(old, Group) and isinstance(new, Group) and not (old.reads_json or new.reads_json):
        return [_either(old, new)]
    # The first tag that finds something is used, so one that misleads on the new page must come second.
    return [new, old] if repair.misleads else [old, new]


def repaired(model: IcdlFile, repairs: Sequence[Repair], keep_old: bool = False) -> IcdlFile:
    """With `keep_old`, an old selector stays even if the new one fits this old page, since it may not fit others."""
    return with_entries(model, {id(repair.old): _entries(repair, keep_old) for repair in repairs})


def with_fallbacks(model: IcdlFile, repairs: Sequence[Repair]) -> IcdlFile:
    """No selector is taken out. A field's new tag goes last, or first where an old one misleads."""
    replacements: dict[int, list[Tag | Group]] = {}
    for repair in repairs:
        old, new = repair.old, repair.new
        assert new is not None
        if isinstance(old, Group):
            assert isinstance(new, Group)
            replacements[id(old)] = [old, new] if old.reads_json or new.reads_json else [_either(old, new)]
            continue
        tags = repair.tags or [old]
        replacements |= {id(tag): [] if tag.to_data() == new.to_data() else [tag] for tag in tags}
        if repair.misleads:
            replacements[id(tags[0])].insert(0, new)
        else:
            replacements[id(tags[-1])].append(new)
    return with_entries(model, replacements)
