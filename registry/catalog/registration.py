"""Adding templates to a catalog and removing them: the user's own, shared sources, and other tools' rules."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from icdl.forms.source import Source
from icdl.urls.page_url import host_key
from pml.errors import InputError, Problem, expected
from registry.arguments import is_source
from registry.catalog import store
from registry.catalog.bundles import read_bundle
from registry.catalog.catalog import Catalog
from registry.catalog.layers import DirectoryLayer
from registry.catalog.shared import offer, source_of
from registry.files import read_input
from registry.net.access import Access
from registry.progress import Reporter


class SourceUpdate(NamedTuple):
    """What `update` found for one shared source. `differences` are lines for a person to read."""

    source: str
    status: Literal["up to date", "has changed", "updated", "would be forgotten", "forgotten", "failed"]
    differences: Sequence[str] = ()
    problems: Sequence[Problem] = ()


class Imported(NamedTuple):
    """Of `files` files, `imported` became templates. `problems` has each line and file that was left out."""

    files: int
    imported: int
    lines_left_out: int
    problems: list[Problem]

    @property
    def ok(self) -> bool:
        return all(problem.level != "error" for problem in self.problems)


def register(catalog: Catalog, names: Sequence[str], access: Access) -> list[Problem]:
    layer = catalog.writable()[0]
    offers = [offer(layer, name, access) for name in names if is_source(name)]
    own = [Source.read(Path(name), catalog.limits) for name in names if not is_source(name)]
    problems = store.register(layer, own) if own else []
    for one in offers:
        one.install()
        problems += one.warnings
    return problems


def remove(catalog: Catalog, host: str, name: str | None) -> list[Path]:
    key = host_key(host)
    if layer := next((layer for layer in catalog.writable() if layer.paths(key)), None):
        return store.remove(layer, key, name)
    if any(other.name == "shared" and key in other.hosts() for other in catalog.layers):
        raise InputError(f"{key}: its templates are from a shared source; icdl update --forget SOURCE removes that")
    if key in catalog.hosts():
        raise InputError(f"{key}: its templates are bundled; register your own, which then come first")
    raise InputError(f"{key}: nothing is registered for this host")


def update(
    catalog: Catalog, names: Sequence[str], dry_run: bool, forget: bool, access: Access, reporter: Reporter
) -> list[SourceUpdate]:
    known = {source_of(shared): (layer, shared) for layer in catalog.writable() for shared in layer.shared()}
    chosen = [name if name in known else str(Path(name).absolute()) for name in names]
    if unknown := next((name for name in chosen if name not in known), None):
        raise InputError(f"{unknown}: no such source is registered; {expected(unknown, known)}")
    if forget and not chosen:
        raise InputError(f"say which source to forget; {expected('', known)}")
    updates = []
    for source in chosen or known:
        layer, shared = known[source]
        updates.append(done := _forget(source, shared, dry_run) if forget else _update(source, layer, dry_run, access))
        reporter.advance(done.status == "failed", done)
    return updates


def _forget(source: str, shared: DirectoryLayer, dry_run: bool) -> SourceUpdate:
    if dry_run:
        return SourceUpdate(source, "would be forgotten")
    shutil.rmtree(shared.path)
    return SourceUpdate(source, "forgotten")


def _update(source: str, layer: DirectoryLayer, dry_run: bool, access: Access) -> SourceUpdate:
    try:
        lines = list((found := offer(layer, source, access)).differences())
    except InputError as error:
        problem = Problem("error", "bad-source", f"{error}; its templates stay as they were")
        return SourceUpdate(source, "failed", problems=[problem])
    if not lines:
        return SourceUpdate(source, "up to date")
    if not dry_run:
        found.install()
    return SourceUpdate(source, "has changed" if dry_run else "updated", lines, found.warnings)


def import_fivefilters(catalog: Catalog, path: str, access: Access, reporter: Reporter) -> Imported:
    from icdl.forms.fivefilters import read_config
    from icdl.forms.writers import to_yaml

    layer, limits = catalog.writable()[0], catalog.limits
    if is_source(path):
        bundle = read_bundle(path, limits, access)
    else:
        bundle = {Path(path).name: read_input(Path(path), limits.template_bytes)}
    stems = {name: Path(name).stem.lower() for name in bundle if name.lower().endswith(".txt")}
    if not (stems := {name: stem for name, stem in stems.items() if "." in stem or stem == "global"}):
        raise InputError(f"{path}: there is no file of rules, named like example.com.txt")
    imported, lines, everything = 0, 0, list[Problem]()
    for name, stem in stems.items():
        try:
            if stem == "global":
                raise InputError("its rules are for every site, where the generic rules do that job")
            model, problems = read_config(bundle[name], name, stem)
            stored = "fivefilters-www.yaml" if stem.startswith("www.") else "fivefilters.yaml"
            store.register(layer, [Source(to_yaml(model).encode(), stored)])
        except InputError as error:
            message = f"{name}: not imported: {error}"
            problems = [Problem("warning" if stem == "global" else "error", "not-imported", message)]
        else:
            imported, lines = imported + 1, lines + len(problems)
        everything += problems
        reporter.report(problems)
        reporter.advance(any(problem.level == "error" for problem in problems))
    return Imported(len(stems), imported, lines, everything)
