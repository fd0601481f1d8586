"""What another editor has done to a draft's files since they were opened, and a text with the changes of both."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from icdl.forms import is_xml
from icdl.forms.patch.text import difference, file_text, merged
from icdl.forms.writers import to_xml, to_yaml
from pml.errors import InputError
from pml.limits import Limits
from registry.workbench.drafts import Draft, DraftFile
from registry.workbench.storage import Storage


class Conflict(NamedTuple):
    """`change` is a diff of what the other editor did, and `theirs` their file.

    To keep both changes, the `merged` files take the place of the draft's `replaced` ones.
    """

    message: str
    change: str
    theirs: DraftFile | None
    replaced: list[str]
    merged: list[DraftFile]
    clashes: int = 0


def opened(file: DraftFile, storage: Storage) -> DraftFile:
    """The file as it was before the draft changed it."""
    return file.model_copy(update={"text": file_text(storage.get(file.version or "") or b"")})


def successor(old: DraftFile, candidates: Iterable[DraftFile], limits: Limits) -> DraftFile | None:
    """The file that `old` became by being converted or renamed."""

    def templates(file: DraftFile) -> set[str]:
        with suppress(InputError):
            return set(file.source(limits).data["templates"])
        return set()

    def succeeds(new: DraftFile) -> bool:
        is_namesake = Path(new.name).stem.lower() == Path(old.name).stem.lower()
        return is_namesake or new.text == old.text or bool(templates(new) & templates(old))

    return next(filter(succeeds, candidates), None)


def _is_xml(file: DraftFile) -> bool:
    return is_xml((file.text or "").encode())


def _in_form_of(target: DraftFile, file: DraftFile, limits: Limits) -> str:
    if not file.text or _is_xml(file) == _is_xml(target):
        return file.text or ""
    return (to_xml if _is_xml(target) else to_yaml)(file.source(limits).model)


def _merged(base: DraftFile, mine: DraftFile, theirs: DraftFile, limits: Limits) -> Conflict:
    """The lines are merged under the name, and in the form, that one of the two has changed to."""
    target = theirs if theirs.name != base.name else mine
    form = theirs if base.text and _is_xml(theirs) != _is_xml(base) else mine
    old, own, other = (_in_form_of(form, file, limits) for file in (base, mine, theirs))
    both = merged(old, own, other)
    files = [theirs.model_copy(update={"text": both.text if target.name == theirs.name else None})]
    files += [DraftFile(name=target.name, text=both.text)] * (target.name != theirs.name)
    done = "been changed" if theirs.name == base.name else f"become {theirs.name}"
    message = f"{base.name} has {done} elsewhere since you opened it."
    if _is_xml(mine) != _is_xml(theirs):
        message += (
            f" Both changes can be kept as {'XML' if _is_xml(form) else 'YAML'}, without the other form's comments."
        )
    return Conflict(message, difference(old, other, theirs.name), theirs, [base.name, mine.name], files, both.clashes)


def _conflict(base: DraftFile, mine: DraftFile | None, theirs: DraftFile | None, limits: Limits) -> Conflict | None:
    if mine and theirs:
        return None if (mine.name, mine.text) == (theirs.name, theirs.text) else _merged(base, mine, theirs, limits)
    if mine:
        message = f"{base.name} has been removed elsewhere since you opened it. Your text can stay, as a new file."
        return Conflict(message, "", None, [base.name, mine.name], [DraftFile(name=mine.name, text=mine.text)])
    if theirs:
        message = f"{base.name}, which you have removed, has been changed elsewhere. That text can stay."
        return Conflict(
            message, difference(base.text or "", theirs.text or "", theirs.name), theirs, [base.name], [theirs]
        )
    return None


def conflicts(
    draft: Draft, changed: Sequence[DraftFile], stored: Draft, storage: Storage, limits: Limits, is_copy: bool
) -> Iterator[Conflict]:
    """With `is_copy`, the files were opened in another layer, so the `stored` one needn't have them."""
    known, settled = {file.name for file in draft.files if file.version}, set[str]()
    own_new = [file for file in changed if not file.version]
    their_new = [file for file in stored.files if file.name not in known]
    for file in sorted(changed, key=lambda file: not file.version):
        base = opened(file, storage)
        mine = file if file.text is not None else successor(base, own_new, limits)
        theirs = stored.file(file.name) or (successor(base, their_new, limits) if file.version else None)
        is_untouched = (
            (theirs.name, theirs.version) == (file.name, file.version) if theirs else is_copy or not file.version
        )
        if not is_untouched and file.name not in settled and (conflict := _conflict(base, mine, theirs, limits)):
            settled.update(conflict.replaced)
            yield conflict
