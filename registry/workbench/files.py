"""A draft's files in the registry: opening them, and saving the changed ones unless someone else has too."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from icdl.compile.site import Site
from icdl.forms.patch.text import MINE, file_text
from icdl.forms.source import Source
from pml.errors import InputError, Problem
from pml.limits import Limits, read_file
from registry.catalog import store
from registry.catalog.catalog import Catalog
from registry.catalog.layers import FORMAT, MARKER, DirectoryLayer
from registry.files import write_atomically, write_marker
from registry.locks import locked
from registry.workbench.conflicts import Conflict, conflicts, opened, successor
from registry.workbench.drafts import Draft, DraftFile, checked
from registry.workbench.storage import Storage, version_of


class SaveResult(NamedTuple):
    """`draft` is as it is stored now. With `conflicts`, nothing was written."""

    draft: Draft
    written: list[str]
    warnings: list[Problem]
    conflicts: list[Conflict]


def stored_files(layer: DirectoryLayer, host: str, storage: Storage) -> Iterator[DraftFile]:
    """They are read as text, so a broken one can be opened too."""
    for path in layer.paths(host) if host else ():
        content = read_file(path, layer.limits.template_bytes)
        yield DraftFile(name=path.name, text=file_text(content), version=storage.put(content))


def is_changed(file: DraftFile, storage: Storage) -> bool:
    content = storage.get(file.version) if file.version else None
    return file.text != file_text(content) if content is not None else file.counts or bool(file.version)


def refreshed(catalog: Catalog, draft: Draft, storage: Storage) -> Draft:
    """The draft with the files that it hasn't changed as they are stored now."""
    layer = draft.layer_in(catalog)
    own = {file.name: file for file in draft.files if is_changed(file, storage)}
    files = {file.name: file for file in stored_files(layer, draft.host, storage)}
    # Where a changed file has another name by now, saving merges the two.
    for gone in [file for file in own.values() if file.version and file.name not in files]:
        unknown = [file for file in files.values() if not draft.file(file.name)]
        if renamed := successor(opened(gone, storage), unknown, catalog.limits):
            del files[renamed.name]
    files |= own
    return Draft(host=draft.host, layer=str(layer.path), files=tuple(files.values()))


def _needed(own: list[Source], unchanged: list[Source], limits: Limits) -> list[Source]:
    """Those of a read-only layer's other files that the user's copy can't do without, such as its concepts."""

    def gaps(sources: list[Source]) -> float:
        try:
            return sum(problem.code == "undefined" for problem in Site([*own, *sources], limits).warnings)
        except InputError:
            return float("inf")

    needed = [source for source in unchanged if not source.data["templates"]]
    if gaps(needed) > (fewest := gaps(unchanged)):
        needed = unchanged
    for source in list(needed):
        if gaps(rest := [other for other in needed if other is not source]) <= fewest:
            needed = rest
    return needed


def _write(layer: DirectoryLayer, host: str, sources: list[Source], removed: list[Path]) -> None:
    write_marker(layer.path / MARKER, FORMAT)
    write_atomically({layer.folder(host) / source.file: source.content for source in sources})
    for path in removed:
        path.unlink(missing_ok=True)


def save(catalog: Catalog, draft: Draft, storage: Storage) -> SaveResult:
    """A draft from a bundled or shared layer is saved as a copy in the user's strongest."""
    limits, opened_in = catalog.limits, draft.layer_in(catalog)
    if clashing := next((file for file in draft.files if MINE in (file.text or "")), None):
        raise InputError(f"{clashing.name}: it still has two versions of some lines; keep one, and remove the marks")
    if not (host := checked(draft, limits).host) or not any(file.counts or file.version for file in draft.files):
        raise InputError("there is no template yet; click a value on the page")
    layer = opened_in if opened_in.is_own else catalog.writable()[0]
    contents = {
        file: file.source(limits, storage.get(file.version or "") or b"") for file in draft.files if file.counts
    }
    # A file that wasn't in its own encoding is mended by saving it.
    changed = [f for f in draft.files if is_changed(f, storage) or (f in contents and _differs(f, contents[f]))]
    with locked(layer.path):
        stored = Draft(files=tuple(stored_files(layer, host, storage)))
        if found := list(conflicts(draft, changed, stored, storage, limits, layer != opened_in)):
            return SaveResult(draft, [], [], found)
        new, names = [contents[file] for file in changed if file in contents], {file.name for file in changed}
        beside = [Source.read(path, limits) for path in layer.paths(host) if path.name not in names]
        _refuse_namesakes([*beside, *new])
        if new and layer != opened_in:
            unchanged = [own for file, own in contents.items() if file not in changed and not stored.file(file.name)]
            new += _needed([*beside, *new], unchanged, limits)
        warnings = store.check(new, limits, beside) if new or beside else []
        removed = [path for path in layer.paths(host) if path.name in names - {source.file for source in new}]
        for link in filter(Path.is_symlink, removed):
            cause = f"it was a link to {link.readlink()}, which is left as it was and no longer used"
            warnings.append(Problem("warning", "replaced", f"{link.name}: {cause}"))
        if changed:
            _write(layer, host, new, removed)
    now = refreshed(catalog, Draft(host=host, layer=str((layer if changed else opened_in).path)), storage)
    return SaveResult(now, sorted(names.union(source.file for source in new)), warnings, [])


def _differs(file: DraftFile, source: Source) -> bool:
    return file.version != version_of(source.content)


def _refuse_namesakes(sources: list[Source]) -> None:
    """`icdl register` takes two files whose names differ only in their form for one."""
    seen: dict[str, Source] = {}
    for source in sources:
        if (twin := seen.setdefault(Path(source.file).stem.lower(), source)) is not source:
            raise InputError(f"{source.file}: the host has a file {Path(twin.file).name}; choose another name")
